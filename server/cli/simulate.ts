import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { pathOf } from '../plugins/find.ts';
import type { Plugin } from '../plugins/load.ts';
import { isSearch } from '../referee/bot-names.ts';
import type { Simulation, SimulationFailure } from '../testing/simulation.ts';
import { describeMean, describeShare } from '../testing/statistics.ts';
import { invalid, notEmpty } from './options.ts';
import { counted } from './report.ts';

interface Flags {
  games?: number;
  seed?: string;
  seats?: number;
  preset?: string;
  option?: Record<string, unknown>;
  bots?: string[];
  checks: boolean;
  maxMoves?: number;
  json?: boolean;
}

/** Milliseconds of play between looks at the progress. */
const SLICE = 200;
/** A step that takes this many milliseconds is a loop. A search's first also trains its evaluator. */
const STEP_LIMIT = { plain: 3000, search: 60_000 };

function count(text: string): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : invalid('Give a whole number from 1 up.');
}

function addOption(text: string, others: Flags['option']): Flags['option'] {
  const [, name = '', value = ''] = /^([^=]+)=(.*)$/.exec(text) ?? invalid('Give one like name=value.');
  return { ...others, [name]: /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(value) ? JSON.parse(value) : value };
}

async function findGame(name: string): Promise<Plugin> {
  const { loadPlugin, loadPlugins } = await import('../plugins/load.ts');
  if (/[./\\]/.test(name)) return loadPlugin(name);
  const examples = await loadPlugins();
  const plugin = examples.get(name) ?? (pathOf(name) ? await loadPlugin(name) : undefined);
  if (plugin) return plugin;
  throw new Error(
    `There is no game "${name}". Give a plugin's path or package, or one of ${[...examples.keys()].join(', ')}.`,
  );
}

async function run(simulation: Simulation, { game, file }: Plugin): Promise<void> {
  const { runWatched } = await import('../plugins/watchdog.ts');
  const limit = simulation.bots.some((bot) => isSearch(game, bot)) ? STEP_LIMIT.search : STEP_LIMIT.plain;
  const { stderr } = process;
  let shownAt = performance.now();
  while (!simulation.isDone) {
    const end = performance.now() + SLICE;
    const playSlice = (): void => {
      do simulation.step();
      while (!simulation.isDone && performance.now() < end);
    };
    await runWatched(playSlice, SLICE + limit).catch(() =>
      simulation.fail('endless', `One move ran for ${limit} ms: is there an endless loop? (${file})`),
    );
    if (!stderr.isTTY && performance.now() - shownAt < 5000) continue;
    shownAt = performance.now();
    const { games, errors } = simulation.report;
    stderr.write(`${games} of ${simulation.games} games, ${counted(errors, 'error')}${stderr.isTTY ? '\r' : '\n'}`);
  }
  if (stderr.isTTY) stderr.clearLine(0);
}

function summary({ report, bots }: Simulation, seconds: number): string {
  const { games, finished, errors, moves, wins, scores, scoreMargins } = report;
  const lengths = report.lengths.toSorted((a, b) => a - b);
  const width = Math.max(...bots.map((bot) => bot.length));
  const winsOf = (bot: string, place: number): string => {
    const won = wins[place] ?? 0;
    const mean = scores?.[place] ?? 0;
    const described = finished > 1 ? describeMean(mean, scoreMargins?.[place] ?? 0) : mean.toFixed(2);
    const score = scores ? `  ${described.padStart(16)}` : '';
    return `  ${place + 1}. ${bot.padEnd(width)} ${String(won).padStart(6)}  ${describeShare(won, finished).padStart(13)}${score}`;
  };
  const lines = [
    `${counted(games, 'game')}: ${finished} finished, ${counted(errors, 'error')}, ${counted(moves, 'move')}`,
    `${(games / seconds).toFixed(1)} games a second of processor time`,
  ];
  if (finished === 0) return lines.join('\n');
  const median = lengths[Math.floor(finished / 2)];
  lines.push(`Moves in a game: least ${lengths[0]}, median ${median}, most ${lengths.at(-1)}`);
  return [...lines, `Wins${scores ? ' and mean scores' : ''}, with margins of error at 95%:`, ...bots.map(winsOf)].join(
    '\n',
  );
}

function describeFailure({ message, seed, moves }: SimulationFailure, game: string, flags: Flags): string {
  const { seats, preset, bots, maxMoves, option = {} } = flags;
  const given = Object.entries({ seed, games: 1, seats, preset, bots, 'max-moves': maxMoves });
  const words = [
    game,
    ...given.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, String(value)])),
    ...Object.entries(option).flatMap(([name, value]) => ['--option', `${name}=${value}`]),
  ];
  const quoted = words.map((word) => (/^[\w./\\:,=-]+$/.test(word) ? word : JSON.stringify(word)));
  return [
    `The game with seed ${seed} failed ${moves.length > 0 ? 'after these moves:' : 'before any move.'}`,
    ...moves.map((move) => `  ${move}`),
    message,
    `Repeat it with: baize simulate ${quoted.join(' ')}\n`,
  ].join('\n');
}

/** `baize simulate GAME_OR_PATH` */
export function simulateCommand(): Command {
  return new Command('simulate')
    .description('have bots play a game many times, and report wins, scores, lengths and errors')
    .argument('<game>', "a built-in game's id, or a plugin's path or package")
    .option('--games <number>', 'how many games to play (default: 100)', count)
    .option('--seed <seed>', 'the same seed plays the same games (default: 1)', notEmpty)
    .option('--seats <number>', "how many seats (default: as many as --bots, or the game's usual number)", count)
    .option('--preset <name>', "one of the game's presets")
    .option('--option <name=value>', "one of the game's options; may be repeated", addOption)
    .option('--bots <a,b,...>', "random (the default), easy, normal, hard or search, or the game's own", (text) =>
      text.split(',').map((name) => name.trim()),
    )
    .option('--max-moves <number>', 'a longer game is taken never to end (default: 100000)', count)
    .option('--no-checks', 'skip the checks after each move, for speed')
    .option('--json', 'print { games, finished, errors, moves, wins, scores }')
    .action(async (name: string, flags: Flags) => {
      // V8 takes a table's objects for long-lived ones, and then spends a sixth of its time keeping finished games.
      setFlagsFromString('--no-allocation-site-pretenuring');
      const [plugin, { Simulation }] = await Promise.all([findGame(name), import('../testing/simulation.ts')]);
      const simulation = new Simulation(plugin.game, { ...flags, options: flags.option });
      const before = process.cpuUsage();
      await run(simulation, plugin);
      const { user, system } = process.cpuUsage(before);
      const { games, finished, errors, moves, wins, scores, failures } = simulation.report;
      for (const failure of failures) console.error(describeFailure(failure, name, flags));
      if (games < simulation.games) console.error(`Stopped after ${games} games, since they do not end.`);
      const json = JSON.stringify({ games, finished, errors, moves, wins, scores });
      console.log(flags.json ? json : summary(simulation, (user + system) / 1e6));
      if (errors > 0) process.exitCode = 1;
    });
}
