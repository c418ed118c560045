import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SEARCHES } from '../../server/bots/search-thread.ts';
import { must, seatAll, until } from '../support/players.ts';
import { startServer } from '../support/server.ts';

/** Each seat presses one of 30 buttons, and wins if it was number 17. `inThread` runs only on the search's thread. */
const buttons = (id, inThread) => `
  import { isMainThread } from 'node:worker_threads';
  import { defineGame, pile, standardDeck, z } from 'baize/rules';
  import { existsSync } from 'node:fs';
  export default defineGame({
    id: '${id}', name: 'Buttons', version: 1, seats: { min: 2, max: 2 }, deck: standardDeck().slice(0, 1),
    areas: { stock: pile() }, state: z.array(z.int()),
  }).rules({
    setup: () => [],
    *offers(t) {
      if (!isMainThread) { ${inThread} }
      for (let number = 0; number < 30; number++) {
        yield t.seat(t.state.length).press(String(number), () => {
          if (t.state.push(number) === 2) t.end(t.seats.filter(({ index }) => t.state[index] === 17));
        });
      }
    },
  });`;

const folder = mkdtempSync(join(tmpdir(), 'baize-search-'));
const mended = join(folder, 'mended');
let server;
beforeAll(async () => {
  const games = {
    sound: '',
    looping: 'for (;;);',
    exiting: 'process.exit(1);',
    unlucky: `if (!existsSync(${JSON.stringify(mended)})) process.exit(1);`,
  };
  const paths = Object.entries(games).map(([id, inThread]) => {
    writeFileSync(join(folder, `${id}.ts`), buttons(id, inThread));
    return join(folder, `${id}.ts`);
  });
  server = await startServer({ paths });
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

async function started(game) {
  const [table] = await seatAll(server.url, ['Ann'], { game });
  await must(table, { type: 'start' });
  return table;
}

test.each(['looping', 'exiting'])('a game goes on when its rules are %s in the search’s thread', async (game) => {
  const table = await started(game);
  await must(table, { type: 'choose', offer: table.view.offers[0].id });
  expect((await until(table, (view) => view.result)).pause).toBeNull();
});

test('a hint is the search’s move, once the host allows hints', async () => {
  const table = await started('sound');
  expect(await table.send({ type: 'hint' })).toMatchObject({ reason: 'no-hints' });
  await must(table, { type: 'configure', allowsHints: true });
  const hinted = async () => {
    const { offer } = await must(table, { type: 'hint' });
    return table.view.offers.find(({ id }) => id === offer).label;
  };
  // Its budget is time, which a busy machine may not give it. Three in a row are no accident.
  await expect.poll(async () => [await hinted(), await hinted(), await hinted()]).toEqual(['17', '17', '17']);
  expect(table.view.setup.bot).toBe('search');
});

test('when the search cannot run there is no hint, rather than a random one', async () => {
  const table = await started('exiting');
  await must(table, { type: 'configure', allowsHints: true });
  expect(await table.send({ type: 'hint' })).toMatchObject({ ok: false });
});

test('a game whose search has failed is tried again later', async () => {
  const table = await started('unlucky');
  await must(table, { type: 'configure', allowsHints: true });
  const hasHint = async () => (await table.send({ type: 'hint' })).ok;
  expect(await hasHint()).toBe(false);
  writeFileSync(mended, '');
  expect(await hasHint()).toBe(false);
  const { retryAfter } = SEARCHES;
  onTestFinished(() => Object.assign(SEARCHES, { retryAfter }));
  SEARCHES.retryAfter = 0;
  expect(await hasHint()).toBe(true);
});
