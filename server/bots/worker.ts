import { parentPort } from 'node:worker_threads';
import { loadPlugin, loadPlugins } from '../plugins/load.ts';
import type { Game } from '../rules/game.ts';
import { Evaluator } from './evaluator.ts';
import type { Knowledge, Verdict } from './knowledge.ts';
import { runSlice, searchFor } from './timed-search.ts';

export interface Job {
  file: string;
  /** Differs for each loading of the file. */
  edition: number;
  knowledge: Knowledge;
  seed: string;
  milliseconds: number;
}

export type Answer = { verdict: Verdict | null } | { fault: string };

const games = new Map<string, { edition: number; game: Game }>();
const untrained = new Set<Evaluator>();
let isSearching = false;

async function gameOf({ file, edition }: Job): Promise<Game> {
  const known = games.get(file);
  if (known?.edition === edition) return known.game;
  const example = known ? undefined : [...(await loadPlugins()).values()].find((plugin) => plugin.file === file);
  const { game } = example ?? (await loadPlugin(file));
  games.set(file, { edition, game });
  return game;
}

async function trainWhileIdle(): Promise<void> {
  for (const evaluator of untrained) {
    while (!isSearching && (await runSlice(() => evaluator.train())));
    if (isSearching) return;
    untrained.delete(evaluator);
  }
}

async function answer(job: Job): Promise<Answer> {
  try {
    const game = await gameOf(job);
    untrained.add(Evaluator.of(game, job.knowledge.setup));
    return { verdict: await searchFor({ ...job, game }, job.milliseconds) };
  } catch (error) {
    return { fault: error instanceof Error ? error.message : String(error) };
  }
}

parentPort?.on('message', async (job: Job) => {
  isSearching = true;
  parentPort?.postMessage(await answer(job));
  isSearching = false;
  await trainWhileIdle();
});
