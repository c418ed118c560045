import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { restore } from '../../server/store/backups.ts';
import { DailyBackups } from '../../server/store/daily-backups.ts';
import { seatAll } from '../support/players.ts';
import { scratchFolder, serverForTest } from '../support/scratch.ts';

const OLDER = ['daily-2020-01-01.sqlite', 'daily-2020-01-02.sqlite'];
const backupsIn = (data) => readdirSync(join(data, 'backups')).sort();

function backupsOf(data, kept, files) {
  mkdirSync(join(data, 'backups'));
  for (const file of files) writeFileSync(join(data, 'backups', file), '');
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  return { backups: new DailyBackups(data, kept, log), logs };
}

test('a server makes no backup unless asked, and then one as it starts, which restores', async () => {
  const server = await serverForTest();
  await (await seatAll(server.url, ['Ann']))[0].leave();
  expect(readdirSync(server.data)).not.toContain('backups');
  await server.restart({ dailyBackups: 3 });
  const made = () => server.logs.find(({ msg }) => msg === 'daily backup made');
  await expect.poll(made).toBeDefined();
  expect(await restore(join(server.data, 'backups', made().file), scratchFolder())).toMatchObject({ tables: 1 });
});

test("a day gets one backup, the oldest makes room, and the owner's own files stay", async () => {
  const { data } = await serverForTest();
  const { backups, logs } = backupsOf(data, 2, [...OLDER, 'mine.sqlite', '.unfinished-1.partial']);
  await backups.check('2020-01-05');
  await backups.check('2020-01-05');
  expect(backupsIn(data)).toEqual([OLDER[1], 'daily-2020-01-05.sqlite', 'mine.sqlite']);
  expect(logs).toHaveLength(1);
});

test('a failed backup is logged with its cause, and deletes no older one', async () => {
  const data = scratchFolder();
  const { backups, logs } = backupsOf(data, 1, OLDER);
  await backups.check('2020-01-05');
  expect(backupsIn(data)).toEqual(OLDER);
  expect(logs).toMatchObject([{ msg: 'daily backup failed', err: { message: expect.stringMatching(/^There is no/) } }]);
});

test('backups of a damaged table never push out the last whole one', async () => {
  const { url, data, services } = await serverForTest();
  await seatAll(url, ['Ann']);
  await sql`update commits set checksum = checksum + 1`.execute(services.db);
  const { backups, logs } = backupsOf(data, 1, [...OLDER, 'daily-2020-01-03-damaged.sqlite']);
  await backups.check('2020-01-05');
  expect(backupsIn(data)).toEqual([OLDER[1], 'daily-2020-01-05-damaged.sqlite']);
  expect(logs).toMatchObject([{ msg: 'daily backup holds damaged tables' }]);
});

test('daily backups are refused with PostgreSQL', async () => {
  await expect(serverForTest({ data: scratchFolder(), dailyBackups: 3, database: 'any' })).rejects.toThrow(/pg_dump/);
});
