import { expect, test } from 'vitest';
import { countCards, find, handOf, must, seatAll, settled, takeTop } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();
const position = { x: 300, y: 300 };

const kindsOf = (cards) => cards.map((card) => card.kind);
const search = async (table, id) => (await must(table, { type: 'search', id })).faces;

test('of two who grab one card at once, one gets it and the other is shown who', async () => {
  const tables = await seatAll(server.url, ['Ann', 'Ben']);
  const { id } = await takeTop(tables[0], 'table');
  const replies = await Promise.all(tables.map((table) => table.send({ type: 'grab', id })));
  const winner = replies.findIndex((reply) => reply.ok);
  expect(replies[1 - winner]).toEqual({
    ok: false,
    reason: 'locked',
    message: `${['Ann', 'Ben'][winner]} is holding that.`,
  });
  expect(find(tables[1 - winner].view, id).lockedBy).toBe(tables[winner].view.me);
});

test('of two who each take 2 from three cards, one gets two and the other a refusal', async () => {
  const tables = await seatAll(server.url, ['Ann', 'Ben']);
  const { id } = await takeTop(tables[0], 'table', { count: 3 });
  const replies = await Promise.all(
    tables.map((table) => table.send({ type: 'take', id, count: 2, onto: `hand:${table.view.me}`, position })),
  );
  await settled(...tables);
  expect(tables.map((table, place) => [replies[place].ok, handOf(table.view).length]).sort()).toEqual([
    [false, 0],
    [true, 2],
  ]);
  expect(countCards(tables[0].view)).toBe(54);
});

test('nothing can be done to a pile that another player holds', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const { id } = ann.view.piles[0];
  await must(ann, { type: 'grab', id });
  const commands = [
    ...['shuffle', 'spread', 'reverse', 'open', 'close', 'cut', 'peek', 'search', 'remove', 'release'].map((type) => ({
      type,
      id,
    })),
    { type: 'deal', id, count: 1 },
    { type: 'take', id, onto: 'table', position },
    { type: 'drop', id, onto: 'table', position },
    { type: 'gather' },
  ];
  for (const command of commands) expect(await ben.send(command), command.type).toMatchObject({ reason: 'locked' });
  await must(ann, { type: 'shuffle', id });
  expect(ann.view.piles[0].lockedBy).toBe(ann.view.me);
});

test('a drop on a pile that is held, or has gone, is refused and moves nothing', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const pile = await takeTop(ann, 'table', { count: 3 });
  const card = await takeTop(ann, 'table', { position });
  const drop = { type: 'drop', id: card.id, onto: pile.id, position };
  await must(ben, { type: 'grab', id: pile.id });
  expect(await ann.send(drop)).toMatchObject({ reason: 'locked' });
  await must(ben, { type: 'spread', id: pile.id });
  expect(await ann.send(drop)).toMatchObject({ reason: 'gone' });
  expect(find(ann.view, card.id)).toEqual(card);
});

test('a pile dropped on itself, or two on each other at once, leave every card', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  await takeTop(ann, 'table', { count: 10 });
  const [a, b] = ann.view.piles.map((pile) => pile.id);
  expect(await ann.send({ type: 'drop', id: a, onto: a, position })).toMatchObject({ reason: 'onto-itself' });
  const replies = await Promise.all([
    ann.send({ type: 'drop', id: a, onto: b, position }),
    ben.send({ type: 'drop', id: b, onto: a, position }),
  ]);
  await settled(ann);
  expect(replies.map((reply) => reply.ok).sort()).toEqual([false, true]);
  expect([ann.view.cards, ann.view.piles.map((pile) => pile.count)]).toEqual([[], [54]]);
});

test('dealing 5 each to 4 from 18 cards says how many there are, and moves none', async () => {
  const [ann] = await seatAll(server.url, [...'ABCD']);
  const { id } = await takeTop(ann, 'table', { count: 18 });
  const before = ann.view;
  expect(await ann.send({ type: 'deal', id, count: 5 })).toEqual({
    ok: false,
    reason: 'too-few-cards',
    message: 'That needs 20 cards; this pile has 18.',
  });
  expect(ann.view).toBe(before);
});

test('a drop off the table, or at no number, is refused; one on the edge stays whole inside', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const card = await takeTop(ann, 'table');
  for (const x of [-1, 901, 1e308, Number.NaN, Number.POSITIVE_INFINITY, '5', null]) {
    const reply = await ann.send({ type: 'drop', id: card.id, onto: 'table', position: { x, y: 100 } });
    expect(reply.reason).toBe(Number.isFinite(x) ? 'outside' : 'malformed');
  }
  expect(find(ann.view, card.id)).toEqual(card);
  await must(ann, { type: 'drop', id: card.id, onto: 'table', position: { x: 900, y: 0 } });
  expect(find(ann.view, card.id).position).toEqual({ x: 830, y: 70 });
});

test.each([0, 1, 2])('108 cards spread from a corner by seat %i lie inside, apart and in order', async (seat) => {
  const table = (await seatAll(server.url, [...'ABC']))[seat];
  await must(table, { type: 'addDeck', size: 54 });
  const [{ id }, other] = table.view.piles;
  await must(table, { type: 'drop', id: other.id, onto: id, position });
  await must(table, { type: 'drop', id, onto: 'table', position: { x: 899, y: 1 } });
  await must(table, { type: 'open', id });
  const faces = await search(table, id);
  await must(table, { type: 'spread', id });
  const cards = table.view.cards.toSorted((a, b) => b.z - a.z);
  expect([table.view.piles, kindsOf(cards)]).toEqual([[], faces]);
  expect(new Set(cards.map((card) => JSON.stringify(card.position))).size).toBe(108);
  expect(cards.flatMap(({ position: { x, y } }) => [x, y]).filter((value) => value < 70 || value > 830)).toEqual([]);
});

test('a deal goes from the top, one at a time round the seats', async () => {
  const [ann, ben, cy] = await seatAll(server.url, ['Ann', 'Ben', 'Cy']);
  const { id } = ann.view.piles[0];
  const faces = await search(ann, id);
  await must(ann, { type: 'deal', id, count: 2, to: [ann.view.me, cy.view.me] });
  await settled(ben, cy);
  expect([ann, ben, cy].map((table) => kindsOf(handOf(table.view)))).toEqual([
    [faces[0], faces[2]],
    [],
    [faces[1], faces[3]],
  ]);
  await must(ann, { type: 'deal', id, count: 1, into: 'table', isOpened: true });
  const dealt = ann.view.cards.filter((card) => card.area === 'table').sort((a, b) => a.z - b.z);
  expect(dealt.map((card) => [card.kind, card.position])).toEqual([
    [faces[4], { x: 450, y: 816 }],
    [faces[5], { x: 450, y: 84 }],
    [faces[6], { x: 84, y: 450 }],
  ]);
});

test('a card on a card makes a pile, and a pile that falls to one card is that card', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const under = await takeTop(ann, 'table', { isOpened: true });
  const over = await takeTop(ann, 'table', { isOpened: true, position });
  await must(ann, { type: 'drop', id: over.id, onto: under.id, position });
  const pile = ann.view.piles.find(({ count }) => count === 2);
  expect([ann.view.cards, pile.position, pile.top]).toEqual([[], under.position, { isOpened: true, kind: over.kind }]);
  await must(ann, { type: 'take', id: pile.id, onto: `hand:${ann.view.me}`, position });
  expect(ann.view.cards.find((card) => card.area === 'table')).toMatchObject({
    kind: under.kind,
    position: under.position,
  });
  expect(ann.view.piles.length).toBe(1);
});

test('a grab raises its object, and a drop frees it', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const low = await takeTop(ann, 'table');
  const high = await takeTop(ann, 'table');
  await must(ann, { type: 'grab', id: low.id });
  expect(find(ann.view, low.id).z).toBeGreaterThan(high.z);
  await must(ann, { type: 'drop', id: low.id, onto: 'table', position });
  expect(find(ann.view, low.id)).toMatchObject({ position, lockedBy: null });
});

test('a hand takes the order that its owner drops or sorts it into', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const hand = `hand:${ann.view.me}`;
  for (const kind of ['KH', '2S', '3H']) {
    const { id } = ann.view.piles[0];
    await must(ann, { type: 'take', id, onto: hand, position, depth: (await search(ann, id)).indexOf(kind) });
  }
  await must(ann, { type: 'drop', id: handOf(ann.view)[2].id, onto: hand, position: { x: 1.5, y: 0 } });
  expect(kindsOf(handOf(ann.view))).toEqual(['KH', '3H', '2S']);
  await must(ann, { type: 'sort', id: hand });
  expect(kindsOf(handOf(ann.view))).toEqual(['2S', '3H', 'KH']);
});

test('a cut keeps the cycle of a pile, and `under` puts a card at its bottom', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const { id } = ann.view.piles[0];
  const before = await search(ann, id);
  await must(ann, { type: 'cut', id });
  const cut = await search(ann, id);
  const place = before.indexOf(cut[0]);
  expect([place > 0, cut]).toEqual([true, [...before.slice(place), ...before.slice(0, place)]]);
  await must(ann, { type: 'take', id, onto: id, position, under: true });
  expect(await search(ann, id)).toEqual([...cut.slice(1), cut[0]]);
});

test('gathering brings each deck back as one closed pile, from hands and screens too', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 5 });
  await must(ben, { type: 'addArea', kind: 'hidden' });
  await takeTop(ben, ben.view.areas.at(-1).id, { count: 4, isOpened: true });
  await must(ann, { type: 'addDeck', size: 32, copies: 2 });
  await must(ann, { type: 'gather' });
  expect([ann.view.cards, ann.view.piles.map((pile) => [pile.count, pile.top.isOpened]).sort()]).toEqual([
    [],
    [
      [54, false],
      [64, false],
    ],
  ]);
});

test('several cards move, turn and stack together, or not at all', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  const ids = [(await takeTop(ann, 'table')).id, (await takeTop(ann, 'table')).id];
  await must(ben, { type: 'grab', id: ids[1] });
  expect(await ann.send({ type: 'flipAll', ids })).toMatchObject({ reason: 'locked' });
  expect(find(ann.view, ids[0]).isOpened).toBe(false);
  await must(ben, { type: 'release', id: ids[1] });
  await must(ann, { type: 'flipAll', ids });
  await must(ann, { type: 'rotateAll', ids, degrees: -90 });
  await must(ann, {
    type: 'dropAll',
    onto: 'table',
    moves: ids.map((id, place) => ({ id, position: { x: 500 + place, y: 700 } })),
  });
  expect(ids.map((id) => find(ann.view, id))).toMatchObject(
    [500, 501].map((x) => ({ isOpened: true, rotation: 270, position: { x, y: 700 } })),
  );
  await must(ann, { type: 'stackAll', ids });
  expect(ann.view.piles.map((pile) => pile.count).sort()).toEqual([2, 52]);
});
