import type { Point } from '../../schema/geometry.ts';
import type { Move, Payload } from './moves.ts';

/** An object that is being dropped. */
export interface Dropped {
  readonly payload: Payload;
  /** Where its middle is, or a companion's. That is seldom just under the pointer. */
  centerOf(id: string): Point;
  /** The target that accepts it says what the drop means. */
  land(move: Move): void;
}

/** An area, a pile, a row or a loose card. */
export interface DropTarget {
  /** Greater is nearer the player. */
  readonly depth: number;
  contains(position: Point): boolean;
  /** Accepts the object, and returns true, or leaves it to whatever is behind. */
  drop(object: Dropped, position: Point): boolean;
}

/** Offers the object to each target under the pointer, front to back. Returns the one that took it. */
export function runDropChain<Target extends DropTarget>(
  targets: readonly Target[],
  object: Dropped,
  position: Point,
): Target | null {
  const under = targets.filter((target) => target.contains(position)).sort((a, b) => b.depth - a.depth);
  return under.find((target) => target.drop(object, position)) ?? null;
}
