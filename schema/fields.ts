import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';

export const id = z.string().min(1).max(80);
export const point = z.object({ x: z.number(), y: z.number() });

export const picture = z.object({
  url: z.string().max(2000),
  cell: z.object({ columns: z.int().min(1), rows: z.int().min(1), index: z.int().min(0) }).optional(),
});

/** One line as a person typed it, in any script. Its length counts code points. */
export function line(length: number): z.ZodString {
  return z
    .string()
    .trim()
    .refine((text) => [...text].length <= length, `is longer than ${length} characters`)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'holds a control character');
}

/** Unicode files these as symbols or letters, but fonts draw nothing: braille's blank, a null notehead and the like. */
const BLANKS = /[\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

/** Whether it has a character that shows by itself. Joiners, fillers and marks only shape their neighbours. */
export function isVisible(text: string): boolean {
  return /[^\p{Z}\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(text.replace(BLANKS, ''));
}

/** A name in a save or a file, where it may have no visible character and must open all the same. */
export const savedName = line(LIMITS.nameLength).min(1, { error: 'is empty', abort: true });

/** A name that someone types. */
export const name = savedName.refine(isVisible, 'has no visible character');

/** Says in one line what zod found wrong, and where. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message).slice(0, 200))
    .join('; ');
}

/** Parses what a client sent, or refuses it with the cause. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  return parsed.success ? parsed.data : refuse('malformed', describeIssues(parsed.error));
}
