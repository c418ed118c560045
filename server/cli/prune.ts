import type { Command } from 'commander';
import ms from 'ms';
import type { Database } from '../store/database.ts';
import type { Pruning } from '../store/prune-plan.ts';
import { databaseCommand } from './database.ts';
import { invalid } from './options.ts';
import { counted, size, tableLines, tablesAndSize } from './report.ts';

interface Flags {
  untouchedFor: number;
  dryRun?: boolean;
}

/** A server records visits only so often, so a shorter time could not tell a table in use from one that was left. */
const SHORTEST = ms('1h');
const EXAMPLES = 'Give hours, days, weeks or years, like 12h, 90d, 6w or 1y.';

function isNumberAndWord(text: string): text is ms.StringValue {
  return /^[\d.]+ *[a-z]+$/i.test(text);
}

export function parseUntouchedFor(typed: string): number {
  const text = typed.trim();
  if (/^[\d.]+$/.test(text)) invalid(`It has no unit. ${EXAMPLES}`);
  if (/^[\d.]+ *m$/i.test(text)) invalid(`"m" could be minutes or months. ${EXAMPLES}`);
  const time = (isNumberAndWord(text) ? ms(text) : undefined) ?? invalid(EXAMPLES);
  return time >= SHORTEST ? time : invalid('The shortest is 1h, so that no table in use is taken for an old one.');
}

function report(verb: string, { tables, guests, pictures }: Pruning): string {
  const totals = [
    tablesAndSize(tables),
    counted(guests.length, 'guest'),
    counted(
      guests.reduce((sum, { templates }) => sum + templates, 0),
      'template',
    ),
    `${counted(pictures.length, 'picture')} (${size(pictures.reduce((sum, picture) => sum + picture.size, 0))})`,
  ];
  return [...tableLines(tables), `${verb} ${totals.join(', ')}.`].join('\n');
}

async function run(db: Database, { untouchedFor, dryRun }: Flags): Promise<string> {
  const [{ planPrune }, { prune }] = await Promise.all([import('../store/prune-plan.ts'), import('../store/prune.ts')]);
  const cutoff = Math.max(0, Math.floor(Date.now() - untouchedFor));
  const plan = await planPrune(db, cutoff);
  if (dryRun) return report('Would delete', plan);
  const gone = await prune(db, plan, cutoff).catch((cause: unknown) => {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Pruning stopped part of the way: ${why}. What is left is whole. Run it again.`, { cause });
  });
  return report('Deleted', gone);
}

export function pruneCommand(): Command {
  return databaseCommand('prune', (db, command) => run(db, command.opts<Flags>()))
    .description('delete old tables and guests, and the pictures that only they use, while the server runs or not')
    .requiredOption(
      '--untouched-for <time>',
      'how long nobody has used them, like 12h, 90d, 6w or 1y',
      parseUntouchedFor,
    )
    .option('--dry-run', 'print what would be deleted, and delete nothing');
}
