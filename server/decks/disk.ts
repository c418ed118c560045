import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { isClutter } from './archive.ts';
import type { DeckFile } from './files.ts';
import { DeckError, type ImportContext } from './import-context.ts';
import { type Deck, readDeck } from './read.ts';

/** Reads a deck file with the pictures that it names in its folder, or a whole folder. */
export function readDeckAt(path: string, context: ImportContext): Promise<Deck> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new DeckError('not-found', 'There is no such file.');
  let bytes = 0;
  const load = (file: string): Uint8Array => {
    bytes += statSync(file).size;
    context.limitBytes(basename(path), bytes, DECK_LIMITS.uploadBytes);
    return readFileSync(file);
  };
  const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

  if (stats.isDirectory()) {
    const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
    if (names.length > DECK_LIMITS.files) context.fail('too-many-files', DECK_LIMITS.files);
    const files = names
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => !isClutter(name) && isFile(join(path, name)))
      .map((name): DeckFile => ({ name: `${basename(resolve(path))}/${name}`, bytes: load(join(path, name)) }));
    return readDeck(files, context);
  }
  const folder = dirname(path);
  return readDeck([{ name: basename(path), bytes: load(path) }], context, (name) => {
    const file = join(folder, name);
    try {
      // Someone else's deck may not reach the pictures elsewhere on this disk.
      return !relative(folder, file).startsWith('..') && isFile(file) ? load(file) : undefined;
    } catch (error) {
      if (error instanceof DeckError) throw error;
      return undefined;
    }
  });
}
