import { compareKinds } from '../../../schema/kinds.ts';
import type { AreaView, TableView } from '../../../schema/view.ts';
import { gameOrder } from '../../input/hand-order.ts';
import { kindOf } from '../model/describe.ts';
import { cardsIn, objectsOf, type Placed, rowOf } from '../model/places.ts';

/** Objects whose heights differ by less than this are read as one line. */
const LINE = 100;

function inReadingOrder(view: TableView, area: AreaView, objects: Placed[]): Placed[] {
  if (area.layout === 'free' || area.layout === 'grid') {
    return objects.sort(
      ({ position: a }, { position: b }) => Math.round(a.y / LINE) - Math.round(b.y / LINE) || a.x - b.x,
    );
  }
  const kind = (object: Placed): string => ('kind' in object && object.kind) || '';
  const byKind = (a: Placed, b: Placed): number =>
    area.sortBy ? compareKinds(kindOf(view, kind(a)), kindOf(view, kind(b)), area.sortBy) : 0;
  const inGameOrder = gameOrder(view);
  return objects.sort((a, b) => inGameOrder(a, b) || byKind(a, b) || a.position.x - b.position.x);
}

/** What lies in each area, in the order in which the player sees it. A row is followed by its cards. */
export function contentsOf(view: TableView): Map<string, Placed[]> {
  const contents = new Map(view.areas.map(({ id }): [string, Placed[]] => [id, []]));
  for (const object of objectsOf(view)) if (!rowOf(view, object)) contents.get(object.area)?.push(object);
  const withCards = (object: Placed): Placed[] => ('cards' in object ? [object, ...cardsIn(view, object)] : [object]);
  return new Map(
    view.areas.map((area) => [area.id, inReadingOrder(view, area, contents.get(area.id) ?? []).flatMap(withCards)]),
  );
}
