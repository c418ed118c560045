import { RowBook, type RowChange } from '../../../schema/replay.ts';

const KEYFRAME_EVERY = 100;

/** A replay's steps, with the rows kept at intervals, so that going to any step costs the same however long the game. */
export class Timeline {
  readonly #steps: readonly RowChange[][];
  /** The rows before each run of steps. They are worked out when first needed. */
  readonly #keyframes: RowChange[][] = [[]];

  constructor(steps: readonly RowChange[][]) {
    this.#steps = steps;
  }

  get last(): number {
    return this.#steps.length - 1;
  }

  /** The changes that lead from no rows to those after this step. */
  changesTo(step: number): RowChange[] {
    const keyframes = this.#keyframes;
    while (keyframes.length * KEYFRAME_EVERY <= step)
      keyframes.push(new RowBook(this.changesTo(keyframes.length * KEYFRAME_EVERY - 1)).rows);
    const run = Math.floor(step / KEYFRAME_EVERY);
    return (keyframes[run] ?? []).concat(...this.#steps.slice(run * KEYFRAME_EVERY, step + 1));
  }
}
