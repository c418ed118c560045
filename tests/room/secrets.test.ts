import { expect, test } from 'vitest';
import { render } from '../../schema/text.ts';
import { find, handOf, joinAs, must, seatAll, settled, takeTop } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();
const position = { x: 300, y: 300 };

/** Every view that a table is given from now on. */
function record(table) {
  const views = [table.view];
  table.onChange((view) => views.push(view));
  return views;
}

const lastLines = (...tables) => tables.map((table) => table.view.log.at(-1).message);
const namesOf = (cards) => cards.map((card) => render(['{0}', { card: card.kind }], { language: 'en' }));

test('each kind of area shows what the design says, to its owner, another player and a spectator', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const viv = await joinAs(server.url, 'Viv', ann.code, { spectate: true });
  await must(ann, { type: 'addArea', kind: 'tableau' });
  await must(ann, { type: 'addArea', kind: 'hidden' });
  const [hand, tableau, hidden] = ann.view.areas.filter((area) => area.owner === ann.view.me);
  const cards = [];
  for (const { id } of [tableau, hand, hidden]) cards.push(await takeTop(ann, id, { isOpened: true }));
  await settled(ben, viv);
  expect(cards.map((card) => typeof card.kind)).toEqual(['string', 'string', 'string']);
  for (const { view } of [ben, viv]) {
    expect(cards.map(({ id }) => find(view, id)?.kind)).toEqual([cards[0].kind, null, undefined]);
    expect(JSON.stringify(view)).not.toContain(hidden.id);
  }
  const asked = (id) => ben.send({ type: 'grab', id });
  expect(await asked(cards[2].id)).toEqual(await asked('nothing'));
  expect(await asked(cards[1].id)).toMatchObject({ reason: 'not-yours' });
  await must(ben, { type: 'drop', id: cards[0].id, onto: hand.id, position });
});

test('nothing reaches the others of what is done behind a screen', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  await must(ann, { type: 'addArea', kind: 'hidden' });
  const area = ann.view.areas.at(-1).id;
  const { id } = await takeTop(ann, area, { count: 5 });
  await settled(ben);
  const views = record(ben);
  ben.onSignal((signal) => views.push(signal));
  await must(ann, { type: 'grab', id });
  ann.signal({ type: 'drag', id, at: { area: 'table', position }, isTop: false });
  for (const type of ['open', 'shuffle', 'spread']) await must(ann, { type, id });
  await must(ann, { type: 'addThing', onto: area, piece: { type: 'note', text: 'Bluff' } });
  await settled(ben);
  expect(views.length).toBe(1);
});

test('nothing links a card that was seen to one drawn after a shuffle', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const pile = await takeTop(ann, 'table', { count: 3 });
  const seen = await takeTop(ann, 'table', { isOpened: true, position });
  await must(ann, { type: 'close', id: seen.id });
  await must(ann, { type: 'drop', id: seen.id, onto: pile.id, position });
  await must(ann, { type: 'shuffle', id: pile.id });
  await settled(ben);
  const views = record(ben);
  await must(ann, { type: 'spread', id: pile.id });
  await settled(ben);
  expect(ben.view.cards.map((card) => card.kind)).toEqual([null, null, null, null]);
  expect(JSON.stringify(views)).not.toContain(seen.id);
});

test('a card dragged out of a hand and back, or played face down, is only ever a back to the others', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const views = record(ben);
  const { id: stock } = ann.view.piles[0];
  await must(ann, { type: 'deal', id: stock, count: 3, to: [ann.view.me] });
  const first = () => handOf(ann.view)[0].id;
  await must(ann, { type: 'grab', id: first() });
  ann.signal({ type: 'drag', id: first(), at: { area: 'table', position }, isTop: false });
  await must(ann, { type: 'drop', id: first(), onto: `hand:${ann.view.me}`, position });
  await must(ann, { type: 'drop', id: first(), onto: 'table', position, isOpened: false });
  await must(ann, { type: 'drop', id: first(), onto: stock, position });
  await settled(ben);
  const shown = views.flatMap((view) => [
    ...view.cards.map((card) => card.kind),
    ...view.piles.map((pile) => pile.top.kind),
    ...view.log.flatMap((line) => line.cards),
  ]);
  expect(new Set(shown)).toEqual(new Set([null]));
  const last = handOf(ann.view)[0];
  await must(ann, { type: 'drop', id: last.id, onto: 'table', position });
  await settled(ben);
  expect(find(ben.view, last.id).kind).toBe(last.kind);
});

test.each(['drop', 'sort'])('after a %s in a hand, nothing marks the card that was seen to enter it', async (type) => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const hand = `hand:${ann.view.me}`;
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 4, to: [ann.view.me] });
  const seen = await takeTop(ann, 'table', { isOpened: true });
  await must(ann, { type: 'rotateAll', ids: [seen.id], degrees: 90 });
  await must(ann, { type: 'drop', id: seen.id, onto: hand, position });
  await settled(ben);
  const before = handOf(ben.view, ann.view.me);
  await must(ann, type === 'sort' ? { type, id: hand } : { type, id: seen.id, onto: hand, position: { x: 2.5, y: 0 } });
  await settled(ben);
  const after = handOf(ben.view, ann.view.me);
  expect(after.filter((card) => before.some(({ id }) => id === card.id))).toEqual([]);
  expect(after.map(({ id, ...rest }) => rest)).toEqual(before.map(({ id, ...rest }) => rest));
});

test('a peek and a search show faces to the looker alone, and the log tells everyone', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const { id } = ann.view.piles[0];
  const { faces } = await must(ann, { type: 'peek', id });
  await settled(ben);
  expect(lastLines(ann, ben)).toEqual([`Ann peeked at ${namesOf([{ kind: faces[0] }])}`, 'Ann peeked at a card']);
  expect((await must(ben, { type: 'search', id })).faces.slice(0, 1)).toEqual(faces);
  await settled(ann);
  expect(lastLines(ann)).toEqual(['Ben searched a pile of 54']);
});

test('a card shown to one player is named to those two alone', async () => {
  const [ann, ben, cy] = await seatAll(server.url, ['Ann', 'Ben', 'Cy']);
  const card = await takeTop(ann, `hand:${ann.view.me}`);
  await must(ann, { type: 'show', id: card.id, to: ben.view.me });
  await settled(ben, cy);
  const line = `Ann showed ${namesOf([card])} to Ben`;
  expect(lastLines(ann, ben, cy)).toEqual([line, line, 'Ann showed a card to Ben']);
});

test('a hand that is held out gives one card, blind, to that player alone', async () => {
  const [ann, ben, cy] = await seatAll(server.url, ['Ann', 'Ben', 'Cy']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 3, to: [ann.view.me] });
  await must(ann, { type: 'holdOut', id: `hand:${ann.view.me}`, to: ben.view.me });
  const [one, two] = handOf(ann.view);
  const take = (table, { id }) => table.send({ type: 'drop', id, onto: `hand:${table.view.me}`, position });
  expect(await take(cy, one)).toMatchObject({ reason: 'not-yours' });
  expect(await ben.send({ type: 'peek', id: one.id })).toMatchObject({ reason: 'not-yours' });
  expect(await take(ben, one)).toEqual({ ok: true });
  expect(await take(ben, two)).toMatchObject({ reason: 'not-yours' });
  await settled(cy);
  expect([handOf(ben.view)[0].kind, ...lastLines(cy)]).toEqual([one.kind, 'Ben took a card from Ann']);
});
