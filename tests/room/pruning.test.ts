import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseUntouchedFor } from '../../server/cli/prune.ts';
import { printable } from '../../server/cli/report.ts';
import { listTables } from '../../server/store/inventory.ts';
import { prune } from '../../server/store/prune.ts';
import { planPrune } from '../../server/store/prune-plan.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import { VISIT_PRECISION } from '../../server/store/visits.ts';
import { joinAs, must, seatAll } from '../support/players.ts';
import { PROJECT, runBaize } from '../support/process.ts';
import { age, DAY, testPruning } from '../support/pruning.ts';
import { scratchFolder, serverForTest } from '../support/scratch.ts';

async function open(folder = scratchFolder()) {
  const db = await openSqlite(folder);
  onTestFinished(() => db.destroy());
  return db;
}

const shuffle = (table) => ({ type: 'shuffle', id: table.view.piles[0].id });

testPruning(open);

test('beside a server, the owner lists tables, tries a prune, and prunes just that while play goes on', async () => {
  const server = await serverForTest();
  const baize = async (...args) => (await runBaize([...args, '--data', server.data])).stdout;
  const [[ann], [bob]] = [await seatAll(server.url, ['Ann']), await seatAll(server.url, ['Bob'])];
  await Promise.all([ann.leave(), bob.leave()]);
  await server.restart();
  await age(server.services.db, 100);
  const back = await bob.player.join(bob.code);
  onTestFinished(() => back.leave());

  expect(await baize('tables', 'list')).toMatch(
    new RegExp(`^CODE.*\n${bob.code}  freeform .* Bob\n${ann.code}  freeform .* Ann\n\nStored: 2 tables .* 2 guests`),
  );
  const tried = await baize('prune', '--untouched-for', '90d', '--dry-run');
  expect(tried).toMatch(new RegExp(`^CODE.*\n${ann.code} .*\n\nWould delete 1 table .* 1 guest,`));
  expect(await baize('prune', '--untouched-for', '90d')).toBe(tried.replace('Would delete', 'Deleted'));
  await must(back, shuffle(back));
  await expect(bob.player.join(ann.code)).rejects.toMatchObject({ reason: 'no-such-table' });
});

test('a table that stays open with no move is kept, and so is its watcher', async () => {
  const intervals = vi.spyOn(globalThis, 'setInterval');
  const server = await serverForTest();
  const [renew] = intervals.mock.calls.find(([, every]) => every === VISIT_PRECISION);
  intervals.mockRestore();
  const [ann] = await seatAll(server.url, ['Ann']);
  await joinAs(server.url, 'Screen', ann.code, { spectate: true });
  const { db } = server.services;
  await age(db, 100);
  expect((await planPrune(db, Date.now() - DAY)).guests).toHaveLength(2);
  await renew();
  expect(await planPrune(db, Date.now() - DAY)).toEqual({ tables: [], guests: [], pictures: [] });
});

test('a table that is pruned from under a server acknowledges no move, and never comes back', async () => {
  const server = await serverForTest();
  const [ann] = await seatAll(server.url, ['Ann']);
  const { db } = server.services;
  await age(db, 100);
  const cutoff = Date.now() - DAY;
  await prune(db, await planPrune(db, cutoff), cutoff);
  expect(await ann.send(shuffle(ann))).toMatchObject({ ok: false });
  expect(await listTables(db)).toEqual([]);
});

test('guests from before visits were recorded count as seen at the upgrade', async () => {
  const folder = scratchFolder();
  copyFileSync(join(PROJECT, 'tests/fixtures/saves/format-1.sqlite'), join(folder, 'baize.sqlite'));
  const before = Date.now();
  const players = await (await open(folder)).selectFrom('players').select('seen_at').execute();
  expect(new Set(players.map(({ seen_at }) => seen_at >= before))).toEqual(new Set([true]));
});

test('a time is one number and one unit', () => {
  expect(['12h', ' 90 Days ', '1.5d', '2w'].map(parseUntouchedFor)).toEqual([DAY / 2, 90 * DAY, 1.5 * DAY, 14 * DAY]);
});

test.each([
  ['30', /no unit/],
  ['6m', /minutes or months/],
  ['600M', /minutes or months/],
  ['59min', /shortest is 1h/],
  ...['', '-3d', '1,5d', '1y 2d', '6 months', '2026-01-01'].map((text) => [text, /like 12h, 90d/]),
])('the time "%s" is refused', (text, advice) => {
  expect(() => parseUntouchedFor(text)).toThrow(advice);
});

test('a name cannot command the terminal or turn a line round', () => {
  expect(printable('하늘 🃏\u001b[2J\n\u202e')).toBe('하늘 🃏\\u{1b}[2J\\u{a}\\u{202e}');
});
