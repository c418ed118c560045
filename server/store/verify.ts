import { sql } from 'kysely';
import { checkTable } from '../table/invariants.ts';
import { Ledger } from '../table/ledger.ts';
import { SeededRandom } from '../table/random.ts';
import { ONLY } from '../table/records.ts';
import { Table } from '../table/table.ts';
import type { Database } from './database.ts';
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
  const saves = new Saves(db);
  const tables = await db.selectFrom('commits').select('code').distinct().execute();
  const damaged: string[] = [];
  for (const { code } of tables) if (!(await isReadable(saves, code))) damaged.push(code.slice(0, 4));
  return { tables: tables.length, damaged };
}

/** Whether a save makes a sound table, and the history for its replay decodes. The game's plugin is not needed. */
async function isReadable(saves: Saves, code: string): Promise<boolean> {
  try {
    await saves.history(code);
    const ledger = new Ledger((await saves.load(code))?.diffs ?? []);
    checkTable(new Table(ledger, new SeededRandom(code)));
    return Boolean(ledger.get('about', ONLY) && ledger.get('play', ONLY));
  } catch {
    return false;
  }
}
