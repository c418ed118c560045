import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { refuse } from '../../schema/refusal.ts';
import { type Change, type Diff, RECORD_NAMES, RECORDS } from '../table/records.ts';
import type { TimeSlices } from '../time-slices.ts';
import type { Schema } from './database.ts';

type Entry = Pick<Schema['commits'], 'format' | 'checksum' | 'body'>;

/** The version of the records in a save. Each so far only adds to the one before, so `RECORDS` reads them all. */
export const FORMAT = 2;

const CHANGES_AT_ONCE = 100;

const list = z.array(z.unknown());
const change = z.tuple([z.enum(RECORD_NAMES), z.string(), z.unknown()]);

export function encodeDiff(diff: Diff): Entry {
  const body = JSON.stringify(diff);
  return { format: FORMAT, checksum: crc32(body), body };
}

function isIntact({ checksum, body }: Pick<Entry, 'checksum' | 'body'>): boolean {
  return typeof body === 'string' && crc32(body) === Number(checksum);
}

/** Reads an entry of a save, or throws a `Refusal` that says what is wrong with it. */
export async function decodeDiff(entry: Entry & { seq: number }, slices: TimeSlices): Promise<Diff> {
  const { seq, format, body } = entry;
  if (format > FORMAT) refuse('newer-save', format);
  if (!isIntact(entry)) refuse('damaged-save', `entry ${seq} fails its checksum`);
  const orRefuse = <Value>(read: () => Value): Value => {
    try {
      return read();
    } catch {
      return refuse('damaged-save', `entry ${seq} cannot be read`);
    }
  };
  const saved = orRefuse(() => list.parse(JSON.parse(body)));
  const diff: Diff = [];
  while (diff.length < saved.length) {
    await slices.pause();
    diff.push(...orRefuse(() => saved.slice(diff.length, diff.length + CHANGES_AT_ONCE).map(decodeChange)));
  }
  return diff;
}

function decodeChange(saved: unknown): Change {
  const [name, id, record] = change.parse(saved);
  return [name, id, record === null ? null : RECORDS[name].parse(record)] as Change;
}
