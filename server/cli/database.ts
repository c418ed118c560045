import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import type { Database } from '../store/database.ts';
import { dataOption } from './options.ts';

interface Flags {
  data: string;
  database?: string;
}

async function openDatabase({ data, database }: Flags): Promise<Database> {
  if (database !== undefined) return (await import('../store/postgres.ts')).openPostgres(database, { isPatient: true });
  const { DATABASE_FILE, openSqlite } = await import('../store/sqlite.ts');
  if (!existsSync(resolve(data, DATABASE_FILE)))
    throw new Error(`There is no ${DATABASE_FILE} in ${resolve(data)}. Give the server's folder with --data.`);
  return openSqlite(data, { isBeside: true });
}

/** A command that works on a server's database, while the server runs or not. `act` returns what to print. */
export function databaseCommand(name: string, act: (db: Database, command: Command) => Promise<string>): Command {
  const command = new Command(name)
    .addOption(dataOption())
    .option('--database <url>', "the server's PostgreSQL database, in place of the data folder");
  return command.action(async () => {
    const db = await openDatabase(command.opts<Flags>());
    try {
      console.log(await act(db, command));
    } finally {
      await db.destroy();
    }
  });
}
