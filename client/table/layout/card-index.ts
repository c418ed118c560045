import type { Size } from '../../../schema/geometry.ts';

/** Below this scale a standard card shows only its rank and suit, large. */
export function isSmallAt(scale: number): boolean {
  return scale < 0.42;
}

/** The top left corner of a card that holds its rank and suit, in the card's own units. */
export function indexAt(scale: number): Size {
  return isSmallAt(scale) ? { width: 52, height: 106 } : { width: 32, height: 64 };
}

/** The room above a plate, in pixels, that shows the rank and suit of a card behind it. */
export const KNOWN_FAN = 30;
