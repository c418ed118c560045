import { CARD_SIZE } from '../../../schema/geometry.ts';
import type { Group } from './groups.ts';
import type { Rect } from './screen.ts';
import { separate } from './separate.ts';
import { type Shape, shapeOf } from './shapes.ts';
import { clamp, grown, toScreen, type Zone } from './zone.ts';

const SMALLEST = 0.34;
const GAP = 3;
/** Moving more than a few things would spoil a pattern, such as a grid of cards, that smaller cards would keep. */
const MOST_MOVED = { usually: 6, atSmallest: 24 };

/** Gives a zone the pose of everything in these shapes, each of which has its top left at its box's. */
export function withPoses(zone: Zone, boxes: readonly (Rect & { shape: Shape })[]): Zone {
  const parts = boxes.flatMap(({ x, y, shape }) =>
    shape.parts.map((part) => ({ ...part, x: x + part.x - zone.rect.x, y: y + part.y - zone.rect.y })),
  );
  return { ...zone, parts: new Map(parts.map((part, order) => [part.id, { ...part, order }])) };
}

/**
 * Lays out an area where things have positions. The area is stretched to the zone's shape while cards keep theirs, so
 * what lies apart on one screen could overlap on another. Here it moves aside, and if there is no room, cards shrink.
 */
export function arrangeFelt(zone: Zone, groups: readonly Group[]): Zone {
  const { rect } = zone;
  const room = grown(rect, -clamp(rect.height / 40, 2, 10));
  // A row keeps its place as it grows, and what is beside it makes way.
  const ordered = groups.toSorted((a, b) => Number(b.type === 'row') - Number(a.type === 'row'));
  const layOut = (scale: number, isLoose: boolean): { zone: Zone; isClear: boolean } => {
    const scaled = { ...zone, scale };
    const roomy = isLoose ? room.width - CARD_SIZE.width * scale - 40 : 0;
    const shapes = ordered.map((group) =>
      shapeOf(group, scale, { roomy, widest: room.width, ...(scale <= SMALLEST && { squeezeTo: room }) }),
    );
    const wanted = shapes.map(({ anchor, width, height }, index) => {
      const { x, y } = toScreen(scaled, ordered[index]?.position ?? anchor);
      return { x: x - anchor.x, y: y - anchor.y, width, height };
    });
    const { boxes, isClear } = separate(
      wanted,
      room,
      GAP,
      scale > SMALLEST ? MOST_MOVED.usually : MOST_MOVED.atSmallest,
    );
    const placed = groups.flatMap((group) => {
      const index = ordered.indexOf(group);
      const [box, shape] = [boxes[index], shapes[index]];
      return box && shape ? { ...box, shape } : [];
    });
    return { zone: withPoses(scaled, placed), isClear };
  };
  const rows = groups.filter(({ type }) => type === 'row').length;
  let laid = layOut(zone.scale, rows <= 2 || room.width > 800);
  if (!laid.isClear && rows > 0) laid = layOut(zone.scale, false);
  while (!laid.isClear && laid.zone.scale > SMALLEST) laid = layOut(Math.max(SMALLEST, laid.zone.scale * 0.87), false);
  return laid.zone;
}
