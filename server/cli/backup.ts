import { mkdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Command } from 'commander';
import { dataOption } from './options.ts';

const count = (tables: number): string => (tables === 1 ? '1 table' : `${tables} tables`);

function datedName(): string {
  return `baize-${new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}.sqlite`;
}

function warnOf(damaged: string[]): void {
  if (damaged.length === 0) return;
  const codes = damaged.map((start) => `${start}…`).join(', ');
  console.error(
    `${count(damaged.length)} ${damaged.length === 1 ? 'is' : 'are'} damaged, and copied as found: ${codes}`,
  );
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy every table, player and picture to one file, while the server runs or not')
    .argument('[path]', 'the new file, or a folder in which to make baize-DATE-TIME.sqlite', '.')
    .addOption(dataOption())
    .action(async (path: string, { data }: { data: string }) => {
      refuseOnPostgres('pg_dump');
      if (path.endsWith('/') || path.endsWith(sep)) mkdirSync(path, { recursive: true, mode: 0o700 });
      const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, datedName()) : path;
      const { backUp } = await import('../store/backups.ts');
      const { tables, damaged } = await backUp(data, file);
      console.log(`Backed up ${count(tables)} to ${file}`);
      warnOf(damaged);
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('check a backup and put it in the data folder, while the server is stopped')
    .argument('<file>', 'a file made by "baize backup"')
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      refuseOnPostgres('pg_restore');
      const { restore } = await import('../store/backups.ts');
      const { tables, damaged, replaced } = await restore(file, data);
      console.log(`Restored ${count(tables)} to ${data}`);
      if (replaced) console.log(`The database that was there is kept as ${replaced}`);
      warnOf(damaged);
    });
}

/** A folder left over from before the move to PostgreSQL would give a valid backup of stale data. */
function refuseOnPostgres(tool: string): void {
  if (process.env.BAIZE_DATABASE)
    throw new Error(`BAIZE_DATABASE is set, so the tables are in PostgreSQL. Use ${tool}.`);
}
