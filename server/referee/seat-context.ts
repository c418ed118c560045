import type { ButtonStyle } from '../../schema/view.ts';
import type { Card } from '../rules/cards.ts';
import type { Amount, Offer, OfferOptions, PickOptions, Target } from '../rules/offers.ts';
import type { Seat } from '../rules/table.ts';
import { type Text, text } from '../rules/text.ts';
import { CardArea } from '../table/area.ts';
import { Card as TableCard } from '../table/card.ts';
import { CardPile } from '../table/pile.ts';
import type { Records } from '../table/records.ts';
import type { Table } from '../table/table.ts';
import { rangeOf } from './amounts.ts';
import { defineAreas } from './declared-areas.ts';
import { runnable } from './failure.ts';
import { jsonOf } from './json.ts';
import { tableArea, tableCard } from './objects.ts';
import { totalOf } from './score-sheet.ts';
import { secretOf } from './secrets.ts';
import type { RefereeServices } from './services.ts';

/** A seat as the rules are given it. */
export class SeatContext implements Seat {
  readonly id: string;
  readonly #table: Table;
  readonly #services: RefereeServices;
  #index = 0;

  constructor(id: string, table: Table, services: RefereeServices) {
    this.id = id;
    this.#table = table;
    this.#services = services;
    defineAreas(this, table, services.definition.seatAreas, id);
  }

  get #record(): Records['seats'] {
    const record = this.#table.seats[this.index];
    if (!record) throw new Error('That seat is no longer at the table.');
    return record;
  }

  get index(): number {
    const table = this.#table;
    if (table.seats[this.#index]?.id !== this.id) this.#index = table.seats.map(({ id }) => id).indexOf(this.id);
    return this.#index;
  }

  get name(): string {
    return this.#record.name;
  }

  get isBot(): boolean {
    return this.#record.bot !== null;
  }

  get isAway(): boolean {
    return !this.isBot && this.#services.isAway(this.id);
  }

  get chips(): number {
    return this.#record.chips;
  }

  get team(): number {
    return this.#record.team ?? this.index;
  }

  get score(): number {
    return totalOf(this.#table, this.team);
  }

  get isOut(): boolean {
    return this.#record.isOut;
  }

  set isOut(isOut: boolean) {
    this.#table.updateSeat(this.id, { isOut: Boolean(isOut) });
  }

  get secret(): unknown {
    const { definition, secretWatch } = this.#services;
    return secretOf(this.#table, secretWatch?.admits(this.id) === false ? null : this.id, definition.secret);
  }

  set secret(secret: unknown) {
    const schema = this.#services.definition.secret;
    if (!schema) throw new TypeError('A seat can have a secret only if the definition has a `secret` schema.');
    this.#table.ledger.set('secrets', this.id, jsonOf('The secret', secret, schema) ?? null);
  }

  toString(): string {
    return this.name;
  }

  drag(dragged: Card | readonly Card[], to: Target, label: Text, effect: () => void, options?: OfferOptions): Offer {
    const cards = Array.isArray(dragged) ? dragged.map(tableCard) : undefined;
    const offer = this.#offer('drag', label, effect, options);
    offer.card = tableCard(cards ? cards[0] : dragged);
    if (cards && cards.length > 1) offer.cards = cards;
    return aim(offer, to);
  }

  tap(what: Target, label: Text, effect: () => void, options?: OfferOptions): Offer {
    const offer = this.#offer('tap', label, effect, options);
    if (what instanceof CardArea || what instanceof CardPile || what instanceof SeatContext) return aim(offer, what);
    offer.card = tableCard(what);
    return offer;
  }

  press(label: Text, effect: () => void, style?: ButtonStyle | OfferOptions): Offer {
    return this.#offer('press', label, effect, typeof style === 'string' ? { style } : style);
  }

  pick(
    cards: readonly Card[],
    count: number | { min: number; max: number },
    label: Text,
    effect: (picked: Card[]) => void,
    options?: PickOptions,
  ): Offer {
    const { min, max } = typeof count === 'number' ? { min: count, max: count } : count;
    const { valid, sets, to } = options ?? {};
    if (!(min >= 0 && min <= max && min <= cards.length) && !valid && !sets)
      throw new RangeError(`Nobody can pick from ${min} to ${max} of ${cards.length} cards.`);
    if (sets?.some((set) => set.some((card) => !cards.includes(card))))
      throw new RangeError("One of a pick's `sets` has a card that is not among the cards to pick from.");
    const offer = this.#offer('pick', label, effect, options);
    offer.pick = { cards, min, max: Math.min(max, cards.length), ...(valid && { valid }), ...(sets && { sets }) };
    return to ? aim(offer, to) : offer;
  }

  amount(label: Text, range: Amount, effect: (amount: number) => void, options?: OfferOptions): Offer {
    const run = runnable(effect);
    return Object.assign(
      this.#offer('press', label, (_, amount = range.min) => run(amount), options),
      rangeOf(range),
    );
  }

  choose<Item extends string | number | Seat>(
    prompt: Text,
    items: readonly Item[],
    effect: (item: Item) => void,
    { label, data, style }: { label?(item: Item): Text; data?(item: Item): unknown; style?: ButtonStyle } = {},
  ): Offer[] {
    const run = runnable(effect);
    return items.map((item) => {
      const words = label?.(item) ?? (typeof item === 'string' ? item : text`${item}`);
      const offer = this.#offer('press', words, () => run(item), { prompt, style, data: data?.(item) });
      offer.choice = item;
      return offer;
    });
  }

  #offer(gesture: Offer['gesture'], label: Text, effect: Offer['effect'], options: OfferOptions | undefined): Draft {
    this.#services.offerCount.add();
    // Every offer has every field, so that the code which reads thousands of them meets a single shape.
    return {
      seat: this,
      gesture,
      label,
      effect: runnable(effect),
      card: undefined,
      cards: undefined,
      target: undefined,
      onto: undefined,
      pick: undefined,
      amount: undefined,
      stops: undefined,
      choice: undefined,
      prompt: options?.prompt,
      data: options?.data,
      style: options?.style,
    };
  }
}

type Draft = { -readonly [Field in keyof Offer]: Offer[Field] };

function aim(offer: Draft, target: Target): Offer {
  if (target instanceof TableCard || target instanceof CardPile || target instanceof SeatContext) offer.onto = target;
  else offer.target = tableArea(target);
  return offer;
}
