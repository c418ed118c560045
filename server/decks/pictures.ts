import { DECK_LIMITS, isRemote } from '../../schema/decks.ts';
import type { Size } from '../../schema/geometry.ts';
import type { Picture } from '../../schema/kinds.ts';
import { picturesOf, replacePictures } from './deck.ts';
import { DeckError, excerpt, type ImportContext } from './import-context.ts';
import type { Deck } from './read.ts';

/** The most pixels on a side of one card, and of a sheet of them. */
interface Sides {
  card: number;
  sheet: number;
}

export const STORED_SIDES: Sides = { card: DECK_LIMITS.cardSide, sheet: DECK_LIMITS.sheetSide };
export const THUMBNAIL_SIDES: Sides = { card: 200, sheet: 1400 };
export const FELT_BOX: Size = { width: DECK_LIMITS.feltSide, height: DECK_LIMITS.feltSide };

const FORMATS = ['png', 'jpeg', 'webp', 'gif', 'heif', 'tiff', 'svg'];

/** Checks a picture and draws it again as a WebP that fits `box`, so that nothing else in the file is passed on. */
export async function redraw(name: string, bytes: Uint8Array, box: Size, context: ImportContext): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const unreadable = (): never => context.fail('bad-picture', excerpt(name, 80));
  if (bytes.length === 0) unreadable();
  const { format, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(unreadable);
  if (!FORMATS.includes(format)) unreadable();
  if (width * height > DECK_LIMITS.pixels) context.fail('too-many-pixels', excerpt(name, 80), DECK_LIMITS.pixels / 1e6);
  return sharp(bytes, { limitInputPixels: DECK_LIMITS.pixels, failOn: 'error' })
    .rotate()
    .resize({ ...box, fit: 'inside', withoutEnlargement: format !== 'svg' })
    .webp({ quality: 82, effort: 2 })
    .toBuffer()
    .catch(unreadable);
}

export function boxOf({ cell }: Picture, { card, sheet }: Sides): Size {
  return { width: Math.min(card * (cell?.columns ?? 1), sheet), height: Math.min(card * (cell?.rows ?? 1), sheet) };
}

/**
 * Redraws each picture file that a deck uses, and leaves out those that cannot be read, unless they are all that there is.
 * `done` keeps them for another import of the same files.
 */
export async function redrawAll(
  deck: Deck,
  sides: Sides,
  context: ImportContext,
  done = new Map<string, Uint8Array>(),
): Promise<Map<string, Uint8Array>> {
  const drawn = new Map<string, Uint8Array>();
  const unreadable = new Set<string>();
  for (const picture of picturesOf(deck.piles)) {
    const bytes = deck.pictures.get(picture.url);
    if (!bytes || isRemote(picture) || drawn.has(picture.url) || unreadable.has(picture.url)) continue;
    const box = boxOf(picture, sides);
    const key = `${box.width} ${box.height} ${picture.url}`;
    try {
      const result = done.get(key) ?? (await redraw(picture.url, bytes, box, context));
      done.set(key, result);
      drawn.set(picture.url, result);
    } catch (error) {
      if (!(error instanceof DeckError && error.reason === 'bad-picture')) throw error;
      unreadable.add(picture.url);
      context.note('bad-picture', picture.url);
    }
  }
  const [first] = unreadable;
  if (first && drawn.size === 0 && context.findings.format === 'pictures')
    context.fail('bad-picture', excerpt(first, 80));
  replacePictures(deck.piles, (picture) => (unreadable.has(picture.url) ? undefined : picture));
  return drawn;
}
