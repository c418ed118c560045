import { CARD_SIZE } from '../../../schema/geometry.ts';
import { withSpots } from './area-cells.ts';
import { indexAt, KNOWN_FAN } from './card-index.ts';
import type { Placed } from './poses.ts';
import { centerOf, clamp, type Zone } from './zone.ts';

const WIDEST_STEP = { face: 104, back: 20 };

export function hasFace(placed: Placed): boolean {
  return 'kind' in placed && placed.kind !== null;
}

/** A hand behind its plate, in which the backs close up so that the index of each known card shows. */
export function withKnownCards(fan: Zone, cards: readonly Placed[], fanHeight: number): Zone {
  const index = indexAt(0);
  const scale = clamp(fanHeight, KNOWN_FAN, 43) / index.height;
  // A flat hand needs no room at its left to lean into.
  const rect = { ...fan.rect, x: fan.rect.x - 8, width: fan.rect.width + 8, height: CARD_SIZE.height * scale };
  const room = Math.max(0, rect.width / scale - CARD_SIZE.width);
  const covered = cards.slice(0, -1).map(hasFace);
  const faces = covered.filter(Boolean).length;
  const backs = covered.length - faces;
  const back = clamp((room - faces * (index.width + 8)) / Math.max(1, backs), 0, WIDEST_STEP.back);
  const face = Math.min(WIDEST_STEP.face, (room - backs * back) / Math.max(1, faces));
  let x = -(faces * face + backs * back) / 2;
  const spots = cards.map((card) => {
    const spot = { x, y: 0 };
    x += hasFace(card) ? face : back;
    return spot;
  });
  const ids = cards.map(({ id }) => id);
  return withSpots({ ...fan, rect, scale }, centerOf(rect), ids, spots);
}
