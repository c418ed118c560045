import { existsSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { connect } from 'baize/client';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp, restore } from '../../server/store/backups.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { countCards, handOf, leaveAfterTest, must, seatAll } from '../support/players.ts';
import { runBaize, startProcess } from '../support/process.ts';
import { scratchFolder, serverForTest } from '../support/scratch.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, rename: vi.fn(real.rename) };
});

const comeBack = async (url: string, { player, code }) =>
  leaveAfterTest(await (await connect(url, { token: player.token })).join(code));

test('a backup taken under play restores the table, over a later crash’s leavings', async () => {
  const server = await startProcess();
  onTestFinished(() => server.close());
  const file = join(scratchFolder(), 'backup.sqlite');
  const baize = (...args: string[]) => runBaize([...args, '--data', server.data]);
  const [ann] = await seatAll(server.url, ['Ann']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 5 });
  const hand = handOf(ann.view);
  let isBackedUp = false;
  const backup = baize('backup', file).finally(() => {
    isBackedUp = true;
  });
  while (!isBackedUp) await must(ann, { type: 'shuffle', id: ann.view.piles[0].id });
  expect(await backup).toMatchObject({ code: 0, stdout: `Backed up 1 table to ${file}\n` });
  await must(ann, { type: 'deleteTable' });

  const [twice, tooSoon] = await Promise.all([baize('backup', file), baize('restore', file)]);
  expect(twice).toMatchObject({ code: 1, stderr: expect.stringContaining('already exists') });
  expect(tooSoon).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop it first') });
  await server.stop('SIGKILL');
  writeFileSync(`${file}.bad`, readFileSync(file).fill(7, 8192));
  expect(await baize('restore', `${file}.bad`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was changed'),
  });
  expect((await baize('restore', file)).stdout).toMatch(/^Restored 1 table to .*\n.* is kept as .*replaced-/);

  const { view } = await comeBack((await serverForTest({ data: server.data })).url, ann);
  expect([handOf(view), countCards(view)]).toEqual([hand, 54]);
});

test('a backup and a restore name the damaged tables, and copy them all the same', async () => {
  const server = await serverForTest();
  const [[ann]] = [await seatAll(server.url, ['Ann']), await seatAll(server.url, ['Bob'])];
  await sql`update commits set body = replace(body, 'Ann', 'Anm') where code = ${ann.code}`.execute(server.services.db);
  const file = join(scratchFolder(), 'backup.sqlite');
  const stderr = `1 table is damaged, and copied as found: ${ann.code.slice(0, 4)}…\n`;
  const told = { code: 0, stdout: expect.stringContaining('2 tables'), stderr };
  expect(await runBaize(['backup', file, '--data', server.data])).toMatchObject(told);
  expect(await runBaize(['restore', file, '--data', scratchFolder()])).toMatchObject(told);
});

test('copy says to stop a running server', async () => {
  const { data } = await serverForTest();
  const copy = await runBaize(['copy', '--data', data, '--database', 'never-opened']);
  expect(copy).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop it first') });
});

test('a backup into a folder is named by its date, and it and the database are their owner’s alone', async () => {
  const [data, backups] = [scratchFolder(), join(scratchFolder(), 'new')];
  await (await openSqlite(data)).destroy();
  await runBaize(['backup', `${backups}/`, '--data', data]);
  const [file] = readdirSync(backups);
  expect(file).toMatch(/^baize-\d{8}-\d{6}\.sqlite$/);
  const modes = [join(backups, file), join(data, 'baize.sqlite')].map((path) => statSync(path).mode & 0o777);
  if (process.platform !== 'win32') expect(modes).toEqual([0o600, 0o600]);

  writeFileSync(join(backups, 'empty'), '');
  await expect(restore(join(backups, 'empty'), data)).rejects.toThrow('it is not a Baize database');
  await expect(backUp(data, join(backups, 'no/such.sqlite'))).rejects.toThrow('its folder does not exist');
});

test('a backup names each table that passes its checksums and yet would not open', async () => {
  const server = await serverForTest();
  const bodies = ['[["ca', '[["cards","c",{}]]', '[["areas","table",null]]', '[["play","",null]]'];
  const damaged = [];
  for (const body of [...bodies, null]) {
    const [ann] = await seatAll(server.url, ['Ann']);
    await must(ann, { type: 'chat', text: 'Hello' });
    const change = body ? sql`update commits set body = ${body}, checksum = ${crc32(body)}` : sql`delete from commits`;
    await sql`${change} where code = ${ann.code} and seq = ${body ? 2 : 1}`.execute(server.services.db);
    damaged.push(ann.code.slice(0, 4));
  }
  await seatAll(server.url, ['Bob']);
  expect(await backUp(server.data, join(scratchFolder(), 'backup.sqlite'))).toEqual({
    tables: 6,
    damaged: damaged.sort(),
  });
});

test('a backup names a table that opens, but whose replay is damaged', async () => {
  const data = scratchFolder();
  const server = await serverForTest();
  const [ann] = await seatAll(server.url, ['Ann']);
  const { db, saves } = server.services;
  const { diffs, seq } = await saves.load(ann.code);
  const diff = new Ledger(diffs).snapshot();
  await saves.append({ code: ann.code, seq: seq + 1, type: 'start', diff });
  await saves.append({ code: ann.code, seq: seq + 2, type: 'snapshot', diff });
  expect(await backUp(server.data, join(data, 'whole.sqlite'))).toEqual({ tables: 1, damaged: [] });
  await sql`update commits set checksum = checksum + 1 where type = 'start'`.execute(db);
  expect(await backUp(server.data, join(data, 'later.sqlite'))).toEqual({ tables: 1, damaged: [ann.code.slice(0, 4)] });
});

function openFiles() {
  const links = readdirSync('/proc/self/fd').map((descriptor) => `/proc/self/fd/${descriptor}`);
  return links.filter(existsSync).map((link) => readlinkSync(link));
}

test.runIf(existsSync('/proc/self/fd'))('no file is renamed while it is open, which Windows forbids', async () => {
  const real = vi.mocked(rename).getMockImplementation();
  const renamed = [];
  vi.mocked(rename).mockImplementation((from, to) => {
    renamed.push([basename(from), openFiles().includes(from) ? 'open' : 'closed']);
    return real(from, to);
  });
  onTestFinished(() => void vi.mocked(rename).mockImplementation(real));
  const [data, other] = [scratchFolder(), scratchFolder()];
  const file = join(scratchFolder(), 'backup.sqlite');

  await (await openSqlite(data)).destroy();
  await backUp(data, file);
  await restore(file, other);
  await restore(join(other, 'baize.sqlite'), other);
  const names = [
    'baize.sqlite.new',
    'backup.sqlite.partial',
    'baize.sqlite.partial',
    'baize.sqlite',
    'baize.sqlite.partial',
  ];
  expect(renamed).toEqual(names.map((name) => [name, 'closed']));
});
