import { CARD_SIZE, keepInside, type Point, quarterTurnsOf, type Size, turnPoint } from '../../schema/geometry.ts';

/** The room that a card takes in a grid. */
export const CELL: Size = { width: CARD_SIZE.width + 12, height: CARD_SIZE.height + 12 };

/** Enough of a covered card to read its index. */
const OVERLAP_STEP = 34;
/** A wide screen squashes the table, so rows of spots are further apart than columns. */
const SPOT_STEP: Size = { width: 190, height: 280 };

const OFFSETS = [0, 1, -1, 2, -2];
const NEAR_MIDDLE: Point[] = OFFSETS.flatMap((down) =>
  OFFSETS.map((across) => ({ x: across * SPOT_STEP.width, y: down * SPOT_STEP.height })),
);

/** Where the first card on a mat lies. */
export const MAT_CORNER: Point = { x: 70, y: 84 };

export function centreOf({ width, height }: Size): Point {
  return { x: Math.round(width / 2), y: Math.round(height / 2) };
}

/** The centres of a grid's cells, in reading order. */
export function gridCells({ width, height }: Size): Point[] {
  const columns = Math.floor(width / CELL.width);
  return Array.from({ length: columns * Math.floor(height / CELL.height) }, (_, cell) => ({
    x: ((cell % columns) + 0.5) * CELL.width,
    y: (Math.floor(cell / columns) + 0.5) * CELL.height,
  }));
}

/** Places for `count` overlapping cards in rows, as near `around` as the area allows. */
export function spreadPositions(count: number, around: Point, size: Size): (place: number) => Point {
  const first = keepInside({ x: 0, y: 0 }, size);
  const room = { width: size.width - 2 * first.x, height: size.height - 2 * first.y };
  const rows = Math.ceil(count / (Math.floor(room.width / OVERLAP_STEP) + 1));
  const columns = Math.ceil(count / rows);
  const rowStep = Math.min(CELL.height, room.height / Math.max(rows - 1, 1));
  const start = (middle: number, length: number, least: number, space: number): number =>
    Math.min(Math.max(middle - length / 2, least), least + space - length);
  const left = start(around.x, (columns - 1) * OVERLAP_STEP, first.x, room.width);
  const top = start(around.y, (rows - 1) * rowStep, first.y, room.height);
  return (place) => ({ x: left + (place % columns) * OVERLAP_STEP, y: top + Math.floor(place / columns) * rowStep });
}

/** Where the `round`th of `count` cards dealt onto the table before a place lies. */
export function positionBefore(place: number, round: number, count: number, size: Size): Point {
  const isCorner = place % 2 === 1;
  const span = size.width * (isCorner ? 0.14 : 0.26);
  const step = Math.min(CELL.width, span / Math.max(count - 1, 1));
  const turns = quarterTurnsOf(place);
  // They run round the table, except where a later card would then cover an earlier one's index.
  const wouldCover = turns === 3 || (turns === 2 && step < CARD_SIZE.width);
  const along = (round - (count - 1) / 2) * (wouldCover ? -step : step);
  const x = size.width * (isCorner ? 0.15 : 0.5) + along;
  return turnPoint({ x, y: size.height - CARD_SIZE.height * 0.6 }, size, turns);
}

/** Things are drawn larger than their share of a small screen, so they start well away from the middle. */
const ASIDE = [
  [0.2, 0.28],
  [0.8, 0.28],
  [0.2, 0.72],
  [0.8, 0.72],
  [0.5, 0.17],
  [0.13, 0.5],
  [0.87, 0.5],
] as const;

export function spotsAside({ width, height }: Size): Point[] {
  return ASIDE.map(([across, down]) => ({ x: across * width, y: down * height }));
}

/** The first of `preferred`, or else the spot nearest the middle, where a card would cover none of `taken`. */
export function freeSpot(size: Size, taken: readonly Point[], preferred: readonly Point[] = []): Point {
  const centre = centreOf(size);
  if (taken.length === 0) return keepInside(preferred[0] ?? centre, size);
  const nearMiddle = NEAR_MIDDLE.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  const isClear = (spot: Point): boolean =>
    taken.every(({ x, y }) => Math.abs(x - spot.x) >= CELL.width || Math.abs(y - spot.y) >= CELL.width);
  return [...preferred, ...nearMiddle].map((spot) => keepInside(spot, size)).find(isClear) ?? centre;
}

/** The least shift, and sideways rather than up or down, at which a group of cards covers the fewest of `taken`. */
export function clearShift(group: readonly Point[], size: Size, taken: readonly Point[]): Point {
  const [least, most] = [keepInside({ x: 0, y: 0 }, size), keepInside({ x: size.width, y: size.height }, size)];
  const along = (axis: 'x' | 'y', room: number, step: number): { shift: number; covers(other: Point): boolean }[] => {
    const places = group.map((place) => place[axis]);
    const [from, to] = [Math.min(...places), Math.max(...places)];
    const first = Math.min(0, Math.ceil((least[axis] - from) / step));
    const last = Math.max(0, Math.floor((most[axis] - to) / step));
    return Array.from({ length: last - first + 1 }, (_, steps) => (first + steps) * step).map((shift) => ({
      shift,
      covers: (other) => other[axis] > from + shift - room && other[axis] < to + shift + room,
    }));
  };
  const columns = along('x', CELL.width, CELL.width / 4);
  let best = { x: 0, y: 0, cost: Number.POSITIVE_INFINITY };
  for (const down of along('y', CELL.height, CELL.height / 2)) {
    const level = taken.filter(down.covers);
    for (const across of columns) {
      const cost = level.filter(across.covers).length * 1e5 + Math.abs(across.shift) + 3 * Math.abs(down.shift);
      if (cost < best.cost) best = { x: across.shift, y: down.shift, cost };
    }
  }
  return { x: best.x, y: best.y };
}
