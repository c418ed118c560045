import { Evaluator } from '../../server/bots/evaluator.ts';
import { Search } from '../../server/bots/search.ts';
import { loadPlugins } from '../../server/plugins/load.ts';
import { isSearch } from '../../server/referee/bot-names.ts';
import { resolveSetup } from '../../server/referee/setup.ts';
import type { Game } from '../../server/rules/game.ts';
import { Simulation, simulate } from '../../server/testing/simulation.ts';
import { describeMean, describeShare } from '../../server/testing/statistics.ts';
import { runBaize } from '../support/process.ts';
import { figure, markdownTable, median, percentile } from './figures.ts';

const SEATS = [2, 3, 4, 5, 6];
const GAMES = 10_000;
const SEARCH_GAMES = 400;
const GAMES_AT_EACH_SIZE = 2000;
const LEVELS = ['easy', 'normal', 'hard'];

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

async function refereedGames(): Promise<Game[]> {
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

/** One seat or team of `bot`, with `rival` in the others: its wins, its mean score, and the time of each search. */
function contestOf(game: Game, bot: string, rival: string, searches: { count: number }): string[] {
  const { name, presets, teams } = game.definition;
  const preset = presets?.['one-deal'] && 'one-deal';
  const setup = resolveSetup(game, { preset });
  const sides = (typeof teams === 'function' ? teams(setup.options, setup.seats) : teams) ?? setup.seats;
  const bots = Array.from({ length: sides }, (_, side) => (side === 0 ? bot : rival));
  const evaluator = Evaluator.of(game, setup);
  while (isSearch(game, bot) && evaluator.train());
  const simulation = new Simulation(game, { games: SEARCH_GAMES, preset, seats: setup.seats, bots, checks: false });
  const times: number[] = [];
  while (!simulation.isDone) {
    const before = searches.count;
    const milliseconds = millisecondsOf(() => simulation.step());
    // A forced move costs nothing, and would flatter the figures.
    if (searches.count > before) times.push(milliseconds);
  }
  const { wins, finished, scores, scoreMargins } = simulation.report;
  return [
    name,
    `\`${bot}\``,
    `\`${rival}\``,
    describeShare(wins[0], finished),
    scores ? describeMean(scores[0], scoreMargins[0]) : '',
    times.length > 0 ? [median(times), percentile(times, 0.99)].map((time) => figure(time, 'ms')).join(', ') : '',
  ];
}

/** Each game and each bot, as `baize simulate` plays them. */
export async function searchTable(): Promise<string> {
  const searches = { count: 0 };
  const { run } = Search.prototype;
  Search.prototype.run = function () {
    searches.count += 1;
    return run.call(this);
  };
  return markdownTable(
    [`${SEARCH_GAMES} games of`, 'Bot', 'Against', 'Wins', 'Mean score', 'CPU a move: median, 99th percentile'],
    (await refereedGames()).flatMap((game) => [
      ...LEVELS.map((bot) => contestOf(game, bot, 'random', searches)),
      contestOf(game, 'hard', 'normal', searches),
    ]),
  );
}
