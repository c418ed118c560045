import { connect } from 'baize/client';
import { expect, test } from 'vitest';
import { countCards, handOf, joinAs, leaveAfterTest, must, seatAll, settled, until } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();

test('a new freeform table has one closed pile of 54, and a seat and a hand for each who joins', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  expect(ann.view).toMatchObject({
    game: 'freeform',
    cards: [],
    offers: [],
    result: null,
    piles: [{ area: 'table', count: 54, top: { isOpened: false, kind: null }, lockedBy: null }],
    seats: [
      { id: ann.view.me, name: 'Ann', isBot: false, isConnected: true },
      { id: ben.view.me, name: 'Ben', isBot: false, isConnected: true },
    ],
  });
  expect(ben.view.areas.map(({ owner, isShared, isHidden }) => [owner, isShared, isHidden])).toEqual([
    [null, true, false],
    [ann.view.me, false, false],
    [ben.view.me, false, false],
  ]);
  expect(JSON.parse(JSON.stringify(ann.view))).toStrictEqual(ann.view);
});

test('a player who comes back has the same seat and hand', async () => {
  const [ann, ben] = await seatAll(server.url, ['Ann', 'Ben']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 5 });
  await settled(ben);
  const { me } = ben.view;
  const hand = handOf(ben.view);
  expect(hand.map((card) => typeof card.kind)).toEqual(Array(5).fill('string'));
  await ben.leave();
  await until(ann, (view) => !view.seats[1].isConnected);
  const again = await connect(server.url, { token: ben.player.token });
  const back = leaveAfterTest(await again.join(ann.code.toLowerCase()));
  expect([back.view.me, again.name, handOf(back.view)]).toEqual([me, 'Ben', hand]);
});

test('open tables reconnect after a restart, with every card where it was', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 7 });
  const hand = handOf(ann.view);
  await server.stop();
  await until(ann, () => ann.status.state === 'reconnecting');
  expect(await ann.send({ type: 'undo' })).toMatchObject({ ok: false, reason: 'disconnected' });
  await server.restart();
  await until(ann, () => ann.status.state === 'connected');
  expect([handOf(ann.view), countCards(ann.view)]).toEqual([hand, 54]);
});

test('a ninth player is told that the table is full, and can watch', async () => {
  const [ann] = await seatAll(server.url, [...'ABCDEFGH']);
  await expect(joinAs(server.url, 'Ivy', ann.code)).rejects.toMatchObject({ reason: 'full' });
  const ivy = await joinAs(server.url, 'Ivy', ann.code, { spectate: true });
  expect([ivy.view.me, ivy.view.seats.length]).toEqual([null, 8]);
  expect(await ivy.send({ type: 'shuffle', id: ivy.view.piles[0].id })).toMatchObject({ reason: 'spectator' });
});

test('a wrong code, game or token is rejected with its cause', async () => {
  const ann = await connect(server.url, { name: 'Ann' });
  await expect(ann.join('0000000000')).rejects.toThrow('No table has that code');
  await expect(ann.create({ game: 'chess' })).rejects.toThrow('There is no game “chess”');
  await expect(connect(server.url, { token: 'forged' })).rejects.toMatchObject({ reason: 'unknown-token' });
  await expect(connect(server.url, { name: 'x'.repeat(33) })).rejects.toThrow('longer than 32 characters');
});
