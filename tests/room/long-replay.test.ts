import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { request } from '../../client/net/http.ts';
import { connect } from '../../client/net/index.ts';
import { Timeline } from '../../client/ui/replay/timeline.ts';
import { REPLAYS_AT_ONCE, RowBook } from '../../schema/replay.ts';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { Displays, Viewpoint } from '../../server/replay/positions.ts';
import { History } from '../../server/store/history.ts';
import { Ledger } from '../../server/table/ledger.ts';
import marathon from '../support/marathon-game.ts';
import { must } from '../support/players.ts';
import { startServer } from '../support/server.ts';

let server;
let player;
let code;
const seen = [];

/** Gives the table, with the game over. */
async function playMarathon(moves, onMove = () => {}) {
  const table = await player.create({ game: 'marathon', options: { moves } });
  const send = async (command) => {
    await must(table, command);
    onMove(table.view);
  };
  await send({ type: 'start' });
  for (let move = 0; move < moves; move++) {
    const loose = table.view.cards.filter(({ area }) => area === 'felt');
    const heap = table.view.piles.find(({ area }) => area === 'felt');
    if (move % 20 === 0 && loose.length > 1) await send({ type: 'stackAll', ids: loose.map(({ id }) => id) });
    else if (move % 20 === 10 && heap) await send({ type: 'spread', id: heap.id });
    await send({ type: 'choose', offer: table.view.offers[0].id });
  }
  return table;
}

beforeAll(async () => {
  server = await startServer({ games: [marathon], seed: 'marathon' });
  player = await connect(server.url, { name: 'Ann' });
  const table = await playMarathon(300, (view) => seen.push(view));
  code = table.code;
  await table.leave();
}, 60_000);
afterAll(() => server.close());

const ask = (which = code) => request(player, 'GET', `tables/${which}/replay`);
const byId = (list) => Object.fromEntries(list.map((each) => [each.id, each]));
const essence = ({ cards, piles, things, log, hud, result }) =>
  JSON.parse(JSON.stringify({ cards: byId(cards), piles: byId(piles), things: byId(things), log, hud, result }));

async function pagesOf(which) {
  const pages = [];
  for await (const page of (await History.ofGame(server.services.db, which)).pages()) pages.push(page);
  return pages;
}

test('every step of a game of several pages and snapshots is what its player saw', async () => {
  const pages = await pagesOf(code);
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.flat().filter(({ isSnapshot }) => isSnapshot).length).toBeGreaterThan(1);
  const timeline = new Timeline((await ask()).steps);
  expect(timeline.last).toBe(seen.length - 1);
  for (const [step, view] of [...seen.entries()].reverse()) {
    const builder = new ViewBuilder({ language: 'en' }, () => 0);
    for (const row of new RowBook(timeline.changesTo(step)).rows) builder.put(...row);
    expect(essence(builder.view), `step ${step}`).toEqual(essence(view));
  }
});

test.each([false, true])('the steps are the same wherever the snapshots fall (all cards: %s)', async (showsAll) => {
  const entries = (await pagesOf(code)).flat();
  const ledger = new Ledger();
  const snapshots = entries.map(({ isSnapshot, diff }) => {
    if (isSnapshot) ledger.apply(ledger.snapshot().map(([name, id]) => [name, id, null]));
    ledger.apply(diff);
    return { isSnapshot: true, diff: ledger.snapshot() };
  });
  const { id } = await server.services.players.byToken(player.token);
  const stepsOf = async (history) => {
    const [displays, viewpoint] = [new Displays(marathon), new Viewpoint(id, showsAll)];
    const steps = [];
    for (const entry of history) steps.push(viewpoint.step(entry, (await displays.next([entry]))[0]).sort());
    return steps;
  };
  expect(await stepsOf(entries)).toEqual(await stepsOf(snapshots));
});

test('a player has only so many replays under way, and one whose caller has left is read no further', async () => {
  const { pages } = History.prototype;
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const counts = { begun: 0, pages: 0, ended: 0 };
  const slowed = vi.spyOn(History.prototype, 'pages').mockImplementation(async function* (slices) {
    counts.begun += 1;
    await held;
    try {
      for await (const page of pages.call(this, slices)) {
        counts.pages += 1;
        yield page;
      }
    } finally {
      counts.ended += 1;
    }
  });
  onTestFinished(() => slowed.mockRestore());
  const headers = { authorization: `Bearer ${player.token}` };
  const callers = Array.from({ length: REPLAYS_AT_ONCE }, () =>
    get(`${server.url}api/tables/${code}/replay`, { headers }),
  );
  await expect.poll(() => counts.begun).toBe(REPLAYS_AT_ONCE);
  await expect(ask()).rejects.toMatchObject({ reason: 'rate' });

  await Promise.all(callers.map((caller) => once(caller.destroy(), 'error')));
  slowed.mockRestore();
  await vi.waitFor(ask, { timeout: 20_000 });
  release();
  await expect.poll(() => counts.ended).toBe(REPLAYS_AT_ONCE);
  expect(counts.pages).toBe(0);
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
});

test('a history that the next game has replaced is refused, and one with a gap is called damaged', async () => {
  const { db } = server.services;
  const table = await playMarathon(3);
  onTestFinished(() => table.leave());
  const replaced = await History.ofGame(db, table.code);
  await must(table, { type: 'start' });
  await expect(replaced.pages().next()).rejects.toMatchObject({ reason: 'not-now' });

  for (let move = 0; move < 3; move++) await must(table, { type: 'choose', offer: table.view.offers[0].id });
  const [, { seq }] = await db
    .selectFrom('commits')
    .select('seq')
    .where('code', '=', table.code)
    .orderBy('seq')
    .execute();
  await db.deleteFrom('commits').where('code', '=', table.code).where('seq', '=', seq).execute();
  await expect(ask(table.code)).rejects.toMatchObject({ reason: 'damaged-save' });
});
