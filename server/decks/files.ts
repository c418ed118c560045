import { posix } from 'node:path';
import { DECK_LIMITS, isRemote } from '../../schema/decks.ts';
import type { Picture } from '../../schema/kinds.ts';
import type { ImportContext } from './import-context.ts';

export interface DeckFile {
  /** Its path, with `/` between folders. */
  name: string;
  bytes: Uint8Array;
}

/** Finds a file that a deck names and that did not come with it, as on a disk. */
export type FindFile = (path: string) => Uint8Array | undefined;

const PICTURE_ENDING = /\.(png|jpe?g|jfif|webp|gif|avif|svg|tiff?|hei[cf]|bmp)$/i;
const PICTURE_START = /^(89504e47|ffd8ff|474946383[79]61|3c737667|52494646.{8}57454250)/;

export function startOf({ bytes }: DeckFile): string {
  return Buffer.from(bytes.subarray(0, 12)).toString('hex');
}

export function isPicture(file: DeckFile): boolean {
  return PICTURE_ENDING.test(file.name) || PICTURE_START.test(startOf(file));
}

export function looksLikePicture(reference: string): boolean {
  return PICTURE_ENDING.test(reference.split(/[?#]/, 1)[0] ?? '');
}

/** A file's name without its folders and its ending. */
export function stemOf(path: string): string {
  return posix.parse(path.replaceAll('\\', '/')).name;
}

export function byName(a: DeckFile, b: DeckFile): number {
  return NATURAL.compare(a.name, b.name);
}
const NATURAL = new Intl.Collator('en', { numeric: true });

/** Every way in which a sheet might name a picture, the most exact first. */
function spellings(path: string): string[] {
  const parts = path.normalize().toLowerCase().split(/[\\/]/).slice(-8);
  const loose = (parts.at(-1) ?? '').replace(PICTURE_ENDING, '').replace(/[\s_-]+/g, ' ');
  return [...parts.map((_, from) => parts.slice(from).join('/')), `~${loose}`];
}

/** Old Tabletop Simulator saves name a host that now refuses, and whose files have moved under the same paths. */
const OLD_STEAM = /^https?:\/\/cloud-3\.steamusercontent\.com\//i;
const STEAM = 'https://steamusercontent-a.akamaihd.net/';

/** The picture at an `http(s)` URL, unless it is malformed or has a password, which every player would be sent. */
export function remotePicture(reference: string): Picture | undefined {
  if (!isRemote({ url: reference }) || !URL.canParse(reference)) return undefined;
  const { username, password, href } = new URL(reference.replace(OLD_STEAM, STEAM));
  return username || password || href.length > DECK_LIMITS.urlLength ? undefined : { url: href };
}

/** The pictures that came with a deck. */
export class PictureIndex {
  readonly files = new Map<string, Uint8Array>();
  readonly #names = new Map<string, string>();
  readonly #context: ImportContext;
  readonly #findFile: FindFile | undefined;
  readonly #missing = new Set<string>();

  constructor(files: readonly DeckFile[], context: ImportContext, findFile?: FindFile) {
    this.#context = context;
    this.#findFile = findFile;
    for (const { name, bytes } of files) {
      this.files.set(name, bytes);
      for (const spelling of spellings(name)) if (!this.#names.has(spelling)) this.#names.set(spelling, name);
    }
  }

  /** The file that `reference` names, whatever its folders, letter case and ending. */
  match(reference: string): Picture | undefined {
    if (this.#names.size === 0) return undefined;
    const url = spellings(reference)
      .map((spelling) => this.#names.get(spelling))
      .find((name) => name !== undefined);
    return url === undefined ? undefined : { url };
  }

  /** The picture that a deck names by a URL or a path. It is noted if it is missing. */
  find(reference: string): Picture | undefined {
    if (reference === '') return undefined;
    const found = reference.length > DECK_LIMITS.urlLength ? undefined : this.#locate(reference);
    if (!found && !this.#missing.has(reference)) this.#context.note('missing-picture', reference);
    if (!found) this.#missing.add(reference);
    return found;
  }

  #locate(reference: string): Picture | undefined {
    if (isRemote({ url: reference })) return remotePicture(reference);
    const path = reference.replaceAll('\\', '/');
    const bytes = this.files.get(path) ?? (looksLikePicture(path) ? this.#findFile?.(path) : undefined);
    if (!bytes) return this.match(reference);
    this.files.set(path, bytes);
    return { url: path };
  }
}
