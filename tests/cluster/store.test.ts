import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Leases } from '../../server/cluster/leases.ts';
import { StaleCopy } from '../../server/store/fence.ts';
import { History } from '../../server/store/history.ts';
import { holdPictures, loadPicture, PICTURE_HOOKS, storePictures } from '../../server/store/pictures.ts';
import { Players } from '../../server/store/players.ts';
import { openPostgres } from '../../server/store/postgres.ts';
import { Saves } from '../../server/store/saves.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { testFailingStatements } from '../support/failing-statements.ts';
import { seatAll, until } from '../support/players.ts';
import { startServer } from '../support/server.ts';
import { answering, draw, kindsInHand } from './cluster.ts';
import { newDatabase, startPostgres } from './services.ts';

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.close());

async function onPostgres(url?: string) {
  const db = await openPostgres(url ?? (await newDatabase(postgres)));
  const leases = new Leases(db, pino({ enabled: false }));
  await leases.start();
  onTestFinished(() => leases.close().then(() => db.destroy()));
  return { db, leases };
}

async function onSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'baize-'));
  const db = await openSqlite(folder);
  onTestFinished(() => db.destroy().then(() => rmSync(folder, { recursive: true })));
  return { db, leases: null };
}

const diffOf = (state: string) => [['state', '', state]];
const commit = (code: string, seq: number, type = seq === 1 ? 'snapshot' : 'diff', more = {}) => ({
  code,
  seq,
  type,
  diff: diffOf(`${code} ${seq}`),
  ...more,
});

describe.each([
  ['SQLite', onSqlite],
  ['PostgreSQL', onPostgres],
])('in %s', (_, open) => {
  async function newStore(hooks = []) {
    const { db, leases } = await open();
    const saves = new Saves(db, hooks);
    const held = {};
    for (const code of ['A', 'B', 'C']) held[code] = await leases?.claim(code);
    return {
      db,
      saves,
      append: (entry) => saves.append(entry, held[entry.code]),
      erase: (code) => saves.erase(code, held[code]),
    };
  }

  test('a table loads from its last snapshot, and its history from the start of its last game', async () => {
    const { db, saves, append } = await newStore();
    for (const [place, type] of ['snapshot', 'diff', 'start', 'diff', 'snapshot', 'diff'].entries())
      await append(commit('A', place + 1, type));
    expect(await saves.load('A')).toEqual({ seq: 6, diffs: [diffOf('A 5'), diffOf('A 6')] });
    const { value: game } = await (await History.ofGame(db, 'A')).pages().next();
    expect(game.map(({ isSnapshot }) => isSnapshot)).toEqual([true, false, true, false]);
    expect(await db.selectFrom('commits').select('seq').orderBy('seq').limit(1).execute()).toEqual([{ seq: 3 }]);
    expect(await saves.load('B')).toBeNull();
  });

  /** Like shuffles: each entry is over a page long, and gives 3,000 records new ids. */
  async function longSave(append, length) {
    const records = (seq, value) => Array.from({ length: 3000 }, (_, place) => ['timers', `${seq} ${place}`, value]);
    const diffs = Array.from({ length }, (_, seq) => [...records(seq - 1, null), ...records(seq, seq)]);
    for (const [place, diff] of diffs.entries()) await append(commit('A', place + 1, undefined, { diff }));
    return diffs;
  }

  test('a long save is read over many rounds of the event loop, and leaves the match little to apply', async () => {
    const { saves, append } = await newStore();
    const saved = await longSave(append, 20);
    let clock = 0;
    const ticking = vi.spyOn(performance, 'now').mockImplementation(() => clock++);
    onTestFinished(() => ticking.mockRestore());
    let rounds = 0;
    let next = setImmediate(function count() {
      rounds += 1;
      next = setImmediate(count);
    });
    const { diffs, seq } = await saves.load('A').finally(() => clearImmediate(next));
    // Even one entry takes several slices.
    expect(rounds).toBeGreaterThanOrEqual(20 * 10);
    expect([seq, new Ledger(diffs).snapshot()]).toEqual([20, new Ledger(saved).snapshot()]);
    expect(diffs.flat().length).toBeLessThanOrEqual(13_000);
  });

  test.each([
    ['deleted', ({ erase }) => erase('A'), null],
    ['given a snapshot', ({ append }) => append(commit('A', 4, 'snapshot')), { seq: 4, diffs: [diffOf('A 4')] }],
  ])('a table that is %s between two pages of its save is not called damaged', async (_, change, loaded) => {
    const store = await newStore();
    await longSave(store.append, 3);
    const { pages } = History.prototype;
    const interrupted = vi.spyOn(History.prototype, 'pages').mockImplementation(async function* () {
      interrupted.mockRestore();
      const reading = pages.call(this);
      yield (await reading.next()).value;
      await change(store);
      yield* reading;
    });
    expect(await store.saves.load('A')).toEqual(loaded);
  });

  test('any text comes back as it was saved', async () => {
    const { saves, append } = await newStore();
    const diff = diffOf('\0 \ud800 \\u0000 \'); drop table commits; -- "한글" 🂡 $1');
    for (const seq of [1, 2]) await append(commit('A', seq, undefined, { diff }));
    expect((await saves.load('A')).diffs).toEqual([diff, diff]);
  });

  test('of commits written together, one that cannot be saved fails alone', async () => {
    const { saves, append } = await newStore();
    await Promise.all([...'ABC'].map((code) => append(commit(code, 1))));
    const results = await Promise.allSettled([commit('A', 2), commit('B', 1, 'diff'), commit('C', 2)].map(append));
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await Promise.all([...'ABC'].map(async (code) => (await saves.load(code)).seq))).toEqual([2, 1, 2]);
  });

  test('a game’s result is saved with its last move, or neither is', async () => {
    const { saves, append } = await newStore([{ finished: (db) => sql`select * from missing`.execute(db) }]);
    await append(commit('A', 1));
    await expect(append(commit('A', 2, 'diff', { finished: {} }))).rejects.toThrow(/missing/);
    expect((await saves.load('A')).seq).toBe(1);
  });

  test('a damaged entry is named', async () => {
    const { db, saves, append } = await newStore();
    for (const seq of [1, 2]) await append(commit('A', seq));
    await db.updateTable('commits').set({ body: '[]' }).where('seq', '=', 2).execute();
    await expect(saves.load('A')).rejects.toThrow(/entry 2/);
  });

  test('a player is known by their token, and lists their tables until those are erased', async () => {
    const { db, saves, append, erase } = await newStore();
    const players = new Players(db);
    const { id, token } = await players.create('Ann');
    const seated = { game: 'freeform', players: [id], names: ['Ann', '보'] };
    await append(commit('A', 1, 'snapshot', { seated, turn: [id], renamed: { id, name: 'Anna' } }));
    expect(await players.byToken(token)).toMatchObject({ id, name: 'Anna' });
    expect(await saves.tablesOf(id)).toEqual([
      { code: 'A', game: 'freeform', names: ['Ann', '보'], isMyTurn: true, playedAt: expect.any(Number) },
    ]);
    await erase('A');
    expect([await saves.tablesOf(id), await saves.load('A')]).toEqual([[], null]);
  });

  test('a picture lasts until the last table that holds it is erased', async () => {
    const { db, erase } = await newStore([PICTURE_HOOKS]);
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    await storePictures(db, 'A', new Map([['p', bytes]]));
    await holdPictures(db, 'B', ['p']);
    await erase('A');
    expect(await loadPicture(db, 'p')).toEqual(bytes);
    await erase('B');
    expect(await loadPicture(db, 'p')).toBeNull();
  });
});

describe('in PostgreSQL, seen from a second connection', () => {
  /** Sends other SQL in place of the statement, so that it is the server that fails. */
  const failingWith = (text) => (send) => send(text, []);
  testFailingStatements(async () => {
    const url = await newDatabase(postgres);
    const [db, witness] = [await openPostgres(url), await openPostgres(url)];
    onTestFinished(() => Promise.all([db.destroy(), witness.destroy()]));
    // The witness renews the leases, so that every statement on `db` is a save's.
    const leases = new Leases(witness, pino({ enabled: false }));
    await leases.start();
    onTestFinished(() => leases.close());
    const { query } = pg.Client.prototype;
    const own = new WeakSet();
    const intercept = (next) =>
      vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (text, ...rest) {
        const send = (...args) => query.apply(this, args);
        if (/^(begin|insert into commits)/.test(text)) own.add(this);
        const fault = own.has(this) && text !== 'rollback' && next();
        return fault ? fault(send) : send(text, ...rest);
      });
    return { db, witness, intercept, claim: (code) => leases.claim(code) };
  }, [
    ['a full disk', failingWith("do $$ begin raise 'no room' using errcode = 'disk_full'; end $$"), /no room/],
    ['a lock timeout', failingWith("do $$ begin raise 'locked' using errcode = '55P03'; end $$"), /locked/],
    ['a lost connection', failingWith('select pg_terminate_backend(pg_backend_pid())'), /administrator command/],
  ]);
});

test('processes that start together migrate one database once', async () => {
  const url = await newDatabase(postgres);
  const opened = await Promise.all(Array.from({ length: 6 }, () => onPostgres(url)));
  expect(await opened[0].db.selectFrom('processes').select('id').execute()).toHaveLength(6);
});

test('a lease passes on only once it has lapsed, and then the fence stops every write of its old holder', async () => {
  const url = await newDatabase(postgres);
  const [old, next] = [await onPostgres(url), await onPostgres(url)];
  const saves = new Saves(old.db);
  // Never started, so never renewed: its one row says how long it has been silent.
  const stalled = new Leases(old.db, pino({ enabled: false }));
  await old.db
    .insertInto('processes')
    .values({ id: stalled.process, renewed_at: new Date('2999-01-01') })
    .execute();
  const [lease, other] = [await stalled.claim('A'), await old.leases.claim('B')];
  await Promise.all([saves.append(commit('A', 1), lease), saves.append(commit('B', 1), other)]);
  await expect(next.leases.claim('A')).rejects.toMatchObject({ owner: stalled.process });

  await old.db
    .updateTable('processes')
    .set({ renewed_at: new Date(0) })
    .where('id', '=', stalled.process)
    .execute();
  await expect.poll(() => next.leases.claim('A')).toMatchObject({ code: 'A' });
  const together = await Promise.allSettled([saves.append(commit('A', 2), lease), saves.append(commit('B', 2), other)]);
  expect(together).toMatchObject([{ reason: expect.any(StaleCopy) }, { status: 'fulfilled' }]);
  await expect(saves.append(commit('A', 2, 'snapshot'), lease)).rejects.toThrow(StaleCopy);
  await expect(saves.erase('A', lease)).rejects.toThrow(StaleCopy);
  expect((await saves.load('A')).seq).toBe(1);
});

/** A way to PostgreSQL that can break in the middle of the next save. */
async function breakableRoute(url: string) {
  const address = new URL(url);
  const port = Number(address.port);
  const route = { url, breaks: null };
  const relay = createServer((near) => {
    const far = createConnection(port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => {}).on('close', () => [near.destroy(), far.destroy()]);
    far.pipe(near);
    near.on('data', (bytes) => {
      const breaks = bytes.includes('insert into commits') ? route.breaks : null;
      if (breaks) route.breaks = null;
      if (breaks === 'lost') return near.destroy();
      if (breaks)
        far
          .unpipe(near)
          .on('data', (answer) => answer.includes('INSERT 0 1') && breaks === 'made but cut off' && near.destroy())
          .resume();
      far.write(bytes);
    });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  address.port = String(relay.address().port);
  return Object.assign(route, { url: address.href });
}

test.each(['lost', 'made but cut off', 'never answered'])(
  'without Redis, a move takes effect once though its save is %s',
  async (moment) => {
    const route = await breakableRoute(await newDatabase(postgres));
    const server = await startServer({ database: route.url });
    onTestFinished(() => server.close());
    const [ann] = await seatAll(server.url, ['Ann']);
    route.breaks = moment;
    const [reply] = await Promise.all([draw(ann), until(ann, () => ann.status.state === 'reconnecting')]);
    await answering(ann);
    // The client sends it again, unless the machine is so slow that it has given up.
    if (!reply.ok) expect(reply.reason).toBe('disconnected');
    const made = reply.ok || moment !== 'lost' ? 1 : 0;
    expect(kindsInHand(ann)).toHaveLength(made);
    expect(await draw(ann)).toEqual({ ok: true });
    await server.services.tables.unload(ann.code);
    await answering(ann);
    expect(kindsInHand(ann)).toHaveLength(made + 1);
  },
);
