import type { z } from 'zod';
import type { Verb } from '../../schema/commands.ts';
import type { CardKind } from '../../schema/kinds.ts';
import type { Language } from '../../schema/text.ts';
import type { ButtonStyle, Gesture, HudStyle } from '../../schema/view.ts';
import type { Random } from '../table/random.ts';
import type { AreaShape } from './areas.ts';
import type { Bot } from './bot.ts';
import type { Card, CardArea } from './cards.ts';
import type { Text, TextPart } from './text.ts';
import type { GameTranslations } from './words.ts';

/** The types that a game's definition fixes. */
export interface Shape {
  kind: CardKind;
  areas: string;
  seatAreas: string;
  state: unknown;
  options: unknown;
}

/** The shape of a game that is not known until it is loaded. */
export type AnyShape = { kind: CardKind; areas: never; seatAreas: never; state: unknown; options: unknown };

/** A move that a seat may make now. A seat's `drag`, `tap`, `press` and `pick` make them. */
export interface Offer<S extends Shape = AnyShape> {
  readonly seat: Seat<S>;
  readonly gesture: Gesture;
  readonly label: Text;
  readonly card?: Card<S['kind']> | undefined;
  readonly target?: CardArea<S['kind']> | undefined;
  readonly pick?: { cards: readonly Card<S['kind']>[]; min: number; max: number } | undefined;
  readonly style?: ButtonStyle | undefined;
  effect(picked: Card<S['kind']>[]): void;
}

/** A move by hand: its command, the area that it acts in, and where it puts something down. */
export interface HandMove<S extends Shape = AnyShape> {
  readonly verb: Verb;
  readonly from: CardArea<S['kind']> | undefined;
  readonly to: CardArea<S['kind']> | undefined;
}

/** Something that happens unless the state moves on first. `t.timer` makes one. */
export interface Timer {
  readonly key: string;
  readonly duration: number;
  readonly label?: Text | undefined;
  readonly seat?: { readonly id: string } | undefined;
  effect(): void;
}

/** A line of the display: on a seat's plate if it has a `seat`, else for the whole table. */
export interface HudItem<S extends Shape = AnyShape> {
  label: Text;
  value?: Text | number;
  seat?: Seat<S>;
  style?: HudStyle;
  /** Show it to this seat alone. */
  only?: Seat<S>;
}

/** What every seat has, besides the game's own areas. */
export interface SeatBase<S extends Shape> {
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
  /** Offers to drag a card to an area. Several offers of the same drag become a prompt. */
  drag(card: Card<S['kind']>, target: CardArea<S['kind']>, label: Text, effect: () => void): Offer<S>;
  /** Offers to tap a card or an area. */
  tap(what: Card<S['kind']> | CardArea<S['kind']>, label: Text, effect: () => void): Offer<S>;
  /** Offers a button. The built-in bots leave a `quiet` one alone, so use that for such moves as resigning. */
  press(label: Text, effect: () => void, style?: ButtonStyle): Offer<S>;
  /** Offers to choose some of these cards. */
  pick(
    cards: readonly Card<S['kind']>[],
    count: number | { min: number; max: number },
    label: Text,
    effect: (picked: Card<S['kind']>[]) => void,
  ): Offer<S>;
}

/** A place at the table, with its areas by name. */
export type Seat<S extends Shape = AnyShape> = SeatBase<S> & { readonly [Name in S['seatAreas']]: CardArea<S['kind']> };

/** What every table has, besides the game's own areas. */
export interface TableBase<S extends Shape> {
  /** Clockwise. */
  readonly seats: readonly Seat<S>[];
  /** Effects change it in place. It is public: a secret belongs in the cards and where they lie. */
  state: S['state'];
  readonly options: S['options'];
  readonly random: Random;
  /** The seat at an index, counting round the table in either direction. */
  seat(index: number): Seat<S>;
  /** The seat `steps` clockwise from this one (1 by default; negative for the other way), passing over those out. */
  next(seat: Seat<S>, steps?: number): Seat<S>;
  /** Adds a line to the log: t.log`${seat} played ${card}`. A card is named only to those who see it at that moment. */
  log(strings: TemplateStringsArray, ...parts: TextPart[]): void;
  /** The names of cards for a text, readable by everyone or only by the seats given, whatever they can see. */
  reveal(cards: Card<S['kind']> | readonly Card<S['kind']>[], ...to: Seat<S>[]): Text;
  /**
   * Declares a timer. It starts when its key first appears, and is dropped when the key is no longer declared. With a
   * `label`, players see it count down.
   */
  timer(key: string, milliseconds: number, effect: () => void, shown?: { label: Text; seat?: Seat<S> }): Timer;
  /** Brings every card back to the game's first area, closed and shuffled. */
  gather(): void;
  /** Ends the game. `scores` and `chips` (won or lost) have a number for each seat, in order. */
  end(winners: Seat<S> | readonly Seat<S>[], totals?: { scores?: readonly number[]; chips?: readonly number[] }): void;
}

/** The table as the rules see it, with its shared areas by name. */
export type Table<S extends Shape = AnyShape> = TableBase<S> & { readonly [Name in S['areas']]: CardArea<S['kind']> };

/** What a game is played with. */
export interface Definition<S extends Shape = AnyShape> {
  /** Lower-case letters, digits and hyphens. Saves find their game by it. */
  id: string;
  name: string;
  /** Raise it when the shape of `state` changes, and add `migrate`. */
  version: number;
  /** One sentence for the home page. */
  summary?: string;
  /** `usual` is how many a new table has: 4 by default, or as near as allowed. */
  seats: { min: number; max: number; usual?: number };
  /** The table is in play from the start, has no bots, and players come and go. */
  isDropIn?: boolean;
  /** An entry for each card. They start closed and shuffled in the first of `areas`. */
  deck: readonly S['kind'][] | ((options: S['options'], seats: number) => readonly S['kind'][]);
  /** The ids of up to three kinds to picture the game by. */
  cover?: readonly string[];
  /** Shown until the first game starts. */
  banner?: string;
  areas: Record<S['areas'], AreaShape>;
  seatAreas?: Record<S['seatAreas'], AreaShape>;
  /** The shape of `t.state`, which must be plain JSON. */
  state?: z.ZodType<S['state']>;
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
  /** Whose turn everyone is shown that it is. The host's turn timer runs for them. */
  turn?(t: Table<S>): Seat<S> | readonly Seat<S>[] | null;
  /** Every timer that should be running now. */
  timers?(t: Table<S>): Iterable<Timer>;
  /** What to display besides the cards. */
  hud?(t: Table<S>): Iterable<HudItem<S>>;
  /** Why a seat may not play a card whose face it sees. */
  explain?(t: Table<S>, seat: Seat<S>, card: Card<S['kind']>): Text | undefined;
  /** Judges a move by hand that the areas leave `free`. Anything but true refuses it, and a text says why. */
  allows?(t: Table<S>, seat: Seat<S>, move: HandMove<S>): boolean | Text;
  /** The game's own bots by name. The first is the default. */
  bots?: Record<string, Bot<S>>;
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

/** Declares a game. The rules come in a second call, so that their types are known from the first. */
export function defineGame<
  Kind extends CardKind,
  Areas extends string,
  SeatAreas extends string = never,
  State = undefined,
  Options = Record<never, never>,
>(
  definition: Omit<Definition, 'deck' | 'areas' | 'seatAreas' | 'state' | 'options' | 'presets'> & {
    deck: readonly Kind[] | ((options: NoInfer<Options>, seats: number) => readonly Kind[]);
    areas: Record<Areas, AreaShape>;
    seatAreas?: Record<SeatAreas, AreaShape>;
    state?: z.ZodType<State>;
    options?: z.ZodType<Options>;
    presets?: Record<string, Partial<NoInfer<Options>>>;
  },
): GameDraft<{ kind: Kind; areas: Areas; seatAreas: SeatAreas; state: State; options: Options }> {
  return { rules: (rules) => ({ definition, rules }) };
}
