import { Command } from 'commander';
import type { Database } from '../store/database.ts';
import { databaseCommand } from './database.ts';
import { counted, size, tableLines, tablesAndSize } from './report.ts';

async function list(db: Database): Promise<string> {
  const { countStored, listTables } = await import('../store/inventory.ts');
  const tables = await listTables(db);
  const { accounts, guests, templates, pictures, pictureBytes } = await countStored(db);
  const totals = [
    tablesAndSize(tables),
    counted(accounts, 'account'),
    counted(guests, 'guest'),
    counted(templates, 'template'),
    `${counted(pictures, 'picture')} (${size(pictureBytes)})`,
  ];
  return [...tableLines(tables), `Stored: ${totals.join(', ')}.`].join('\n');
}

export function tablesCommand(): Command {
  return new Command('tables')
    .description('see what is stored, while the server runs or not')
    .addCommand(
      databaseCommand('list', list).description('print each table, the latest first, and what else is stored'),
    );
}
