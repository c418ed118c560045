import type { z } from 'zod';
import { describeIssues } from '../../schema/fields.ts';
import { LIMITS } from '../../schema/limits.ts';

/** A small value as it is saved. It throws unless what would be read back fits the schema. */
export function jsonOf(what: string, value: unknown, schema: z.ZodType): string | undefined {
  const given: string | undefined = JSON.stringify(value, (key, part) => {
    if (typeof part !== 'object' || part === null || Array.isArray(part) || part.constructor === Object) return part;
    throw new TypeError(
      `${what} must be plain JSON${key && `, and "${key}" is not`}. Give a seat's index, not the seat.`,
    );
  });
  const { data, error } = schema.safeParse(given === undefined ? undefined : JSON.parse(given));
  if (error) throw new TypeError(`${what} does not fit its schema: ${describeIssues(error)}`);
  const json: string | undefined = JSON.stringify(data);
  if ((json?.length ?? 0) > LIMITS.valueLength)
    throw new RangeError(`${what} is over ${LIMITS.valueLength} characters of JSON.`);
  return json;
}

/** Frozen, since a change to it would not be saved. */
export function frozenValue(json: string | undefined): unknown {
  return json === undefined ? undefined : JSON.parse(json, (_, part) => Object.freeze(part));
}
