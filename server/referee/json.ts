import type { z } from 'zod';
import { describeIssues } from '../../schema/fields.ts';
import { LIMITS } from '../../schema/limits.ts';
import { isRecord } from '../table/same.ts';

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

/** A view of a value in which any change, however deep, calls `refuse`. */
export function readOnly(value: unknown, refuse: () => never): unknown {
  if (!isRecord(value)) return value;
  return new Proxy(value, {
    get: (target, key) => readOnly(Reflect.get(target, key), refuse),
    set: refuse,
    deleteProperty: refuse,
  });
}

/** A saved value. A change to it would not be saved, and throws `advice`. */
export function fixedValue(json: string | undefined, advice: string): unknown {
  return readOnly(json && JSON.parse(json), () => {
    throw new TypeError(advice);
  });
}

export function argumentOf({ argument }: { argument?: string | undefined }): unknown {
  return fixedValue(
    argument,
    'The argument of a question or a step cannot be changed. Keep what changes in `t.state`.',
  );
}
