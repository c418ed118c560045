import { dirname, sep } from 'node:path';
import { gameFramesOf } from '../referee/failure.ts';
import type { Plugin, Plugins } from './load.ts';

/** The games whose code an error's stack runs through: those whose own module it names or, failing that, their folder. */
export function blamedPlugins(error: unknown, plugins: Plugins): Plugin[] {
  const frames = gameFramesOf(error);
  const under = (start: (file: string) => string): Plugin[] =>
    [...plugins.values()].filter(({ file }) => frames.some((frame) => frame.startsWith(start(file))));
  const named = under((file) => `${file}:`);
  return named.length > 0 ? named : under((file) => dirname(file) + sep);
}
