import type { Size } from '../../../schema/geometry.ts';
import type { Group } from './groups.ts';
import type { Rect } from './screen.ts';
import type { Seating } from './seating.ts';
import { matShape, type Shape } from './shapes.ts';

/** A seat of a free table, and what lies on its mat. */
export interface Occupant extends Seating {
  groups: readonly Group[];
}

export interface CellStyle {
  /** Of the cards on mats. */
  scale: number;
  plate: Size;
  /** A plate with its mat beside it is no wider than this. */
  shortPlate: number;
  /** The room above a plate for its hand. */
  fan: number;
  /** The room under a plate for a mat that has nothing on it. */
  vacancy: number;
  /** Between one seat and the next. */
  gap: number;
}

/** A seat's plate and mat. */
export interface Cell {
  occupant: Occupant;
  plate: Rect;
  mat: (Rect & { shape: Shape & { scale: number } }) | null;
}

export interface Cells extends Size {
  cells: Cell[];
}

export const CELL_GAP = 4;
/** Another arrangement must be this much lower than the usual one before the seats change places for it. */
const WORTH_MOVING = 0.8;
/** One that breaks a row counts as so many times as high. */
const WRAPPING_COST = 1.6;

export function moved({ cells }: Cells, x: number, y: number): Cell[] {
  const move = <Box extends Rect>(box: Box): Box => ({ ...box, x: box.x + x, y: box.y + y });
  return cells.map(({ occupant, plate, mat }) => ({ occupant, plate: move(plate), mat: mat && move(mat) }));
}

/** The mat goes under the plate, or beside it where that takes less height. */
function cellOf(
  occupant: Occupant,
  width: number,
  { scale, plate: size, shortPlate, fan, vacancy }: CellStyle,
  canBeBeside: boolean,
): Cells {
  const wide = Math.min(size.width, width);
  const plate = { x: (width - wide) / 2, y: fan, width: wide, height: size.height };
  const bottom = fan + size.height;
  if (occupant.groups.length === 0) return { width, height: bottom + vacancy, cells: [{ occupant, plate, mat: null }] };
  const under = matShape(occupant.groups, scale, wide, width);
  const rest = width - shortPlate - CELL_GAP;
  const beside = canBeBeside && rest >= shortPlate && matShape(occupant.groups, scale, Math.min(rest, 240), rest);
  if (!beside || beside.height > bottom + under.height) {
    const mat = { x: (width - under.width) / 2, y: bottom + 2, width: under.width, height: under.height, shape: under };
    return { width, height: mat.y + mat.height, cells: [{ occupant, plate, mat }] };
  }
  const height = Math.max(bottom, beside.height);
  const x = (rest - beside.width) / 2;
  const mat = {
    x: x + shortPlate + CELL_GAP,
    y: height - beside.height,
    width: beside.width,
    height: beside.height,
    shape: beside,
  };
  return {
    width,
    height,
    cells: [{ occupant, plate: { ...plate, x, y: fan + (height - bottom) / 2, width: shortPlate }, mat }],
  };
}

/** Lines of seats, each of which shares `width` evenly. */
export function linesOf(lines: readonly (readonly Occupant[])[], width: number, style: CellStyle): Cells {
  const all: Cells = { width, height: 0, cells: [] };
  for (const line of lines.filter(({ length }) => length > 0)) {
    const share = (width + style.gap) / line.length;
    // Plates in one line stay level, so either all have their mats beside them or none has.
    const canBeBeside = share > style.shortPlate * 2.3;
    const cells = line.map((occupant) => cellOf(occupant, share - style.gap, style, canBeBeside));
    const top = all.height && all.height + style.gap;
    all.cells.push(...cells.flatMap((cell, index) => moved(cell, index * share, top)));
    all.height = top + Math.max(...cells.map(({ height }) => height));
  }
  return all;
}

/** Seats in clockwise order, as lines from the top: the first and last seats are nearest, at the left and the right. */
function horseshoe(seats: readonly Occupant[], columns: number): Occupant[][] {
  if (columns === 1) return seats.map((seat) => [seat]);
  if (seats.length <= columns) return [[...seats]];
  const each = Math.min(Math.floor(columns / 2), Math.floor(seats.length / 3));
  return [...horseshoe(seats.slice(each, -each), columns), [...seats.slice(0, each).reverse(), ...seats.slice(-each)]];
}

/** All the seats along the top of a screen that has no room at its sides. */
export function bandOf(seats: readonly Occupant[], width: number, style: CellStyle): Cells {
  const costOf = ({ height, cells }: Cells): number =>
    height * (cells.some(({ mat }) => mat?.shape.isWrapped) ? WRAPPING_COST : 1);
  const most = seats.length === 5 || seats.length === 6 ? [3, 4] : [4, 3];
  return [...most, 2, ...(seats.length <= 3 ? [1] : [])]
    .map((columns) => linesOf(horseshoe(seats, columns), width, style))
    .reduce((best, other) => (costOf(other) < costOf(best) * WORTH_MOVING ? other : best));
}
