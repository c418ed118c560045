import type { Gesture, TableView } from '../../schema/view.ts';
import type { AnyShape, AreaName, Shape } from '../rules/shape.ts';

/**
 * Tells offers apart: by a part of the label, the item of a `choose`, or the target (an area's name, a card or `seat 2`);
 * or by some fields of their `data`.
 */
export type Which<S extends Shape = AnyShape> = string | { data: Partial<S['data']> };

/** An offer as a test reads it, with cards by their kinds' ids and seats by index. */
export interface ListedOffer<Data = unknown> {
  label: string;
  gesture: Gesture;
  /** Those that are dragged or tapped, or that may be picked. */
  cards: string[];
  target?: string;
  /** Those that a `pick` with `valid` or `sets` allows. */
  sets?: string[][];
  amount?: { min: number; max: number; step: number };
  choice?: string | number;
  data?: Data;
}

/**
 * A game under test. Seats go by index and cards by their kind's id. A move that is not on offer throws, and says
 * what is. Where several offers fit, `which` chooses among them.
 */
export interface Scenario<S extends Shape = AnyShape> {
  /** A copy of `t.state`. */
  readonly state: S['state'];
  /** The seats whose turn it is. */
  readonly turn: number[];
  /** Null until the game ends. */
  readonly winners: number[] | null;
  /** Each team's total on the score sheet. */
  readonly scores: number[];
  /** Takes the `drag` or `tap` offer of a card, or the drag of the run that begins with it. */
  play(seat: number, card: string, which?: Which<S>): this;
  /** Takes the `tap` offer of an area: a shared one, or the seat's own. */
  tap(seat: number, area: AreaName<S>, which?: Which<S>): this;
  /** Takes a `press` offer. */
  press(seat: number, which?: Which<S>): this;
  /** Takes a `pick` offer, with these cards. */
  pick(seat: number, cards: readonly string[], which?: Which<S>): this;
  /** Takes an `amount` offer, with this number. */
  amount(seat: number, amount: number, which?: Which<S>): this;
  /** Takes the offer of a `choose` that stands for this item, or for the seat of this index. */
  choose(seat: number, item: string | number, which?: Which<S>): this;
  /** Takes any offer that needs no cards or number, whatever its gesture. */
  take(seat: number, which: Which<S>): this;
  /** Takes back the seat's last move. */
  undo(seat: number): this;
  /** Moves a card by hand, to a shared area or to that of `owner`, by default the seat itself. */
  drop(seat: number, card: string, area: AreaName<S>, owner?: number): this;
  /** Has a bot, the game's default unless named, make the seat's move. It does nothing if the bot would wait. */
  bot(seat: number, name?: string): this;
  /** Moves the clock on, and fires each timer that comes due. */
  advance(milliseconds: number): this;
  /** Disconnects a seat's player, or brings them back. */
  setAway(seat: number, isAway: boolean): this;
  /** Has someone come late, and wait for a seat at the next deal. */
  join(name: string): this;
  /** Has a seat's player leave for good. */
  leave(seat: number): this;
  /** Starts the next game at the same table, freshly dealt. */
  playAgain(): this;
  /** The cards that a seat may drag or tap, each once, in the order of their offers. */
  playable(seat: number): string[];
  /** The English labels of a seat's offers. */
  offers(seat: number): string[];
  /** A seat's offers in full. */
  listed(seat: number): ListedOffer<S['data']>[];
  /** A seat's `secret`. */
  secret(seat: number): S['secret'];
  /** What truly lies in a shared area or in a seat's, a pile's top card last. */
  cards(area: AreaName<S>, seat?: number): string[];
  /** What the rules' `explain` tells a seat about a card. */
  explain(seat: number, card: string): string | undefined;
  /** All that a seat is sent, or with null a spectator, in English. */
  view(seat: number | null): TableView;
}
