import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { connect } from 'baize/client';
import { expect, onTestFinished, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { seatAll } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();

/** Begins an upload and never ends it. It resolves with the reason for which the server refuses it. */
function stall({ token }): Promise<string> {
  const upload = httpRequest(`${server.url}api/templates/file`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-length': 1000 },
  });
  onTestFinished(() => void upload.destroy());
  upload.on('error', () => {}).write('{');
  return once(upload, 'response').then(
    async ([response]) => (await json(response)).reason,
    () => 'hung up',
  );
}

test.each([
  ['one player', 1],
  ['as many guests at one address', DECK_LIMITS.uploads + 1],
])('stalled uploads by %s in every slot do not block another’s import', async (_, count) => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const guests = await Promise.all(Array.from({ length: count }, () => connect(server.url)));
  // One more than fit, so that a refusal shows that every slot is taken.
  const stalled = Array.from({ length: DECK_LIMITS.uploads + 1 }, (_, at) => stall(guests[at % count]));
  expect(await Promise.race(stalled)).toBe('unavailable');

  const form = new FormData();
  form.append('file', new Blob(['2 Wolf\n1 Seer']), 'roles.txt');
  expect(await request(ann.player, 'POST', `tables/${ann.code}/decks/preview`, form)).toMatchObject({ total: 3 });
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
});
