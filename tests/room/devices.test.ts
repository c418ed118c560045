import { connect } from 'baize/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { request } from '../../client/net/http.ts';
import { addToStandings } from '../../server/lobby/ranking.ts';
import { closing, enterLobby, logIn, newMember, PASSWORD } from '../support/lobby.ts';
import { countCards, handOf, joinAs, leaveAfterTest, must, seatAll, takeTop, until } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();
const refusedFor = (reason) => expect.objectContaining({ reason });
const namesAt = ({ view }) => view.seats.map(({ name }) => name);
const makeLink = (player) => request(player, 'POST', 'players/link');
const useLink = (player, link) => request(player, 'PUT', 'players/link', link);

/** Ann hosts, and Bob has taken a card and gone. */
async function bobIsAway() {
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob']);
  const card = await takeTop(bob, `hand:${bob.view.me}`);
  await bob.leave();
  await until(ann, ({ seats }) => !seats[1].isConnected);
  return { ann, bob, seat: bob.view.me, kinds: [card.kind] };
}
const kindsIn = ({ view }) => handOf(view).map(({ kind }) => kind);

test('a link carries a seat to one other browser, which may ask twice', async () => {
  const { bob, kinds } = await bobIsAway();
  const [link, laptop, stranger] = [await makeLink(bob.player), await connect(server.url), await connect(server.url)];
  await useLink(laptop, link);
  const { token } = await useLink(laptop, link);
  await expect(useLink(stranger, link)).rejects.toEqual(refusedFor('link-stale'));
  expect(kindsIn(leaveAfterTest(await (await connect(server.url, { token })).join(bob.code)))).toEqual(kinds);
});

test('a link ends with its time, with the next link, and with the login that made it', async () => {
  const [ann, other] = [await newMember(server.url, 'Ann'), await connect(server.url)];
  const [first, second] = [await makeLink(ann), await makeLink(ann)];
  await expect(useLink(other, first)).rejects.toEqual(refusedFor('link-stale'));
  await server.services.db
    .updateTable('device_links')
    .set({ expires_at: Date.now() - 1 })
    .execute();
  await expect(useLink(other, second)).rejects.toEqual(refusedFor('link-stale'));
  const third = await makeLink(ann);
  await ann.ask('DELETE', 'account/login');
  await expect(useLink(other, third)).rejects.toEqual(refusedFor('link-stale'));
});

test('a claimed seat shows its cards only once the host has agreed', async () => {
  const { ann, bob, seat, kinds } = await bobIsAway();
  const claimant = await joinAs(server.url, 'Otter', ann.code, { spectate: true });
  const away = (player) => request(player, 'GET', `tables/${ann.code}/away`);
  expect(await away(claimant.player)).toEqual([{ id: seat, name: 'Bob' }]);
  expect(await away(ann.player)).toEqual([]);
  expect(await claimant.send({ type: 'claimSeat', seat: ann.view.me })).toEqual(refusedFor('present'));
  const claim = { type: 'claimSeat', seat, takesName: true };
  await must(claimant, claim);
  const [{ id }] = claimant.view.spectators;
  expect(await claimant.send({ type: 'answerClaim', id, agrees: true })).toEqual(refusedFor('spectator'));
  await must(ann, { type: 'answerClaim', id, agrees: false });
  expect(await ann.send({ type: 'answerClaim', id, agrees: true })).toEqual(refusedFor('gone'));
  await must(claimant, claim);
  expect(JSON.stringify(claimant.view.cards)).not.toContain(`"${kinds[0]}"`);
  await must(ann, { type: 'answerClaim', id, agrees: true });
  await until(claimant, ({ me }) => me === seat);
  expect(kindsIn(claimant)).toEqual(kinds);
  expect(await connect(server.url, { token: claimant.player.token })).toMatchObject({ name: 'Bob' });
  expect(await bob.player.tables()).toEqual([]);
});

test('a locked table names no seats to a newcomer', async () => {
  const { ann } = await bobIsAway();
  await must(ann, { type: 'configure', isLocked: true });
  expect(await request(await connect(server.url), 'GET', `tables/${ann.code}/away`)).toEqual([]);
});

test('the host gives a seat to someone who took a second, which goes', async () => {
  const { ann, seat, kinds } = await bobIsAway();
  const again = await joinAs(server.url, 'Bob', ann.code);
  expect(namesAt(again)).toEqual(['Ann', 'Bob', 'Bob (2)']);
  await must(ann, { type: 'giveSeat', seat, to: again.view.me });
  await until(again, ({ me }) => me === seat);
  expect([namesAt(again), kindsIn(again), again.view.host]).toEqual([['Ann', 'Bob'], kinds, ann.view.me]);
});

test('a guest’s seats and templates go to their account, however often that is asked', async () => {
  const { bob, kinds } = await bobIsAway();
  await request(bob.player, 'POST', 'templates', { table: bob.code, name: 'Friday' });
  const robert = await newMember(server.url, 'Robert');
  for (const _ of [1, 2]) await robert.ask('POST', 'players/merge', { guest: bob.player.token });
  const table = leaveAfterTest(await robert.join(bob.code));
  expect([namesAt(table), kindsIn(table)]).toEqual([['Ann', 'Robert'], kinds]);
  expect(await robert.ask('GET', 'templates')).toMatchObject([{ name: 'Friday' }]);
  expect(await bob.player.tables()).toEqual([]);
});

test('logging in where the account has a seat leaves no second one, and loses no card', async () => {
  const ann = await newMember(server.url, 'Ann');
  const table = leaveAfterTest(await ann.create({ game: 'freeform' }));
  const cards = countCards(table.view);
  const guest = await joinAs(server.url, 'Otter', table.code);
  await takeTop(guest, `hand:${guest.view.me}`);
  const elsewhere = leaveAfterTest(await guest.player.create({ game: 'freeform' }));
  await ann.ask('POST', 'players/merge', { guest: guest.player.token, table: table.code });
  expect(await closing(guest)).toBe('replaced');
  expect(countCards(await until(table, ({ seats }) => seats.length === 1))).toBe(cards);
  expect(await guest.player.tables()).toMatchObject([{ code: elsewhere.code }]);
});

test('a new name in the profile reaches a running table', async () => {
  const ann = await newMember(server.url, 'Ann');
  const table = leaveAfterTest(await ann.create({ game: 'freeform' }));
  await ann.ask('PATCH', 'account', { name: 'Anna' });
  await expect.poll(() => namesAt(table)).toEqual(['Anna']);
});

test('a deck or a table whose answer was lost is made once, and again when that is meant', async () => {
  const [table] = await seatAll(server.url, ['Ann']);
  const cards = countCards(table.view);
  const deck = new FormData();
  deck.append('file', new Blob(['2 Wolf']), 'roles.txt');
  const addDeck = () => request(table.player, 'POST', `tables/${table.code}/decks`, deck);
  const addTable = () => request(table.player, 'POST', 'tables', { game: 'freeform' });
  const real = fetch;
  const network = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => network.mockRestore());
  for (const add of [addDeck, addTable]) {
    network.mockImplementationOnce((...call) => real(...call).then(() => Promise.reject(new Error('lost'))));
    await expect(add()).rejects.toEqual(refusedFor('unreachable'));
    await add();
    await add();
  }
  await must(table, { type: 'chat', text: 'Done' });
  expect(countCards(table.view)).toBe(cards + 4);
  expect(await table.player.tables()).toHaveLength(3);
});

test('a device is told that a change of password logged it out', async () => {
  const ann = await newMember(server.url, 'Ann');
  const phone = await logIn(server.url, ann.account.id);
  await ann.ask('PUT', 'account/password', { old: PASSWORD, password: 'another one' });
  await expect(phone.tables()).rejects.toMatchObject({
    reason: 'unknown-token',
    message: expect.stringContaining('password was changed'),
  });
});

test('challenging back to another game starts neither', async () => {
  const [ann, bob] = [await newMember(server.url, 'Ann'), await newMember(server.url, 'Bob')];
  await Promise.all([enterLobby(ann), enterLobby(bob)]);
  await ann.ask('POST', 'challenges', { to: bob.account.player, game: 'freeform' });
  const back = bob.ask('POST', 'challenges', { to: ann.account.player, game: 'one-card' });
  await expect(back).rejects.toEqual(refusedFor('challenge-differs'));
  expect(await bob.tables()).toEqual([]);
});

test('an account that lost once ranks above those that never played', async () => {
  const [loser, idle] = [await newMember(server.url, 'Loser'), await newMember(server.url, 'Idle')];
  const loss = { player: loser.account.player, is_listed: 1, wins: 0, losses: 1, chips: null };
  await addToStandings(server.services.db, { game: 'one-card', isAgainstBots: false }, loss);
  const { standings, mine } = await idle.ask('GET', 'ranking');
  expect([standings[0].name, standings[0].rank, standings[1].rank, mine.rank]).toEqual(['Loser', 1, 2, 2]);
});
