import { expect, test } from 'vitest';
import { find, must, seatAll, settled, takeTop } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();
const position = { x: 300, y: 300 };

async function add(table, piece, onto = 'table') {
  const known = table.view.things;
  await must(table, { type: 'addThing', piece, onto });
  return table.view.things.find(({ id }) => !known.some((thing) => thing.id === id)).id;
}

const values = (table) => table.view.things.map(({ piece }) => piece.value).sort((a, b) => a - b);

test('chips split and merge without changing their sum', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const stack = await add(ann, { type: 'chips', label: 'Ann', value: 100 });
  const pot = await add(ann, { type: 'chips', label: 'Pot', value: 0 });
  await must(ann, { type: 'take', id: stack, count: 30, onto: pot, position });
  await must(ann, { type: 'take', id: stack, count: 5, onto: 'table', position });
  expect(values(ann)).toEqual([5, 30, 65]);
  expect(await ann.send({ type: 'take', id: pot, count: 31, onto: 'table', position })).toMatchObject({
    message: 'That needs 31 chips; this stack has 30.',
  });
  await must(ann, { type: 'drop', id: ann.view.things.find(({ piece }) => piece.value === 5).id, onto: pot, position });
  await must(ann, { type: 'drop', id: pot, onto: stack, position });
  expect(values(ann)).toEqual([0, 100]);
});

test('the log follows chips from stack to stack, but does not name one behind a screen', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  await must(ann, { type: 'addArea', kind: 'hidden' });
  const savings = await add(ann, { type: 'chips', label: 'Savings', value: 50 }, ann.view.areas.at(-1).id);
  const stack = await add(ann, { type: 'chips', label: 'Red', value: 100 });
  const pot = await add(ann, { type: 'chips', label: 'Pot', value: 0 });
  await must(ann, { type: 'take', id: stack, count: 30, onto: pot, position });
  await must(ann, { type: 'take', id: savings, count: 5, onto: pot, position });
  await must(ben, { type: 'remove', id: pot });
  expect(ben.view.log.slice(-5).map(({ message }) => message.replace(/\p{Cf}/gu, ''))).toEqual([
    'Ann added chips “Red” (100)',
    'Ann added chips “Pot” (0)',
    'Ann moved 30 from Red to Pot',
    'Ann moved 5 from a stack of chips to Pot',
    'Ben put away chips “Pot” (35)',
  ]);
});

test('only the server decides what a die shows', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const loaded = { type: 'die', sides: 4, value: 4, rolls: 9 };
  const id = await add(ann, loaded);
  await must(ann, { type: 'editThing', id, piece: loaded });
  expect(ann.view.things[0].piece).toMatchObject({ value: 1, rolls: 0 });
  const rolled = new Set();
  while (rolled.size < 4) {
    await must(ann, { type: 'roll', id });
    rolled.add(values(ann)[0]);
  }
  expect([...rolled].sort()).toEqual([1, 2, 3, 4]);
});

test('two who change a counter at once both count', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const id = await add(ann, { type: 'counter', label: 'Life', value: 20 });
  await Promise.all([must(ann, { type: 'adjust', id, by: -3 }), must(ben, { type: 'adjust', id, by: 1 })]);
  await settled(ann);
  expect(values(ann)).toEqual([18]);
});

test('the host adds and sizes named areas, and what lies in one stays inside', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  expect(await ben.send({ type: 'addArea', kind: 'common' })).toMatchObject({ reason: 'not-host' });
  await must(ann, { type: 'addArea', kind: 'common', name: 'River', size: { width: 600, height: 200 } });
  const { id } = ann.view.areas.at(-1);
  const card = await takeTop(ann, id, { position: { x: 500, y: 100 } });
  await must(ann, { type: 'editArea', id, size: { width: 200, height: 200 } });
  expect(find(ann.view, card.id).position).toEqual({ x: 130, y: 100 });
  expect(await ann.send({ type: 'remove', id })).toMatchObject({ reason: 'not-empty' });
  expect(await ann.send({ type: 'remove', id: 'table' })).toMatchObject({ reason: 'fixed-area' });
});

test('piles of several decks carry their names, also after they are gathered', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const { id } = await server.services.players.byToken(ann.player.token);
  const decks = ['Main', 'Sideboard'].map((name) => ({ name, back: null, cards: ['AS', 'KH'] }));
  await server.services.tables.addContents(ann.code, id, { kinds: [], decks });
  await must(ann, { type: 'chat', text: 'Ready' });
  const names = () => ann.view.piles.map((pile) => pile.name).sort();
  expect(names()).toEqual(['Main', 'Sideboard', null]);
  await must(ann, { type: 'gather' });
  expect(names()).toEqual(['Main', 'Sideboard', null]);
});
