import type { z } from 'zod';
import type { Genre } from '../../schema/api.ts';
import type { Verb } from '../../schema/commands.ts';
import type { CardKind, Picture } from '../../schema/kinds.ts';
import type { Language } from '../../schema/text.ts';
import type { HudStyle } from '../../schema/view.ts';
import type { AreaShape } from './areas.ts';
import type { Bot } from './bot.ts';
import type { Card, CardArea } from './cards.ts';
import type { Phase, Question, Step } from './flow.ts';
import type { Offer } from './offers.ts';
import type { AnyShape, QuestionsOf, Shape, StepsOf } from './shape.ts';
import type { Seat, Table, Timer } from './table.ts';
import type { Text } from './text.ts';
import type { GameTranslations } from './words.ts';

/** A move by hand: its command, the area that it acts in, and where it puts something down. */
export interface HandMove<S extends Shape = AnyShape> {
  readonly verb: Verb;
  readonly from: CardArea<S['kind']> | undefined;
  readonly to: CardArea<S['kind']> | undefined;
}

/** A line of the display: on a seat's plate if it has a `seat`, else for the whole table. */
export interface HudItem<S extends Shape = AnyShape> {
  label: Text;
  value?: Text | number;
  seat?: Seat<S>;
  style?: HudStyle;
  /** Show it to this seat alone. */
  only?: Seat<S>;
  /** Makes it its seat's lane of a track, on which `value` is the way to this number. */
  outOf?: number;
}

/** Rows of the names of shared areas, from the top. `.` leaves a gap. */
type Layout<Name extends string> = readonly (readonly (Name | `${Name}.${number}` | '.')[])[];

type Schemas<Values> = { [Name in keyof Values]: z.ZodType<Values[Name]> };

/** What a game is played with. */
export interface Definition<S extends Shape = AnyShape> {
  /** Lower-case letters, digits and hyphens. Saves find their game by it. */
  id: string;
  name: string;
  /** Raise it when the shape of `state` changes, and add `migrate`. */
  version: number;
  /** One sentence for the home page. */
  summary?: string;
  /** The kind of game that the home page lists it under. */
  genre?: Genre;
  /** `usual` is how many a new table has: 4 by default, or as near as allowed. */
  seats: { min: number; max: number; usual?: number };
  /** The table is in play from the start, has no bots, and players come and go. */
  isDropIn?: boolean;
  /** How many teams there are, or a function that says. Seats join them in turn, and 1 is a game of co-operation. */
  teams?: number | { of(options: S['options'], seats: number): number }['of'];
  /** Players may take back a move that showed nothing new or, in a game for one, any move. */
  allowsUndo?: boolean;
  /** An entry for each card. They start closed and shuffled in the first of `areas`. */
  deck: readonly S['kind'][] | ((options: S['options'], seats: number) => readonly S['kind'][]);
  /** The picture on the backs of the cards. */
  back?: Picture;
  /** The ids of up to three kinds to picture the game by. */
  cover?: readonly string[];
  /** Shown until the first game starts. */
  banner?: string;
  areas: Record<S['areas'], AreaShape>;
  seatAreas?: Record<S['seatAreas'], AreaShape>;
  /** Where the shared areas lie. Without it, they find room by themselves. */
  layout?: Layout<string>;
  /** Another `layout`, for a screen that is held upright. */
  portrait?: Layout<string>;
  /** The shape of `t.state`, which must be plain JSON. */
  state?: z.ZodType<S['state']>;
  /** The shape of `seat.secret`. It needs a default, or must be optional. */
  secret?: z.ZodType<S['secret']>;
  /** The shape of the `data` that offers may carry. */
  data?: z.ZodType<S['data']>;
  /** By name, the shape of the argument of each of the rules' `questions`, and of their `steps`. */
  questions?: Schemas<S['questions']>;
  steps?: Schemas<S['steps']>;
  /** An object of booleans, numbers and enums, each with a default. The host's form is made from it. */
  options?: z.ZodType<S['options']>;
  /** Named sets of options. The first is the default. */
  presets?: Record<string, Partial<S['options']>>;
  /** The rules for players to read, in Markdown. */
  rulesPage?: string | Partial<Record<Language, string>>;
  /** Under each English text, its other languages: `{ Draw: { ko: '가져오기' } }`. Suits are known already. */
  translations?: GameTranslations;
}

/** How a game is played. Only `setup` and effects may change the table; the rest only read it. */
export interface Rules<S extends Shape = AnyShape> {
  /** Deals, and returns the first state. */
  setup?(t: Table<S>): S['state'];
  /** Every move that any seat may make now. What is not offered is illegal. */
  offers?(t: Table<S>): Iterable<Offer<S>>;
  /** The part of the game that is being played. Its offers and timers come before those given here. */
  phase?(t: Table<S>): Phase<S> | null | undefined;
  /** What `t.ask` can ask. While a question is open, there are no other offers or timers. */
  questions?: { [Name in keyof QuestionsOf<S>]: Question<S, QuestionsOf<S>[Name]> };
  /** What `t.later` can run. */
  steps?: { [Name in keyof StepsOf<S>]: Step<S, StepsOf<S>[Name]> };
  /** Whose turn everyone is shown that it is. The host's turn timer runs for them. */
  turn?(t: Table<S>): Seat<S> | readonly Seat<S>[] | null;
  /** Every timer that should be running now. */
  timers?(t: Table<S>): Iterable<Timer>;
  /** What to display besides the cards. */
  hud?(t: Table<S>): Iterable<HudItem<S>>;
  /** The seat that is marked as the dealer. */
  dealer?(t: Table<S>): Seat<S> | null | undefined;
  /** Cards to point out, such as a winning hand. One whose face is not public is left out. */
  highlight?(t: Table<S>): readonly Card<S['kind']>[];
  /** A seat's hand in the order in which it is shown to that seat: one list, or groups with a gap between them. */
  order?(t: Table<S>, seat: Seat<S>): readonly Card<S['kind']>[] | readonly (readonly Card<S['kind']>[])[];
  /** Why a seat may not play a card whose face it sees. */
  explain?(t: Table<S>, seat: Seat<S>, card: Card<S['kind']>): Text | undefined;
  /** Judges a move by hand that the areas leave `free`. Anything but true refuses it, and a text says why. */
  allows?(t: Table<S>, seat: Seat<S>, move: HandMove<S>): boolean | Text;
  /** Whether `joined` and `left` apply at this table, as they do by default. */
  buysIn?(t: Table<S>): boolean;
  /** Runs in `t.gather()` for a seat that a latecomer has taken. With it, the table also grows, up to its most seats. */
  joined?(t: Table<S>, seat: Seat<S>): void;
  /** Runs in `t.gather()` for a seat whose player has gone. With it, that seat is put out, and no bot plays on in it. */
  left?(t: Table<S>, seat: Seat<S>): void;
  /** The game's own bots by name. The first is the default. */
  bots?: Record<string, Bot<S>>;
  /** Help for the built-in search. */
  search?: {
    /** What a position is worth to a seat, in any unit: the more the better. With it, playouts stop after a few moves. */
    value?(t: Table<S>, seat: Seat<S>): number;
    /** Plays every seat in the playouts, so it should be quick. By default it is the game's `normal` bot. */
    playout?: Bot<S>;
  };
  /** Turns a state that was saved by an earlier version into this version's. */
  migrate?(state: unknown, fromVersion: number): S['state'];
}

/** A whole game: what a plugin exports as its default. */
export interface Game<S extends Shape = AnyShape> {
  readonly definition: Definition<S>;
  readonly rules: Rules<S>;
}

/** A definition that is waiting for its rules. */
export interface GameDraft<S extends Shape> {
  rules(rules: Rules<S>): Game<S>;
}

/** The shape of a draft or a game, for functions outside the rules: `Table<ShapeOf<typeof draft>>`. */
export type ShapeOf<Defined> = Defined extends GameDraft<infer S> ? S : Defined extends Game<infer S> ? S : never;

/** The names of those shapes that `several` has made. */
type SetsIn<Shapes> = { [Name in keyof Shapes]: Shapes[Name] extends { copies: number } ? Name : never }[keyof Shapes] &
  string;

type Inferred =
  | 'deck'
  | 'teams'
  | 'areas'
  | 'seatAreas'
  | 'layout'
  | 'portrait'
  | 'state'
  | 'secret'
  | 'data'
  | 'questions'
  | 'steps'
  | 'options'
  | 'presets';

/** Declares a game. The rules come in a second call, so that their types are known from the first. */
export function defineGame<
  Kind extends CardKind,
  Areas extends string,
  SeatAreas extends string = never,
  State = undefined,
  Options = Record<never, never>,
  Secret = unknown,
  Data = undefined,
  Questions = Record<never, never>,
  Steps = Record<never, never>,
  Shapes = unknown,
  SeatShapes = unknown,
>(
  definition: Omit<Definition, Inferred> & {
    deck: readonly Kind[] | ((options: NoInfer<Options>, seats: number) => readonly Kind[]);
    teams?: number | ((options: NoInfer<Options>, seats: number) => number);
    areas: Record<Areas, AreaShape> & Shapes;
    seatAreas?: Record<SeatAreas, AreaShape> & SeatShapes;
    layout?: Layout<NoInfer<Areas>>;
    portrait?: Layout<NoInfer<Areas>>;
    state?: z.ZodType<State>;
    secret?: z.ZodType<Secret>;
    data?: z.ZodType<Data>;
    questions?: Schemas<Questions>;
    steps?: Schemas<Steps>;
    options?: z.ZodType<Options>;
    presets?: Record<string, Partial<NoInfer<Options>>>;
  },
): GameDraft<{
  kind: Kind;
  areas: Exclude<Areas, SetsIn<Shapes>>;
  seatAreas: Exclude<SeatAreas, SetsIn<SeatShapes>>;
  state: State;
  options: Options;
  areaSets: SetsIn<Shapes>;
  seatAreaSets: SetsIn<SeatShapes>;
  secret: Secret;
  data: Data;
  questions: Questions;
  steps: Steps;
}> {
  return { rules: (rules) => ({ definition, rules }) };
}
