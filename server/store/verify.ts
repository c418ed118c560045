import { sql } from 'kysely';
import { checkTable } from '../table/invariants.ts';
import { Ledger } from '../table/ledger.ts';
import { SeededRandom } from '../table/random.ts';
import { ONLY } from '../table/records.ts';
import { Table } from '../table/table.ts';
import type { Database } from './database.ts';
import { History } from './history.ts';
import { Saves } from './saves.ts';

/** How many tables a database holds, and the first four characters of the code of each that cannot be read. */
export interface Contents {
  tables: number;
  damaged: string[];
}

/** Checks every page of a database, and opens every table in it. */
export async function verify(db: Database): Promise<Contents> {
  const { rows } = await sql<{ integrity_check: string }>`PRAGMA integrity_check(1)`.execute(db);
  if (rows[0]?.integrity_check !== 'ok') throw new Error(`the database is damaged (${rows[0]?.integrity_check})`);
  const tables = await db.selectFrom('commits').select('code').distinct().execute();
  const damaged: string[] = [];
  for (const { code } of tables) if (!(await isReadable(db, code))) damaged.push(code.slice(0, 4));
  return { tables: tables.length, damaged };
}

/** Whether a save makes a sound table, and the history for its replay decodes. The game's plugin is not needed. */
async function isReadable(db: Database, code: string): Promise<boolean> {
  try {
    for await (const _ of (await History.ofGame(db, code))?.pages() ?? []);
    const ledger = new Ledger((await new Saves(db).load(code))?.diffs ?? []);
    checkTable(new Table(ledger, new SeededRandom(code)));
    return Boolean(ledger.get('about', ONLY) && ledger.get('play', ONLY));
  } catch {
    return false;
  }
}
