import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { Accounts } from '../../server/lobby/accounts.ts';
import { countStored, listTables } from '../../server/store/inventory.ts';
import { holdPictures, storePictures } from '../../server/store/pictures.ts';
import { Players } from '../../server/store/players.ts';
import { prune } from '../../server/store/prune.ts';
import { planPrune } from '../../server/store/prune-plan.ts';
import { recordVisit } from '../../server/store/visits.ts';

export const DAY = 86_400_000;

/** As if everything so far had happened so many days ago. */
export async function age(db, days) {
  const then = Date.now() - days * DAY;
  await sql`update commits set saved_at = ${then}`.execute(db);
  await sql`update table_visits set visited_at = ${then}`.execute(db);
  await sql`update players set seen_at = ${then}`.execute(db);
}

async function addTable(db, code, seated, entries = 1) {
  const rows = Array.from({ length: entries }, (_, place) => ({
    code,
    seq: place + 1,
    type: place % 250 === 0 ? 'snapshot' : 'diff',
    format: 1,
    saved_at: 0,
    checksum: 0,
    body: '[]',
  }));
  await db.insertInto('commits').values(rows).execute();
  for (const { id, name } of seated)
    await db
      .insertInto('seats')
      .values({ player: id, code, game: 'freeform', names: JSON.stringify([name]) })
      .execute();
}

/** Two tables and five players, all last used 100 days ago, but for a look at KEPT and a request by `recent`. */
async function fill(db) {
  const players = new Players(db);
  const people = {};
  for (const name of ['member', 'seated', 'recent', 'gone', 'collector']) people[name] = await players.create(name);
  await new Accounts(db).signUpAs(people.member.id, { issuer: 'https://example.org', subject: '1' });
  await addTable(db, 'OLD', [people.gone], 600);
  await addTable(db, 'KEPT', [people.seated]);
  for (const name of ['member', 'collector']) {
    const template = { id: `of ${name}`, player: people[name].id, name, cards: 0, saved_at: 0, body: '{}' };
    await db.insertInto('templates').values(template).execute();
  }
  const store = (holder, ...ids) => storePictures(db, holder, new Map(ids.map((id) => [id, new Uint8Array(10)])));
  await store('OLD', 'old', 'also in a table', 'also in a template');
  await store('of collector', 'collected');
  await store('NEVER MADE', 'stray');
  await holdPictures(db, 'KEPT', ['also in a table']);
  await holdPictures(db, 'of member', ['also in a template']);
  await age(db, 100);
  await recordVisit(db, 'KEPT');
  await players.byToken(people.recent.token);
  return people;
}

const column = async (db, table, name) =>
  (await db.selectFrom(table).select(name).distinct().execute()).map((row) => row[name]).sort();

/** What holds on both databases. `open` gives an empty one. */
export function testPruning(open) {
  const cutoff = Date.now() - 90 * DAY;

  test('a prune deletes just what was planned, and keeps accounts, seated or recent guests, and pictures in use', async () => {
    const db = await open();
    await fill(db);
    const plan = await planPrune(db, cutoff);
    expect(await countStored(db)).toEqual({ accounts: 1, guests: 4, templates: 2, pictures: 5, pictureBytes: 50 });
    expect(plan.tables).toMatchObject([{ code: 'OLD', game: 'freeform', names: ['gone'], bytes: 1200 }]);
    expect(plan.pictures.map(({ id }) => id)).toEqual(['collected', 'old', 'stray']);

    expect(await prune(db, plan, cutoff)).toEqual(plan);
    expect(await column(db, 'players', 'name')).toEqual(['member', 'recent', 'seated']);
    expect(await column(db, 'commits', 'code')).toEqual(['KEPT']);
    expect(await column(db, 'seats', 'code')).toEqual(['KEPT']);
    expect(await column(db, 'templates', 'id')).toEqual(['of member']);
    expect(await column(db, 'pictures', 'id')).toEqual(['also in a table', 'also in a template']);
    expect(await column(db, 'picture_holders', 'holder')).toEqual(['KEPT', 'of member']);
    expect(await column(db, 'leases', 'code')).toEqual([]);
    expect(await planPrune(db, cutoff)).toEqual({ tables: [], guests: [], pictures: [] });
  });

  test.each([
    ['is opened', (db) => recordVisit(db, 'OLD')],
    ['is played at', (db) => sql`update commits set saved_at = ${Date.now()} where seq = 600`.execute(db)],
    [
      'is loaded under a lease',
      async (db) => {
        await sql`insert into processes values ('server', current_timestamp)`.execute(db);
        await sql`insert into leases values ('OLD', 'server', 'fence')`.execute(db);
      },
    ],
  ])('a table that %s after the plan is spared whole, as is a guest who comes back', async (_, use) => {
    const db = await open();
    const { collector } = await fill(db);
    const plan = await planPrune(db, cutoff);
    await use(db);
    await new Players(db).byToken(collector.token);
    const left = { tables: [], guests: [], pictures: [{ id: 'stray', size: 10 }] };
    expect(await planPrune(db, cutoff)).toEqual(left);
    expect(await prune(db, plan, cutoff)).toEqual(left);
    expect((await listTables(db)).find(({ code }) => code === 'OLD').bytes).toBe(1200);
  });
}
