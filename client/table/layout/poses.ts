import type { Point } from '../../../schema/geometry.ts';
import { type CardKind, compareKinds, STANDARD_KINDS } from '../../../schema/kinds.ts';
import type { CardView, PileView, RowView, TableView, ThingView } from '../../../schema/view.ts';
import { gameOrder } from '../../input/hand-order.ts';
import { isOrdered } from '../../input/moves.ts';
import type { Rect } from './screen.ts';
import { centerOf, LAYER, type Pose, slotPose, toScreen, type Zone } from './zone.ts';

export type Placed = CardView | PileView | RowView | ThingView;

export function kindOf({ kinds }: Pick<TableView, 'kinds'>, id: string | null): CardKind | null {
  if (id === null) return null;
  return (Object.hasOwn(kinds, id) ? kinds[id] : STANDARD_KINDS.get(id)) ?? { id, name: id };
}

/** What lies in each area, in the order in which it is drawn. */
export function contentsOf(view: TableView): Map<string, Placed[]> {
  const contents = new Map<string, Placed[]>(view.areas.map((area) => [area.id, []]));
  for (const list of [view.rows, view.cards, view.piles, view.things]) {
    for (const placed of list) contents.get(placed.area)?.push(placed);
  }
  const byKind = (a: Placed, b: Placed, by: 'suit' | 'rank'): number => {
    const [first, second] = [a, b].map((placed) => kindOf(view, 'kind' in placed ? placed.kind : null));
    return first && second ? compareKinds(first, second, by) : 0;
  };
  const inGameOrder = gameOrder(view);
  for (const area of view.areas) {
    const by = area.owner === view.me && area.sortBy;
    const list = contents.get(area.id);
    if (isOrdered(area))
      list?.sort((a, b) => inGameOrder(a, b) || (by ? byKind(a, b, by) : 0) || a.position.x - b.position.x);
    // Things lie on the cards, since a card could hide one wholly.
    else list?.sort((a, b) => Number('piece' in a) - Number('piece' in b) || a.z - b.z);
  }
  return contents;
}

export function poseOf(zone: Zone, placed: Placed, index: number, count: number): Pose {
  if (zone.style === 'tab') return { ...centerOf(zone.rect), scale: 0.1, rotation: 0, depth: zone.layer };
  const part = zone.parts?.get(placed.id);
  if (part) {
    const { rect, zoom = 1, layer } = zone;
    const [x, y] = [rect.x + part.x * zoom, rect.y + part.y * zoom];
    return { x, y, scale: part.scale * zoom, rotation: part.rotation, depth: layer + 2 + part.order };
  }
  if (isOrdered(zone.area)) return slotPose(zone, index, count);
  const rotation = 'rotation' in placed ? (placed.rotation * Math.PI) / 180 : 0;
  const { x, y } = toScreen(zone, placed.position);
  const depth = zone.layer + 2 + index;
  // Laid crosswise, so that it is not taken for a card of the hand beside it.
  if (zone.area.style === 'won') return { x, y, scale: zone.scale * 0.72, rotation: Math.PI / 2, depth };
  return { x, y, scale: zone.scale, rotation, depth };
}

/** A marker that is a seat's stands on the top left corner of its plate. */
export function markerPose({ x, y }: Rect, nth: number): Pose {
  return { x: x + 11 + nth * 24, y: y - 5, scale: 0.46, rotation: 0, depth: LAYER.plates + 2 };
}

/** The position that puts a card at `slot` among `others`, and `nth` of a group that goes there together. */
export function orderKey(others: readonly Placed[], slot: number, nth: number, group: number): Point {
  const before = others[slot - 1]?.position.x ?? 0;
  const after = others[slot]?.position.x ?? before + 1;
  return { x: before + ((after - before) * (nth + 1)) / (group + 1), y: 0 };
}
