import { setImmediate } from 'node:timers/promises';
import type { Guard } from '../referee/failure.ts';
import { Evaluator } from './evaluator.ts';
import type { SearchRequest, Verdict } from './knowledge.ts';
import { Search } from './search.ts';

/** How long a search holds its thread at a time. */
const SLICE = 5;

/** Calls `step` for a slice of time, and says whether there is more to do. There is none once the rules throw or loop. */
export async function runSlice(step: () => boolean, guard: Guard = async (run) => run()): Promise<boolean> {
  await setImmediate();
  const slice = (): boolean => {
    const end = performance.now() + SLICE;
    while (step()) if (performance.now() >= end) return true;
    return false;
  };
  // An imagined game is no reason to pause a real one. If the table gets to that position, it will report the fault.
  return guard(slice).catch(() => false);
}

/** Searches for so long, in slices between which the thread does its other work. */
export async function searchFor(
  { game, knowledge, seed }: Omit<SearchRequest, 'isWanted' | 'effort'>,
  milliseconds: number,
  guard?: Guard,
): Promise<Verdict | null> {
  const started = performance.now();
  const spent = (): number => (performance.now() - started) / milliseconds;
  const evaluator = Evaluator.of(game, knowledge.setup);
  // A thread that is never idle would otherwise never train.
  while (spent() < 0.25 && (await runSlice(() => evaluator.train(), guard)));
  const search = new Search(game, knowledge, seed, spent);
  const playouts = search.run();
  while (await runSlice(() => !playouts.next().done, guard));
  return search.verdict;
}
