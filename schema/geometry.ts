/** A place in an area, measured from the area's top left. */
export interface Point {
  x: number;
  y: number;
}

/** The extent of an area, in the same units as a {@link Point}. */
export interface Size {
  width: number;
  height: number;
}

export const CARD_SIZE: Size = { width: 100, height: 140 };

/** Places run clockwise round the table: 0 is the bottom edge, 1 the bottom left corner, 2 the left edge. */
export const PLACES = 8;

/** How many quarter turns clockwise a place is from the bottom edge. */
export function quarterTurnsOf(place: number): number {
  return Math.floor(place / 2);
}

/**
 * Turns a point clockwise about the middle of its area. It works on fractions of the area's sides, so a point
 * inside stays inside whatever the shape. A player sees the shared table turned by minus their own place's turns.
 */
export function turnPoint(point: Point, size: Size, quarterTurns: number): Point {
  let [across, down] = [point.x / size.width, point.y / size.height];
  for (let left = ((quarterTurns % 4) + 4) % 4; left > 0; left--) [across, down] = [1 - down, across];
  return { x: across * size.width, y: down * size.height };
}

/** Moves a card's centre the least that keeps the whole card inside the area, from whichever side it is seen. */
export function keepInside(point: Point, size: Size): Point {
  const clamp = (value: number, length: number): number => {
    const margin = Math.min(CARD_SIZE.height, length) / 2;
    return Math.round(Math.min(Math.max(value, margin), length - margin));
  };
  return { x: clamp(point.x, size.width), y: clamp(point.y, size.height) };
}

export function isInside({ x, y }: Point, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** As `onto`, it names the table's pot, which is made if there is none. */
export const POT = 'pot';

export const MAT_SIZE: Size = { width: 640, height: 320 };

/** A seat's mat is made when it is first used, and has this id even before. */
export function matId(seat: string): string {
  return `mat:${seat}`;
}

export function isMat({ id, owner }: { id: string; owner: string | null }): boolean {
  return owner !== null && id === matId(owner);
}

export const ROW_STYLES = ['row', 'column', 'attached'] as const;

/** A `row` runs to the right and a `column` down. Cards that are `attached` are tucked under the last one. */
export type RowStyle = (typeof ROW_STYLES)[number];

/** From each card of a row to the next. */
export const ROW_STEPS: Record<RowStyle, Point> = {
  row: { x: 44, y: 0 },
  column: { x: 0, y: 44 },
  attached: { x: 16, y: 30 },
};

/** Where a row's card lies. A row that would run off its area is drawn back, and then closes up. */
export function placeInRow(row: { position: Point; style: RowStyle; count: number }, index: number, size: Size): Point {
  const least = keepInside({ x: 0, y: 0 }, size);
  const most = keepInside({ x: size.width, y: size.height }, size);
  const along = (axis: 'x' | 'y'): number => {
    const gaps = Math.max(row.count - 1, 1);
    const step = Math.min(ROW_STEPS[row.style][axis], (most[axis] - least[axis]) / gaps);
    return Math.round(Math.min(row.position[axis], most[axis] - step * (row.count - 1)) + step * index);
  };
  return { x: along('x'), y: along('y') };
}
