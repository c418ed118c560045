import type { Point, RowStyle } from '../../schema/geometry.ts';

/** How dropped cards join the card, row or pile that they land on. */
export interface Joining {
  as?: RowStyle;
  index?: number;
}

/** Within this of a card's middle another is squarely on it. Like the rest, it is in a card's own units. */
const SQUARE = { x: 28, y: 42 };

/** What a card makes with a loose card from whose middle it is `offset` away, or null if they are apart. */
export function joiningAt({ x, y }: Point): Joining | null {
  if (Math.abs(x) > SQUARE.x)
    return Math.abs(x) <= 96 && Math.abs(y) <= 76 ? { as: 'row', index: Number(x > 0) } : null;
  if (Math.abs(y) <= SQUARE.y) return {};
  if (Math.abs(y) > 110) return null;
  return y > 0 ? { as: 'column', index: 1 } : { as: 'attached' };
}

/** How many of `places`, which run along `axis` and perhaps in several lines, come before `point`. */
export function indexAmong(places: readonly Point[], point: Point, axis: keyof Point): number {
  const gaps = places.map(({ x, y }) => Math.hypot(x - point.x, y - point.y));
  const nearest = gaps.indexOf(Math.min(...gaps));
  return Math.max(0, nearest + Number(point[axis] >= (places[nearest]?.[axis] ?? 0)));
}
