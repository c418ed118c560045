import type { Card } from './cards.ts';
import type { Offer } from './offers.ts';
import type { AnyShape, Shape } from './shape.ts';
import type { Seat, Table, Timer } from './table.ts';
import type { Text } from './text.ts';

/** A part of a game, such as the bidding, with its own offers. */
export interface Phase<S extends Shape = AnyShape> {
  /** What everyone is told that the seats whose turn it is are asked to do. */
  title?: Text | { of(t: Table<S>): Text | undefined }['of'];
  /** Whose turn it is. Without it, the rules' own `turn` says, and without that it is everyone's. */
  turn?(t: Table<S>): Seat<S> | readonly Seat<S>[] | null;
  /** Asked for each seat whose turn it is. */
  offers?(t: Table<S>, seat: Seat<S>): Iterable<Offer<S>>;
  timers?(t: Table<S>): Iterable<Timer>;
  /** Why a seat whose turn it is may not play a card. */
  explain?(t: Table<S>, seat: Seat<S>, card: Card<S['kind']>): Text | undefined;
}

/** Something that a seat is asked in the middle of a move. Any one of its offers answers it. */
export interface Question<S extends Shape = AnyShape, Argument = unknown> {
  /** What everyone is told that is being asked. */
  title: Text | { of(t: Table<S>, argument: Argument): Text }['of'];
  /** A seat that has none is not asked. */
  offers(t: Table<S>, seat: Seat<S>, argument: Argument): Iterable<Offer<S>>;
  /** After this many milliseconds, play goes on without the answers that are missing. */
  within?: number;
}

/** The rest of a move, which runs when the questions before it have been answered. */
export type Step<S extends Shape = AnyShape, Argument = unknown> = {
  run(t: Table<S>, argument: Argument): void;
}['run'];
