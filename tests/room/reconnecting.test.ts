import { once } from 'node:events';
import { pack, unpack } from '@colyseus/msgpackr';
import { expect, test } from 'vitest';
import { MESSAGE } from '../../schema/protocol.ts';
import { joinAs, must, seatAll, settled, until } from '../support/players.ts';
import { askToJoin, openSocket, reserve } from '../support/raw.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();
const ROOM_DATA = 13;

/** Sends a command as number 1 of the sender `same`, on a socket of its own, and resolves to its outcome. */
async function sendFirst({ code, player }, command) {
  const frames = [];
  const socket = await openSocket(await reserve(server.url, code, player.token, 'same'), {}, (frame) =>
    frames.push(frame),
  );
  socket.send(Buffer.concat([Buffer.from([ROOM_DATA, MESSAGE.command]), pack([1, 1, command])]));
  while (frames.at(-1)[0] !== ROOM_DATA) await once(socket, 'message');
  return unpack(frames.at(-1).subarray(2))[1];
}

test('a search that is sent again, even after a restart, brings the same faces and is logged once', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const search = { type: 'search', id: ann.view.piles[0].id };
  const first = await sendFirst(ann, search);
  await server.restart();
  expect([first.faces.length, await sendFirst(ann, search)]).toEqual([54, first]);
  await expect.poll(() => ann.status.state).toBe('connected');
  expect(ann.view.log.filter(({ type }) => type === 'look')).toHaveLength(1);
});

test('two players who use one sender each have their commands carried out', async () => {
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob']);
  for (const table of [ann, bob]) await sendFirst(table, { type: 'chat', text: 'Hello' });
  await settled(ann);
  expect(ann.view.log.filter(({ type }) => type === 'chat').map(({ seat }) => seat)).toEqual([
    ann.view.me,
    bob.view.me,
  ]);
});

test('those who watch a table when it is locked, or stand up at it, come back after a restart, and nobody else', async () => {
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob']);
  const viv = await joinAs(server.url, 'Viv', ann.code, { spectate: true });
  await must(ann, { type: 'configure', isLocked: true });
  await must(bob, { type: 'stand' });
  await server.stop();
  await expect.poll(() => [ann, bob, viv].map(({ status }) => status.state)).toEqual(Array(3).fill('reconnecting'));
  await server.restart();
  await until(ann, ({ spectators }) => ann.status.state === 'connected' && spectators.length === 2);
  await expect(joinAs(server.url, 'Eve', ann.code, { spectate: true })).rejects.toMatchObject({
    reason: 'table-locked',
  });
});

test('a page that cannot read today’s state is told to reload, in words that it needs no catalogue for', async () => {
  const [{ code, player }] = await seatAll(server.url, ['Ann']);
  const { json } = await askToJoin(server.url, code, { token: player.token, headers: { 'user-agent': 'Mozilla/5.0' } });
  expect(json).toMatchObject({ reason: 'outdated', text: expect.stringContaining('Reload the page') });
});
