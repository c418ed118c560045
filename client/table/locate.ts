import type { Point } from '../../schema/geometry.ts';
import { distance } from '../input/gesture.ts';
import type { Drawing } from './drawing.ts';
import type { Rect } from './layout/screen.ts';
import { around } from './layout/zone.ts';
import type { TableObject } from './sprites/table-object.ts';

const SAMPLES = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => step / 9);

/** The part of an object that others leave showing, centred on a point where a press reaches it. */
function showingPart(drawing: Drawing, object: TableObject): Rect {
  const { x, y, scale } = object.rest;
  const [width, height] = [object.extent.width * scale, object.extent.height * scale];
  const { plan } = drawing;
  const floor = plan?.dock ? plan.dock.y + plan.dock.height : Number.POSITIVE_INFINITY;
  const all = SAMPLES.flatMap((down) => SAMPLES.map((across) => ({ x: x + across * width, y: y + down * height })));
  const open = all.filter((point) => point.y < floor && drawing.objectAt(point) === object);
  if (open.length === 0 || open.length === all.length) return around(object.rest, width, height);
  const mean = (axis: keyof Point): number => open.reduce((sum, point) => sum + point[axis], 0) / open.length;
  const span = (axis: keyof Point): number =>
    Math.max(...open.map((p) => p[axis])) - Math.min(...open.map((p) => p[axis]));
  const middle = { x: mean('x'), y: mean('y') };
  const [nearest = middle] = open.sort((a, b) => distance(a, middle) - distance(b, middle));
  return around(drawing.objectAt(middle) === object ? middle : nearest, span('x') + width / 9, span('y') + height / 9);
}

/** Where an object, a part of one, an area or a seat is on the canvas. */
export function locate(drawing: Drawing, id: string): Rect | null {
  const object = drawing.objects.get(id);
  if (object) return object.visible ? showingPart(drawing, object) : null;
  const [owner = '', part = ''] = id.split('/');
  const point = drawing.objects.get(owner)?.partAt(part);
  return point ? around(point, 44, 44) : (drawing.areas.get(id)?.zone.rect ?? drawing.seats.rectOf(id));
}
