import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect as connectTcp } from 'node:net';
import { connect } from 'baize/client';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS, PATIENCE, PER_ADDRESS, RATES } from '../../schema/limits.ts';
import { joinAs, must, seatAll, settled, until } from '../support/players.ts';
import { ask, askToJoin, openSocket, reserve } from '../support/raw.ts';
import { serverForTest } from '../support/scratch.ts';

const from = (address: string) => ({ 'x-forwarded-for': address });
const tally = (values: unknown[], wanted: unknown): number => values.filter((value) => value === wanted).length;

test('docs/limits.md gives every limit, at its value', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\|[^|]+\|([^|]+)\|.*`(\w+\.\w+)` \|$/gm)];
  const numbersIn = (cell: string) =>
    cell.match(/\d[\d,]*(\.\d+)?/g).map((number) => Number(number.replaceAll(',', '')));
  const limits = Object.entries({ LIMITS, RATES, PER_ADDRESS, PATIENCE }).flatMap(([group, entries]) =>
    Object.entries(entries).map(([name, limit]) => [
      `${group}.${name}`,
      typeof limit === 'number' ? [limit] : Object.values(limit),
    ]),
  );
  expect(Object.fromEntries(rows.map(([, value, name]) => [name, numbersIn(value)]))).toEqual(
    Object.fromEntries(limits),
  );
});

test('a burst of 500 commands all settle, the excess as `rate`, and nobody else notices', async () => {
  const { url } = await serverForTest({ rateScale: 1 });
  const [ann, bob] = await seatAll(url, ['Ann', 'Bob']);
  await must(ann, { type: 'addThing', onto: 'table', piece: { type: 'counter', label: '', value: 0 } });
  const [{ id }] = ann.view.things;
  const burst = Promise.all(Array.from({ length: 500 }, () => ann.send({ type: 'adjust', id, by: 1 })));
  await must(bob, { type: 'chat', text: 'All quiet here.' });
  const outcomes = (await burst).map((reply) => (reply.ok ? 'ok' : reply.reason));
  expect(new Set(outcomes)).toEqual(new Set(['ok', 'rate']));
  expect(ann.view.things[0].piece.value).toBe(tally(outcomes, 'ok'));
  await expect.poll(async () => (await ann.send({ type: 'adjust', id, by: 1 })).ok).toBe(true);
});

test('a flood past the limit on frames is read slowly, and still all settles', async () => {
  const { url } = await serverForTest({ rateScale: 0.1 });
  const [ann] = await seatAll(url, ['Ann']);
  const flood = () => Promise.all(Array.from({ length: 300 }, () => ann.send({ type: 'chat', text: 'flood' })));
  const replies = [...(await flood()), ...(await flood())];
  expect(new Set(replies.map((reply) => reply.ok || reply.reason))).toEqual(new Set([true, 'rate']));
});

test('a client that stops reading is dropped, and the others play on', async () => {
  const { url } = await serverForTest();
  const [ann] = await seatAll(url, ['Ann']);
  const sleeper = await openSocket(await reserve(url, ann.code, (await connect(url)).token));
  sleeper.pause();
  const isHere = () => ann.view.seats[1].isConnected;
  const pad = (value: number) => ({ type: 'scorepad', columns: ['A'], rounds: Array(100).fill(Array(8).fill(value)) });
  await must(ann, { type: 'addThing', onto: 'table', piece: pad(0) });
  let sent = 0;
  while (isHere()) {
    // It answers pings that it has not read, so that only its backlog can give it away.
    sleeper.pong();
    const piece = pad(-100_000_000 - sent);
    await must(ann, { type: 'editThing', id: ann.view.things[0].id, piece });
    sent += JSON.stringify(piece).length;
    expect(sent).toBeLessThan(5 * LIMITS.unsentBytes);
  }
  await must(ann, { type: 'chat', text: 'Gone?' });
});

test('too large a body, command or name is refused, and says so', async () => {
  const { url } = await serverForTest();
  const [ann] = await seatAll(url, ['Ann']);
  const body = { name: 'x'.repeat(LIMITS.bodyBytes) };
  expect(await ask(url, 'POST', '/api/players', { body })).toMatchObject({
    status: 413,
    json: { reason: 'too-large' },
  });
  const unannounced = await fetch(`${url}api/players`, {
    method: 'POST',
    body: new Response(JSON.stringify(body)).body,
    duplex: 'half',
  });
  expect(unannounced.status).toBe(413);
  expect(await ann.send({ type: 'chat', text: 'x'.repeat(LIMITS.messageBytes) })).toMatchObject({
    reason: 'too-large',
  });
  // The largest that a command within the limit can be once it is packed.
  expect(await ann.send({ type: 'chat', text: Array(LIMITS.messageBytes / 4 - 10).fill(0.1) })).toMatchObject({
    reason: 'malformed',
  });
  await expect(connect(url, { name: '가'.repeat(LIMITS.nameLength + 1) })).rejects.toThrow('longer than 32');
  expect((await connect(url, { name: '😀'.repeat(LIMITS.nameLength) })).name).toBe('😀'.repeat(LIMITS.nameLength));
});

test.each([
  ['newTables', 'POST', '/api/tables', { game: 'freeform' }],
  ['newPlayers', 'POST', '/api/players', {}],
  ['requests', 'GET', '/api/tables', undefined],
])('%s are limited for each address', async (rate, method, path, body) => {
  const rateScale = 3 / RATES[rate].burst;
  const { url } = await serverForTest({ rateScale, trustedProxies: ['127.0.0.1'] });
  const token = rate === 'newPlayers' ? undefined : (await connect(url)).token;
  const askFrom = async (address: string) =>
    (await ask(url, method, path, { token, body, headers: from(address) })).status;
  const statuses = await Promise.all(Array.from({ length: 20 }, (_, n) => askFrom(`2001:db8::${n}`)));
  expect(tally(statuses, 200)).toBeGreaterThanOrEqual(3);
  expect(statuses).toContain(429);
  expect(await askFrom('2001:db8:1::1')).toBe(200);
});

test('an address has a limit of sockets, is told so, and gets a place back when one closes', async () => {
  const { url } = await serverForTest({ rateScale: 3 / PER_ADDRESS.sockets, trustedProxies: ['127.0.0.1'] });
  const [ann] = await seatAll(url, ['Ann']);
  const crowd = { token: (await connect(url)).token, headers: from('192.0.2.1') };
  const open = async (tab: string) => openSocket(await reserve(url, ann.code, crowd.token, tab), crowd.headers);
  const [first] = [await open('a'), await open('b'), await open('c')];
  await expect(open('d')).rejects.toThrow('429');
  expect((await askToJoin(url, ann.code, crowd)).json.message).toMatch(/limit of connections/);
  first.close();
  await expect.poll(async () => (await askToJoin(url, ann.code, crowd)).status, { interval: 500 }).toBe(200);
});

test('an address has a limit of idle connections', async () => {
  const { port, url } = await serverForTest({ rateScale: 3 / PER_ADDRESS.connections });
  const open = async () => {
    const socket = connectTcp(port, '127.0.0.1')
      .on('error', () => {})
      .resume();
    onTestFinished(() => void socket.destroy());
    await once(socket, 'connect');
    return socket;
  };
  const held = [await open(), await open(), await open()];
  await expect(ask(url, 'GET', '/healthz')).rejects.toThrow();
  expect(held.map(({ destroyed }) => destroyed)).toEqual([false, false, false]);
  held[0].destroy();
  await expect.poll(async () => (await ask(url, 'GET', '/healthz')).status).toBe(200);
});

test('a whole party at one address meets no limit but the table’s own', async () => {
  const { url } = await serverForTest({ rateScale: 1 });
  const [ann] = await seatAll(url, ['Ann']);
  const guests = Array.from({ length: LIMITS.seats - 1 + LIMITS.spectators }, (_, n) =>
    joinAs(url, `Guest ${n}`, ann.code, { spectate: n < LIMITS.spectators }),
  );
  await settled(...(await Promise.all(guests)));
  await until(ann, ({ seats, spectators }) => seats.length + spectators.length === 40);
  await expect(joinAs(url, 'Late', ann.code)).rejects.toMatchObject({ reason: 'full' });
  await expect(joinAs(url, 'Late', ann.code, { spectate: true })).rejects.toMatchObject({
    reason: 'too-many-spectators',
  });
});
