import type { ButtonStyle, Gesture, Mark } from '../../schema/view.ts';
import type { Random } from '../table/random.ts';
import type { AnyShape, AreaName, QuestionsOf, Shape } from './shape.ts';

/** A card as a bot knows it. */
export interface SeenCard<S extends Shape = AnyShape> {
  /** Its face, if the seat sees it now or has seen it and could have followed the card since. */
  readonly kind: S['kind'] | null;
  readonly isShowing: boolean;
  readonly label: string | null;
  readonly marks: readonly Mark[];
}

/** An offer as a bot knows it. `label` is in English, and `target` is an area's id. */
export interface SeenOffer<S extends Shape = AnyShape> {
  readonly gesture: Gesture;
  readonly label: string;
  readonly card: SeenCard<S> | undefined;
  /** All the cards of a drag, with `card` first. */
  readonly cards: SeenCard<S>[];
  readonly target: string | undefined;
  /** The target, if it is a card, or the cards of the row that it is. */
  readonly onto: SeenCard<S>[] | undefined;
  /** The index of the seat that is its target or its choice. */
  readonly seat: number | undefined;
  /** The item of a `choose` that it stands for, a seat by its index. */
  readonly choice: string | number | undefined;
  readonly data: S['data'] | undefined;
  readonly amount: { min: number; max: number; step: number } | undefined;
  readonly pick: { cards: SeenCard<S>[]; min: number; max: number } | undefined;
  readonly style: ButtonStyle | undefined;
  /** The ways to take it: each valid set of a `pick`, and each value of a short range or each stop of a long one. */
  moves(): BotChoice<S>[];
}

/** All that a bot is given: what its seat may see, and the game's public state. */
export interface BotView<S extends Shape = AnyShape> {
  /** Its seat's index. */
  readonly me: number;
  readonly state: S['state'];
  /** Its own seat's. */
  readonly secret: S['secret'];
  readonly options: S['options'];
  /** The question that it is being asked, if any. */
  readonly question:
    | { [Name in keyof QuestionsOf<S>]: { name: Name; argument: QuestionsOf<S>[Name] } }[keyof QuestionsOf<S>]
    | undefined;
  /** Never empty. */
  readonly offers: readonly SeenOffer<S>[];
  readonly seats: readonly { readonly isOut: boolean; readonly team: number; readonly score: number }[];
  /** The bot's own, which has nothing to do with the table's shuffles. */
  readonly random: Random;
  /** The cards of a shared area, or of a seat's area: the bot's own, unless a seat's index is given. */
  cards(area: AreaName<S>, seat?: number): SeenCard<S>[];
  /** The same area's rows, each from its first card to its last. */
  rows(area: AreaName<S>, seat?: number): SeenCard<S>[][];
  /** A random number from 0 up to 1 that stays the same for this key, for a choice that must not be made anew each time. */
  whim(key: string): number;
}

/** A bot's choice, with the cards for a `pick` or its amount, and how many milliseconds it takes to make. */
export interface BotChoice<S extends Shape = AnyShape> {
  offer: SeenOffer<S>;
  cards?: readonly SeenCard<S>[];
  amount?: number;
  after?: number;
}

/** Chooses among its offers, or returns nothing to wait. It is asked again when the table changes. */
export type Bot<S extends Shape = AnyShape> = {
  choose(view: BotView<S>): SeenOffer<S> | BotChoice<S> | null | undefined;
}['choose'];
