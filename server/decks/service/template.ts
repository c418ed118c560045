import { z } from 'zod';
import { id, savedName } from '../../../schema/fields.ts';
import { picturesOf } from '../../../schema/kinds.ts';
import { type TableContents, tableContents } from '../../table/contents.ts';
import { pictureIdOf } from '../picture-urls.ts';

/** Raising it needs a step from the format before, and a fixture. */
export const TEMPLATE_FORMAT = 1;

export const template = z.object({
  baize: z.literal('template'),
  format: z.literal(TEMPLATE_FORMAT),
  name: savedName,
  game: id,
  furnishing: tableContents,
});

/** A table's set-up, as it is stored. Its file also has `pictures`: each one's bytes in base 64, by id. */
export type Template = z.infer<typeof template>;

/** The ids of the pictures that are this server's to give out. */
export function pictureIdsOf({ kinds, decks, felt }: TableContents): string[] {
  const pictures = [...kinds.flatMap(picturesOf), ...decks.map((deck) => deck.back), felt];
  return [...new Set(pictures.flatMap((picture) => (picture && pictureIdOf(picture.url)) || []))];
}
