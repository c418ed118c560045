import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { Packr } from '@colyseus/msgpackr';
import { connect } from 'baize/client';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MESSAGE } from '../../schema/protocol.ts';
import { createApp } from '../../server/http/app.ts';
import { isWellFormed } from '../../server/http/frames.ts';
import { newMember } from '../support/lobby.ts';
import { countCards, must, seatAll } from '../support/players.ts';
import { type ServerProcess, startProcess } from '../support/process.ts';
import { ask, openSocket, reserve } from '../support/raw.ts';
import { startServer } from '../support/server.ts';

const seed = Number(process.env.FUZZ_SEED ?? 4);
const ROOM_DATA = 13;
const ODD_WORDS = ['__proto__', 'constructor', '..', '%', '%00', '%2e%2e%2f', '%ED%A0%80', "'--", 'x'.repeat(3000)];

// A process of its own, so that a crash is seen as one. Its heap is small enough for a memory bomb to end it.
let server: ServerProcess;
beforeAll(async () => {
  server = await startProcess({ env: { NODE_OPTIONS: '--max-old-space-size=300' } });
});
afterAll(() => server.close());

async function expectUnharmed(table): Promise<void> {
  await must(table, { type: 'chat', text: 'still here' });
  expect(countCards(table.view)).toBe(54);
  expect(server.stderr).not.toMatch(/"level":"(error|fatal)"/);
}

/** From the app itself, so that a new route is fuzzed without being named here. */
async function everyRoute(): Promise<{ method: string; path: string }[]> {
  const own = await startServer();
  const { routes } = createApp(own.services, own.data);
  await own.close();
  const named = routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => ({ method, path }));
  return [...new Map(named.map((route) => [`${route.method} ${route.path}`, route])).values()];
}

test('every route answers any input with a result or a named refusal', async () => {
  const [table] = await seatAll(server.url, ['Ann']);
  const routes = await everyRoute();
  expect(routes).toContainEqual({ method: 'POST', path: '/api/tables/:code/join' });
  const word = fc.oneof(fc.constantFrom(...ODD_WORDS), fc.string({ unit: 'grapheme' }).map(encodeURIComponent));
  const field = fc.constantFrom(
    'name',
    'game',
    'sender',
    'spectate',
    'password',
    'seats',
    'bots',
    'options',
    'preset',
    'table',
    'id',
    'to',
    'picture',
    'redirect',
    'query',
    'isPlaying',
  );
  const value = fc.oneof(
    fc.constantFrom('freeform', table.code, '\0', '\ud800', 1e308, -1, ...ODD_WORDS),
    fc.jsonValue(),
  );
  const body = fc.oneof(
    fc.dictionary(field, value, { maxKeys: 3 }),
    fc.record({ game: fc.constant('freeform'), options: value, sender: value, name: value }, { requiredKeys: [] }),
    fc.record({ to: value, game: value }),
    fc.record({ id: value, password: value }),
    fc.jsonValue(),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.constantFrom('['.repeat(8000) + ']'.repeat(8000), '{"__proto__":{"game":"freeform"}}', ''),
  );
  const headers = fc.dictionary(
    fc.constantFrom('content-type', 'accept-encoding', 'range', 'x-forwarded-for', 'authorization', 'cookie'),
    fc.constantFrom('multipart/form-data; boundary=', 'bytes=9-1', 'br;q=', 'Bearer', '::', '\xff'),
    { maxKeys: 1 },
  );
  const input = fc.record({ part: fc.oneof(fc.constant(table.code), word), query: word, body, headers });
  let member = await newMember(server.url, 'Mem');
  for (const { method, path } of routes) {
    // A guest, and someone with an account and a seat, who gets further. Some routes end a login.
    const stranger = await connect(server.url);
    await (await stranger.join(table.code, { spectate: true })).leave();
    member = await connect(server.url, { token: member.token }).catch(() => newMember(server.url, 'Mem'));
    await (await member.join(table.code)).leave();
    const token = fc.constantFrom(stranger.token, member.token);
    const property = fc.asyncProperty(input, token, async ({ part, query, body, headers }, token) => {
      const search = ['choices', 'game', 'upload', 'cards'].map((name) => `${name}=${query}`).join('&');
      const target = `${path.replace(/:\w+(\{.*?\})?|\*/g, () => part)}?${search}&page=${query.length % 3 || query}`;
      const answer = await ask(server.url, method, target, {
        token,
        headers,
        body: method === 'GET' ? undefined : body,
      });
      if (!new URL(target, server.url).pathname.startsWith('/api/')) return void expect(answer.status).not.toBe(500);
      expect(answer.status, `${method} ${path}: ${answer.text}`).toBeLessThan(500);
      if (answer.status >= 400) expect(answer.json).toMatchObject({ ok: false, reason: expect.any(String) });
    });
    await fc.assert(property, { seed, numRuns: 30, endOnFailure: true });
  }
  await expectUnharmed(table);
});

test('bytes that are not HTTP end their own connection and nothing else', async () => {
  const [table] = await seatAll(server.url, ['Ann']);
  const upgrade =
    'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==';
  const start = fc.constantFrom(
    '',
    'GET / HTTP/1.0\r\n\r\n',
    'GET // HTTP/1.1\r\nHost: [\r\n\r\n',
    'GET http://[/ HTTP/1.1\r\nHost: a\r\n\r\n',
    'OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n',
    'TRACE /api/server HTTP/1.1\r\nHost: a\r\n\r\n',
    'POST /api/players HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n',
    'POST /api/players HTTP/1.1\r\nHost: a\r\nContent-Length: 900\r\n\r\n{',
    ...ODD_WORDS.map((odd) => `GET /${odd}/${odd}?sessionId=${odd} HTTP/1.1\r\nHost: a\r\n${upgrade}\r\n\r\n`),
  );
  const property = fc.asyncProperty(start, fc.uint8Array(), async (text, rest) => {
    const socket = connectTcp(server.port, '127.0.0.1').on('error', () => {});
    await new Promise((resolve) =>
      socket
        .resume()
        .once('close', resolve)
        .end(Buffer.concat([Buffer.from(text), rest])),
    );
  });
  await fc.assert(property, { seed, numRuns: 150 });
  await expectUnharmed(table);
});

const packr = new Packr();
const frameOf = (type: number, message: unknown): Buffer =>
  Buffer.concat([Buffer.from([ROOM_DATA, type]), packr.pack(message)]);

test('no frame from a seated player harms the server or the table', async () => {
  const [table] = await seatAll(server.url, ['Ann']);
  const { token } = await connect(server.url, { name: 'Mal' });
  const packed = fc
    .tuple(fc.nat(5), fc.oneof(fc.jsonValue(), fc.tuple(fc.nat(), fc.jsonValue(), fc.jsonValue())))
    .map(([type, message]) => frameOf(type, message));
  const frames = fc.oneof(
    packed,
    fc
      .tuple(packed, fc.nat(), fc.nat(255))
      .map(([frame, at, byte]) => frame.fill(byte, at % frame.length, (at % frame.length) + 1)),
    fc.tuple(fc.integer({ min: 9, max: 18 }), fc.uint8Array()).map(([code, rest]) => Buffer.from([code, ...rest])),
    fc.string(),
  );
  const known = [
    Buffer.alloc(0),
    Buffer.alloc(200_000),
    Buffer.from([ROOM_DATA, 0xab, ...Buffer.from('constructor')]),
    Buffer.from([ROOM_DATA, 0, ...Array(50).fill([0xdd, 0x01, 0xff, 0xff, 0xff]).flat()]),
    Buffer.from([ROOM_DATA, 0, ...Array(60_000).fill(0x91), 0]),
  ];
  let socket = await openSocket(await reserve(server.url, table.code, token));
  for (const frame of [...known, ...fc.sample(frames, { seed, numRuns: 300 })]) {
    // The server has dealt with the frame once it has answered a ping sent after it, or hung up.
    const isOpen = await new Promise((resolve) => {
      socket
        .removeAllListeners('close')
        .once('close', () => resolve(false))
        .once('pong', () => resolve(true));
      socket.send(frame);
      socket.ping();
      if (socket.readyState === socket.CLOSED) resolve(false);
    });
    if (!isOpen) socket = await openSocket(await reserve(server.url, table.code, token));
  }
  socket.send(frameOf(MESSAGE.keepAlive, null));
  await once(socket, 'message');
  await expectUnharmed(table);
});

test('whatever the client can pack is let through, and no part of it alone', () => {
  const anything = fc.anything({
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    stringUnit: 'grapheme',
  });
  const property = fc.property(anything, fc.nat(), (message, cut) => {
    const frame = frameOf(MESSAGE.command, [1, 1, message]);
    expect(isWellFormed(frame)).toBe(true);
    expect(isWellFormed(frame.subarray(0, 3 + (cut % (frame.length - 3))))).toBe(false);
  });
  const wide = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`field ${n}`, { [`shape ${n}`]: n }]));
  fc.assert(property, { seed, numRuns: 1000, examples: [[wide, 0]] });
});
