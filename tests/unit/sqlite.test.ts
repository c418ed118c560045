import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../server/store/backups.ts';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { Players } from '../../server/store/players.ts';
import { connectSqlite, openSqlite } from '../../server/store/sqlite.ts';
import { testFailingStatements } from '../support/failing-statements.ts';
import { scratchFolder } from '../support/scratch.ts';

// A second's wait for a lock passes in a hundred turns of the event loop.
vi.mock('node:timers/promises', async (original) => {
  const real = await original();
  return { ...real, setTimeout: () => real.setImmediate() };
});

async function newDatabase() {
  const folder = scratchFolder();
  const path = join(folder, 'baize.sqlite');
  const [db, witness] = [await openSqlite(folder), connectSqlite(path)];
  onTestFinished(() => Promise.all([db.destroy(), witness.destroy()]));
  const names = async () => (await witness.selectFrom('players').select('name').execute()).map(({ name }) => name);
  return { folder, db, witness, names, other: new Libsql(path) };
}

const add = (db, name) => db.insertInto('players').values({ id: name, name, created_at: 0 });

/** Meets each statement that libsql is asked to run, but for a rollback. */
function intercept(next) {
  const { exec } = Libsql.prototype;
  const statement = Object.getPrototypeOf(new Libsql(':memory:').prepare('select 1'));
  let file;
  const meet = (owner, method) => {
    const real = owner[method];
    return vi.spyOn(owner, method).mockImplementation(function (...args) {
      if (method === 'exec') file = this;
      const fault = args[0] !== 'ROLLBACK' && next();
      return fault ? fault(() => file?.inTransaction && exec.call(file, 'ROLLBACK')) : real.apply(this, args);
    });
  };
  const spies = [meet(Libsql.prototype, 'exec'), meet(statement, 'run'), meet(statement, 'all')];
  return { mockRestore: () => spies.map((spy) => spy.mockRestore()) };
}

function fail(message, code) {
  throw new Libsql.SqliteError(message, code);
}

describe('seen from a second connection', () => {
  testFailingStatements(
    async () => ({ ...(await newDatabase()), intercept, claim: () => undefined }),
    [
      ['an error that leaves the transaction open', () => fail('failed', 'SQLITE_CONSTRAINT'), /failed/],
      ['an error that rolls it back', (rollBack) => [rollBack(), fail('disk is full', 'SQLITE_FULL')], /disk is full/],
    ],
  );

  const ways = [
    ['a lone write', (db, name) => add(db, name).execute()],
    ['a write that returns rows', (db, name) => add(db, name).returning('id').execute()],
    ['a transaction', (db, name) => db.transaction().execute((transaction) => add(transaction, name).execute())],
  ];

  test.each(ways)('%s that finds the database locked, full or in conflict spoils no later write', async (_, write) => {
    const { db, names, other } = await newDatabase();
    const kept = [];
    const expectClean = async () => {
      for (const [, later] of ways) {
        await later(db, `P${kept.length}`);
        kept.push(`P${kept.length}`);
        expect(await names()).toEqual(kept);
      }
    };
    other.exec('begin immediate');
    await expect(write(db, 'Ann')).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
    other.exec('rollback');
    // By another statement than the one that failed, which running again would reset.
    await sql`insert into players (id, name, created_at) values ('Bob', 'Bob', 0)`.execute(db);
    kept.push('Bob');
    expect(await names()).toEqual(kept);
    await expectClean();

    await expect(write(db, 'Bob')).rejects.toThrow('UNIQUE');
    await expectClean();

    await sql`pragma max_page_count = 1`.execute(db);
    await expect(write(db, 'A'.repeat(100_000))).rejects.toThrow('disk is full');
    await expectClean();
  });

  test.each(ways)('%s waits out a short lock, while reads and the event loop go on', async (_, write) => {
    const { db, names, other } = await newDatabase();
    other.exec('begin immediate');
    const written = write(db, 'Ann');
    await new Promise(setImmediate);
    expect(await db.selectFrom('players').selectAll().execute()).toEqual([]);
    other.exec('rollback');
    await written;
    expect(await names()).toEqual(['Ann']);
  });

  test('a crowd that waits for a lock tries it no more often than one would', async () => {
    const { db, names, other } = await newDatabase();
    other.exec('begin immediate');
    let statements = 0;
    const interception = intercept(() => void statements++);
    const writes = await Promise.allSettled(Array.from({ length: 50 }, (_, place) => add(db, `P${place}`).execute()));
    interception.mockRestore();
    other.exec('rollback');
    expect(new Set(writes.map(({ reason }) => reason?.code))).toEqual(new Set(['SQLITE_BUSY']));
    // Four for each writer's first try and its clearing up, and a hundred tries between them all.
    expect(statements).toBeLessThanOrEqual(50 * 4 + 100);
    await add(db, 'Ann').execute();
    expect(await names()).toEqual(['Ann']);
  });

  test('a rollback that fails hides no cause, and takes no later write with it', async () => {
    const { db, names } = await newDatabase();
    const failed = db.transaction().execute(async (transaction) => {
      await add(transaction, 'Ann').execute();
      vi.spyOn(Libsql.prototype, 'exec').mockImplementationOnce(() => fail('cannot roll back', 'SQLITE_IOERR'));
      throw new Error('the cause');
    });
    onTestFinished(() => void vi.restoreAllMocks());
    await expect(failed).rejects.toThrow('the cause');
    await add(db, 'Bob').execute();
    expect(await names()).toEqual(['Bob']);
  });

  test('a write is no part of another’s transaction, and nothing follows a rollback that SQLite made', async () => {
    const { db, names } = await newDatabase();
    let lone;
    const failed = db.transaction().execute(async (transaction) => {
      await add(transaction, 'Ann').execute();
      lone = add(db, 'Bob').execute();
      await new Promise(setImmediate);
      await expect(add(transaction, 'Ann').orRollback().execute()).rejects.toThrow('UNIQUE');
      await add(transaction, 'Cy').execute();
    });
    await expect(failed).rejects.toThrow('rolled back');
    await lone;
    expect(await names()).toEqual(['Bob']);
  });
});

describe('at the start', () => {
  /** A data folder as `kill -9` leaves it, with a player in the log. */
  async function crashedFolder() {
    const { folder, db } = await newDatabase();
    await new Players(db).create('Ann');
    const copy = scratchFolder();
    cpSync(folder, copy, { recursive: true });
    return copy;
  }
  const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

  test.each([
    ['cut to 0 bytes', (path) => truncateSync(path, 0), /cut to 0 bytes.*baize restore/],
    ['cut to 1 byte', (path) => truncateSync(path, 1), /cut to 1 byte.*baize restore/],
    ['gone from beside its log', (path) => rmSync(path), /missing, though baize.sqlite-wal.*baize restore/],
  ])('a database that is %s is refused, and its log is kept', async (_, damage, message) => {
    const folder = await crashedFolder();
    damage(join(folder, 'baize.sqlite'));
    const before = filesIn(folder);
    for (const isBeside of [false, true]) await expect(openSqlite(folder, { isBeside })).rejects.toThrow(message);
    await expect(backUp(folder, join(folder, 'backup.sqlite'))).rejects.toThrow(/baize.sqlite .*cut to|no database/);
    expect(filesIn(folder)).toEqual(before);
  });

  test('another program’s database is refused, and so is a restore that broke off', async () => {
    const [foreign, restoring] = [scratchFolder(), scratchFolder()];
    new Libsql(join(foreign, 'baize.sqlite')).exec('create table notes (text)');
    await expect(openSqlite(foreign)).rejects.toThrow('not a Baize database');
    writeFileSync(join(restoring, 'baize.sqlite.partial'), 'a backup');
    await expect(openSqlite(restoring)).rejects.toThrow('though baize.sqlite.partial');
  });

  test('a first start that breaks off leaves nothing in the way of the next', async () => {
    const folder = scratchFolder();
    onTestFinished(() => void delete MIGRATIONS['900-later']);
    MIGRATIONS['900-later'] = { up: () => Promise.reject(new Error('it broke off')) };
    await expect(openSqlite(folder)).rejects.toThrow('it broke off');
    delete MIGRATIONS['900-later'];
    for (const name of ['baize.sqlite.new', 'baize.sqlite.new-journal']) writeFileSync(join(folder, name), 'half');

    const db = await openSqlite(folder);
    await new Players(db).create('Ann');
    await db.destroy();
    expect(readdirSync(folder).filter((name) => /new|before/.test(name))).toEqual([]);
  });
});
