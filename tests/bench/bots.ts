import { Evaluator } from '../../server/bots/evaluator.ts';
import { Search } from '../../server/bots/search.ts';
import { loadPlugins } from '../../server/plugins/load.ts';
import { resolveSetup } from '../../server/referee/setup.ts';
import type { Game } from '../../server/rules/game.ts';
import { Simulation } from '../../server/testing/simulation.ts';
import { runBaize } from '../support/process.ts';
import { figure, markdownTable, median, percentile } from './figures.ts';

const SEATS = [2, 3, 4, 5, 6];
const GAMES = 10_000;
const SEARCH_GAMES = 200;
const CONTESTS = [
  ['hearts', 'one-deal', 'random'],
  ['crazy-eights', undefined, 'random'],
  ['one-card', 'classic', 'random'],
  ['one-card', 'classic', 'normal'],
];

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

function millisecondsOf(run: () => void): number {
  const started = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

function contestOf(game: Game, preset: string | undefined, opponent: string, searches: { count: number }): string[] {
  const bots = ['search', opponent, opponent, opponent];
  const evaluator = Evaluator.of(game, resolveSetup(game, { preset, seats: bots.length }));
  while (evaluator.train());
  const simulation = new Simulation(game, { games: SEARCH_GAMES, preset, bots, checks: false });
  const times: number[] = [];
  while (!simulation.isDone) {
    const before = searches.count;
    const milliseconds = millisecondsOf(() => simulation.step());
    // A forced move costs nothing, and would flatter the figures.
    if (searches.count > before) times.push(milliseconds);
  }
  const [own, ...others] = simulation.report.wins;
  const name = preset ? `${game.definition.name}, \`${preset}\`` : game.definition.name;
  const spent = [median(times), percentile(times, 0.99), percentile(times, 1)].map((time) => figure(time, 'ms'));
  return [name, `\`${opponent}\``, `${own}`, others.join(', '), ...spent];
}

/** The search against three of another bot, as `baize simulate` plays it. */
export async function searchTable(): Promise<string> {
  const plugins = await loadPlugins();
  const searches = { count: 0 };
  const { run } = Search.prototype;
  Search.prototype.run = function () {
    searches.count += 1;
    return run.call(this);
  };
  return markdownTable(
    [
      `${SEARCH_GAMES} games of`,
      'Against three',
      'Its wins',
      'Theirs',
      'CPU a move, median',
      '99th percentile',
      'Most',
    ],
    CONTESTS.map(([id, preset, opponent]) => contestOf(plugins.get(id).game, preset, opponent, searches)),
  );
}
