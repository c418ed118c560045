import { loadPlugins } from '../../server/plugins/load.ts';
import type { Game } from '../../server/rules/game.ts';
import { simulate } from '../../server/testing/simulation.ts';
import { runBaize } from '../support/process.ts';
import { figure, markdownTable } from './figures.ts';

const SEATS = [2, 3, 4, 5, 6];
const GAMES = 10_000;
const GAMES_AT_EACH_SIZE = 2000;

async function simulateOneCard(...flags: string[]) {
  const start = performance.now();
  const { stdout } = await runBaize(['simulate', 'one-card', '--json', ...flags]);
  return { ...JSON.parse(stdout), seconds: (performance.now() - start) / 1000 };
}

/** The command itself, by the clock, its start included. */
export async function simulatorTable(): Promise<string> {
  const rows = [];
  for (const preset of ['classic', 'stacking']) {
    for (const checks of [[], ['--no-checks']]) {
      const flags = ['--preset', preset, '--games', `${GAMES / SEATS.length}`, ...checks];
      const runs = [];
      for (const seats of SEATS) runs.push(await simulateOneCard(...flags, '--seats', `${seats}`));
      const sum = (name: string): number => runs.reduce((total, run) => total + run[name], 0);
      const figures = [sum('finished'), sum('errors'), sum('moves') / GAMES, GAMES / sum('seconds')];
      rows.push([preset, checks.length > 0 ? 'off' : 'on', ...figures.map((value) => figure(value))]);
    }
  }
  const contest = ['--bots', 'normal,easy,easy,easy', '--option', 'calling=off', '--no-checks'];
  const { wins } = await simulateOneCard('--games', `${GAMES}`, ...contest);
  return `${markdownTable(['One Card', 'Checks', 'Finished', 'Errors', 'Moves a game', 'Games a second'], rows)}

With calling off, \`normal\` wins ${figure((100 * wins[0]) / GAMES)}% of ${figure(GAMES)} games against three \`easy\` bots.`;
}

export async function refereedGames(): Promise<Game[]> {
  return [...(await loadPlugins()).values()].map(({ game }) => game).filter(({ definition }) => !definition.isDropIn);
}

/** Every game at each number of seats, among its `normal` bots and with the checks on. */
export async function seatsTable(): Promise<string> {
  const rows = [];
  for (const game of await refereedGames()) {
    const { name, seats: range } = game.definition;
    for (let seats = range.min; seats <= range.max; seats++) {
      const { finished, errors, moves } = simulate(game, { games: GAMES_AT_EACH_SIZE, seats, bots: ['normal'] });
      rows.push([name, ...[seats, finished, errors, moves / GAMES_AT_EACH_SIZE].map((value) => figure(value))]);
    }
  }
  return markdownTable(['Game', 'Seats', 'Finished', 'Errors', 'Moves a game'], rows);
}
