import type { Point, Size } from '../../schema/geometry.ts';
import type { CardKind } from '../../schema/kinds.ts';
import type { Piece } from '../../schema/things.ts';
import type { Mark } from '../../schema/view.ts';

/** One card. It is the same object wherever it goes, so cards compare with `===`. */
export interface Card<Kind extends CardKind = CardKind> {
  readonly kind: Kind;
  readonly suit: Kind['suit'];
  readonly rank: Kind['rank'];
  readonly isOpened: boolean;
  readonly area: CardArea<Kind>;
  readonly position: Point;
  readonly z: number;
  /** Degrees clockwise. */
  readonly rotation: number;
  /** Writing on its back, which everyone can read. */
  label: string | null;
  /** Numbers on the card, which everyone can read. They travel with it, until it is shuffled. */
  readonly marks: readonly Mark[];
  /** Adds to the mark of this label, which goes at 0, and returns its value. */
  mark(label: string, by: number): number;
  /** Ends its being known to the seats that `t.show` let go on seeing it. */
  conceal(): void;
  open(): void;
  close(): void;
  getArea(): CardArea<Kind>;
  /**
   * Moves it: onto a pile, to the end of a hand or row, or to the first free place. It opens in a hand. Elsewhere it
   * faces as `isOpened` says, else as the area does, else as it did, but closes if it goes from a hand to a closed pile.
   */
  setArea(area: CardArea<Kind>, how?: { position?: Point; isOpened?: boolean; under?: boolean }): void;
}

/** Cards in order: squared up on each other or, as a row, laid open. */
export interface CardPile<Kind extends CardKind = CardKind> {
  /** A copy, from bottom to top. */
  readonly cards: Card<Kind>[];
  readonly area: CardArea<Kind>;
  readonly position: Point;
  readonly z: number;
  /** Puts cards on top of a pile or, face up, at the end of a row or before its card at `index`. */
  add(cards: readonly Card<Kind>[], index?: number): void;
  /** Reorders at random, and changes no card's facing. */
  shuffle(): void;
  open(): void;
  close(): void;
  /** Turns the pile over: the order reverses and every facing flips. */
  reverse(): void;
  /** Gives `count` cards from the top to each area, one at a time. */
  deal(count: number, to: readonly CardArea<Kind>[]): void;
  /** Lays the cards out inside their `surface`, in order and as they face. */
  spread(): void;
}

/** A counter, die, stack of chips, note or score pad. */
export interface Thing {
  /** What it shows. Assign a new one to change it. */
  piece: Piece;
  /** Rolls a die, and returns what it shows. */
  roll(): number;
  /** Adds to a counter or a stack of chips, and returns its new value. */
  adjust(by: number): number;
  remove(): void;
}

/** A part of the table, with what lies in it. */
export interface CardArea<Kind extends CardKind = CardKind> {
  readonly id: string;
  readonly size: Size;
  readonly isShared: boolean;
  readonly isHidden: boolean;
  /** Its seat's id, or null for the table. */
  readonly owner: string | null;
  /** A copy: a pile from bottom to top, a hand or row from left to right, a grid in reading order. */
  readonly cards: Card<Kind>[];
  readonly piles: CardPile<Kind>[];
  /** Those of its piles that are laid open. */
  readonly rows: CardPile<Kind>[];
  readonly things: Thing[];
  readonly count: number;
  /** The last of `cards`. It throws if there is none. */
  readonly top: Card<Kind>;
  open(): void;
  close(): void;
  /** Reorders at random, so that nobody can follow a card. */
  shuffle(): void;
  /** Gives `count` cards from the top to each area, one at a time. It throws if there are too few. */
  deal(count: number, to: CardArea<Kind> | readonly CardArea<Kind>[]): void;
  /**
   * Moves up to `count` cards from the top, and returns them. Whenever it runs out, the cards of `refill` but the top
   * one are closed and shuffled in. `{ all: refill }` takes the top one too.
   */
  draw(count: number, to: CardArea<Kind>, refill?: CardArea<Kind> | { all: CardArea<Kind> }): Card<Kind>[];
  /** Lays cards face up as a new row, in a clear place on a `surface`. */
  addRow(cards: readonly Card<Kind>[]): CardPile<Kind>;
  /** Puts a thing on a `surface`. */
  add(piece: Piece, position?: Point): Thing;
}
