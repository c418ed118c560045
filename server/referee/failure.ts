/** The framework's own source, whose frames tell an author nothing. */
const OWN = ['..', '../../schema'].map((path) => decodeURI(new URL(`${path}/`, import.meta.url).pathname));

/** A game's code threw, looped, or left the table unsound. The message has its file and line where they are known. */
export class PluginFailure extends Error {
  constructor(cause: unknown, file?: string) {
    const place = gameFramesOf(cause)[0] ?? file;
    super(`${cause instanceof Error ? cause.message : String(cause)}${place ? ` (${place})` : ''}`, { cause });
    this.name = 'PluginFailure';
  }
}

/** The files and lines in an error's stack that are neither Baize's nor a library's, the innermost first. */
export function gameFramesOf(error: unknown): string[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return Array.from(stack.matchAll(/^\s+at (?:.*? \(|async )?(?:file:\/\/)?(.+:\d+):\d+\)?$/gm), ([, frame = '']) =>
    frame.replaceAll('%20', ' '),
  ).filter(
    (place) => !/^node:|node_modules[\\/](?!baize[\\/])/.test(place) && !OWN.some((own) => place.startsWith(own)),
  );
}

export const GENERATOR_EFFECT = 'An effect cannot be a generator function, since nothing would run it.';

/** The effect itself or, for a generator, one that fails with the line that declared it. */
export function runnable<Effect extends (...args: never[]) => void>(effect: Effect): Effect | (() => never) {
  if (typeof effect !== 'function' || !(Symbol.toStringTag in effect)) return effect;
  if (!String(effect[Symbol.toStringTag]).endsWith('GeneratorFunction')) return effect;
  const error = new TypeError(GENERATOR_EFFECT);
  return () => {
    throw error;
  };
}

/** Runs a game's code, and turns whatever it throws into a `PluginFailure`. */
export function blamingPlugin<Value>(run: () => Value): Value {
  try {
    return run();
  } catch (error) {
    throw error instanceof PluginFailure ? error : new PluginFailure(error);
  }
}

/** Runs a game's code, and rejects with a `PluginFailure` if it had to be stopped. */
export type Guard = <Value>(run: () => Value) => Promise<Value>;
