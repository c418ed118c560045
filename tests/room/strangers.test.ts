// What someone with neither the server's password nor a seat can store.
import { connect } from 'baize/client';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { createApp } from '../../server/http/app.ts';
import { enterLobby, namesOnline, newMember, PASSWORD } from '../support/lobby.ts';
import { joinAs, leaveAfterTest, must } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const SERVER_PASSWORD = '열려라 100%';
const server = serverForFile({ password: SERVER_PASSWORD });

/** A guest row and an account, with its logins and their links, the answer to a change of password, its place in the ranking and its rate limits. */
const OWN = ['players', 'tokens', 'accounts', 'ended_logins', 'standings', 'attempts', 'device_links', 'answers'];

async function countRows() {
  const { db } = server.services;
  const names = (await db.introspection.getTables()).map(({ name }) => name).filter((name) => !OWN.includes(name));
  const count = async (name) => (await sql`select count(*) as n from ${sql.table(name)}`.execute(db)).rows[0].n;
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await count(name)])));
}

async function tableWithDeck() {
  const host = await newMember(server.url, 'Ann');
  const table = leaveAfterTest(await host.create({ game: 'freeform', password: SERVER_PASSWORD }));
  const { id } = await host.ask('POST', 'templates', { table: table.code, name: 'Plain' });
  const file = new Blob([JSON.stringify(await host.ask('GET', `templates/${id}/file`))]);
  return { host, table, id, file };
}

test('on every route and in the lobby, a stranger stores nothing but their guest row and account', async () => {
  const { host, table, id, file } = await tableWithDeck();
  await enterLobby(host);
  const eve = await newMember(server.url, 'Eve');
  const deck = new FormData();
  deck.append('file', new Blob(['2 Wolf']), 'roles.txt');
  const login = { id: eve.account.id, password: PASSWORD };
  const calls = {
    'POST players': ['ok', { name: 'Eva' }],
    'POST players/link': ['ok'],
    'PUT players/link': ['link-stale', { secret: 'unknown' }],
    'POST players/merge': ['not-a-guest', { guest: host.token }],
    'POST tables': ['password', { game: 'freeform' }],
    // Whoever has the code is invited, and sitting down would make them no stranger.
    'POST tables/:code/join': ['ok', { spectate: true, sender: 'eve' }],
    'POST tables/:code/decks/preview': ['password', deck],
    'POST tables/:code/decks': ['password', deck],
    'POST tables/:code/felt': ['password', deck],
    'PUT push': ['password', {}],
    'DELETE push': ['ok'],
    'POST templates': ['password', { table: table.code, name: 'Mine' }],
    'POST templates/file': ['password', file],
    'POST templates/:id/tables': ['password', {}],
    'DELETE templates/:id': ['ok'],
    'POST lobby/join': ['ok', { isPlaying: false, isLooking: true }],
    'POST challenges': ['password', { to: host.account.player, game: 'freeform' }],
    'POST challenges/:id/accept': ['challenge-gone'],
    'POST challenges/:id/decline': ['challenge-gone'],
    'DELETE challenges/:id': ['challenge-gone'],
    'POST account': ['has-account', login],
    'PATCH account': ['ok', { picture: 'owl' }],
    'PUT account/password': ['ok', { old: PASSWORD, password: PASSWORD }],
    'POST account/login': ['ok', login],
    'POST account/provider/begin': ['has-account', { redirect: server.url }],
    'POST account/provider/finish': ['has-account', { query: '' }],
    'DELETE account': ['wrong-password', { password: 'not this one' }],
    'DELETE account/login': ['ok'],
  };
  const routes = createApp(server.services, '')
    .routes.filter(({ method, path }) => method !== 'GET' && !path.endsWith('*'))
    .map(({ method, path }) => `${method} ${path.replace('/api/', '').replace(/\{.*?\}/g, '')}`);
  expect(new Set(Object.keys(calls)), 'each route that writes needs a line here').toEqual(new Set(routes));

  const before = await countRows();
  const page = await enterLobby(eve);
  page.link.move({ isPlaying: true, isLooking: true });
  await expect.poll(() => namesOnline(page)).toContain('Eve (playing)');
  for (const [route, [expected, body]] of Object.entries(calls)) {
    const [method, path] = route.replace(':code', table.code).replace(':id', id).split(' ');
    const outcome = await eve.ask(method, path, body).then(
      () => 'ok',
      ({ reason }) => reason,
    );
    expect(outcome, route).toBe(expected);
    expect(await countRows(), route).toEqual(before);
  }
});

test('a template file opens with the password, and not with a wrong one', async () => {
  const { file } = await tableWithDeck();
  const guest = await connect(server.url);
  const open = (password) => request({ ...guest, password }, 'POST', 'templates/file', file);
  await expect(open(undefined)).rejects.toThrow('That needs the server’s password, or a seat at one of its tables.');
  await expect(open('a guess')).rejects.toThrow('That server password is wrong.');
  expect(await open(SERVER_PASSWORD)).toMatchObject({ name: 'Plain' });
});

test('a seat does in place of the password, for as long as it is held', async () => {
  const { table, file } = await tableWithDeck();
  const bo = await joinAs(server.url, 'Bo', table.code);
  const open = () => request(bo.player, 'POST', 'templates/file', file);
  expect(await open()).toMatchObject({ name: 'Plain' });
  await must(table, { type: 'removePlayer', id: bo.view.me });
  await expect(open()).rejects.toMatchObject({ reason: 'password' });
});
