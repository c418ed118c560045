import { CARD_SIZE, type Size } from '../../../schema/geometry.ts';
import type { Rect } from './screen.ts';
import { clamp } from './zone.ts';

/** The room that something needs at a scale, and the most that it can use. Neither depends on the cards in it. */
export interface Demand {
  least: Size;
  most: Size;
}

/** A place on a game's board. */
export interface Cell {
  demand(scale: number): Demand;
  /** The height of the words under it. */
  caption: number;
  /** It grows downwards, and its neighbours line up with its top. */
  hangs?: boolean;
}

export type Line<C extends Cell> = readonly C[];

export interface Fit<C extends Cell> {
  scale: number;
  rects: Map<C, Rect>;
  /** How many times too large it is for its room: 1 if it fits. */
  overflow: number;
}

const TIGHTEST = 2;

/** Round the cards of an area. Small cards give up some of it, so that seven columns fit a phone. */
export function paddingAt(scale: number): number {
  return clamp(scale * 10 - 3.2, 1, 4);
}

/** The size of an area that is so many cards wide and high. */
export function inCards(across: number, down: number, scale: number): Size {
  const edges = paddingAt(scale) * 2;
  return { width: CARD_SIZE.width * scale * across + edges, height: CARD_SIZE.height * scale * down + edges };
}

function gapAt(scale: number): number {
  return 4 + 14 * scale;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function leastOf(lengths: readonly number[], gap: number): number {
  return sum(lengths) + gap * Math.max(0, lengths.length - 1);
}

/** Sets lengths one after another in the middle of `room`. What is to spare goes to the gaps, and then to them. */
function share(least: readonly number[], most: readonly number[], room: number, widestGap: number): [number, number][] {
  const gap = clamp((room - sum(least)) / Math.max(1, least.length - 1), TIGHTEST, widestGap);
  const growth = clamp((room - leastOf(least, gap)) / Math.max(1, sum(most) - sum(least)), 0, 1);
  const lengths = least.map((length, index) => length + ((most[index] ?? length) - length) * growth);
  const start = (room - leastOf(lengths, gap)) / 2;
  return lengths.map((length, index) => [start + sum(lengths.slice(0, index)) + gap * index, length]);
}

function widthOf(line: Line<Cell>, scale: number): number {
  return leastOf(
    line.map((cell) => cell.demand(scale).least.width),
    Math.max(TIGHTEST, gapAt(scale) * (scale - 0.45)),
  );
}

function heightOf(line: Line<Cell>, scale: number, bound: keyof Demand): number {
  return Math.max(0, ...line.map((cell) => cell.demand(scale)[bound].height + cell.caption));
}

export function sizeOf(lines: readonly Line<Cell>[], scale: number): Size {
  const heights = lines.map((line) => heightOf(line, scale, 'least'));
  return {
    width: Math.max(0, ...lines.map((line) => widthOf(line, scale))),
    height: leastOf(heights, gapAt(scale) / 2),
  };
}

/** Breaks cells into lines no wider than `width`. */
export function wrap<C extends Cell>(cells: readonly C[], width: number, scale: number): Line<C>[] {
  const lines: C[][] = [];
  for (const cell of cells) {
    const line = lines.at(-1);
    if (line && widthOf([...line, cell], scale) <= width) line.push(cell);
    else lines.push([cell]);
  }
  return lines;
}

/** Breaks cells into as few lines as `wrap` does, all of about one length. */
export function wrapEvenly<C extends Cell>(cells: readonly C[], width: number, scale: number): Line<C>[] {
  const lines = wrap(cells, width, scale).length;
  const length = Math.ceil(cells.length / lines);
  return Array.from({ length: lines }, (_, line) => cells.slice(line * length, (line + 1) * length));
}

/** Gives each cell its part of `room`. Lines that are too large for it run past its sides and its bottom. */
export function place<C extends Cell>(lines: readonly Line<C>[], room: Rect, scale: number): Fit<C> {
  const size = sizeOf(lines, scale);
  const heights = (bound: keyof Demand): number[] => lines.map((line) => heightOf(line, scale, bound));
  const downs = share(heights('least'), heights('most'), Math.max(room.height, size.height), gapAt(scale));
  const rects = new Map<C, Rect>();
  for (const [row, line] of lines.entries()) {
    const [top = 0, tall = 0] = downs[row] ?? [];
    const widths = (bound: keyof Demand): number[] => line.map((cell) => cell.demand(scale)[bound].width);
    const acrosses = share(widths('least'), widths('most'), room.width, gapAt(scale));
    // A caption does not push its cards out of line with a neighbour that has none.
    const caption = Math.max(...line.map((cell) => cell.caption));
    for (const [column, cell] of line.entries()) {
      const [left = 0, width = 0] = acrosses[column] ?? [];
      const height = Math.min(tall - cell.caption, cell.demand(scale).most.height);
      const slack = line.some(({ hangs }) => hangs) ? 0 : Math.max(0, tall - height - caption);
      rects.set(cell, { x: room.x + left, y: room.y + top + slack / 2, width, height });
    }
  }
  return { scale, rects, overflow: Math.max(1, size.width / (room.width + 0.01), size.height / (room.height + 0.01)) };
}

/** What `attempt` gives at the largest scale at which it fits, or else at `smallest`. */
export function largestFit<Result extends { overflow: number }>(
  largest: number,
  smallest: number,
  attempt: (scale: number) => Result,
): Result {
  for (let scale = Math.max(largest, smallest); ; scale = Math.max(smallest, scale * 0.97)) {
    const result = attempt(scale);
    if (result.overflow <= 1 || scale === smallest) return result;
  }
}
