import type { Point } from '../../../schema/geometry.ts';
import type { Rect } from './screen.ts';
import { clamp } from './zone.ts';

/** The search grows with the cube of the count, and a felt with more on it than this has no room to find. */
const MOST_SEPARATED = 64;
/** Things that lie side by side should still do so, so a move up or down counts for more. */
const VERTICAL_COST = 1.7;

export function overlaps(a: Rect, b: Rect, gap = 0): boolean {
  const apart = gap - 0.01;
  return (
    a.x < b.x + b.width + apart &&
    b.x < a.x + a.width + apart &&
    a.y < b.y + b.height + apart &&
    b.y < a.y + a.height + apart
  );
}

function keptWithin(box: Rect, room: Rect): Rect {
  return {
    ...box,
    x: clamp(box.x, room.x, room.x + room.width - box.width),
    y: clamp(box.y, room.y, room.y + room.height - box.height),
  };
}

/** The place nearest to its own where `box` is within `room` and `gap` away from all of `others`. */
export function nearestClear(box: Rect, others: readonly Rect[], room: Rect, gap: number): Rect | null {
  const isClear = (place: Rect): boolean => others.every((other) => !overlaps(place, other, gap));
  const start = keptWithin(box, room);
  if (isClear(start)) return start;
  const stops = (axis: keyof Point, side: 'width' | 'height'): number[] => [
    start[axis],
    ...others
      .flatMap((other) => [other[axis] - box[side] - gap, other[axis] + other[side] + gap])
      .filter((stop) => stop >= room[axis] && stop + box[side] <= room[axis] + room[side]),
  ];
  let [best, least]: [Rect | null, number] = [null, Number.POSITIVE_INFINITY];
  const heights = stops('y', 'height');
  for (const x of stops('x', 'width')) {
    for (const y of heights) {
      const cost = (x - box.x) ** 2 + ((y - box.y) * VERTICAL_COST) ** 2;
      if (cost < least && isClear({ ...box, x, y })) [best, least] = [{ ...box, x, y }, cost];
    }
  }
  return best;
}

/** Moves each box the least that keeps it off those before it, or gives up: for lack of room, or if too many must move. */
function separateInOrder(boxes: readonly Rect[], room: Rect, gap: number, mostMoved: number): Rect[] | null {
  const placed: Rect[] = [];
  let moved = 0;
  for (const box of boxes) {
    const clear = box.width <= room.width && box.height <= room.height && nearestClear(box, placed, room, gap);
    if (!clear) return null;
    const start = keptWithin(box, room);
    moved += Number(clear.x !== start.x || clear.y !== start.y);
    if (moved > mostMoved) return null;
    placed.push(clear);
  }
  return placed;
}

/**
 * Moves up to `mostMoved` boxes so that all are apart, the earlier ones least. If that leaves no room for one, the larger
 * ones choose first. If that fails too, each stays where it is.
 */
export function separate(
  boxes: readonly Rect[],
  room: Rect,
  gap: number,
  mostMoved: number,
): { boxes: Rect[]; isClear: boolean } {
  const bySize = boxes.toSorted((a, b) => b.width * b.height - a.width * a.height);
  for (const order of boxes.length > MOST_SEPARATED ? [] : [boxes, bySize]) {
    const placed = separateInOrder(order, room, gap, mostMoved);
    if (placed) return { isClear: true, boxes: boxes.map((box) => placed[order.indexOf(box)] ?? box) };
  }
  return { isClear: false, boxes: boxes.map((box) => keptWithin(box, room)) };
}
