import type { Random } from '../table/random.ts';
import type { Card, CardArea } from './cards.ts';
import type { Offering } from './offers.ts';
import type { AnyShape, Argument, QuestionsOf, Shape, StepsOf } from './shape.ts';
import type { Text, TextPart } from './text.ts';

/** Something that happens unless the state moves on first. `t.timer` makes one. */
export interface Timer {
  readonly key: string;
  readonly duration: number;
  readonly label?: Text | undefined;
  readonly seat?: { readonly id: string } | undefined;
  effect(): void;
}

/** A line of the summary of a deal, which everyone reads. */
export interface SummaryLine<S extends Shape = AnyShape> {
  label: Text;
  /** One for each team, or a single one for the whole line. */
  values?: readonly (Text | number | null)[];
  /** A single value is then that of this seat's team. */
  seat?: Seat<S>;
  /** Their faces are pictured beside it, wherever they lie. */
  cards?: readonly Card<S['kind']>[];
}

/** What every seat has, besides the game's own areas. */
export interface SeatBase<S extends Shape> extends Offering<S> {
  readonly id: string;
  /** Its place in `t.seats`, which is how `state` refers to it. */
  readonly index: number;
  readonly name: string;
  readonly isBot: boolean;
  /** Its player is not connected, and no bot stands in. */
  readonly isAway: boolean;
  /** Set it to put the seat out of this game: `t.next` then passes over it. */
  isOut: boolean;
  /** What it has won and lost at this table, by the `chips` of every `t.end`. */
  readonly chips: number;
  /** Its place in `t.teams`. */
  readonly team: number;
  /** Its team's total on the score sheet. */
  readonly score: number;
  /** State that no other seat or bot is given. Assign a whole new value to change it. */
  secret: S['secret'];
}

type Areas<S extends Shape, Single extends string, Sets> = { readonly [Name in Single]: CardArea<S['kind']> } & {
  readonly [Name in Extract<Sets, string>]: readonly CardArea<S['kind']>[];
};

/** A place at the table, with its areas by name. */
export type Seat<S extends Shape = AnyShape> = SeatBase<S> & Areas<S, S['seatAreas'], S['seatAreaSets']>;

/** What every table has, besides the game's own areas. */
export interface TableBase<S extends Shape> {
  /** Clockwise. */
  readonly seats: readonly Seat<S>[];
  /** The seats of each team. In a game without `teams`, each seat is a team of its own. */
  readonly teams: readonly (readonly Seat<S>[])[];
  /** Each team's total on the score sheet. */
  readonly scores: readonly number[];
  /** Effects change it in place. It is public: a secret belongs in the cards, or in a seat's `secret`. */
  state: S['state'];
  readonly options: S['options'];
  readonly random: Random;
  /** The seat at an index, counting round the table in either direction. */
  seat(index: number): Seat<S>;
  /** The seat `steps` clockwise from this one (1 by default; negative for the other way), passing over those out. */
  next(seat: Seat<S>, steps?: number): Seat<S>;
  /** The seats that are not out, clockwise from this one. */
  seatsFrom(first: Seat<S>): Seat<S>[];
  /** Adds a line to the log: t.log`${seat} played ${card}`. A card is named only to those who see it at that moment. */
  log(strings: TemplateStringsArray, ...parts: TextPart[]): void;
  /** The names of cards for a text, readable by everyone or only by the seats given, whatever they can see. */
  reveal(cards: Card<S['kind']> | readonly Card<S['kind']>[], ...to: Seat<S>[]): Text;
  /** Shows cards in a panel, to everyone or only `to` some seats. With `staysKnown`, they go on seeing the faces. */
  show(cards: readonly Card<S['kind']>[], how?: { by?: Seat<S>; to?: readonly Seat<S>[]; staysKnown?: boolean }): void;
  /**
   * Declares a timer. It starts when its key first appears, and is dropped when the key is no longer declared. With a
   * `label`, players see it count down.
   */
  timer(key: string, milliseconds: number, effect: () => void, shown?: { label: Text; seat?: Seat<S> }): Timer;
  /** Puts one of the game's `questions` to a seat, or to several at once, when this effect has ended. */
  ask<Name extends keyof QuestionsOf<S> & string>(
    seats: Seat<S> | readonly Seat<S>[],
    question: Name,
    ...argument: Argument<QuestionsOf<S>[Name]>
  ): void;
  /** Runs one of the game's `steps`, once the questions that this effect has asked so far are answered. */
  later<Name extends keyof StepsOf<S> & string>(step: Name, ...argument: Argument<StepsOf<S>[Name]>): void;
  /** Moves a trick's cards, logs who took them, and keeps them for players to look back at. */
  takeTrick(cards: readonly Card<S['kind']>[], winner: Seat<S>, to: CardArea<S['kind']>): void;
  /**
   * Writes a deal's points, one number for each team, on the score sheet, and shows everyone its summary. Give `totals`
   * if they are not simply the sums. With `isQuiet` the summary does not open, and is only kept with the sheet.
   */
  score(
    points: readonly number[],
    summary?: { title?: Text; lines?: readonly SummaryLine<S>[]; totals?: readonly number[]; isQuiet?: boolean },
  ): void;
  /** Brings every card back to the game's first area, closed and shuffled. Latecomers take their seats now. */
  gather(): void;
  /**
   * Ends the game. `scores` and `chips` (won or lost) have a number for each seat, in order. The scores are by default
   * those of the score sheet, if there is one.
   */
  end(
    winners: Seat<S> | readonly Seat<S>[],
    totals?: { scores?: readonly number[]; chips?: readonly number[]; headline?: Text },
  ): void;
}

/** The table as the rules see it, with its shared areas by name. */
export type Table<S extends Shape = AnyShape> = TableBase<S> & Areas<S, S['areas'], S['areaSets']>;
