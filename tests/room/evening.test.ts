import { connect } from 'baize/client';
import { expect, test } from 'vitest';
import { joinAs, must, seatAll, settled, until } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();

test('the host changes to every game and back to the free table, and all keep their seats and chat', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const watcher = await joinAs(server.url, 'Wes', ann.code, { spectate: true });
  const { games } = await (await fetch(new URL('api/server', server.url))).json();
  const seat = ann.view.me;
  await must(ann, { type: 'chat', text: 'hello' });
  for (const game of [...games.map(({ id }) => id).filter((id) => id !== 'freeform'), 'freeform']) {
    await must(ann, { type: 'setUp', game });
    await until(watcher, (view) => view.game === game);
    const fresh = await joinAs(server.url, 'New', ann.code, { spectate: true });
    expect(ann.view).toMatchObject({ game, me: seat, phase: game === 'freeform' ? 'playing' : 'waiting' });
    expect(watcher.game.id).toBe(game);
    for (const part of ['areas', 'piles', 'cards', 'log', 'hud', 'layout'])
      expect(watcher.view[part], `${game} ${part}`).toEqual(fresh.view[part]);
    await fresh.leave();
  }
  expect(ann.view.piles.map(({ count }) => count)).toEqual([54]);
  expect(ann.view.log.filter(({ message }) => message.includes('hello'))).toHaveLength(1);
});

test('a win is tallied across games, and the list of tables follows the game', async () => {
  const player = await connect(server.url, { name: 'Ann' });
  const [host] = await seatAll(server.url, ['Bob']);
  const ann = await player.join(host.code);
  await must(host, { type: 'setUp', game: 'crazy-eights', seats: 2 });
  await must(host, { type: 'start' });
  expect(await host.send({ type: 'setUp', game: 'hearts' })).toMatchObject({ reason: 'not-now' });
  while (host.view.phase === 'playing') {
    await settled(host, ann);
    const mover = [host, ann].find(({ view }) => view.offers.length > 0);
    if (mover) await must(mover, { type: 'choose', offer: mover.view.offers[0].id });
  }
  const { winners } = host.view.result;
  await must(host, { type: 'setUp', game: 'hearts' });
  expect(host.view.seats.filter(({ wins }) => wins === 1).map(({ id }) => id)).toEqual(winners);
  expect((await player.tables()).map(({ game }) => game)).toEqual(['hearts']);
  await must(host, { type: 'start' });
  expect(host.view.cards).toHaveLength(52);
  await ann.leave();
});

test('a change that is refused leaves the table as it was', async () => {
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob', 'Cy', 'Di', 'Ed']);
  expect(await bob.send({ type: 'setUp', game: 'one-card' })).toMatchObject({ reason: 'not-host' });
  expect(await ann.send({ type: 'setUp', game: 'chess' })).toMatchObject({ reason: 'no-such-game' });
  expect(await ann.send({ type: 'setUp', game: 'same-number' })).toMatchObject({ reason: 'bad-setup' });
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 1 });
});

test('people choose their chairs, and bots fill the gaps', async () => {
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'hearts' });
  expect(await bob.send({ type: 'takeChair', chair: 0 })).toMatchObject({ reason: 'not-host' });
  await must(bob, { type: 'takeChair', chair: 2 });
  expect(bob.view.chairs.map(({ seat }) => seat)).toEqual([ann.view.me, null, bob.view.me, null]);
  await must(ann, { type: 'start' });
  expect(ann.view.seats.map(({ isBot }) => isBot)).toEqual([false, true, false, true]);
});
