import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { Encoding } from '../../schema/decks.ts';
import type { CardKind } from '../../schema/kinds.ts';
import { pictureUrl } from './picture-urls.ts';
import { PLUGIN_PICTURES } from './plugin-pictures.ts';

/** What `loadDeck` would otherwise guess. */
export interface DeckOptions {
  encoding?: Encoding;
  /** Each by its header, or by its number from 1. Null is no column. */
  columns?: Partial<Record<'name' | 'count' | 'text' | 'picture', string | number | null>>;
  /** A workbook's sheet. */
  sheet?: string;
  /** Cuts each picture into cards; `cards` leaves out the empty cells at the end. */
  grid?: { columns: number; rows: number; cards?: number };
}

const ID_LENGTH = 60;

/**
 * Reads a deck file, or a folder of them, as `baize deck` does: one entry for each card, without sideboards.
 * A kind's `id` is its `id` column or else its name, and its other columns are its `fields`.
 * Pictures that the file names are looked for in its folder. It rejects with the cause and the line.
 *
 * @example deck: await loadDeck(new URL('./cards.csv', import.meta.url))
 */
export async function loadDeck(file: URL | string, options: DeckOptions = {}): Promise<CardKind[]> {
  const [{ readDeckAt }, { ImportContext, DeckError }, { replacePictures, tally }, { redrawAll, STORED_SIDES }] =
    await Promise.all([
      import('./disk.ts'),
      import('./import-context.ts'),
      import('./deck.ts'),
      import('./pictures.ts'),
    ]);
  const path = typeof file === 'string' ? file : fileURLToPath(file);
  const context = new ImportContext(options);
  try {
    const deck = await readDeckAt(path, context);
    const urls = new Map<string, string>();
    for (const [name, bytes] of await redrawAll(deck, STORED_SIDES, context)) {
      const id = createHash('sha256').update(bytes).digest('base64url').slice(0, 32);
      PLUGIN_PICTURES.set(id, bytes);
      urls.set(name, pictureUrl(id));
    }
    replacePictures(deck.piles, (picture) => ({ ...picture, url: urls.get(picture.url) ?? picture.url }));
    const uses = new Map<string, number>();
    return [...tally(deck.piles).counts].flatMap(([{ standard, ...face }, count]) => {
      const wanted = [...(face.id ?? standard ?? face.name).replaceAll('#', '')].slice(0, ID_LENGTH).join('');
      const use = (uses.get(wanted) ?? 0) + 1;
      uses.set(wanted, use);
      const kind: CardKind = { ...face, id: use > 1 || wanted === '' ? `${wanted}#${use}` : wanted };
      return Array.from({ length: count }, () => kind);
    });
  } catch (error) {
    throw error instanceof DeckError ? new DeckError(error.reason, `${path}: ${error.message}`) : error;
  }
}
