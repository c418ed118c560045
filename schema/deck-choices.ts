// Apart from decks.ts, since the page imports only this file's type and must not bundle zod.
import { z } from 'zod';
import { LANGUAGES } from '../locales/index.ts';
import { DECK_LIMITS, ENCODINGS, LINE_KINDS, ROLES } from './decks.ts';

const gridSide = z.int().min(1).max(DECK_LIMITS.gridSide);
const label = z.string().max(DECK_LIMITS.urlLength);

/** What a person can decide in place of the reader's guesses. */
export const deckChoices = z.strictObject({
  language: z.enum(LANGUAGES).optional(),
  encoding: z.enum(ENCODINGS).optional(),
  /** Null reads the text as a list. */
  separator: z.string().length(1).nullable().optional(),
  /** The line of the header, or 0 for none. */
  headerLine: z.int().min(0).optional(),
  /** Each by its header, or by its number from 1. Null is no column. A list's count is one of `LIST_ENDS`. */
  columns: z.partialRecord(z.enum(ROLES), z.union([label, z.int().min(1)]).nullable()).optional(),
  /** Lines that are cards or headings, by their number. */
  lines: z.record(z.string().regex(/^\d{1,5}$/), z.enum(LINE_KINDS)).optional(),
  /** A workbook's sheet. */
  sheet: label.optional(),
  /** The file of the back, or null for the standard one. */
  back: label.nullable().optional(),
  /** Cuts each picture into cards; `cards` leaves out the empty cells at the end. */
  grid: z.strictObject({ columns: gridSide, rows: gridSide, cards: z.int().min(1).optional() }).optional(),
  /** Piles to leave out, by their place from 0. */
  without: z.array(z.int().min(0)).max(DECK_LIMITS.piles).optional(),
});
export type DeckChoices = z.infer<typeof deckChoices>;
