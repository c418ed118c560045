import { connect } from 'baize/client';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { picture } from '../support/deck-files.ts';
import { countCards, leaveAfterTest, seatAll } from '../support/players.ts';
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
  const { view } = await startFrom(await connect(server.url, { name: '민수' }), 'blackjack', query);
  expect(view.things.map(({ piece }) => piece.label)).toContain('뱅크');
});

test('only the host lays a picture as the felt, which is drawn anew and travels in a template’s file', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const form = new FormData();
  form.append('file', new Blob([await picture('brown', 3200, 1600)]), 'oak.png');
  await expect(request(ben.player, 'POST', `tables/${ann.code}/felt`, form)).rejects.toMatchObject({
    reason: 'not-host',
  });
  await request(ann.player, 'POST', `tables/${ann.code}/felt`, form);
  const { id } = await request(ann.player, 'POST', 'templates', { table: ann.code, name: 'Oak' });
  const copy = await request(
    ben.player,
    'POST',
    'templates/file',
    await request(ann.player, 'GET', `templates/${id}/file`),
  );
  const { url } = (await startFrom(ben.player, copy.id)).view.settings.felt;
  const bytes = await (await fetch(server.url + url)).arrayBuffer();
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 1600, height: 800 });
});
