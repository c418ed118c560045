import type { Card, CardArea } from '../rules/cards.ts';
import type { AnyShape } from '../rules/shape.ts';
import type { Seat, TableBase, Timer } from '../rules/table.ts';
import { listOf, type Text, type TextPart, text } from '../rules/text.ts';
import { markSeen } from '../table/audience.ts';
import { gather } from '../table/decks.ts';
import type { Random } from '../table/random.ts';
import { ONLY } from '../table/records.ts';
import { showCards } from '../table/showing.ts';
import type { Table } from '../table/table.ts';
import { defineAreas } from './declared-areas.ts';
import { runnable } from './failure.ts';
import type { GameState } from './game-state.ts';
import { tableCard } from './objects.ts';
import { publicText, sidesOf, totalOf, totalsOf, writeScore } from './score-sheet.ts';
import { SeatContext } from './seat-context.ts';
import type { RefereeServices } from './services.ts';
import { tallyWins } from './tally.ts';

/** The `t` that rules are given. */
export class TableContext implements TableBase<AnyShape> {
  readonly #table: Table;
  readonly #state: GameState;
  readonly #services: RefereeServices;
  #seats: readonly Seat[] = [];
  #listed: unknown;

  constructor(table: Table, state: GameState, services: RefereeServices) {
    this.#table = table;
    this.#state = state;
    this.#services = services;
    defineAreas(this, table, services.definition.areas);
  }

  get state(): unknown {
    return this.#state.forRules;
  }

  set state(state: unknown) {
    this.#state.forRules = state;
  }

  get seats(): readonly Seat[] {
    if (this.#listed !== this.#table.seats) this.#listSeats();
    return this.#seats;
  }

  get teams(): Seat[][] {
    return sidesOf(this.#table).map((ids) => this.seats.filter(({ id }) => ids.includes(id)));
  }

  get scores(): number[] {
    return totalsOf(this.#table);
  }

  get options(): unknown {
    return this.#table.about.setup.options;
  }

  get random(): Random {
    this.#table.hasUsedChance = true;
    return this.#table.random;
  }

  seat(index: number): Seat {
    const { seats } = this;
    const seat = seats[((index % seats.length) + seats.length) % seats.length];
    if (!seat) throw new RangeError(`There is no seat ${index}.`);
    return seat;
  }

  next(from: Seat, steps = 1): Seat {
    if (this.#table.seats.every((seat) => seat.isOut)) throw new Error('Every seat is out, so none is next.');
    let { index } = from;
    for (let left = Math.abs(steps); left > 0; ) {
      index += Math.sign(steps);
      if (!this.seat(index).isOut) left -= 1;
    }
    return this.seat(index);
  }

  seatsFrom({ index }: Seat): Seat[] {
    const { seats } = this;
    const inOrder: Seat[] = [];
    for (let turn = 0; turn < seats.length; turn++) {
      const seat = seats[(index + turn) % seats.length];
      if (seat && !seat.isOut) inOrder.push(seat);
    }
    return inOrder;
  }

  log(strings: TemplateStringsArray | Text, ...parts: TextPart[]): void {
    if (!this.#table.isLogged) return;
    this.#table.log({
      text: typeof strings === 'object' && 'raw' in strings ? text(strings, ...parts) : text`${strings}`,
    });
  }

  reveal(cards: Card | readonly Card[], ...to: Seat[]): Text {
    const table = this.#table;
    const seenBy = to.map((seat) => seat.id);
    const audience = to.length > 0 ? table.seatBits(seenBy) : table.seated;
    const mentions = [cards].flat().map((card) => {
      markSeen(tableCard(card), audience);
      return to.length > 0 ? { card: card.kind.id, seenBy } : { card: card.kind.id };
    });
    return listOf(mentions, ' ');
  }

  show(...[cards, { by, to, staysKnown } = {}]: Parameters<TableBase<AnyShape>['show']>): void {
    const table = this.#table;
    const [shown, seats] = [cards.map(tableCard), to?.map(({ id }) => id)];
    const knowers = seats ? table.seatBits(seats) : table.seated;
    if (shown.length > 0) showCards(table, shown, table.seat(by?.id ?? null) ?? null, seats ?? null);
    for (const card of staysKnown ? shown : []) card.reveal(knowers);
  }

  timer(key: string, duration: number, effect: () => void, shown?: { label: Text; seat?: Seat }): Timer {
    if (!(duration >= 0 && duration < 2 ** 31)) throw new RangeError(`The timer "${key}" cannot last ${duration} ms.`);
    return { key: String(key), duration, effect: runnable(effect), ...shown };
  }

  ask(asked: Seat | readonly Seat[], question: string, argument?: unknown): void {
    const seats = this.#among(asked, 'Those who are asked');
    this.#services.agenda.add(
      question,
      argument,
      seats.map(({ id }) => id),
    );
  }

  later(step: string, argument?: unknown): void {
    this.#services.agenda.add(step, argument);
  }

  takeTrick(cards: readonly Card[], winner: Seat, to: CardArea): void {
    const table = this.#table;
    const played = cards.map(({ kind, area }) => ({ kind: kind.id, seat: area.owner }));
    table.ledger.set('lastTrick', ONLY, { winner: winner.id, cards: played });
    table.log({ text: text`${winner} took ${this.reveal(cards)}` });
    for (const card of cards) card.setArea(to);
  }

  score(...score: Parameters<TableBase<AnyShape>['score']>): void {
    writeScore(this.#table, ...score);
  }

  gather(): void {
    this.#table.ledger.set('lastTrick', ONLY, null);
    const [first] = [...this.#table.areas.values()].sort((a, b) => a.record.order - b.record.order);
    if (first) gather([...this.#table.cards.values()], first);
    this.#services.betweenDeals();
  }

  end(...[winners, totals = {}]: Parameters<TableBase<AnyShape>['end']>): void {
    const table = this.#table;
    const onSheet = table.ledger.get('sheet', ONLY) && this.seats.map(({ team }) => totalOf(table, team));
    const { scores = onSheet, chips, headline } = totals;
    if (table.play.phase !== 'playing') throw new Error('The game has already ended.');
    const named = this.#among(winners, 'The winners');
    const won = this.seats.filter(({ team }) => named.some((seat) => seat.team === team));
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
    tallyWins(table, result.winners);
    table.log({ text: won.length > 0 ? ['log.won', won.map((seat) => seat.name).join(', ')] : 'log.no-winner' });
    if (headline !== undefined) table.ledger.set('headline', ONLY, publicText(headline));
  }

  #listSeats(): void {
    const table = this.#table;
    const contextOf = (id: string): Seat =>
      this.#seats.find((seat) => seat.id === id) ?? new SeatContext(id, table, this.#services);
    this.#seats = Object.freeze(table.seats.map(({ id }) => contextOf(id)));
    this.#listed = table.seats;
  }

  #among(given: Seat | readonly Seat[], who: string): Seat[] {
    const wanted = new Set([given].flat());
    const seats = this.seats.filter((seat) => wanted.has(seat));
    if (seats.length !== wanted.size) throw new TypeError(`${who} must be seats of this table.`);
    return seats;
  }
}
