import { unzipSync } from 'fflate';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { decodeNames } from './encoding.ts';
import type { DeckFile } from './files.ts';
import { DeckError, excerpt, type ImportContext } from './import-context.ts';

/** What is left of the limits, which all the zips of one upload share. */
export interface Allowance {
  bytes: number;
  files: number;
}

export function isClutter(name: string): boolean {
  return /(^|\/)(__MACOSX\/|\.(?!rels$)[^/.]|thumbs\.db$|desktop\.ini$)|\/$/i.test(name);
}

/** The files in a zip. No entry is given more room than it declares, so the declared sizes bound the memory. */
export function unzip(zip: DeckFile, allowance: Allowance, context: ImportContext): DeckFile[] {
  const measure = ({ size, originalSize }: { size: number; originalSize: number }): boolean => {
    allowance.bytes -= Math.max(size, originalSize);
    allowance.files -= 1;
    if (allowance.files < 0) context.fail('too-many-files', DECK_LIMITS.files);
    if (allowance.bytes < 0) context.fail('too-much-unzipped', excerpt(zip.name), DECK_LIMITS.unzippedBytes / 1e6);
    return false;
  };
  let entries: [string, Uint8Array][];
  try {
    unzipSync(zip.bytes, { filter: measure });
    entries = Object.entries(unzipSync(zip.bytes, { filter: ({ name }) => !isClutter(name) }));
  } catch (error) {
    if (error instanceof DeckError) throw error;
    return context.damaged(excerpt(zip.name), error);
  }
  const names = entries.map(([name]) => name);
  // A name that was not marked as UTF-8 comes as one character for each of its bytes.
  const isRaw = names.every((name) => !/[^\0-\xff]/.test(name));
  const decoded = isRaw ? decodeNames(names) : names;
  return entries.map(([name, bytes], at) => ({ name: (decoded[at] ?? name).replaceAll('\\', '/').normalize(), bytes }));
}
