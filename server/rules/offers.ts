import type { ButtonStyle, Gesture } from '../../schema/view.ts';
import type { Card, CardArea, CardPile } from './cards.ts';
import type { AnyShape, Shape } from './shape.ts';
import type { Seat } from './table.ts';
import type { Text } from './text.ts';

/** What a gesture can end on: an area, a card, a row or a seat. */
export type Target<S extends Shape = AnyShape> = CardArea<S['kind']> | Card<S['kind']> | CardPile<S['kind']> | Seat<S>;

/** What any offer may say besides its label. */
export interface OfferOptions<S extends Shape = AnyShape> {
  /** What the move is, for the seat's bot and for tests. No client is sent it. */
  data?: S['data'];
  /** The title of the prompt in which it is one choice. */
  prompt?: Text;
  /** How much its button stands out. The built-in bots leave a `quiet` offer alone. */
  style?: ButtonStyle;
}

/** Which sets of cards a `pick` allows. With neither `valid` nor `sets`, it allows all. */
export interface PickOptions<S extends Shape = AnyShape> extends OfferOptions<S> {
  /** True for a set that may be picked, or else why it may not. */
  valid?(cards: Card<S['kind']>[]): boolean | Text;
  /** Every set that may be picked. Beside it, `valid` is asked only for the reason against another. */
  sets?: readonly (readonly Card<S['kind']>[])[];
  /** Where the chosen cards may be dragged, as well as played by the button. */
  to?: Target<S>;
}

/** The whole numbers from `min` in steps of `step`, and `max` itself. */
export interface Amount {
  min: number;
  max: number;
  /** 1 by default. */
  step?: number;
  /** Amounts by name: `{ Pot: 60 }`. Each is rounded to a step, and one that is out of range is left out. */
  stops?: Record<string, number>;
}

/** A move that a seat may make now. A seat's `drag`, `tap`, `press`, `pick`, `amount` and `choose` make them. */
export interface Offer<S extends Shape = AnyShape> {
  readonly seat: Seat<S>;
  readonly gesture: Gesture;
  readonly label: Text;
  readonly card?: Card<S['kind']> | undefined;
  /** For a drag of several cards: all of them, with `card` first. */
  readonly cards?: readonly Card<S['kind']>[] | undefined;
  readonly target?: CardArea<S['kind']> | undefined;
  /** The target, if it is not an area. */
  readonly onto?: Card<S['kind']> | CardPile<S['kind']> | Seat<S> | undefined;
  readonly pick?:
    | ({ cards: readonly Card<S['kind']>[]; min: number; max: number } & Pick<PickOptions<S>, 'valid' | 'sets'>)
    | undefined;
  readonly amount?: { min: number; max: number; step: number } | undefined;
  readonly stops?: readonly { label: string; value: number }[] | undefined;
  /** The item of a `choose` that it stands for. */
  readonly choice?: string | number | Seat<S> | undefined;
  readonly prompt?: Text | undefined;
  readonly data?: S['data'] | undefined;
  readonly style?: ButtonStyle | undefined;
  effect(picked: Card<S['kind']>[], amount?: number): void;
}

/** The ways in which a seat is offered a move. */
export interface Offering<S extends Shape> {
  /** Offers to drag a card, or several as one, to a target. Several offers of the same drag become a prompt. */
  drag(
    cards: Card<S['kind']> | readonly Card<S['kind']>[],
    target: Target<S>,
    label: Text,
    effect: () => void,
    options?: OfferOptions<S>,
  ): Offer<S>;
  /** Offers to tap a card, an area, a row or a seat. */
  tap(what: Target<S>, label: Text, effect: () => void, options?: OfferOptions<S>): Offer<S>;
  /** Offers a button. The built-in bots leave a `quiet` one alone, so use that for such moves as resigning. */
  press(label: Text, effect: () => void, style?: ButtonStyle | OfferOptions<S>): Offer<S>;
  /** Offers to choose some of these cards. If no set of them is allowed, the seat is not shown the offer. */
  pick(
    cards: readonly Card<S['kind']>[],
    count: number | { min: number; max: number },
    label: Text,
    effect: (picked: Card<S['kind']>[]) => void,
    options?: PickOptions<S>,
  ): Offer<S>;
  /** Offers to name a number. */
  amount(label: Text, range: Amount, effect: (amount: number) => void, options?: OfferOptions<S>): Offer<S>;
  /** Offers one of a list, as a prompt with this title. It makes an offer for each item, so `yield*` it. */
  choose<Item extends string | number | Seat<S>>(
    title: Text,
    items: readonly Item[],
    effect: (item: Item) => void,
    options?: { label?(item: Item): Text; data?(item: Item): S['data']; style?: ButtonStyle },
  ): Offer<S>[];
}
