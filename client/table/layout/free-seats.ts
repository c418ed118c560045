import type { Shape as ScreenShape } from './plan.ts';
import type { Rect } from './screen.ts';
import { bandOf, CELL_GAP, type Cell, type CellStyle, linesOf, moved, type Occupant } from './seat-cells.ts';
import { matShape } from './shapes.ts';
import { clamp } from './zone.ts';

export interface Surroundings {
  /** Everything above the player's own hand. */
  room: Rect;
  shape: ScreenShape;
  /** The height that the page's buttons take, just above `handTop`. */
  controls: number;
  /** The player's own plate is beside their hand, and needs no place here. */
  isPlateBeside: boolean;
}

/** The plates and mats round a free table. */
export interface FreeSeats {
  cells: Cell[];
  /** By seat, where a mat would be that has nothing on it. */
  vacancies: Map<string, Rect>;
  strip: Rect | null;
  handTop: number;
  /** What is left for the felt. */
  rest: Rect;
  scale: number;
  fan: number;
  /** No seat runs into another. */
  fits: boolean;
}

/** The sizes of the cards on mats, of which the largest is taken that leaves the felt its share. */
const SCALES = { roomy: [0.72, 0.62, 0.54, 0.46, 0.38, 0.3], other: [0.52, 0.46, 0.4, 0.35, 0.3] };
/** A player handles the cards on their own mat, and only reads the others'. */
const LEAST_OWN_SCALE = 0.36;
const OWN_PLATE = { width: 108, height: 40 };
/** How far a plate's count stands above it. */
const COUNT_RISE = 9;
const VACANCY = { width: 260, height: 64 };

function styleOf(shape: ScreenShape, scale: number, seats: number): CellStyle {
  if (shape === 'roomy')
    return { scale, plate: { width: 168, height: 42 }, shortPlate: 140, fan: 30, vacancy: 48, gap: 22 };
  const isCrowded = seats > 4 || scale < 0.4;
  return {
    scale,
    plate: { width: shape === 'short' ? 112 : 150, height: isCrowded ? 26 : 34 },
    shortPlate: shape === 'short' && seats > 6 ? 72 : 100,
    fan: isCrowded ? 16 : 24,
    vacancy: shape === 'short' && seats > 5 ? 0 : 28,
    gap: CELL_GAP,
  };
}

type Near = Pick<FreeSeats, 'cells' | 'strip' | 'handTop'> & { vacancy: Rect | null; top: number };

/** The player's plate and mat side by side, between their hand and the buttons. */
function ownLine(own: Occupant, { room, controls }: Surroundings, scale: number): Near {
  const bottom = room.y + room.height - 3;
  const [x, width] = [room.x + OWN_PLATE.width + CELL_GAP, room.width - OWN_PLATE.width - CELL_GAP];
  const shape = own.groups.length > 0 ? matShape(own.groups, scale, width, width) : null;
  const height = Math.max(OWN_PLATE.height, shape?.height ?? 0);
  const plate = { ...OWN_PLATE, x: room.x, y: bottom - (height + OWN_PLATE.height) / 2 };
  const rect = { x, y: bottom - height, width, height };
  const handTop = Math.min(rect.y, plate.y - COUNT_RISE);
  return {
    cells: [{ occupant: own, plate, mat: shape && { ...rect, shape } }],
    vacancy: shape ? null : rect,
    // Nothing is dropped on one's own plate, so the strip takes its place during a drag.
    strip: plate,
    handTop,
    top: handTop - controls,
  };
}

/** The player's mat alone, at the near edge of the felt. */
function ownMat(own: Occupant, plate: Rect, between: Rect, handTop: number, scale: number): Near {
  const atEdge = (width: number, height: number): Rect => ({
    x: between.x + (between.width - width) / 2,
    y: between.y + between.height - height,
    width,
    height,
  });
  const least = Math.min(VACANCY.width, between.width);
  const shape = own.groups.length > 0 ? matShape(own.groups, scale, least, between.width) : null;
  const mat = shape && { ...atEdge(shape.width, shape.height), shape };
  return {
    cells: [{ occupant: own, plate, mat }],
    vacancy: mat ? null : atEdge(least, Math.min(VACANCY.height, between.height / 5)),
    strip: null,
    handTop,
    top: mat ? mat.y - CELL_GAP : between.y + between.height,
  };
}

function seatAt(
  scale: number,
  occupants: readonly Occupant[],
  own: Occupant | undefined,
  around: Surroundings,
): FreeSeats {
  const { room, shape, controls, isPlateBeside } = around;
  const style = styleOf(shape, scale, occupants.length);
  const ownScale = Math.max(scale, LEAST_OWN_SCALE);
  const others = occupants.filter((occupant) => occupant !== own);
  const line = own && !isPlateBeside && shape !== 'short' ? ownLine(own, around, ownScale) : null;
  const handTop = line?.handTop ?? room.y + room.height;
  const floor = line?.top ?? handTop - controls;
  const on = (side: Occupant['side']): Occupant[] => others.filter((occupant) => occupant.side === side);
  // On a low screen every plate goes to the sides, the player's own without its mat.
  const all = own ? [{ ...own, groups: [] }, ...others] : others;
  const half = Math.ceil(all.length / 2);
  const [left, right] =
    shape === 'short'
      ? [all.slice(0, half), all.slice(half)]
      : shape === 'roomy'
        ? [on('left'), on('right')]
        : [[], []];

  const columnOf = (seats: readonly Occupant[], width: number) =>
    linesOf(
      seats.map((seat) => [seat]),
      width,
      style,
    );
  const widest = clamp(room.width * (shape === 'short' ? 0.31 : 0.21), 124, 420);
  const taken = [...columnOf(left, widest).cells, ...columnOf(right, widest).cells].map(({ plate, mat }) =>
    mat
      ? Math.max(mat.x + mat.width, plate.x + plate.width) - Math.min(mat.x, plate.x)
      : Math.min(plate.width, room.width * 0.15),
  );
  const width = Math.max(0, ...taken);
  const margin = width && width + CELL_GAP * 2;
  const between = { x: room.x + margin, y: room.y, width: room.width - margin * 2, height: floor - room.y };
  const columns = [columnOf(left.toReversed(), width), columnOf(right, width)];
  const cells = columns.flatMap((column, index) =>
    moved(column, room.x + index * (room.width - width), room.y + Math.max(0, between.height - column.height) / 2),
  );

  const far = bandOf(shape === 'narrow' ? others : shape === 'roomy' ? on('top') : [], between.width, style);
  cells.push(...moved(far, between.x, between.y));
  // A watcher has a seat at the near edge too.
  const watched = linesOf([shape === 'roomy' ? on('bottom') : []], between.width, style);
  cells.push(...moved(watched, between.x, floor - watched.height));
  const ownPlate = cells.find((cell) => cell.occupant.seat === own?.seat)?.plate ?? room;
  const near = line ?? (own && ownMat(own, ownPlate, between, handTop, ownScale));
  const vacancies = new Map<string, Rect>(own && near?.vacancy ? [[own.seat.id, near.vacancy]] : []);
  for (const { occupant, plate, mat } of cells) {
    if (mat || occupant.seat === own?.seat || style.vacancy === 0) continue;
    vacancies.set(occupant.seat.id, {
      ...plate,
      y: plate.y + plate.height + CELL_GAP,
      height: style.vacancy - CELL_GAP,
    });
  }
  const top = between.y + (far.height && far.height + CELL_GAP);
  return {
    cells: [...cells, ...(near?.cells ?? [])],
    vacancies,
    strip: near?.strip ?? null,
    handTop,
    rest: { ...between, y: top, height: (near?.top ?? floor - (watched.height && watched.height + CELL_GAP)) - top },
    scale: ownScale,
    fan: style.fan,
    fits: columns.every(({ height }) => height <= between.height),
  };
}

/** Sets the seats round the edges of the room, with the cards on their mats as large as leaves the felt its share. */
export function seatFreeTable(
  occupants: readonly Occupant[],
  own: Occupant | undefined,
  around: Surroundings,
): FreeSeats {
  const share = (around.room.height - around.controls) * (around.shape === 'roomy' ? 0.5 : 0.42);
  const [largest = 1, ...smaller] = SCALES[around.shape === 'roomy' ? 'roomy' : 'other'];
  let seats = seatAt(largest, occupants, own, around);
  for (const scale of smaller) {
    if (seats.fits && seats.rest.height >= share) break;
    seats = seatAt(scale, occupants, own, around);
  }
  return seats;
}
