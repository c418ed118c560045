import type { ButtonStyle } from '../../schema/view.ts';
import type { Card, CardArea } from '../rules/cards.ts';
import type { AnyShape, Definition, Offer, Seat, TableBase, Timer } from '../rules/game.ts';
import type { Text, TextPart } from '../rules/text.ts';
import { listOf, text } from '../rules/text.ts';
import { CardArea as TableArea } from '../table/area.ts';
import { markSeen } from '../table/audience.ts';
import { Card as TableCard } from '../table/card.ts';
import { gather } from '../table/decks.ts';
import type { Random } from '../table/random.ts';
import type { Records } from '../table/records.ts';
import type { Table } from '../table/table.ts';
import { runnable } from './failure.ts';
import type { GameState } from './game-state.ts';
import { seatAreaId } from './seating.ts';

export function tableCard(card: unknown): TableCard {
  if (card instanceof TableCard) return card;
  throw new TypeError(`A card was expected, not ${Array.isArray(card) ? 'a list' : String(card)}.`);
}

export function tableArea(area: unknown): TableArea {
  if (area instanceof TableArea) return area;
  throw new TypeError(`An area was expected, not ${area instanceof TableCard ? 'a card' : String(area)}.`);
}

class SeatContext implements Seat {
  readonly id: string;
  readonly #table: Table;
  readonly #isAway: (seat: string) => boolean;

  constructor(id: string, table: Table, definition: Definition, isAway: (seat: string) => boolean) {
    this.id = id;
    this.#table = table;
    this.#isAway = isAway;
    for (const name of Object.keys(definition.seatAreas ?? {})) {
      Object.defineProperty(this, name, { value: table.area(seatAreaId(name, id)) });
    }
  }

  get #record(): Records['seats'] {
    const record = this.#table.ledger.get('seats', this.id);
    if (!record) throw new Error('That seat is no longer at the table.');
    return record;
  }

  get index(): number {
    return this.#table.seats.findIndex((seat) => seat.id === this.id);
  }

  get name(): string {
    return this.#record.name;
  }

  get isBot(): boolean {
    return this.#record.bot !== null;
  }

  get isAway(): boolean {
    return !this.isBot && this.#isAway(this.id);
  }

  get chips(): number {
    return this.#record.chips;
  }

  get isOut(): boolean {
    return this.#record.isOut;
  }

  set isOut(isOut: boolean) {
    this.#table.updateSeat(this.id, { isOut: Boolean(isOut) });
  }

  toString(): string {
    return this.name;
  }

  drag(card: Card, target: CardArea, label: Text, effect: () => void): Offer {
    return {
      seat: this,
      gesture: 'drag',
      label,
      effect: runnable(effect),
      card: tableCard(card),
      target: tableArea(target),
    };
  }

  tap(what: Card | CardArea, label: Text, effect: () => void): Offer {
    if (what instanceof TableArea) return { seat: this, gesture: 'tap', label, effect: runnable(effect), target: what };
    return { seat: this, gesture: 'tap', label, effect: runnable(effect), card: tableCard(what) };
  }

  press(label: Text, effect: () => void, style?: ButtonStyle): Offer {
    return { seat: this, gesture: 'press', label, effect: runnable(effect), style };
  }

  pick(
    cards: readonly Card[],
    count: number | { min: number; max: number },
    label: Text,
    effect: (picked: Card[]) => void,
  ): Offer {
    const { min, max } = typeof count === 'number' ? { min: count, max: count } : count;
    if (!(min >= 0 && min <= max && min <= cards.length)) {
      throw new RangeError(`Nobody can pick from ${min} to ${max} of ${cards.length} cards.`);
    }
    return {
      seat: this,
      gesture: 'pick',
      label,
      effect: runnable(effect),
      pick: { cards, min, max: Math.min(max, cards.length) },
    };
  }
}

/** The `t` that rules are given. */
export class TableContext implements TableBase<AnyShape> {
  readonly #table: Table;
  readonly #state: GameState;
  readonly #makeSeat: (id: string) => Seat;
  #seats: readonly Seat[] = [];
  #listed: unknown;

  constructor(table: Table, definition: Definition, state: GameState, isAway = (_seat: string): boolean => false) {
    this.#table = table;
    this.#state = state;
    this.#makeSeat = (id) => new SeatContext(id, table, definition, isAway);
    for (const name of Object.keys(definition.areas))
      Object.defineProperty(this, name, { value: table.areas.get(name) });
  }

  get state(): unknown {
    return this.#state.forRules;
  }

  set state(state: unknown) {
    this.#state.forRules = state;
  }

  get seats(): readonly Seat[] {
    const { seats } = this.#table;
    if (this.#listed !== seats) {
      this.#seats = Object.freeze(
        seats.map(({ id }) => this.#seats.find((seat) => seat.id === id) ?? this.#makeSeat(id)),
      );
      this.#listed = seats;
    }
    return this.#seats;
  }

  get options(): unknown {
    return this.#table.about.setup.options;
  }

  get random(): Random {
    return this.#table.random;
  }

  seat(index: number): Seat {
    const { seats } = this;
    const seat = seats[((index % seats.length) + seats.length) % seats.length];
    if (!seat) throw new RangeError(`There is no seat ${index}.`);
    return seat;
  }

  next(from: Seat, steps = 1): Seat {
    if (this.seats.every((seat) => seat.isOut)) throw new Error('Every seat is out, so none is next.');
    let { index } = from;
    for (let left = Math.abs(steps); left > 0; ) {
      index += Math.sign(steps);
      if (!this.seat(index).isOut) left -= 1;
    }
    return this.seat(index);
  }

  log(strings: TemplateStringsArray | Text, ...parts: TextPart[]): void {
    this.#table.log({
      text: typeof strings === 'object' && 'raw' in strings ? text(strings, ...parts) : text`${strings}`,
    });
  }

  reveal(cards: Card | readonly Card[], ...to: Seat[]): Text {
    const seenBy = (to.length > 0 ? to : this.seats).map((seat) => seat.id);
    const mentions = [cards].flat().map((card) => {
      for (const seat of seenBy) markSeen(tableCard(card), this.#table.seatBit(seat));
      return to.length > 0 ? { card: card.kind.id, seenBy } : { card: card.kind.id };
    });
    return listOf(mentions, ' ');
  }

  timer(key: string, duration: number, effect: () => void, shown?: { label: Text; seat?: Seat }): Timer {
    if (!(duration >= 0 && duration < 2 ** 31)) throw new RangeError(`The timer "${key}" cannot last ${duration} ms.`);
    return { key: String(key), duration, effect: runnable(effect), ...shown };
  }

  gather(): void {
    const [first] = [...this.#table.areas.values()].sort((a, b) => a.record.order - b.record.order);
    if (first) gather([...this.#table.cards.values()], first);
  }

  end(
    winners: Seat | readonly Seat[],
    { scores, chips }: { scores?: readonly number[]; chips?: readonly number[] } = {},
  ): void {
    const table = this.#table;
    if (table.play.phase !== 'playing') throw new Error('The game has already ended.');
    const won = this.seats.filter((seat) => [winners].flat().includes(seat));
    if (won.length !== new Set([winners].flat()).size) throw new TypeError('The winners must be seats of this table.');
    const bySeat = (numbers: readonly number[]): Record<string, number> =>
      Object.fromEntries(
        this.seats.map(({ id }, index) => {
          const number = numbers[index];
          if (number === undefined || !Number.isFinite(number))
            throw new TypeError(`Seat ${index} has no number in the result.`);
          return [id, number];
        }),
      );
    const result = {
      winners: won.map((seat) => seat.id),
      ...(scores && { scores: bySeat(scores) }),
      ...(chips && { chips: bySeat(chips) }),
    };
    for (const seat of this.seats) table.updateSeat(seat.id, { chips: seat.chips + (result.chips?.[seat.id] ?? 0) });
    table.updatePlay({ phase: 'over', result });
    table.log({ text: won.length > 0 ? ['log.won', won.map((seat) => seat.name).join(', ')] : 'log.no-winner' });
  }
}
