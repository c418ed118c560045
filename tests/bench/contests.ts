import { join } from 'node:path';
import { PROJECT } from '../support/process.ts';
import { figure, markdownTable, median, percentile } from './figures.ts';

// From the build, which is what `baize simulate` runs: the source is slower under tsx.
const built = (path: string) => import(join(PROJECT, 'dist/server', path));
const { Search } = await built('bots/search.js');
const { loadPlugin } = await built('plugins/load.js');
const { isSearch } = await built('referee/bot-names.js');
const { resolveSetup } = await built('referee/setup.js');
const { Simulation } = await built('testing/simulation.js');
const { describeMean, describeShare, Sample } = await built('testing/statistics.js');

const GAMES = 400;

/**
 * How many games the search plays against each rival, where that is not the usual number: they take up to two seconds
 * each. `own` is for the game's own bots, where their levels are close.
 */
const SIZES: Record<string, { random?: number; normal?: number; own?: number }> = {
  hearts: { normal: 200 },
  'go-fish': { normal: 150 },
  spades: { normal: 100 },
  euchre: { normal: 400 },
  'one-card': { normal: 400 },
  'crazy-eights': { normal: 400 },
  'oh-hell': { normal: 400 },
  president: { normal: 200 },
  cribbage: { normal: 300 },
  'gin-rummy': { own: 2000 },
  holdem: { random: 1000, own: 3000 },
  cheat: {},
  'same-number': {},
  klondike: { own: 1500 },
  harbour: { random: 16, normal: 100 },
};

export interface Contest {
  id: string;
  bot: string;
  rival: 'random' | 'normal';
}

let searches = 0;
const { run } = Search.prototype;
Search.prototype.run = function () {
  searches += 1;
  return run.call(this);
};

// By their files, as an author's are: tsx would give the built examples the source's `baize/rules`.
const plugins = new Map();
for (const id of Object.keys(SIZES))
  plugins.set(id, await loadPlugin(join(PROJECT, id === 'harbour' ? 'docs/recipes' : 'examples', id, 'game.ts')));

/** One seat or team of `bot`, with `rival` in the others. Each game's outcome is its score, or else 100 for a win. */
function play({ id, bot, rival }: Contest, games: number) {
  const { game } = plugins.get(id);
  const { presets, teams } = game.definition;
  const preset = presets?.['one-deal'] && 'one-deal';
  const { options, seats } = resolveSetup(game, { preset });
  const sides = (typeof teams === 'function' ? teams(options, seats) : teams) ?? seats;
  const bots = Array.from({ length: sides }, (_, side) => (side === 0 ? bot : rival));
  const simulation = new Simulation(game, { games, preset, seats, bots, checks: false });
  const { report } = simulation;
  const times: number[] = [];
  const totals = [0];
  while (!simulation.isDone) {
    const [before, started] = [searches, process.cpuUsage()];
    simulation.step();
    const { user, system } = process.cpuUsage(started);
    // A forced move costs nothing, and would flatter the figures.
    if (searches > before) times.push((user + system) / 1000);
    totals[report.finished] = report.scores ? report.scores[0] * report.finished : 100 * report.wins[0];
  }
  if (report.errors > 0) throw new Error(`${id}, ${bot} against ${rival}: ${report.failures[0].message}`);
  return { report, times, outcomes: totals.slice(1).map((total, before) => total - totals[before]) };
}

/** What a bot gains over `normal` in its place, deal for deal, which takes much of the cards' luck out. */
function gainOf(contest: Contest, outcomes: number[]): string {
  const gains = new Sample();
  const par = play({ ...contest, bot: 'normal' }, outcomes.length).outcomes;
  for (const [game, outcome] of outcomes.entries()) gains.add(outcome - par[game]);
  return describeMean(gains.mean, gains.margin);
}

export function rowOf(contest: Contest): string[] {
  const { id, bot, rival } = contest;
  const { game } = plugins.get(id);
  const games = SIZES[id][isSearch(game, bot) ? rival : 'own'] ?? GAMES;
  const { report, times, outcomes } = play(contest, games);
  return [
    game.definition.name,
    `\`${bot}\``,
    game.definition.seats.max > 1 ? `\`${rival}\`` : '',
    figure(games),
    describeShare(report.wins[0], games),
    report.scores ? describeMean(report.scores[0], report.scoreMargins[0]) : '',
    rival === 'normal' && bot !== 'normal' ? `${gainOf(contest, outcomes)}${report.scores ? '' : '%'}` : '',
    times.length > 0 ? `${median(times).toFixed()}, ${percentile(times, 0.99).toFixed()} ms` : '',
  ];
}

export const CONTESTS: Contest[] = Object.keys(SIZES).flatMap((id) => {
  const { game } = plugins.get(id);
  const against = (rival: Contest['rival'], ...bots: string[]): Contest[] => bots.map((bot) => ({ id, bot, rival }));
  if (game.definition.seats.max === 1) return against('normal', 'easy', 'normal', 'hard');
  return [
    ...against('random', 'normal', isSearch(game, 'hard') ? 'hard' : 'search'),
    ...against('normal', 'easy', 'hard'),
  ];
});

/** Each game and each bot, as `baize simulate` plays them. */
export function searchTable(): string {
  return markdownTable(
    ['Game', 'Bot', 'Against', 'Games', 'Wins', 'Mean score', 'Gain over `normal`', 'CPU a move: median, 99%'],
    CONTESTS.map(rowOf),
  );
}
