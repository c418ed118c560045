import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { differenceIn } from './difference.ts';

const command = new Command('npm run records --')
  .description('Plays recorded deals through the games, and says where they differ.')
  .argument('<file...>', 'one deal a line, as JSON: see docs/records.md')
  .parse();

/** The lines of a file that are not blank, each with its place. */
function linesOf(file: string): { place: string; line: string }[] {
  try {
    // npm runs a script in the project's folder, wherever it was called from.
    const all = readFileSync(resolve(process.env.INIT_CWD ?? '', file), 'utf8').split('\n');
    const lines = all.map((line, at) => ({ place: `${file}:${at + 1}`, line: line.trim() })).filter(({ line }) => line);
    if (lines.length === 0) throw new Error('It has no records.');
    return lines;
  } catch (error) {
    return command.error(`Cannot read ${file}. ${error instanceof Error ? error.message : error}`);
  }
}

const lines = command.args.flatMap(linesOf);
let agreed = 0;
for (const { place, line } of lines) {
  const difference = await differenceIn(line);
  if (difference) console.log(`${place}: ${difference}`);
  else agreed += 1;
}
console.log(`${agreed} of ${lines.length} agree`);
process.exitCode = agreed === lines.length ? 0 : 1;
