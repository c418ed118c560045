import { type SelectQueryBuilder, sql } from 'kysely';
import { refuse } from '../../schema/refusal.ts';
import type { Commit } from '../match/ports.ts';
import type { Diff } from '../table/records.ts';
import { TimeSlices } from '../time-slices.ts';
import type { Database, Schema } from './database.ts';
import { decodeDiff } from './format.ts';

export interface HistoryEntry {
  isSnapshot: boolean;
  diff: Diff;
}

/** A page takes a few milliseconds to read and check. An entry that is larger than this is a page by itself. */
const PAGE_BYTES = 100_000;
const PAGE_ENTRIES = 200;

/** A table's saved entries, from one of its snapshots to the last that was saved when this was made. */
export class History {
  /** The number of the last entry. */
  readonly last: number;
  readonly #db: Database;
  readonly #code: string;
  readonly #first: number;

  private constructor(db: Database, code: string, first: number, last: number) {
    this.#db = db;
    this.#code = code;
    this.#first = first;
    this.last = last;
  }

  /** The latest refereed game, or null if no game's start is kept. */
  static ofGame(db: Database, code: string): Promise<History | null> {
    return History.#sinceLatest(db, code, ['start']);
  }

  /** What the table opens from, or null if it has no snapshot. */
  static sinceSnapshot(db: Database, code: string): Promise<History | null> {
    return History.#sinceLatest(db, code, ['snapshot', 'start']);
  }

  static async #sinceLatest(db: Database, code: string, types: Commit['type'][]): Promise<History | null> {
    const newest = db.selectFrom('commits').select('seq').where('code', '=', code).orderBy('seq', 'desc').limit(1);
    const ends = await newest.select(newest.where('type', 'in', types).as('first')).executeTakeFirst();
    return ends?.first ? new History(db, code, ends.first, ends.seq) : null;
  }

  /** Reads each page when it is asked for. It refuses if the save is damaged, or with `not-now` if these entries have been deleted. */
  async *pages(slices = new TimeSlices()): AsyncGenerator<HistoryEntry[]> {
    for (let next = this.#first; next <= this.last; ) {
      await slices.pause();
      const rows = await this.#between(next, await this.#endOfPage(next))
        .selectAll()
        .execute();
      const gap = rows.length === 0 ? 0 : rows.findIndex(({ seq }, place) => seq !== next + place);
      if (gap !== -1) await this.#refuseMissing(next + gap);
      const page: HistoryEntry[] = [];
      for (const row of rows) page.push({ isSnapshot: row.type !== 'diff', diff: await decodeDiff(row, slices) });
      yield page;
      next += rows.length;
    }
  }

  async #endOfPage(from: number): Promise<number> {
    const end = Math.min(from + PAGE_ENTRIES - 1, this.last);
    // Both databases know this length without reading the body.
    const sizes = await this.#between(from, end)
      .select(['seq', sql<number>`octet_length(body)`.as('bytes')])
      .execute();
    let total = 0;
    for (const { seq, bytes } of sizes) {
      total += bytes;
      if (total > PAGE_BYTES) return Math.max(seq - 1, from);
    }
    return end;
  }

  async #refuseMissing(seq: number): Promise<never> {
    const start = await this.#between(this.#first, this.#first).select('seq').executeTakeFirst();
    return start ? refuse('damaged-save', `entry ${seq} is missing`) : refuse('not-now');
  }

  #between(from: number, to: number): SelectQueryBuilder<Schema, 'commits', object> {
    const commits = this.#db.selectFrom('commits').where('code', '=', this.#code);
    return commits.where('seq', '>=', from).where('seq', '<=', to).orderBy('seq');
  }
}
