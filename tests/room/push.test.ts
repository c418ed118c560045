import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { request } from '../../client/net/http.ts';
import { connect } from '../../client/net/index.ts';
import { isPushService, TurnNotifier } from '../../server/room/turn-notifier.ts';
import { joinAs, must, until } from '../support/players.ts';
import { startServer } from '../support/server.ts';

/** A push service and the browser behind it, which decrypts as RFC 8291 says. */
async function startStandIn() {
  const [own, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
  const decrypt = (body) => {
    const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), sender]);
    const secret = hkdfSync('sha256', own.computeSecret(sender), auth, info, 32);
    const derive = (name, size) => Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, size));
    const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    return JSON.parse(cipher.update(body.subarray(86, -17)).toString());
  };
  const standIn = { keys, status: 201, received: [], origin: '' };
  const server = createServer(async (incoming, response) => {
    standIn.received.push({ headers: incoming.headers, message: decrypt(await buffer(incoming)) });
    response.writeHead(standIn.status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  standIn.origin = `http://127.0.0.1:${server.address().port}`;
  return standIn;
}

/** Ann has subscribed in Korean, and is away from a game at which it is her turn. */
async function annAway(status = 201) {
  const standIn = Object.assign(await startStandIn(), { status });
  const server = await startServer({ push: { standIn: standIn.origin, graceMilliseconds: 0 } });
  onTestFinished(() => server.close());
  const ann = await connect(server.url, { name: 'Ann', language: 'ko' });
  await request(ann, 'PUT', 'push', { endpoint: `${standIn.origin}/ann`, keys: standIn.keys });
  const table = await ann.create({ game: 'crazy-eights', seats: 2 });
  const bob = await joinAs(server.url, 'Bob', table.code);
  await table.leave();
  await until(bob, (view) => !view.seats[0].isConnected);
  await must(bob, { type: 'start' });
  while (bob.view.turn.includes(bob.view.me)) await must(bob, { type: 'choose', offer: bob.view.offers[0].id });
  await expect.poll(() => standIn.received).toHaveLength(1);
  const subscriptions = () => server.services.db.selectFrom('push_subscriptions').selectAll().execute();
  return { standIn, server, ann, code: table.code, subscriptions };
}

test('an absent player is told of her turn in her language, and the push service cannot read it', async () => {
  const { standIn, ann, code, subscriptions } = await annAway();
  const [{ headers, message }] = standIn.received;
  const { translations } = (await ann.games()).find(({ id }) => id === 'crazy-eights');
  expect(message).toEqual({
    title: expect.stringContaining('차례'),
    body: translations.ko['Crazy Eights'],
    path: `t/${code}`,
  });
  expect(headers.authorization).toContain(`k=${(await request(ann, 'GET', 'push')).key}`);
  expect(JSON.stringify(headers)).not.toContain(code);

  await request(ann, 'DELETE', 'push');
  expect(await subscriptions()).toEqual([]);
});

test('a subscription that the push service has dropped is forgotten', async () => {
  const { subscriptions } = await annAway(410);
  await expect.poll(subscriptions).toEqual([]);
});

test('an endpoint that is no push service is refused, and so are keys of the wrong size', async () => {
  const { standIn, server, ann } = await annAway();
  const put = (endpoint, keys) => request(ann, 'PUT', 'push', { endpoint, keys }).catch(({ reason }) => reason);
  expect(await put(`${server.url}healthz`, standIn.keys)).toBe('unknown-push-service');
  expect(await put(standIn.origin, { ...standIn.keys, auth: 'short' })).toBe('malformed');
});

test('a turn is told once, and not to someone who is back in time or was awaited before the table loaded', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const report = new TurnNotifier(null, new Map(), pino({ enabled: false })).follow('ABCDEFGHJK');
  const due = [['ann'], ['ann'], ['bob'], ['bob'], [], ['ann']].map((players) => {
    report(players);
    return vi.getTimerCount();
  });
  expect(due).toEqual([0, 0, 1, 1, 0, 1]);
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-by3p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://notpush.apple.com/a', false],
])('whether the text %s names a push service: %s', (endpoint, isOne) => {
  expect(isPushService(endpoint)).toBe(isOne);
});
