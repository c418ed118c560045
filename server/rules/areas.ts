import { VERB_NAMES, type Verb } from '../../schema/commands.ts';
import type { Size } from '../../schema/geometry.ts';
import type { AreaStyle, Layout } from '../../schema/view.ts';
import { CELL } from '../table/layout.ts';

/** How an area is shown, and what players may do in it without an offer. */
export interface AreaOptions {
  /** Written beside it. */
  name?: string;
  /** Cards turn this way as they enter. */
  facing?: 'up' | 'down';
  /** For a seat's area: others see nothing of it, not even that it is there. */
  isHidden?: boolean;
  /** It is drawn only while it holds cards, or an offer names it. */
  hidesEmpty?: boolean;
  /** What may be done here by hand: these verbs, or all that only handle what lies here. */
  free?: true | readonly Verb[];
}

/** An area as a game declares it. */
export interface AreaShape extends AreaOptions {
  layout: Layout;
  size: Size;
  isShared: boolean;
  sortBy?: 'suit' | 'rank';
  /** Who sees the faces, if not its seat alone: that seat's team, or all the other seats. */
  seenBy?: 'team' | 'others';
  /** Only this many of its last cards are spread out. */
  spread?: number;
  style?: AreaStyle;
  /** How many there are, in a numbered set. */
  copies?: number;
}

/** These bring cards or areas into the game, take them out, or reach into other areas. */
const UPSETTING: readonly string[] = [
  'addDeck',
  'addArea',
  'editArea',
  'addThing',
  'remove',
  'deal',
  'gather',
] satisfies Verb[];

/** What may be done in an area by hand. A refereed game leaves an upsetting verb free only by naming it. */
export function freedomOf({ free = [] }: AreaShape, isDropIn = false): true | Verb[] {
  if (free !== true) return [...free];
  return isDropIn || VERB_NAMES.filter((verb) => !UPSETTING.includes(verb));
}

/** Positions in a fan or a row only give the order, so it is wide enough to number every card. */
const ORDERED: Size = { width: 2400, height: CELL.height };

function shape(layout: Layout, size: Size, options: AreaOptions): AreaShape {
  return { layout, size, isShared: !options.isHidden, ...options };
}

/** One pile, which stays a pile at any count. Only its top card can show. */
export function pile(options: AreaOptions = {}): AreaShape {
  return shape('pile', CELL, options);
}

/** A seat's fan, whose faces only that seat sees. `sortBy` always shows it to them in that order. */
export function hand(options: Pick<AreaShape, 'name' | 'free' | 'sortBy' | 'seenBy' | 'hidesEmpty'> = {}): AreaShape {
  return { ...shape('fan', ORDERED, options), isShared: false };
}

/** Overlapping cards that everyone sees. */
export function fan(options: AreaOptions & Pick<AreaShape, 'spread'> = {}): AreaShape {
  return shape('fan', ORDERED, options);
}

/** Cards that overlap downwards, as in patience. */
export function column(options: AreaOptions = {}): AreaShape {
  return { ...fan(options), style: 'column' };
}

/** A seat's share of the trick. All lie in the middle of the table, each towards its seat. */
export function trick(): AreaShape {
  return { ...row(), style: 'trick' };
}

/** What a seat has won, such as tricks, face down. It shows no count, since it is not the cards that players count. */
export function wonCards(): AreaShape {
  return { ...pile({ facing: 'down' }), style: 'won' };
}

/** Cards that a seat is looking at, such as the top of a pile. It alone sees them, in a panel. */
export function tray(options: Pick<AreaShape, 'name'> = {}): AreaShape {
  return { ...hand(options), style: 'tray', hidesEmpty: true };
}

/** A numbered set of areas of one shape. The rules get it as a list. */
export function several(copies: number, each: AreaShape): AreaShape & { copies: number } {
  return { ...each, copies };
}

/** Cards side by side. With `spread` it has that many marked places, which fill from the left. */
export function row(options: AreaOptions & Pick<AreaShape, 'spread'> = {}): AreaShape {
  return shape('row', ORDERED, options);
}

/** Cells of one card each, filled in reading order. */
export function grid(columns: number, rows: number, options: AreaOptions = {}): AreaShape {
  return shape('grid', { width: columns * CELL.width, height: rows * CELL.height }, options);
}

/** Felt where cards, piles and things lie anywhere. A card is 100 by 140. */
export function surface(width: number, height: number, options: AreaOptions = {}): AreaShape {
  return shape('free', { width, height }, options);
}

/** A place for the rows that are made in play, such as melds. Each screen sets them side by side to fit. */
export function rows(options: AreaOptions = {}): AreaShape {
  return { ...surface(ORDERED.width, 6 * CELL.height, options), style: 'rows' };
}
