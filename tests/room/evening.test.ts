import { connect } from 'baize/client';
import { defineGame, pile, standardDeck } from 'baize/rules';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { joinAs, leaveAfterTest, must, seatAll, settled, until } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const sweep = defineGame({
  id: 'sweep',
  name: 'Sweep',
  version: 1,
  seats: { min: 3, max: 3 },
  deck: standardDeck().slice(0, 3),
  areas: { stock: pile() },
}).rules({ offers: (t) => [t.seat(0).press('All win', () => t.end(t.seats))] });

const server = serverForFile({ games: [sweep] });

test('the host changes to every game and back to the free table, and all keep their seats and chat', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const watcher = await joinAs(server.url, 'Wes', ann.code, { spectate: true });
  const { games } = await (await fetch(new URL('api/server', server.url))).json();
  const seat = ann.view.me;
  await must(ann, { type: 'chat', text: 'hello' });
  for (const game of [...games.map(({ id }) => id).filter((id) => id !== 'freeform'), 'freeform']) {
    await must(ann, { type: 'setUp', game });
    // The new game's words are fetched after the change.
    await until(watcher, (view) => view.game === game && watcher.game?.id === game);
    const fresh = await joinAs(server.url, 'New', ann.code, { spectate: true });
    expect(ann.view).toMatchObject({ game, me: seat, phase: game === 'freeform' ? 'playing' : 'waiting' });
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

test('the tally keeps a bot’s wins and those of a player who sits a game out, and the bots keep their strength', async () => {
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'sweep', bot: 'easy' });
  const play = async () => {
    await must(ann, { type: 'start' });
    await must(ann, { type: 'choose', offer: ann.view.offers[0].id });
    await must(ann, { type: 'setUp', game: 'hearts' });
    await must(ann, { type: 'setUp', game: 'sweep' });
  };
  await play();
  await must(bob, { type: 'stand' });
  await play();
  await must(bob, { type: 'sit' });
  await must(ann, { type: 'start' });
  expect(ann.view.seats.map(({ wins }) => wins)).toEqual([2, 1, 2]);
  expect(ann.view.setup.bot).toBe('easy');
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

test('any player can seat a bot for one who has gone, and a spectator cannot', async () => {
  const [ann, bob, cy] = await seatAll(server.url, ['Ann', 'Bob', 'Cy'], { game: 'hearts' });
  await must(ann, { type: 'start' });
  const wes = await joinAs(server.url, 'Wes', ann.code, { spectate: true });
  const standIn = { type: 'standIn', seat: cy.view.me };
  expect(await bob.send(standIn)).toMatchObject({ ok: false });
  await cy.leave();
  await until(bob, ({ seats }) => !seats[2].isConnected);
  expect(await wes.send(standIn)).toMatchObject({ reason: 'spectator' });
  await must(bob, standIn);
  expect(bob.view.seats[2]).toMatchObject({ name: 'Cy', isBot: true });
});

/** Makes the first offer of whoever has one. */
async function move(tables) {
  const mover = tables.find(({ view }) => view.offers.length > 0);
  await must(mover, { type: 'choose', offer: mover.view.offers[0].id });
  await settled(...tables);
}

test('a game that followed another outlasts a restart, says whose turn it is, and has its own replay', async () => {
  const tables = await seatAll(server.url, ['Ann', 'Bob']);
  const [ann] = tables;
  const expectTurns = async (turns) => {
    const lists = await Promise.all(tables.map(({ player }) => player.tables()));
    expect(lists.map(([{ isMyTurn }]) => isMyTurn)).toEqual(turns);
  };
  const turns = () => tables.map(({ view }) => view.turn.includes(view.me));
  await must(ann, { type: 'setUp', game: 'crazy-eights', seats: 2 });
  await expectTurns([false, false]);
  await must(ann, { type: 'start' });
  await settled(...tables);
  const first = turns();
  await expectTurns(first);
  while (turns()[0] === first[0]) await move(tables);
  const { cards } = ann.view;
  await Promise.all(tables.map((table) => table.leave()));

  await server.restart();
  await expectTurns(first.toReversed());
  const back = [];
  for (const { player } of tables) back.push(leaveAfterTest(await player.join(ann.code)));
  await settled(...back);
  expect(back[0].view).toMatchObject({ game: 'crazy-eights', cards });
  while (back[0].view.phase === 'playing') await move(back);
  await expectTurns([false, false]);

  const replay = () => request(ann.player, 'GET', `tables/${ann.code}/replay`);
  const { steps } = await replay();
  expect(JSON.stringify(steps[0])).toContain('crazy-eights');
  await must(back[0], { type: 'setUp', game: 'hearts' });
  expect((await replay()).steps).toEqual(steps);
});
