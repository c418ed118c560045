import { z } from 'zod';
import { id, line } from './fields.ts';
import { LIMITS } from './limits.ts';

export const amount = z.int().min(-LIMITS.amount).max(LIMITS.amount);
const label = line(LIMITS.nameLength);

export const piece = z.discriminatedUnion('type', [
  z.object({ type: z.literal('counter'), label, value: amount }),
  z.object({ type: z.literal('die'), sides: z.int().min(2).max(1000), value: z.int().min(1), rolls: z.int().min(0) }),
  // A stack that has a `seat` bears that seat's name as its label.
  z.object({
    type: z.literal('chips'),
    label,
    value: amount.min(0),
    seat: id.optional(),
    isPot: z.boolean().optional(),
  }),
  z.object({ type: z.literal('marker'), label, seat: id.nullable() }),
  z.object({ type: z.literal('note'), text: z.string().max(LIMITS.noteLength) }),
  z.object({
    type: z.literal('scorepad'),
    columns: z.array(label).min(1).max(LIMITS.seats),
    rounds: z.array(z.array(amount.nullable()).max(LIMITS.seats)).max(LIMITS.scoreRounds),
  }),
]);

/** What a thing beside the cards is, and what it shows. A die counts its `rolls`, so that a repeat can be told. */
export type Piece = z.infer<typeof piece>;
