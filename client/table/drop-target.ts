import type { Point } from '../../schema/geometry.ts';
import { type Dropped, runDropChain } from '../input/drop-chain.ts';
import { distance } from '../input/gesture.ts';
import { carriedBy, idsOf, movesByHand } from '../input/moves.ts';
import { centerOf } from './layout/zone.ts';
import type { SceneParts } from './scene-parts.ts';
import type { CardArea } from './sprites/card-area.ts';
import type { TableObject } from './sprites/table-object.ts';

export type Target = TableObject | CardArea;

/** No card or pile further away than this, in a card's units, is joined by its edge. */
const EDGE_REACH = 140;

/** In a refereed game, a card let go anywhere between the seats is meant for the nearest area there. */
function targetInTheMiddle({ drawing, view }: SceneParts, dropped: Dropped, point: Point): CardArea | null {
  const isFromHand = drawing.areas.get(dropped.payload.area)?.zone.style === 'hand';
  if (movesByHand(view, dropped.payload) || !isFromHand || point.y > (drawing.plan?.handTop ?? 0)) return null;
  const gap = ({ zone }: CardArea): number => distance(centerOf(zone.rect), point);
  const mats = [...drawing.areas.values()].filter(({ zone }) => zone.style === 'mat' && zone.area.isShared);
  return mats.sort((a, b) => gap(a) - gap(b)).find((area) => area.drop(dropped, point)) ?? null;
}

/** Offers what is dropped to the objects under the pointer, then to those that it touches, and then to the areas. */
export function findTarget(scene: SceneParts, dropped: Dropped, point: Point): Target | null {
  const { drawing, view } = scene;
  const inTheAir = new Set([...idsOf(dropped.payload), ...carriedBy(view, dropped.payload.id)]);
  const below = drawing.areaAt(point);
  const cover = below?.depth ?? 0;
  const objects = [...drawing.objects.values()].filter(
    ({ id, visible, depth }) => visible && depth > cover && !inTheAir.has(id),
  );
  const center = dropped.centerOf(dropped.payload.id);
  const gap = ({ rest }: TableObject): number => distance(rest, center);
  const beside = objects.filter(
    (object) => object.zone === below?.zone && (object.type === 'row' || gap(object) < EDGE_REACH * object.rest.scale),
  );
  const areas = [...drawing.areas.values()].filter((area) => area.depth >= cover);
  return (
    runDropChain(objects, dropped, point) ??
    beside.sort((a, b) => gap(a) - gap(b)).find((object) => object.drop(dropped, point)) ??
    runDropChain(areas, dropped, point) ??
    targetInTheMiddle(scene, dropped, point)
  );
}
