import type { Command } from '../../schema/commands.ts';
import type { Point } from '../../schema/geometry.ts';
import type { Signal, Spot } from '../../schema/protocol.ts';
import type { OfferView, Reply, TableView } from '../../schema/view.ts';
import type { HeardSignal } from '../net/signals.ts';
import type { Insets, Rect, ScenePreferences } from './layout/screen.ts';

/** What the scene needs of a table. A `LiveTable` is one, and so is a replay. */
export interface SceneTable {
  readonly view: TableView;
  send(command: Command): Promise<Reply>;
  signal(signal: Signal): void;
  onChange(listener: (view: TableView) => void): () => void;
  onSignal(listener: (signal: HeardSignal) => void): () => void;
}

/** What a menu is about. The `spot` of an area is where it was pressed: the place to add a thing, or to ping. */
export type MenuTarget =
  | { type: 'card' | 'pile' | 'row' | 'thing' | 'seat'; id: string }
  | { type: 'area'; id: string; spot: Spot }
  | { type: 'selection'; ids: string[] }
  | { type: 'felt'; spot: Spot | null };

export type Tip = 'drag' | 'hold' | 'double-tap' | 'tap-target' | 'face-down' | 'zoom';
export type Cue = 'lift' | 'place' | 'flip' | 'deal' | 'shuffle' | 'roll' | 'chips' | 'ping';

/** How the scene asks the page for what is not drawn on the canvas. Points are in the viewport's CSS pixels. */
export interface SceneHooks {
  /** Resolves when the menu, and any dialog that it opened, has closed. The object's lock is held until then. */
  openMenu(target: MenuTarget, at: Point): Promise<void>;
  /** Resolves to the offer that the player wants, or to null. The scene sends the `choose`. */
  prompt(offers: OfferView[], at: Point): Promise<OfferView | null>;
  refused(message: string): void;
  /** A folded area's tab was tapped. */
  unfold(area: string): void;
  /** A note or a score pad was double-tapped. */
  openThing(id: string): void;
  /** A card with words of its own was tapped, and nothing can be done with it. */
  enlarge(kind: string): void;
  /** A stack of chips was dropped on another, and the player is to say how many go. */
  moveChips(source: string, onto: string): void;
  /** Resolves to whether the player means to put a whole pile, of so many cards, in a hand. */
  confirmPile(count: number): Promise<boolean>;
  /** The cards chosen so far for a `pick` offer. */
  picked(cards: string[]): void;
  /** The objects selected by the marquee or in select mode. */
  selected(ids: string[]): void;
  /** The selection has been dropped somewhere, which ends select mode. */
  selectionMoved(): void;
  /** The player has just used this gesture. */
  learned(lesson: Tip): void;
  cue(cue: Cue): void;
}

/**
 * The drawn table. It fills its element and follows its size. It sets `--hand-top` on the element's parent: the
 * distance from the bottom edge to the top of the player's own hand and plate.
 */
export interface Scene {
  setInsets(insets: Insets): void;
  setPreferences(preferences: Partial<ScenePreferences>): void;
  /** Sets an area's `viewIsVisible`. A folded area is a small tab, which a tap unfolds. */
  setAreaVisible(id: string, isVisible: boolean): void;
  isAreaVisible(id: string): boolean;
  zoomBy(factor: number): void;
  resetCamera(): void;
  /** Rings a card, pile, thing, area or seat for the keyboard, and pans to it. */
  setFocus(id: string | null): void;
  /** Marks the cards and the target of a suggested move. */
  showHint(hint: { offer: string; cards: string[] } | null): void;
  /** These two do not call the hooks of the same name. */
  setPicked(cards: string[]): void;
  setSelected(ids: string[]): void;
  /** Marks the cards that have just come into the player's hand. */
  setReceived(cards: readonly string[]): void;
  /** Sends a ping or an emoji, and shows it here too. */
  announce(signal: Extract<Signal, { type: 'ping' | 'emoji' }>): void;
  /**
   * Where a card, pile, thing, area or seat is in the viewport, or null. Its centre is a place to press: for a card in
   * a fan it is the part that shows. Parts are `ID/badge`, `ID/grip`, `ID/plus` and `ID/minus`. The strip is
   * `face-down`, and a bet of 5 is `bet/5`.
   */
  locate(id: string): Rect | null;
  /** Where a place in an area is in the viewport. */
  locateSpot(spot: Spot): Point | null;
  /** Where an object is drawn at this moment: in a drag or a flight, not where it lies. */
  drawnAt(id: string): Point | null;
  /** What the object shows just now: a kind, `back`, or null if there is no such card or pile. */
  showing(id: string): string | null;
  /** The pictures have loaded, nothing moves, and no frame is due. */
  readonly isSettled: boolean;
  /** How many frames have been drawn, and the script time that they and the pointer's events took. */
  readonly work: { frames: number; milliseconds: number };
  destroy(): void;
}
