import { type Migration, Migrator, sql } from 'kysely';
import type { Database } from '../database.ts';
import * as tables from './001-tables.ts';
import * as pictures from './002-pictures.ts';
import * as accounts from './003-accounts.ts';
import * as leases from './004-leases.ts';
import * as visits from './005-visits.ts';
import * as push from './006-push.ts';
import * as devices from './007-devices.ts';
import * as turns from './008-turns.ts';
import * as forfeits from './009-forfeits.ts';

/** In order. A released migration never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-tables': tables,
  '002-pictures': pictures,
  '003-accounts': accounts,
  '004-leases': leases,
  '005-visits': visits,
  '006-push': push,
  '007-devices': devices,
  '008-turns': turns,
  '009-forfeits': forfeits,
};

/** The migrations that a database still needs. It writes nothing, and throws if a later version has been at it. */
export async function pendingMigrations(db: Database): Promise<string[]> {
  const done = await sql<{ name: string }>`select name from kysely_migration`.execute(db).then(
    ({ rows }) => rows.map(({ name }) => name),
    (error: unknown) => {
      const isNew =
        error instanceof Error && (/no such table/.test(error.message) || ('code' in error && error.code === '42P01'));
      if (!isNew) throw error;
      return Array.of<string>();
    },
  );
  const unknown = done.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown)
    throw new Error(`it was written by a newer Baize (migration ${unknown}), and is left as it is. Upgrade Baize`);
  return Object.keys(MIGRATIONS).filter((name) => !done.includes(name));
}

export async function migrateDatabase(db: Database): Promise<void> {
  if ((await pendingMigrations(db)).length === 0) return;
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
