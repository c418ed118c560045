import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { GameInfo } from '../../schema/api.ts';
import { checkGame } from '../referee/check-game.ts';
import { PluginFailure } from '../referee/failure.ts';
import { describeGame } from '../referee/setup.ts';
import type { Game } from '../rules/game.ts';
import * as rules from '../rules/index.ts';
import { withArt } from './art.ts';
import { findGames } from './find.ts';

/** A game, and the file that it came from. */
export interface Plugin {
  game: Game;
  info: GameInfo;
  file: string;
}

/** By game id. */
export type Plugins = Map<string, Plugin>;

const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));
/** `.ts` when run from source, `.js` when built. */
const OWN_EXTENSION = extname(fileURLToPath(import.meta.url));

async function load(file: string, read: () => Promise<unknown>): Promise<Plugin> {
  try {
    const game = await withArt(checkGame(await read()), file);
    return { game, info: describeGame(game), file };
  } catch (error) {
    throw new Error(`Cannot load the game in ${file}: ${new PluginFailure(error).message}`, { cause: error });
  }
}

/** Loads one game, named as `findGames` takes it, in TypeScript or JavaScript. It is read afresh each time. */
export async function loadPlugin(path: string): Promise<Plugin> {
  const [file = '', ...others] = findGames(path);
  if (others.length > 0) throw new Error(`${path} holds ${others.length + 1} games. Name one, such as ${file}`);
  return load(file, async () => {
    const { createJiti } = await import('jiti');
    // The plugin gets this very module, wherever it lies and whichever copy of the package is nearest to it.
    const jiti = createJiti(import.meta.url, {
      virtualModules: { 'baize/rules': rules },
      moduleCache: false,
      fsCache: false,
      tryNative: false,
    });
    return jiti.import(file, { default: true });
  });
}

/** The games in `examples`, and then those at these paths. */
export async function loadPlugins(paths: readonly string[] = []): Promise<Plugins> {
  const examples = (await readdir(EXAMPLES)).sort().map((folder) => join(EXAMPLES, folder, `game${OWN_EXTENSION}`));
  const loaded = await Promise.all([
    ...examples
      .filter(existsSync)
      .map((file) => load(file, async () => (await import(pathToFileURL(file).href)).default)),
    ...[...new Set(paths.flatMap(findGames))].map(loadPlugin),
  ]);
  const plugins: Plugins = new Map();
  for (const plugin of loaded) {
    const rival = plugins.get(plugin.info.id);
    // A copy of an example may stand in for it; two plugins with one id are a mistake.
    if (rival && !examples.includes(rival.file)) {
      throw new Error(`Cannot load the game in ${plugin.file}: its id "${plugin.info.id}" is taken by ${rival.file}`);
    }
    plugins.set(plugin.info.id, plugin);
  }
  return plugins;
}
