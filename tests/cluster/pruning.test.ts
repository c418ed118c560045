import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../server/store/postgres.ts';
import { must, seatAll } from '../support/players.ts';
import { runBaize } from '../support/process.ts';
import { age, testPruning } from '../support/pruning.ts';
import { serverForTest } from '../support/scratch.ts';
import { newDatabase, startPostgres } from './services.ts';

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.close());

testPruning(async () => {
  const db = await openPostgres(await newDatabase(postgres));
  onTestFinished(() => db.destroy());
  return db;
});

test('baize prune spares a table that a server holds, however old it looks', async () => {
  const database = await newDatabase(postgres);
  const server = await serverForTest({ database });
  const [ann] = await seatAll(server.url, ['Ann']);
  await age(server.services.db, 100);
  const { stdout } = await runBaize(['prune', '--untouched-for', '90d', '--database', database]);
  expect(stdout).toBe('Deleted 0 tables (0 kB), 0 guests, 0 templates, 0 pictures (0 kB).\n');
  await must(ann, { type: 'shuffle', id: ann.view.piles[0].id });
});
