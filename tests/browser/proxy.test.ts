import { expect, test } from 'vitest';
import { PHONE, press, sendFrom, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { hasCaddy, startCaddy } from '../support/caddy.ts';
import { ensureNginx, startNginx } from '../support/nginx.ts';
import { handOf } from '../support/players.ts';
import { Pointer, settled } from '../support/scene.ts';

const site = useSite({ trustedProxies: ['127.0.0.1'] }, ['--host-resolver-rules=MAP table.test 127.0.0.1']);
const nginx = ensureNginx();
const NAME = '<img src=x onerror=1>하늘🃏שלום';

/** Two friends' evening, by the page's own buttons and links, with a reload and a restart in it. */
async function playAt(entry: string, home: string): Promise<boolean> {
  const ann = await site.visit(entry, { ignoreHTTPSErrors: true });
  const addresses: string[] = [];
  const failures: string[] = [];
  ann.on('websocket', (socket) => addresses.push(socket.url().replace(/^ws/, 'http')));
  ann.on('response', (response) => {
    addresses.push(response.url());
    if (response.status() === 404) failures.push(response.url());
  });
  await press(ann, 'Open a table');
  const { code, piles } = await viewOf(ann);
  const field = ann.getByRole('textbox', { name: /link/i });
  await press(ann, 'Invite');
  const link = await field.inputValue();
  expect([link, ann.url()]).toEqual([`${home}t/${code}`, `${home}t/${code}`]);
  await press(ann, 'Copy link');
  await ann.getByText('Link copied').first().waitFor();
  await ann.keyboard.press('Escape');

  const bob = await site.visit(link, { ...PHONE, ignoreHTTPSErrors: true });
  await sendFrom(bob, { type: 'rename', name: NAME });
  await sendFrom(bob, { type: 'chat', text: NAME });
  await ann.getByText(NAME).first().waitFor({ state: 'attached' });
  expect(await ann.locator('img[src=x]').count()).toBe(0);
  await settled(ann);
  await Pointer.mouse(ann).doubleTap(piles[0].id);
  await viewWhen(bob, (view) => view.piles[0]?.count === 53);
  const hand = handOf(await viewWhen(ann, (view) => handOf(view).length === 1));

  await ann.reload();
  expect(handOf(await viewOf(ann))).toEqual(hand);
  await site.server.restart();
  await viewWhen(ann, (view) => view.seats.every(({ isConnected }) => isConnected));
  await expect
    .poll(() => bob.evaluate(() => window.baize?.table.send({ type: 'chat', text: 'Back.' })))
    .toEqual({ ok: true });
  await viewWhen(ann, (view) => view.log.at(-1)?.message.includes('Back.'));
  expect(handOf(await viewOf(ann))).toEqual(hand);

  expect(addresses.filter((address) => !address.replace(/^blob:.*/, home).startsWith(home))).toEqual([]);
  expect(addresses.some((address) => address.includes('sessionId='))).toBe(true);
  expect(failures).toEqual([]);
  return ann.evaluate(() => isSecureContext);
}

test.runIf(nginx)('everything works at /cards/ behind the shipped nginx config, with TLS', async () => {
  const origin = `https://table.test:${await startNginx(nginx, 'table.test', site.server.port)}`;
  expect(await playAt(`${origin}/cards`, `${origin}/cards/`)).toBe(true);
});

test.runIf(hasCaddy())('everything works behind the shipped Caddyfile, which logs no table’s code', async () => {
  const caddy = await startCaddy('table.test', site.server.port);
  const origin = `https://table.test:${caddy.port}`;
  expect(await playAt(`${origin}/cards`, `${origin}/cards/`)).toBe(true);

  const page = await site.visit(`${origin}/cards/`, { ignoreHTTPSErrors: true });
  await site.server.stop();
  const answer = await page.goto(`${origin}/cards/t/ABCDEFGHJK`).catch(() => null);
  await site.server.restart();
  expect(answer?.ok()).not.toBe(true);
  expect(caddy.log()).not.toContain('ABCDEFGHJK');
});

test('everything works over plain HTTP on a LAN', async () => {
  const home = `http://table.test:${site.server.port}/`;
  expect(await playAt(home, home)).toBe(false);
});
