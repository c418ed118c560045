import { z } from 'zod';

/**
 * What is known of a card to all who see its back. Its saved record, its row, its Schema class and its view all follow
 * from this list.
 */
export const CARD_FIELDS = {
  x: z.number(),
  y: z.number(),
  z: z.number(),
  rotation: z.number(),
  label: z.string().nullable(),
};

export type CardFields = z.infer<z.ZodObject<typeof CARD_FIELDS>>;

export const CARD_FIELD_NAMES = Object.keys(CARD_FIELDS) as (keyof CardFields)[];
