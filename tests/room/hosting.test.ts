import { connect } from 'baize/client';
import { expect, test } from 'vitest';
import { LIMITS } from '../../schema/limits.ts';
import { countCards, find, handOf, joinAs, leaveAfterTest, must, seatAll, settled, until } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();

/** Players with five cards each. */
async function dealtTo(...names: string[]) {
  const tables = await seatAll(server.url, names);
  await must(tables[0], { type: 'deal', id: tables[0].view.piles[0].id, count: 5 });
  await settled(...tables);
  return tables;
}

const faces = (view, seat = view.me) => handOf(view, seat).map(({ kind }) => kind);
const facesSeen = (view) => view.cards.flatMap(({ kind }) => kind ?? []);
const closed = (table) => until(table, () => table.status.state === 'closed').then(() => table.status.reason);
const goneFrom = (table, seat: string) => until(table, ({ seats }) => !seats.find(({ id }) => id === seat).isConnected);

test('only the host has the host’s powers', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  const watcher = await joinAs(server.url, 'Wes', ann.code, { spectate: true });
  const seat = ann.view.me;
  const commands = [
    { type: 'configure', isLocked: true },
    { type: 'setUp', seats: 2 },
    { type: 'removePlayer', id: seat },
    { type: 'giveSeat', seat, to: watcher.view.spectators[0].id },
    { type: 'returnCards', seat },
    { type: 'standIn', seat },
    { type: 'passHost', seat: bob.view.me },
    { type: 'breakLock', id: ann.view.piles[0].id },
    { type: 'resume' },
    { type: 'deleteTable' },
  ];
  for (const command of commands) {
    expect(await bob.send(command), command.type).toMatchObject({ reason: 'not-host' });
    expect(await watcher.send(command), command.type).toMatchObject({ reason: 'spectator' });
  }
});

test('a locked table takes nobody new, and still takes back its own', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  await must(ann, { type: 'configure', isLocked: true });
  for (const spectate of [false, true])
    await expect(joinAs(server.url, 'Cy', ann.code, { spectate })).rejects.toMatchObject({ reason: 'table-locked' });
  await bob.leave();
  expect(faces(leaveAfterTest(await bob.player.join(ann.code)).view)).toEqual(faces(bob.view));
  await must(ann, { type: 'configure', isLocked: false });
  expect((await joinAs(server.url, 'Cy', ann.code)).view.seats).toHaveLength(3);
});

test('a locked table opens when its last player gives up their seat, and not before', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  await must(ann, { type: 'configure', isLocked: true });
  await must(ann, { type: 'stand' });
  expect(await ann.send({ type: 'sit' })).toMatchObject({ reason: 'table-locked' });
  await must(bob, { type: 'stand' });
  await must(ann, { type: 'sit' });
  expect(ann.view.host).toBe(ann.view.me);
});

test('a removed player is told, cannot come back, and takes no card away', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  await must(ann, { type: 'removePlayer', id: bob.view.me });
  expect(await closed(bob)).toBe('removed');
  for (const spectate of [false, true])
    await expect(bob.player.join(ann.code, { spectate })).rejects.toMatchObject({ reason: 'removed' });
  expect([ann.view.seats.length, countCards(ann.view), facesSeen(ann.view).length]).toEqual([1, 54, 5]);
  expect(await bob.player.tables()).toEqual([]);
});

test('barring spectators sends away those who watch', async () => {
  const [ann] = await dealtTo('Ann');
  const watcher = await joinAs(server.url, 'Wes', ann.code, { spectate: true });
  await must(ann, { type: 'configure', allowsSpectators: false });
  expect(await closed(watcher)).toBe('no-spectators');
  await expect(watcher.player.join(ann.code, { spectate: true })).rejects.toMatchObject({ reason: 'no-spectators' });
  await must(ann, { type: 'configure', allowsSpectators: true });
  expect(leaveAfterTest(await watcher.player.join(ann.code, { spectate: true })).view.me).toBeNull();
});

test('the host can break a lock, and pass hosting on', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  const [{ id }] = ann.view.piles;
  await must(bob, { type: 'grab', id });
  await must(ann, { type: 'breakLock', id });
  expect(find(ann.view, id).lockedBy).toBeNull();
  await must(ann, { type: 'passHost', seat: bob.view.me });
  expect(await ann.send({ type: 'deleteTable' })).toMatchObject({ reason: 'not-host' });
  await must(bob, { type: 'configure', isLocked: true });
});

test('a deleted table is gone from its players, its link and the database', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  await must(ann, { type: 'deleteTable' });
  expect([await closed(ann), await closed(bob)]).toEqual(['deleted', 'deleted']);
  await expect(bob.player.join(ann.code)).rejects.toMatchObject({ reason: 'no-such-table' });
  expect(await bob.player.tables()).toEqual([]);
  expect(await server.services.db.selectFrom('commits').selectAll().where('code', '=', ann.code).execute()).toEqual([]);
});

test('the host can return an absent player’s cards, face down', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  const returnCards = { type: 'returnCards', seat: bob.view.me };
  expect(await ann.send(returnCards)).toMatchObject({ reason: 'present' });
  await bob.leave();
  await goneFrom(ann, bob.view.me);
  await must(ann, returnCards);
  expect([handOf(ann.view, bob.view.me), countCards(ann.view)]).toEqual([[], 54]);
  expect(facesSeen(ann.view).sort()).toEqual(faces(ann.view).sort());
  expect(ann.view.piles.every(({ top }) => top.kind === null)).toBe(true);
});

test('the host can give an absent player’s seat away, with its hand', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  const heir = await joinAs(server.url, 'Cy', ann.code, { spectate: true });
  await bob.leave();
  await goneFrom(ann, bob.view.me);
  await must(ann, { type: 'giveSeat', seat: bob.view.me, to: ann.view.spectators[0].id });
  expect(faces(await until(heir, ({ me }) => me === bob.view.me))).toEqual(faces(bob.view));
  expect(facesSeen(leaveAfterTest(await bob.player.join(ann.code)).view)).toEqual([]);
});

test('a spectator who sits, stands and sits again sees only what each role may', async () => {
  const [ann] = await dealtTo('Ann', 'Bob');
  const wes = await joinAs(server.url, 'Wes', ann.code, { spectate: true });
  const strays: string[] = [];
  wes.onChange(({ cards, me }) => strays.push(...cards.filter(({ kind, area }) => kind && area !== `hand:${me}`)));
  expect(facesSeen(wes.view)).toEqual([]);
  await must(wes, { type: 'sit' });
  await must(wes, { type: 'deal', id: wes.view.piles[0].id, count: 2 });
  expect(facesSeen(wes.view)).toHaveLength(2);
  await must(wes, { type: 'stand' });
  expect([wes.view.me, facesSeen(wes.view)]).toEqual([null, []]);

  const cy = await joinAs(server.url, 'Cy', ann.code);
  await must(cy, { type: 'deal', id: cy.view.piles.find(({ count }) => count > 20).id, count: 1 });
  await must(wes, { type: 'sit' });
  expect(wes.view.me).not.toBe(cy.view.me);
  expect([facesSeen(wes.view), strays, countCards(wes.view)]).toEqual([[], [], 54]);
});

test('someone who joins under an absent player’s name gets a new seat, and not their hand', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  await bob.leave();
  const namesake = await joinAs(server.url, 'Bob', ann.code);
  expect(namesake.view.me).not.toBe(bob.view.me);
  expect(facesSeen(namesake.view)).toEqual([]);
  expect(faces(leaveAfterTest(await bob.player.join(ann.code)).view)).toEqual(faces(bob.view));
});

test('a second tab shares the seat, and past the limit the oldest is told that it was replaced', async () => {
  const [ann] = await dealtTo('Ann', 'Bob');
  const openTab = async () =>
    leaveAfterTest(await (await connect(server.url, { token: ann.player.token })).join(ann.code));
  const second = await openTab();
  await must(second, { type: 'drop', id: handOf(second.view)[0].id, onto: 'table', position: { x: 200, y: 200 } });
  await settled(ann);
  expect(ann.view.seats).toHaveLength(2);
  expect([ann.view.me, faces(ann.view)]).toEqual([second.view.me, faces(second.view)]);
  expect(faces(ann.view)).toHaveLength(4);
  for (let tabs = 2; tabs <= LIMITS.connectionsPerSeat; tabs++) await openTab();
  expect(await closed(ann)).toBe('replaced');
  await must(second, { type: 'chat', text: 'still here' });
});

test('when the host leaves someone present hosts, but cannot at once take the table from them', async () => {
  const [ann, bob] = await dealtTo('Ann', 'Bob');
  await ann.leave();
  await until(bob, ({ host, me }) => host === me);
  await must(bob, { type: 'shuffle', id: bob.view.piles[0].id });
  await must(bob, { type: 'configure', isLocked: true });
  for (const command of [{ type: 'deleteTable' }, { type: 'removePlayer', id: ann.view.me }])
    expect(await bob.send(command)).toMatchObject({ reason: 'host-away' });
  expect(leaveAfterTest(await ann.player.join(bob.code)).view.host).toBe(ann.view.me);
});
