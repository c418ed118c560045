import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { connect } from 'baize/client';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { connectSqlite, openSqlite } from '../../server/store/sqlite.ts';
import { countCards, handOf, leaveAfterTest, must, seatAll, settled, takeTop } from '../support/players.ts';
import { startProcess } from '../support/process.ts';
import { scratchFolder, serverForTest } from '../support/scratch.ts';
import { ticking } from '../support/ticking-game.ts';

const savedRows = (server, code: string) =>
  server.services.db.selectFrom('commits').selectAll().where('code', '=', code).orderBy('seq').execute();
const layout = ({ areas, cards, piles, things, log, me }) => ({ areas, cards: new Set(cards), piles, things, log, me });
const comeBack = async (url: string, { player, code }) =>
  leaveAfterTest(await (await connect(url, { token: player.token })).join(code));

test('an idle table leaves memory, is among its players’ tables, and comes back as it was left', async () => {
  const server = await serverForTest({ idleMilliseconds: 300 });
  // On a busy machine, so short a stay can end before the first socket has opened.
  const patiently = (act) => vi.waitFor(act, { timeout: 60_000 });
  const [ann, bob] = await patiently(() => seatAll(server.url, ['Ann', 'Bob']));
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 5 });
  await takeTop(bob, 'table', { isOpened: true });
  await settled(ann);
  const left = [ann, bob].map(({ view }) => layout(view));
  await Promise.all([ann.leave(), bob.leave()]);
  await expect.poll(() => server.services.tables.size).toBe(0);

  expect(await bob.player.tables()).toMatchObject([{ code: ann.code, game: 'freeform', names: ['Ann', 'Bob'] }]);
  expect(layout((await patiently(() => comeBack(server.url, ann))).view)).toEqual(left[0]);
  await server.restart({ idleMilliseconds: 60_000 });
  expect(layout((await comeBack(server.url, bob)).view)).toEqual(left[1]);
});

test.each([
  ['is missing', [], /“ticking” is not loaded/],
  ['cannot migrate the save', [ticking(2)], /Version 2 of the game cannot open this save from version 1/],
])('if the plugin %s, the table opens paused, says why, and is not written', async (_, games, why) => {
  const server = await serverForTest({ games: [ticking()] });
  const [ann] = await seatAll(server.url, ['Ann'], { game: 'ticking' });
  await must(ann, { type: 'start' });
  await ann.leave();
  await server.restart({ games });
  const before = await savedRows(server, ann.code);

  const paused = await comeBack(server.url, ann);
  expect(paused.view.pause.message).toMatch(why);
  for (const command of [
    { type: 'start' },
    { type: 'resume' },
    { type: 'chat', text: 'Hello?' },
    { type: 'rename', name: 'A' },
  ])
    expect(await paused.send(command)).toMatchObject({ ok: false, reason: 'paused' });
  await paused.leave();
  await server.restart();
  expect(await savedRows(server, ann.code)).toEqual(before);
  expect((await comeBack(server.url, ann)).view).toMatchObject({ pause: null, phase: 'playing' });
});

const withBody = (body: string) => sql`update commits set body = ${body}, checksum = ${crc32(body)} where seq = 2`;

test.each([
  ['a changed byte', sql`update commits set body = replace(body, 'Ann', 'Anm') where seq = 1`, 'damaged-save'],
  ['a missing entry', sql`delete from commits where seq = 2`, 'damaged-save'],
  ['no snapshot', sql`delete from commits where seq = 1`, 'damaged-save'],
  ['an entry that is not JSON', withBody('[["ca'), 'damaged-save'],
  ['records that make no table', withBody('[["areas","table",null]]'), 'damaged-save'],
  ['a later format', sql`update commits set format = 99 where seq = 3`, 'newer-save'],
])('a save with %s affects its own table alone, and is never overwritten', async (_, damage, reason) => {
  const server = await serverForTest();
  const [ann] = await seatAll(server.url, ['Ann']);
  for (const text of ['one', 'two']) await must(ann, { type: 'chat', text });
  const [bob] = await seatAll(server.url, ['Bob']);
  await ann.leave();
  await server.services.tables.unload(ann.code);
  await sql`${damage} and code = ${ann.code}`.execute(server.services.db);
  const damaged = await savedRows(server, ann.code);

  for (const player of [ann.player, bob.player]) await expect(player.join(ann.code)).rejects.toMatchObject({ reason });
  const logged = server.logs.find(({ msg }) => msg === 'damaged save');
  expect(logged?.table).toBe(reason === 'damaged-save' ? ann.code.slice(0, 4) : undefined);
  await takeTop(bob, 'table');
  expect(await ann.player.tables()).toHaveLength(1);
  await server.restart();
  expect(await savedRows(server, ann.code)).toEqual(damaged);
});

test('a full database refuses the move and says so, and play resumes when there is room', async () => {
  const server = await serverForTest();
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob']);
  const { db } = server.services;
  const addDeck = { type: 'addDeck', size: 52, copies: 10 };
  // SQLite takes a limit below its size to mean its size.
  await sql`pragma max_page_count = 1`.execute(db);
  expect(await ann.send(addDeck)).toMatchObject({
    reason: 'not-saved',
    message: expect.stringContaining('disk is full'),
  });
  await expect(ann.player.create({ game: 'freeform' })).rejects.toThrow('disk is full');
  await settled(bob);
  expect([countCards(ann.view), countCards(bob.view)]).toEqual([54, 54]);

  await sql`pragma max_page_count = 1000000`.execute(db);
  await must(ann, addDeck);
  await server.restart();
  expect(countCards((await comeBack(server.url, bob)).view)).toBe(574);
});

test.runIf(existsSync('/usr/bin/prlimit'))(
  'while the system fails every write, nothing happens; then all goes on',
  async () => {
    const server = await startProcess();
    onTestFinished(() => server.close());
    const limitFiles = (bytes: string) =>
      execFileSync('/usr/bin/prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    const [ann] = await seatAll(server.url, ['Ann']);
    const deal = { type: 'deal', id: ann.view.piles[0].id, count: 2 };
    await must(ann, deal);

    limitFiles('1');
    for (const _ of [1, 2, 3])
      expect(await ann.send(deal)).toMatchObject({ reason: 'not-saved', message: expect.stringContaining('I/O') });
    await expect(connect(server.url)).rejects.toMatchObject({ reason: 'not-saved' });
    expect(handOf((await comeBack(server.url, ann)).view)).toHaveLength(2);
    expect(server.stderr).toContain('SQLITE_IOERR');

    limitFiles('unlimited');
    await must(ann, deal);
    await connect(server.url);
    await server.stop('SIGKILL');
    const again = await serverForTest({ data: server.data });
    expect(handOf((await comeBack(again.url, ann)).view)).toHaveLength(4);
  },
);

test('while another program holds the write lock, moves are refused and reads go on; no later move is lost', async () => {
  const server = await serverForTest();
  const [ann] = await seatAll(server.url, ['Ann']);
  const deal = { type: 'deal', id: ann.view.piles[0].id, count: 1 };
  const other = new Libsql(join(server.data, 'baize.sqlite'));
  const countCommits = () => other.prepare('select count(*) as count from commits').all()[0].count;

  other.exec('begin immediate');
  const [guest, move] = [connect(server.url).catch((error) => error), ann.send(deal)];
  expect(await Promise.race([guest, move, ann.player.tables()])).toMatchObject([{ code: ann.code }]);
  for (const refused of [guest, move])
    expect(await refused).toMatchObject({ reason: 'not-saved', message: expect.stringContaining('locked') });
  other.exec('rollback');

  const before = countCommits();
  for (let moves = 1; moves <= 10; moves++) {
    await must(ann, deal);
    expect(countCommits()).toBe(before + moves);
  }
  await server.restart();
  expect(handOf((await comeBack(server.url, ann)).view)).toHaveLength(10);
});

test('a database from a later version is refused, and not a byte of it changes', async () => {
  const folder = scratchFolder();
  const db = await openSqlite(folder);
  await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(db);
  await db.destroy();
  const before = readFileSync(join(folder, 'baize.sqlite'));
  await expect(openSqlite(folder)).rejects.toThrow(/newer Baize \(migration 999-future\)/);
  expect(readFileSync(join(folder, 'baize.sqlite')).equals(before)).toBe(true);
});

test('a migration is whole or not at all, and the database is copied before it', async () => {
  const folder = scratchFolder();
  await (await openSqlite(folder)).destroy();
  const tablesIn = async (file: string) => {
    const db = connectSqlite(join(folder, file));
    return (await db.introspection.getTables().finally(() => db.destroy())).map(({ name }) => name);
  };
  const up = (db) => sql`create table later (id text)`.execute(db);
  onTestFinished(() => void delete MIGRATIONS['900-later']);

  MIGRATIONS['900-later'] = { up: (db) => up(db).then(() => Promise.reject(new Error('it broke off'))) };
  await expect(openSqlite(folder)).rejects.toThrow('it broke off');
  expect(await tablesIn('baize.sqlite')).not.toContain('later');
  MIGRATIONS['900-later'] = { up };
  await (await openSqlite(folder)).destroy();
  expect(await tablesIn('baize.sqlite')).toContain('later');
  expect(await tablesIn('before-900-later.sqlite')).toEqual(
    (await tablesIn('baize.sqlite')).filter((name) => name !== 'later'),
  );
});
