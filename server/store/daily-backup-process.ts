// One daily backup, in a process of its own: SQLite's calls block, and only a process can be stopped inside one.
import { backUp } from './backups.ts';

const [data = '', target = ''] = process.argv.slice(2);
try {
  console.log(JSON.stringify(await backUp(data, target)));
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
