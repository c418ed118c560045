import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const MODULE = /\.m?[jt]s$/;
const NOT_A_GAME = /^[._]|\.(test|spec|config|d)\.m?[jt]s$|^node_modules$/;
const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*$/;

function gameIn(folder: string): string | undefined {
  return ['game.ts', 'game.js'].map((name) => join(folder, name)).find(existsSync);
}

/** A package's folder, looked for from the working folder up, and then beside Baize itself. */
function installed(name: string): string | undefined {
  if (!PACKAGE_NAME.test(name)) return undefined;
  return [resolve('package.json'), import.meta.url]
    .flatMap((from) => createRequire(from).resolve.paths(name) ?? [])
    .map((modules) => join(modules, name))
    .find(existsSync);
}

/** That path or, if there is none, the folder of the installed package of that name. */
export function pathOf(name: string): string | undefined {
  return existsSync(name) ? resolve(name) : installed(name);
}

/**
 * The modules that `--plugin` means. It may name a module, a folder with a `game.ts` or `game.js`, or a folder of such
 * modules and folders. If there is no such path, it names an installed package, whose folder is read in the same way.
 */
export function findGames(name: string): string[] {
  const path = pathOf(name);
  if (path === undefined) {
    const orPackage = PACKAGE_NAME.test(name) ? `, and no package "${name}" is installed` : '';
    throw new Error(`Cannot load the game in ${resolve(name)}: there is no such file${orPackage}`);
  }
  const own = statSync(path).isDirectory() ? gameIn(path) : path;
  if (own) return [own];
  const games = readdirSync(path)
    .filter((entry) => !NOT_A_GAME.test(entry))
    .sort()
    .flatMap((entry) => gameIn(join(path, entry)) ?? (MODULE.test(entry) ? join(path, entry) : []));
  if (games.length === 0) throw new Error(`Cannot load the game in ${path}: it has no game.ts, and no games in it`);
  return games;
}
