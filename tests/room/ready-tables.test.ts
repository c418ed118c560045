import { connect } from 'baize/client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { countCards, leaveAfterTest } from '../support/players.ts';
import { startServer } from '../support/server.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

async function startFrom(player, id: string, query = '') {
  const { code } = await request(player, 'POST', `templates/${id}/tables${query}`, {});
  return leaveAfterTest(await player.join(code));
}

test.each([
  ['poker', 52],
  ['rummy', 52],
  ['blackjack', 208],
  ['tricks', 52],
  ['two-packs', 108],
  ['bare', 0],
])('the ready table %s has %i cards, and its file opens as any template does', async (id, cards) => {
  const player = await connect(server.url, { name: 'Ann' });
  const { view } = await startFrom(player, id);
  expect([view.game, countCards(view)]).toEqual(['freeform', cards]);
  const copy = await request(player, 'POST', 'templates/file', await request(player, 'GET', `templates/${id}/file`));
  const again = (await startFrom(player, copy.id)).view;
  expect([countCards(again), again.things.length]).toEqual([cards, view.things.length]);
});

test('a ready table is labelled in its host’s language', async () => {
  const query = `?${new URLSearchParams({ choices: '{"language":"ko"}' })}`;
  const { view } = await startFrom(await connect(server.url, { name: '민수' }), 'poker', query);
  expect(view.things.map(({ piece }) => piece.label)).toContain('팟');
});
