// Where cards lie in rows when a menu puts them down. Everything is worked out as the player sees the area.
import { keepInside, type Point, quarterTurnsOf, type Size } from '../../../schema/geometry.ts';
import type { AreaView, PileView, TableView } from '../../../schema/view.ts';
import { asSeen, fromSeen, landingIn, objectsOf, type Placed, turnsOf } from '../model/places.ts';

/** The least step that keeps cards apart on the screens that squash the table most. */
const APART: Size = { width: 126, height: 225 };
/** Nearer than this, one object covers another. */
const COVER: Size = { width: 120, height: 190 };
/** The corner of a card that says which it is. */
const CORNER: Size = { width: 42, height: 95 };
/** Ever tighter ways to lay cards out. */
const PACKINGS: { step: Size; clearance: Size }[] = [
  { step: APART, clearance: COVER },
  { step: { ...APART, width: APART.width / 2 }, clearance: COVER },
  { step: { ...APART, width: CORNER.width }, clearance: COVER },
  { step: { ...COVER, width: CORNER.width }, clearance: COVER },
  { step: CORNER, clearance: CORNER },
];

function isNear(a: Point, b: Point, { width, height }: Size): boolean {
  return Math.abs(a.x - b.x) < width && Math.abs(a.y - b.y) < height;
}

function isAt(a: Point, b: Point): boolean {
  return isNear(a, b, { width: 3, height: 3 });
}

/** The clear places of a grid, row by row from the middle outwards. */
function clearRows(size: Size, taken: readonly Point[], { step, clearance }: (typeof PACKINGS)[number]): Point[][] {
  const steps = (side: keyof Size): number[] => {
    const reach = Math.floor(size[side] / 2 / step[side]);
    return Array.from({ length: 2 * reach + 1 }, (_, at) => (at - reach) * step[side]);
  };
  const isClear = (spot: Point): boolean =>
    isAt(spot, keepInside(spot, size)) && !taken.some((other) => isNear(spot, other, clearance));
  return steps('height')
    .sort((a, b) => Math.abs(a) - Math.abs(b) || b - a)
    .map((down) =>
      steps('width')
        .map((across) => ({ x: size.width / 2 + across, y: size.height / 2 + down }))
        .filter(isClear),
    );
}

/** The rows, cut wherever something lies in them. */
function stretchesOf(rows: readonly Point[][], step: number): Point[][] {
  return rows.flatMap((row) => {
    const starts = row.flatMap(({ x }, at) => (x - (row[at - 1]?.x ?? -Infinity) > step + 1 ? [at] : []));
    return starts.map((start, at) => row.slice(start, starts[at + 1]));
  });
}

/** The `count` places of a stretch that are nearest the middle. */
function midmost(stretch: readonly Point[], count: number, middle: number): Point[] {
  const nearest = stretch.toSorted((a, b) => Math.abs(a.x - middle) - Math.abs(b.x - middle));
  return nearest.slice(0, count).sort((a, b) => a.x - b.x);
}

/** Moves that lay objects out in an area's free space: in one row if they fit, and as far apart as there is room for. */
export function inRows(view: TableView, area: AreaView, ids: readonly string[]): { id: string; position: Point }[] {
  const { size } = area;
  const others = objectsOf(view).filter((each) => each.area === area.id && !ids.includes(each.id));
  const taken = others.map(({ position }) => asSeen(view, area, position));
  const grids = PACKINGS.map((packing) => ({ step: packing.step.width, rows: clearRows(size, taken, packing) }));
  // With no room left, they are spread over whatever is there.
  const { step, rows } = grids.find((grid) => grid.rows.flat().length >= ids.length) ?? {
    step: CORNER.width,
    rows: clearRows(size, [], { step: CORNER, clearance: CORNER }),
  };
  const stretches = stretchesOf(rows, step);
  const whole = stretches.find(({ length }) => length >= ids.length);
  const wrapped = (): Point[] =>
    stretches
      .toSorted((a, b) => b.length - a.length)
      .flat()
      .slice(0, ids.length)
      .sort((a, b) => a.y - b.y || a.x - b.x);
  const spots = whole ? midmost(whole, ids.length, size.width / 2) : wrapped();
  return ids.map((id, at) => ({ id, position: fromSeen(view, area, spots[at % spots.length] ?? { x: 0, y: 0 }) }));
}

/** Where a card that is turned up goes, after any `moves` that make room for it. */
export interface NextInRow {
  moves: { id: string; position: Point }[];
  position: Point;
}

/** The next place in the row beside a pile. At the table's edge, the pile and its row move back to make one. */
export function nextInRow(view: TableView, area: AreaView, pile: PileView): NextInRow {
  // A player at the side sees the table turned, and a level row as a squashed column. A slanting one reads for all.
  const isSeenSideways = view.seats.some(({ place }) => (quarterTurnsOf(place) + turnsOf(view, area)) % 2 === 1);
  const seen = ({ position }: Placed): Point => asSeen(view, area, position);
  const start = seen(pile);
  const spotAt = (place: number): Point => ({
    x: start.x + place * APART.width,
    y: start.y + (isSeenSideways ? (place * APART.width) / 2 : 0),
  });
  const here = objectsOf(view).filter((each) => each.area === area.id);
  const rowOn = (side: number, place = side): Placed[] => {
    const card = here.find((each) => 'kind' in each && isAt(seen(each), spotAt(place)));
    return card ? [card, ...rowOn(side, place + side)] : [];
  };
  const isFree = (place: number): boolean => {
    const spot = spotAt(place);
    return isAt(spot, keepInside(spot, area.size)) && !here.some((each) => isNear(spot, seen(each), COVER));
  };
  const at = (place: number): Point => fromSeen(view, area, spotAt(place));
  const roomier = start.x > area.size.width / 2 + 1 ? -1 : 1;
  const sides = [roomier, -roomier].map((side) => ({ side, row: rowOn(side) }));
  for (const { side, row } of sides.sort((a, b) => b.row.length - a.row.length)) {
    if (isFree(side * (row.length + 1))) return { moves: [], position: at(side * (row.length + 1)) };
    if (row.length === 0 || !isFree(-side) || [pile, ...row].some(({ lockedBy }) => lockedBy && lockedBy !== view.me))
      continue;
    const moves = [pile, ...row].map(({ id }, place) => ({ id, position: at(side * (place - 1)) }));
    return { moves, position: at(side * row.length) };
  }
  return { moves: [], position: landingIn(view, area, pile.position).position };
}
