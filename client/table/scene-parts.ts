import type { Point } from '../../schema/geometry.ts';
import type { FaceDownStrip } from './face-down-strip.ts';
import type { Interaction } from './interaction.ts';
import type { PeerSignals, SignalContext } from './peer-signals.ts';
import type { StakeBar } from './stake-bar.ts';

/** The parts of a scene, as each of them sees the others. */
export interface SceneParts extends SignalContext {
  readonly interaction: Interaction;
  readonly peers: PeerSignals;
  readonly strip: FaceDownStrip;
  readonly stakes: StakeBar;
  /** Shows what has changed in `interaction`. */
  mark(): void;
  moveCamera(from: Point, to: Point, factor: number): void;
  resetCamera(): void;
  cancelGesture(): void;
}
