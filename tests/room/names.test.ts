import { connect } from 'baize/client';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { name } from '../../schema/fields.ts';
import { newMember, PASSWORD } from '../support/lobby.ts';
import { leaveAfterTest } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();

const INVISIBLE = [
  ...'\u200b\u200d\u2060\u00ad\u202e\u3164\u115f\u1160\uffa0\u2800\u0301\u20e3\ufe0f\u{e0041}\u{1d159}',
];

test('a name needs a character that shows', () => {
  const typed = [...INVISIBLE, INVISIBLE.join(' ')];
  expect(typed.filter((each) => name.safeParse(each).success)).toEqual([]);
});

test.each(['👩‍👩‍👧', '❤️', '1️⃣', '🇰🇷', 'e\u0301', 'می\u200cرود', 'हिन्दी', 'ㅋ', '⠁', '.'])('%s is a name', (typed) => {
  expect(name.parse(typed)).toBe(typed);
});

test('an invisible name is refused wherever one is typed', async () => {
  const name = '\u200b';
  const [ann, guest] = [await newMember(server.url, 'Ann'), await connect(server.url)];
  const table = leaveAfterTest(await ann.create({ game: 'freeform' }));
  const cause = { reason: 'malformed', message: expect.stringContaining('name: has no visible character') };
  const signUp = (body) => request(guest, 'POST', 'account', { password: PASSWORD, ...body });
  await expect(connect(server.url, { name })).rejects.toMatchObject(cause);
  await expect(signUp({ id: 'guest', name })).rejects.toMatchObject(cause);
  await expect(signUp({ id: '\u3164\u3164' })).rejects.toMatchObject({ reason: 'bad-id' });
  await expect(ann.ask('PATCH', 'account', { name })).rejects.toMatchObject(cause);
  await expect(ann.ask('POST', 'templates', { table: table.code, name })).rejects.toMatchObject(cause);
  expect(await table.send({ type: 'rename', name })).toMatchObject(cause);
  expect(await table.send({ type: 'addArea', kind: 'common', name })).toMatchObject(cause);
});

test('a player, a table and a template that were saved with an invisible name still open', async () => {
  const name = '\u200b';
  const player = await connect(server.url, { token: (await server.services.players.create(name)).token });
  const furnishing = { kinds: [], decks: [], areas: [{ name, size: { width: 200, height: 200 } }] };
  const file = { baize: 'template', format: 1, name, game: 'freeform', furnishing, pictures: {} };
  const { id } = await request(player, 'POST', 'templates/file', new Blob([JSON.stringify(file)]));
  const { code } = await request(player, 'POST', `templates/${id}/tables`, {});
  await server.restart();
  const { view } = leaveAfterTest(await player.join(code));
  expect(view.seats[0].name).toBe(name);
  expect(view.areas.map((area) => area.name)).toContain(name);
});
