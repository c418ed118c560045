import { readdirSync, readFileSync } from 'node:fs';
import { isIPv4 } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { connect } from 'baize/client';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { RATES } from '../../schema/limits.ts';
import { addressKey } from '../../server/http/addresses.ts';
import { createLog } from '../../server/log.ts';
import { newCode, readCode } from '../../server/room/codes.ts';
import { joinAs, leaveAfterTest, must, seatAll, until } from '../support/players.ts';
import { startProcess } from '../support/process.ts';
import { ask, askToJoin, openSocket, reserve } from '../support/raw.ts';
import { serverForTest } from '../support/scratch.ts';

/** Ten wrong guesses are allowed, and then one in ten seconds. */
const STRICT = { rateScale: 0.5, trustedProxies: ['127.0.0.1'] };
const from = (address: string) => ({ 'x-forwarded-for': address });

/** A bucket refills as time passes, so this holds it empty. */
function useUp(server, rate, address: string): void {
  const bucket = server.services.limits.bucket(rate, address);
  Object.defineProperty(bucket, 'isEmpty', { value: true });
}

test('a code is taken as it is heard', () => {
  expect(readCode('abcde-fgoil')).toBe('ABCDEFG011');
  expect(readCode('ABCDEFGHJ')).toBeNull();
  expect(new Set(Array.from({ length: 1000 }, newCode).join('')).size).toBe(32);
});

test('the password decides who makes tables, and a link is enough to join one', async () => {
  const { url } = await serverForTest({ password: '열려라 참깨' });
  const ann = await connect(url, { name: 'Ann' });
  expect((await ask(url, 'GET', '/api/server')).json.needsPassword).toBe(true);
  for (const password of [undefined, '', '열려라'])
    await expect(ann.create({ game: 'freeform', password })).rejects.toMatchObject({ reason: 'password' });
  await expect(ann.create({ game: 'freeform', password: '열려라' })).rejects.toThrow('password is wrong');
  expect(await ann.tables()).toEqual([]);

  const table = leaveAfterTest(await ann.create({ game: 'freeform', password: '열려라 참깨'.normalize('NFD') }));
  expect((await joinAs(url, 'Bob', table.code)).view.seats).toHaveLength(2);

  const { id } = (
    await ask(url, 'POST', '/api/templates', { token: ann.token, body: { table: table.code, name: 'T' } })
  ).json;
  const fromTemplate = await ask(url, 'POST', `/api/templates/${id}/tables`, { token: ann.token, body: {} });
  expect(fromTemplate.json.reason).toBe('password');
});

test('wrong passwords are slowed, for their own address alone', async () => {
  const server = await serverForTest({ ...STRICT, password: 'right' });
  const { token } = await connect(server.url);
  const create = async (password: string, address: string) =>
    (
      await ask(server.url, 'POST', '/api/tables', {
        token,
        headers: from(address),
        body: { game: 'freeform', password },
      })
    ).status;
  const statuses = await Promise.all(Array.from({ length: 40 }, (_, n) => create(`wrong ${n}`, '192.0.2.1')));
  expect(statuses.filter((status) => status === 403).length).toBeGreaterThanOrEqual(10);
  expect(statuses.filter((status) => status === 429).length).toBeGreaterThan(20);
  useUp(server, RATES.wrongPasswords, '192.0.2.1');
  expect(await create('right', '192.0.2.1')).toBe(429);
  expect(await create('right', '192.0.2.2')).toBe(200);
});

test('wrong codes are slowed even when sent at once, and a right guess then looks like a wrong one', async () => {
  const server = await serverForTest(STRICT);
  const [table] = await seatAll(server.url, ['Ann']);
  const guesser = { token: (await connect(server.url)).token, headers: from('192.0.2.1') };
  const answers = await Promise.all(Array.from({ length: 40 }, () => askToJoin(server.url, newCode(), guesser)));
  expect(answers.filter(({ status }) => status === 404).length).toBeGreaterThanOrEqual(10);
  expect(answers.filter(({ status }) => status === 429).length).toBeGreaterThan(20);

  useUp(server, RATES.wrongGuesses, '192.0.2.1');
  for (const route of ['join', 'decks', 'decks/preview']) {
    const [right, wrong] = await Promise.all(
      [table.code, newCode()].map((code) => ask(server.url, 'POST', `/api/tables/${code}/${route}`, guesser)),
    );
    expect(right.text).toBe(wrong.text);
    expect(right.json.message).toMatch(/^Too many wrong tries/);
  }
});

test('a guesser locks out nobody at their address who has a seat or was already there', async () => {
  const server = await serverForTest(STRICT);
  const [away] = await seatAll(server.url, ['Ann']);
  const [party] = await seatAll(server.url, ['Bob']);
  const watcher = {
    token: (await connect(server.url)).token,
    headers: from('192.0.2.1'),
    body: { sender: 'w', spectate: true },
  };
  expect((await askToJoin(server.url, party.code, watcher)).status).toBe(200);
  useUp(server, RATES.wrongGuesses, '192.0.2.1');

  expect((await askToJoin(server.url, away.code, watcher)).status).toBe(429);
  expect((await askToJoin(server.url, party.code, watcher)).status).toBe(200);
  expect(
    (await askToJoin(server.url, away.code, { token: away.player.token, headers: from('192.0.2.1') })).status,
  ).toBe(200);
});

test.each([
  ['is ignored unless its sender is trusted', [], '192.0.2.1', '127.0.0.1'],
  ['is believed from a trusted proxy', ['127.0.0.0/8'], '192.0.2.1', '192.0.2.1'],
  ['is read from its end, which a client cannot write', ['127.0.0.1'], '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  [
    'is followed through several proxies',
    ['127.0.0.1', '10.0.0.0/8'],
    '192.0.2.9, 192.0.2.1:55, 10.1.1.1',
    '192.0.2.1',
  ],
  ['counts an IPv6 network as one address', ['127.0.0.1'], '2001:db8:0:7::abcd', '2001:db8:0:7::/64'],
  ['that is no address leaves the proxy’s', ['127.0.0.1'], 'unknown', '127.0.0.1'],
])('X-Forwarded-For %s', async (_, trustedProxies, forwarded, address) => {
  const { url, logs } = await serverForTest({ trustedProxies, password: 'right' });
  const { token } = await connect(url);
  await ask(url, 'POST', '/api/tables', {
    token,
    headers: from(forwarded),
    body: { game: 'freeform', password: 'no' },
  });
  expect(logs.at(-1)).toMatchObject({ msg: 'wrong server password', address });
});

test('an address is the same however it is written', () => {
  expect(['::ffff:192.0.2.1', '::ffff:c000:201'].map(addressKey)).toEqual(['192.0.2.1', '192.0.2.1']);
  expect(['2001:DB8::1', '2001:0db8:0:0:1:2:3:4'].map(addressKey)).toEqual(['2001:db8:0:0::/64', '2001:db8:0:0::/64']);
  expect(addressKey('fe80::1%br-lan.2')).toBe('fe80:0:0:0::/64');
});

test('every IPv6 address counts as its network, or as the IPv4 address that it maps', () => {
  const isCounted = (ip: string) => /^([\da-f]+:){4}:\/64$/.test(addressKey(ip)) || isIPv4(addressKey(ip));
  fc.assert(fc.property(fc.ipV6(), isCounted), { seed: 1, numRuns: 2000 });
});

test('another site’s page can use neither the routes nor a socket', async () => {
  const { url, port } = await serverForTest({ url: 'https://cards.example/play/' });
  const [table] = await seatAll(url, ['Ann']);
  const { token } = table.player;
  for (const origin of ['https://evil.example', 'null', `http://127.0.0.1:${port + 1}`, 'http://cards.example']) {
    const headers = { origin, 'x-forwarded-host': origin.replace(/.*\//, '') };
    const answer = await ask(url, 'POST', '/api/players', { headers, body: {} });
    expect([answer.status, answer.json.reason]).toEqual([403, 'wrong-origin']);
    expect(answer.headers).not.toHaveProperty('access-control-allow-origin');
    await expect(openSocket(await reserve(url, table.code, token), headers)).rejects.toThrow('403');
  }
  for (const origin of [`http://127.0.0.1:${port}`, 'https://cards.example']) {
    expect((await ask(url, 'POST', '/api/players', { headers: { origin }, body: {} })).status).toBe(200);
    await openSocket(await reserve(url, table.code, token), { origin });
  }
});

test('a page behind a proxy is recognised by the name that the proxy passes on', async () => {
  const { url } = await serverForTest({ trustedProxies: ['127.0.0.1'] });
  const statusWith = async (headers) =>
    (await ask(url, 'GET', '/api/server', { headers: { origin: 'https://cards.example:8443', ...headers } })).status;
  const passedOn = [
    { host: 'cards.example:8443' },
    { host: 'Cards.Example' },
    { 'x-forwarded-host': 'cards.example:8443' },
  ];
  for (const headers of passedOn) expect(await statusWith(headers)).toBe(200);
  for (const headers of [{}, { host: 'cards.example:9443' }, { host: 'example' }])
    expect(await statusWith(headers)).toBe(403);
});

test('nothing lists tables, and Colyseus’s own matchmaking is not there', async () => {
  const { url } = await serverForTest();
  const [table] = await seatAll(url, ['Ann']);
  const { token } = await connect(url);
  expect((await ask(url, 'GET', '/api/tables', { token })).text).toBe('[]');
  expect((await ask(url, 'GET', '/api/tables')).status).toBe(401);
  for (const path of ['/matchmake/', '/matchmake/table', '/api/server', '/healthz'])
    expect((await ask(url, 'GET', path, { token })).text).not.toMatch(new RegExp(`${table.code}|roomId`));
  for (const method of ['join', 'create', 'joinOrCreate'])
    expect((await ask(url, 'POST', `/matchmake/${method}/table`, { body: {} })).status).toBe(404);
});

test('every answer carries a strict policy, and large ones are compressed', async () => {
  const { url } = await serverForTest();
  for (const path of ['/', '/t/ABCDEFGHJK', '/api/server', '/api/nothing', '/nothing.js']) {
    const { headers } = await ask(url, 'GET', path);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';.* connect-src 'self';/);
    expect(headers).toMatchObject({ 'referrer-policy': 'same-origin', 'x-content-type-options': 'nosniff' });
  }
  const plain = await ask(url, 'GET', '/api/server');
  const packed = await ask(url, 'GET', '/api/server', { headers: { 'accept-encoding': 'gzip' } });
  expect(gunzipSync(packed.bytes).toString()).toBe(plain.text);
  expect(plain.headers['cache-control']).toBe('no-store');
});

test('a log has no code, even inside an error', () => {
  const lines: string[] = [];
  const err = Object.assign(new Error('no row for (7K3M9QX2AB, 4)'), { detail: 'a hand of cards' });
  createLog('info', { write: (line) => lines.push(line) }).error({ err, at: 1234567890 }, 'at /t/7K3M9QX2AB');
  expect(JSON.parse(lines[0])).toMatchObject({
    msg: 'at /t/7K3M…',
    at: 1234567890,
    err: { message: 'no row for (7K3M…, 4)' },
  });
  expect(lines[0]).not.toMatch(/9QX2AB|a hand/);
});

test('names come back as typed, and no token, password or code is logged or token stored', async () => {
  const server = await startProcess({ args: ['--log-level', 'debug'], env: { BAIZE_PASSWORD: 'open-sesame' } });
  onTestFinished(() => server.close());
  const names = ['<img src=x onerror=alert(1)>', '👩‍👩‍👧 김하늘', 'שלום ‏عليكم', `"'); DROP TABLE seats;--{0}$&`];
  const tables = await seatAll(server.url, names, { game: 'freeform', password: 'open-sesame' });
  const [host] = tables;
  await must(tables[3], { type: 'chat', text: names[0] });
  const view = await until(host, ({ log }) => log.at(-1).type === 'chat');
  expect(view.seats.map(({ name }) => name)).toEqual(names);
  expect((await host.player.tables())[0].names).toEqual(names);
  for (const name of names) expect(view.log.some(({ message }) => message.includes(name))).toBe(true);
  await expect(openSocket(`ws://127.0.0.1:${server.port}/a/b?sessionId=c`, { origin: 'null' })).rejects.toThrow();
  await host.player.create({ game: 'freeform', password: 'open-barley' }).catch(() => {});

  const { stdout, stderr } = await server.stop();
  const entries = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ route: '/api/tables/:code/join', status: 200 }));
  const stored = readdirSync(server.data)
    .map((file) => readFileSync(join(server.data, file), 'latin1'))
    .join();
  expect(stored).toContain(host.code);
  expect(stdout + stderr).not.toContain(host.code);
  for (const secret of ['open-sesame', 'open-barley', ...tables.map(({ player }) => player.token)])
    expect(stdout + stderr + stored).not.toContain(secret);
});

test('a fault that keeps coming is logged once a minute with a count, and hides no other', () => {
  const lines: object[] = [];
  let now = 0;
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) }, () => now);
  const fail = (message: string) => log.error({ err: new Error(message) }, 'request failed');
  for (const message of ['away', 'away', 'full', 'away']) fail(message);
  now = 60_000;
  fail('away');
  expect(lines).toMatchObject([{ err: { message: 'away' } }, { err: { message: 'full' } }, { repeats: 2 }]);
});
