import { expect, onTestFinished, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { closing, enterLobby, logIn, namesOnline, newMember, pressing } from '../support/lobby.ts';
import { joinAs, leaveAfterTest, must, seatAll, until } from '../support/players.ts';
import { PROJECT } from '../support/process.ts';
import { useCluster } from './cluster.ts';

const cluster = useCluster(['--plugin', `${PROJECT}tests/support/claim-game.ts`]);

/** Two members, each at another process, who see each other online. */
async function meet(...names: string[]) {
  const members = await Promise.all(names.map((name, place) => newMember(cluster.urls[place], name)));
  const pages = await Promise.all(members.map((member) => enterLobby(member)));
  for (const page of pages) await expect.poll(() => namesOnline(page)).toEqual(expect.arrayContaining(names));
  return { members, pages };
}

test('presence, a challenge, its result and a logout span the processes', async () => {
  const { members, pages } = await meet('Ann', 'Bob');
  const [ann, bob] = members;
  const { id } = await ann.ask('POST', 'challenges', { to: bob.account.player, game: 'claim' });
  await expect.poll(() => pages[1].challenges).toMatchObject([{ id }]);
  const { code } = await bob.ask('POST', `challenges/${id}/accept`);
  await expect.poll(() => pages[0].challenges).toMatchObject([{ state: 'accepted', code }]);

  const [annsTable] = (await Promise.all([ann.join(code), bob.join(code)])).map(leaveAfterTest);
  await must(annsTable, pressing(annsTable, 'Win'));
  const annThere = await logIn(cluster.urls[1], ann.account.id);
  expect((await annThere.ask('GET', 'account/history')).games).toHaveLength(1);
  const ranking = await annThere.ask('GET', 'ranking');
  expect(ranking.mine).toMatchObject({ name: 'Ann', wins: 1 });
  expect(await ann.ask('GET', 'ranking')).toEqual(ranking);

  await ann.ask('DELETE', 'account/login');
  expect(await closing(annsTable)).toBe('logged-out');
});

test('two who challenge each other at once, through different processes, get one table', async () => {
  const { members, pages } = await meet('Cyd', 'Dee');
  const answers = await Promise.all(
    members.map((member, place) =>
      member.ask('POST', 'challenges', { to: members[1 - place].account.player, game: 'claim' }),
    ),
  );
  const codes = answers.flatMap(({ code }) => code ?? []);
  expect(codes).toHaveLength(1);
  for (const page of pages) await expect.poll(() => page.challenges).toMatchObject([{ code: codes[0] }]);
});

test('whoever came online while Redis was away is seen everywhere once it is back', async () => {
  const { pages } = await meet('Eve', 'Fay');
  onTestFinished(() => cluster.redis.start());
  await cluster.redis.stop();
  await enterLobby(await newMember(cluster.urls[0], 'Gus'));
  await cluster.redis.start();
  await expect.poll(() => namesOnline(pages[1])).toEqual(expect.arrayContaining(['Eve', 'Fay', 'Gus']));
  for (const { stderr } of cluster.processes) expect(stderr).not.toMatch(/unhandled|uncaught/i);
});

test('a link, a seat brought along, a new name and a repeated request span the processes', async () => {
  const [table] = await seatAll(cluster.urls[0], ['Otter']);
  const link = await request(table.player, 'POST', 'players/link');
  const hal = await newMember(cluster.urls[1], 'Hal');
  const { token } = await hal.ask('PUT', 'players/link', link);
  const watcher = await joinAs(cluster.urls[0], 'Ivy', table.code, { spectate: true });
  await hal.ask('POST', 'players/merge', { guest: token });
  await until(watcher, ({ seats }) => seats[0].name === 'Hal');
  await hal.ask('PATCH', 'account', { name: 'Harold' });
  await until(watcher, ({ seats }) => seats[0].name === 'Harold');

  const headers = { authorization: `Bearer ${hal.token}`, 'idempotency-key': 'once' };
  for (const url of cluster.urls) {
    const answer = await fetch(`${url}api/tables`, { method: 'POST', headers, body: '{"game":"freeform"}' });
    expect(answer.status).toBe(200);
  }
  expect(await hal.tables()).toHaveLength(2);
});
