import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { refuse } from '../../schema/refusal.ts';
import { type Diff, RECORD_NAMES, RECORDS } from '../table/records.ts';
import type { Schema } from './database.ts';

type Entry = Pick<Schema['commits'], 'format' | 'checksum' | 'body'>;

/** The version of the records in a save. Raising it needs a step in `decodeDiff` from the one before, and a fixture. */
export const FORMAT = 1;

const changes = z.array(z.tuple([z.enum(RECORD_NAMES), z.string(), z.unknown()]));

export function encodeDiff(diff: Diff): Entry {
  const body = JSON.stringify(diff);
  return { format: FORMAT, checksum: crc32(body), body };
}

function isIntact({ checksum, body }: Pick<Entry, 'checksum' | 'body'>): boolean {
  return typeof body === 'string' && crc32(body) === Number(checksum);
}

/** Reads an entry of a save, or throws a `Refusal` that says what is wrong with it. */
export function decodeDiff({ seq, format, checksum, body }: Entry & { seq: number }): Diff {
  if (format > FORMAT) refuse('newer-save', format);
  if (!isIntact({ checksum, body })) refuse('damaged-save', `entry ${seq} fails its checksum`);
  try {
    return changes
      .parse(JSON.parse(body))
      .map(([name, id, record]) => [name, id, record === null ? null : RECORDS[name].parse(record)]) as Diff;
  } catch {
    return refuse('damaged-save', `entry ${seq} cannot be read`);
  }
}
