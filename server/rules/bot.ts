import type { ButtonStyle, Gesture } from '../../schema/view.ts';
import type { Random } from '../table/random.ts';
import type { AnyShape, Shape } from './game.ts';

/** A card as a bot knows it. */
export interface SeenCard<S extends Shape = AnyShape> {
  /** Its face, if the seat sees it now or has seen it and could have followed the card since. */
  readonly kind: S['kind'] | null;
  readonly isShowing: boolean;
  readonly label: string | null;
}

/** An offer as a bot knows it. `label` is in English, and `target` is an area's id. */
export interface SeenOffer<S extends Shape = AnyShape> {
  readonly gesture: Gesture;
  readonly label: string;
  readonly card: SeenCard<S> | undefined;
  readonly target: string | undefined;
  readonly pick: { cards: SeenCard<S>[]; min: number; max: number } | undefined;
  readonly style: ButtonStyle | undefined;
}

/** All that a bot is given: what its seat may see, and the game's public state. */
export interface BotView<S extends Shape = AnyShape> {
  /** Its seat's index. */
  readonly me: number;
  readonly state: S['state'];
  readonly options: S['options'];
  /** Never empty. */
  readonly offers: readonly SeenOffer<S>[];
  readonly seats: readonly { readonly isOut: boolean }[];
  /** The bot's own, which has nothing to do with the table's shuffles. */
  readonly random: Random;
  /** The cards of a shared area, or of a seat's area: the bot's own, unless a seat's index is given. */
  cards(area: S['areas'] | S['seatAreas'], seat?: number): SeenCard<S>[];
  /** A random number from 0 up to 1 that stays the same for this key, for a choice that must not be made anew each time. */
  whim(key: string): number;
}

/** A bot's choice, with the cards for a `pick`, and how many milliseconds it takes to make. */
export interface BotChoice<S extends Shape = AnyShape> {
  offer: SeenOffer<S>;
  cards?: readonly SeenCard<S>[];
  after?: number;
}

/** Chooses among its offers, or returns nothing to wait. It is asked again when the table changes. */
export type Bot<S extends Shape = AnyShape> = {
  choose(view: BotView<S>): SeenOffer<S> | BotChoice<S> | null | undefined;
}['choose'];
