import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'baize/client';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { Reader } from '../../server/decks/service/reader.ts';
import { type Files, picture, toFiles, zip } from '../support/deck-files.ts';
import { countCards, joinAs, leaveAfterTest, must, seatAll, settled } from '../support/players.ts';
import { startServer } from '../support/server.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const WOLVES = {
  'wolves.zip': zip({
    'cards.csv': '이름,매수\n늑대,2\n예언자,1',
    '늑대.png': await picture('red', 1000, 1400),
    'back.png': await picture('blue'),
  }),
};

function send(table, route: string, files: Files | null, query: { upload?: string; choices?: object } = {}) {
  const form = new FormData();
  for (const { name, bytes } of toFiles(files ?? {})) form.append('file', new Blob([bytes]), name);
  const search = new URLSearchParams({ ...query, choices: JSON.stringify(query.choices ?? {}) });
  return request(table.player, 'POST', `tables/${table.code}/${route}?${search}`, files ? form : undefined);
}

const kindNamed = (view, name: string) => Object.values(view.kinds).find((kind) => kind.name === name);
const fetchPicture = ({ url }) => fetch(server.url + url);
const countPictures = async () => (await server.services.db.selectFrom('pictures').select('id').execute()).length;

async function startFrom(player, id: string) {
  const { code } = await request(player, 'POST', `templates/${id}/tables`, {});
  return leaveAfterTest(await player.join(code));
}

test('a preview changes nothing, and its files can be imported with other choices without being sent again', async () => {
  const [ann, bo] = await seatAll(server.url, ['Ann', 'Bo']);
  const preview = await send(bo, 'decks/preview', WOLVES);
  expect(preview).toMatchObject({ total: 3, distinct: 2, error: null, findings: { back: 'back.png' } });
  expect(Object.keys(preview.thumbnails)).toEqual(['back.png', '늑대.png']);
  await settled(ann);
  expect(countCards(ann.view)).toBe(54);

  await send(bo, 'decks', null, { upload: preview.upload, choices: { columns: { count: null } } });
  await settled(ann);
  expect(countCards(ann.view)).toBe(56);
  await expect(send(bo, 'decks', null, { upload: 'other' })).rejects.toMatchObject({ reason: 'upload-gone' });
});

test('an unreadable file’s preview has the cause, and the columns to choose from', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const preview = await send(ann, 'decks/preview', { 'a.csv': 'name,count\nImp,{0}' }, { choices: { language: 'ja' } });
  expect(preview).toMatchObject({
    error: expect.stringMatching(/^2行目.*「\{0\}」/),
    findings: { columns: { labels: ['name', 'count'] } },
  });
});

test('pictures are resized, outlive a restart, and go with their table', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  await send(ann, 'decks', WOLVES);
  await settled(ann);
  const wolf = kindNamed(ann.view, '늑대').picture;
  await ann.leave();
  await server.restart();
  const response = await fetchPicture(wolf);
  expect(response.headers.get('content-type')).toBe('image/webp');
  expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({ height: 720 });
  await must(leaveAfterTest(await ann.player.join(ann.code)), { type: 'deleteTable' });
  expect((await fetchPicture(wolf)).status).toBe(404);
});

test('a deck that is refused leaves no card and no picture', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const watcher = await joinAs(server.url, 'Cy', ann.code, { spectate: true });
  const before = await countPictures();
  await expect(send(watcher, 'decks', WOLVES)).rejects.toMatchObject({ reason: 'spectator' });
  await expect(send(ann, 'decks', { 'Imp x1200.png': await picture('red') })).rejects.toMatchObject({
    reason: 'too-many-cards',
  });
  await expect(send(ann, 'decks', { 'a.png': 'text' })).rejects.toThrow('a.png cannot be read as a picture');
  await expect(request(ann.player, 'POST', `tables/${ann.code}/decks`, { not: 'a form' })).rejects.toThrow('multipart');
  await settled(ann);
  expect([countCards(ann.view), await countPictures()]).toEqual([54, before]);
});

test('an upload over the limit is refused, though it does not say its length', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const body = ReadableStream.from(Array(DECK_LIMITS.uploadBytes / 1e6 + 2).fill(new Uint8Array(1e6)));
  const headers = { authorization: `Bearer ${ann.player.token}` };
  const response = await fetch(`${server.url}api/tables/${ann.code}/decks`, {
    method: 'POST',
    headers,
    body,
    duplex: 'half',
  });
  expect(response.status).toBe(413);
});

test('the server fetches no URL of a deck, nor one inside a picture', async () => {
  const asked = [];
  const site = createServer((call, reply) => reply.end(String(asked.push(call.url))));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close());
  const url = `http://127.0.0.1:${site.address().port}/imp.png`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70"><image href="${url}" width="50" height="70"/></svg>`;
  const [ann] = await seatAll(server.url, ['Ann']);
  const files = { 'a.csv': `name,image\nImp,${url}\nElf,elf.svg`, 'elf.svg': svg };
  await send(ann, 'decks/preview', files);
  await send(ann, 'decks', files);
  await settled(ann);
  expect(kindNamed(ann.view, 'Imp').picture).toEqual({ url });
  expect((await fetchPicture(kindNamed(ann.view, 'Elf').picture)).ok).toBe(true);
  expect(asked).toEqual([]);
});

test('a reading that runs out of time is stopped, and so is the one behind it, each with its own answer', async () => {
  const reader = new Reader(1);
  const readings = [1, 2].map(() => reader.run('preview', { upload: 'none' }, {}).catch((error) => error.reason));
  expect(await Promise.all(readings)).toEqual(['too-costly', 'too-costly']);
});

describe('a template', () => {
  async function tableWithDeck() {
    const [ann, bo] = await seatAll(server.url, ['Ann', 'Bo']);
    await send(ann, 'decks', WOLVES);
    await must(ann, { type: 'addThing', onto: 'table', piece: { type: 'chips', label: 'Pot', value: 40 } });
    const save = () => request(ann.player, 'POST', 'templates', { table: ann.code, name: '늑대의 밤' });
    return { ann, bo, save, download: (id: string) => request(ann.player, 'GET', `templates/${id}/file`) };
  }

  test('starts new tables after its own is deleted, and its pictures go with the last of them', async () => {
    const { ann, bo, save } = await tableWithDeck();
    const saved = await save();
    expect(await request(ann.player, 'GET', 'templates')).toEqual([{ id: saved.id, name: '늑대의 밤', cards: 57 }]);
    await expect(startFrom(bo.player, saved.id)).rejects.toMatchObject({ reason: 'not-found' });
    await request(bo.player, 'DELETE', `templates/${saved.id}`);
    await must(ann, { type: 'deleteTable' });

    const next = await startFrom(ann.player, saved.id);
    await request(ann.player, 'DELETE', `templates/${saved.id}`);
    const wolf = kindNamed(next.view, '늑대').picture;
    expect([countCards(next.view), next.view.things[0].piece.value, (await fetchPicture(wolf)).status]).toEqual([
      57, 40, 200,
    ]);
    await must(next, { type: 'deleteTable' });
    expect((await fetchPicture(wolf)).status).toBe(404);
  });

  test('is the same file whichever cards are in the hands, and in whatever order the piles are', async () => {
    const { ann, save, download } = await tableWithDeck();
    const before = await download((await save()).id);
    const deck = ann.view.piles.find((pile) => pile.count === 54);
    await must(ann, { type: 'shuffle', id: deck.id });
    await must(ann, { type: 'deal', id: deck.id, count: 5 });
    expect(await download((await save()).id)).toEqual(before);
  });

  test('opens from its file, with pictures of its own', async () => {
    const { ann, save, download } = await tableWithDeck();
    const file = await download((await save()).id);
    const player = await connect(server.url);
    const table = await startFrom(player, (await request(player, 'POST', 'templates/file', file)).id);
    const wolf = kindNamed(table.view, '늑대').picture;
    expect(wolf).not.toEqual(kindNamed(ann.view, '늑대').picture);
    expect([countCards(table.view), (await fetchPicture(wolf)).status]).toEqual([57, 200]);
  });

  const fixture = JSON.parse(readFileSync(new URL('../fixtures/saves/template-1.baize', import.meta.url), 'utf8'));

  test('in format 1 still opens', async () => {
    const player = await connect(server.url);
    const { view } = await startFrom(player, (await request(player, 'POST', 'templates/file', fixture)).id);
    expect(view.piles.map((pile) => pile.count)).toEqual([3]);
    expect(view.cards).toMatchObject([{ kind: 'AS', rotation: 90, position: { x: 100, y: 90 } }]);
    expect([view.areas.map((area) => area.name), view.things[0].piece.label]).toEqual([
      expect.arrayContaining(['Village']),
      'Day',
    ]);
    expect((await fetchPicture(kindNamed(view, '늑대').picture)).status).toBe(200);
  });

  test.each([
    [{ format: 2 }, 'from a later Baize'],
    [{ furnishing: {} }, 'not a template that Baize saved (furnishing.kinds'],
    [{ pictures: { wolf: 'AAAA' } }, 'wolf cannot be read as a picture'],
  ])('with %j is refused, and nothing is kept', async (change, message) => {
    const player = await connect(server.url);
    await expect(request(player, 'POST', 'templates/file', { ...fixture, ...change })).rejects.toThrow(message);
    expect(await request(player, 'GET', 'templates')).toEqual([]);
  });
});
