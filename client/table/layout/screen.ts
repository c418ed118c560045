import type { Point, Size } from '../../../schema/geometry.ts';
import type { Language } from '../../../schema/text.ts';

/** The edges of the element that the page covers, in CSS pixels. Felt is drawn under them, and nothing else. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
  /** The height of a strip to keep clear just above the player's own hand, for buttons: see `--hand-top`. */
  aboveHand?: number;
  /** The part of that strip that has no buttons just now, which a cramped board may borrow. */
  spare?: number;
  /** The width to keep clear at the right of the player's own plate, for the tools. */
  besidePlate?: number;
}

export interface ScenePreferences {
  language: Language;
  isFourColor: boolean;
  isMotionReduced: boolean;
  isDark: boolean;
  /** Every card leaves the hand face down. Shift, and the strip that shows during a drag, do so for one card. */
  playsFaceDown: boolean;
  /** A tap adds to the selection, and a drag on the felt draws a marquee. */
  isSelecting: boolean;
  /** This phone holds only the hand, large, while a shared screen shows the table. */
  isHandOnly: boolean;
}

export type Rect = Point & Size;
