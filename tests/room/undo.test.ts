import { expect, test } from 'vitest';
import { handOf, must, seatAll, settled, takeTop } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();
const position = { x: 300, y: 300 };

const undo = { type: 'undo' };

test('a player takes back their own last moves alone, one at a time', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const card = await takeTop(ann, 'table');
  await must(ann, { type: 'drop', id: card.id, onto: 'table', position });
  expect(await ben.send(undo)).toMatchObject({ reason: 'nothing-to-undo' });
  await must(ann, undo);
  expect(ann.view.cards).toEqual([card]);
  await must(ann, undo);
  expect([ann.view.cards, ann.view.piles[0].count]).toEqual([[], 54]);
  expect(await ann.send(undo)).toMatchObject({ reason: 'nothing-to-undo' });
});

test.each([
  ['a draw', ({ me, piles }) => ({ type: 'take', id: piles[0].id, onto: `hand:${me}`, position }), 'Ann took a card'],
  ['a peek', ({ piles }) => ({ type: 'peek', id: piles[0].id }), 'Ann peeked at a card'],
  ['a search', ({ piles }) => ({ type: 'search', id: piles[0].id }), 'Ann searched a pile of 54'],
  ['turning a pile up', ({ piles }) => ({ type: 'open', id: piles[0].id }), 'Ann turned up 54 cards'],
  ['a shuffle', ({ piles }) => ({ type: 'shuffle', id: piles[0].id }), 'Ann shuffled 54 cards'],
  ['a roll', ({ things }) => ({ type: 'roll', id: things[0].id }), 'on a d6'],
])('%s cannot be taken back alone, and stays in the log when all agree', async (_, commandFor, line) => {
  const [ann, ben, cy] = await seatAll(server.url, ['Ann', 'Ben', 'Cy']);
  await must(ben, { type: 'addThing', onto: 'table', piece: { type: 'die', sides: 6, value: 1, rolls: 0 } });
  await settled(ann);
  const { cards, piles, things } = ann.view;
  await must(ann, commandFor(ann.view));
  expect(await ann.send(undo)).toMatchObject({ reason: 'needs-consent' });
  await must(ann, { type: 'askUndo' });
  expect(await ann.send({ type: 'answerUndo', agrees: true })).toMatchObject({ ok: false });
  await must(ben, { type: 'answerUndo', agrees: true });
  expect(ben.view.undoRequest).toEqual({
    seat: ann.view.me,
    moves: 1,
    move: expect.stringMatching(/^Ann /),
    waitingFor: [cy.view.me],
  });
  await must(cy, { type: 'answerUndo', agrees: true });
  expect(cy.view).toMatchObject({ cards, piles, things, undoRequest: null });
  expect(cy.view.log.slice(-2).map(({ message }) => message)).toEqual([
    expect.stringContaining(line),
    'Ann took back a move',
  ]);
});

test('another player’s later move needs consent, and one refusal ends the request', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  await takeTop(ann, 'table');
  await settled(ben);
  await takeTop(ben, 'table', { position });
  expect(await ann.send(undo)).toMatchObject({ reason: 'needs-consent' });
  await must(ann, { type: 'askUndo' });
  expect(ann.view.undoRequest.moves).toBe(2);
  await must(ben, { type: 'answerUndo', agrees: false });
  expect([ben.view.undoRequest, ben.view.cards.length]).toEqual([null, 2]);
});

test('a card played from a hand can be taken back, though others have sorted theirs since', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 3 });
  const hand = handOf(ann.view);
  await must(ann, { type: 'drop', id: hand[1].id, onto: 'table', position });
  await must(ben, { type: 'sort', id: `hand:${ben.view.me}` });
  await must(ann, undo);
  expect(handOf(ann.view).map((card) => card.kind)).toEqual(hand.map((card) => card.kind));
});

test('a shuffle that is taken back and made again comes out differently', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const { id } = ann.view.piles[0];
  const orders = new Set();
  for (let round = 0; round < 2; round++) {
    await must(ann, { type: 'shuffle', id });
    orders.add(String((await must(ann, { type: 'search', id })).faces));
    await must(ann, undo);
    await must(ann, undo);
  }
  expect(orders.size).toBe(2);
});
