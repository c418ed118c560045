import { afterAll, beforeAll, expect, test } from 'vitest';
import { providerFrom } from '../../server/lobby/provider.ts';
import { expectAccessible } from '../support/axe.ts';
import { choose, PHONE, PLAIN, press, useSite, viewOf } from '../support/browser.ts';
import { CLIENT, startProvider } from '../support/oidc-provider.ts';
import { handOf, must, seatAll } from '../support/players.ts';
import { startSubPath } from '../support/sub-path.ts';

// Throughout, the page is at a sub-path behind a proxy, over plain HTTP.
const site = useSite({}, ['--host-resolver-rules=MAP table.test 127.0.0.1']);
let proxy;
let kakao;
let base;

function restart({ isSignUpOpen = true, ...settings } = {}) {
  const provider = providerFrom({ oidc: 'kakao', oidcIssuer: kakao.issuer, ...CLIENT, ...settings });
  return site.server.restart({ url: base, accounts: { isSignUpOpen, provider } });
}

beforeAll(async () => {
  proxy = await startSubPath('/cards/', site.server.port);
  base = `http://table.test:${proxy.port}/cards/`;
  kakao = await startProvider([`${base}lobby/callback`]);
  await restart();
});
afterAll(() => {
  proxy?.close();
  kakao?.close();
});

const accountsMade = async () => (await site.server.services.db.selectFrom('accounts').selectAll().execute()).length;
const tokenAt = (page) => page.evaluate(() => localStorage.getItem('baize.token'));

async function agreeAs(page, nickname) {
  await page.getByLabel('Nickname').fill(nickname);
  await press(page, 'Agree');
}

async function atProvider() {
  const page = await site.visit(`${base}lobby`, PHONE);
  await press(page, 'Log in with Kakao');
  await page.getByLabel('Nickname').waitFor();
  return page;
}

async function expectFault(page, text) {
  expect(await page.getByRole('alert').textContent()).toContain(text);
  expect(page.url()).toBe(`${base}lobby`);
}

test('a first sign-in makes the account with Kakao’s nickname and picture, and a later one finds it', async () => {
  const [ann] = await seatAll(site.server.url, ['Guest']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 3 });
  const stored = { 'plain-table': 'true' };
  const page = await site.visit(`${base}t/${ann.code}`, { ...PHONE, token: ann.player.token, stored });
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await press(page, 'Menu');
  await choose(page, 'Sign up…');
  await press(page, 'Log in with Kakao');
  await agreeAs(page, '김민지');

  await page.waitForURL(`${base}t/${ann.code}`);
  const view = await viewOf(page);
  expect([view.me, view.seats[0].name, handOf(view).length]).toEqual([ann.view.me, '김민지', 3]);
  await page.goto(`${base}lobby/profile`);
  await page.getByText('Logged in with Kakao').waitFor();
  await page.waitForFunction(() => document.querySelector('.profile img')?.naturalWidth === 192);
  expect(await page.getByRole('button', { name: 'Change password' }).count()).toBe(0);
  const change = await fetch(`${site.server.url}api/account/password`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${ann.player.token}` },
    body: JSON.stringify({ old: '', password: 'a new password' }),
  });
  expect(await change.json()).toMatchObject({ reason: 'no-password' });

  await press(page, 'Log out');
  await page.getByRole('tab', { name: 'Sign up' }).waitFor();
  await expectAccessible(page, 'the sign-in page with Kakao');
  await press(page, 'Log in with Kakao');
  await page.getByText('Here now: 1').waitFor();
  expect(await page.getByRole('listitem').textContent()).toContain('김민지');
  expect(await accountsMade()).toBe(1);
  for (const token of [ann.player.token, await tokenAt(page)])
    expect(JSON.stringify([urls, site.server.logs])).not.toContain(token);
});

test('signing in to an account that exists keeps the guest’s seat, and leaves a spectator watching', async () => {
  const first = await atProvider();
  await agreeAs(first, 'Dee');
  await first.getByText('Here now: 1').waitFor();
  await first.close();
  async function signInAt(path, token) {
    const page = await site.visit(`${base}${path}`, { ...PHONE, ...PLAIN, token });
    await press(page, 'Menu');
    await choose(page, 'Log in…');
    await press(page, 'Log in with Kakao');
    await agreeAs(page, 'Dee');
    await page.waitForURL(`${base}${path}`);
    return viewOf(page);
  }
  const [ann, guest] = await seatAll(site.server.url, ['Ann', 'Guest']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 3 });
  expect((await signInAt(`t/${ann.code}?watch`)).me).toBeNull();

  const view = await signInAt(`t/${ann.code}`, guest.player.token);
  expect([view.seats.map(({ name }) => name), handOf(view).length]).toEqual([['Ann', 'Dee'], 3]);
});

test('a cancelled sign-in says so, and makes nothing', async () => {
  const before = await accountsMade();
  const page = await atProvider();
  await press(page, 'Cancel');
  await expectFault(page, 'The sign-in was cancelled.');
  expect(await accountsMade()).toBe(before);
});

test('an answer is good only with its own state, in the browser that asked, and once', async () => {
  const before = await accountsMade();
  const page = await atProvider();
  // The page's request is held back, to keep the provider's answer unused.
  await page.route('**/provider/finish', (route) => route.abort(), { times: 1 });
  const arrival = page.waitForRequest(/lobby\/callback/);
  await agreeAs(page, 'Bob');
  const answer = (await arrival).url();
  await expectFault(page, 'does not answer');

  await page.goto(answer.replace('state=', 'state=wrong'));
  await expectFault(page, 'did not begin in this browser');
  await expectFault(await site.visit(answer), 'did not begin in this browser');
  expect(await accountsMade()).toBe(before);

  await page.goto(answer);
  await page.getByText('Here now: 1').waitFor();
  expect(await accountsMade()).toBe(before + 1);
  expect(await site.server.services.db.selectFrom('sign_ins').selectAll().execute()).toEqual([]);
});

test('closed sign-up keeps a newcomer out, a wrong secret is logged, and with no provider there is no button', async () => {
  await restart({ isSignUpOpen: false });
  const page = await atProvider();
  await agreeAs(page, 'Cyd');
  await expectFault(page, 'takes no new accounts');

  await restart({ oidcClientSecret: 'mistyped' });
  await press(page, 'Log in with Kakao');
  await page.getByText('Signing in with Kakao did not work').waitFor();
  expect(site.server.logs).toContainEqual(expect.objectContaining({ msg: 'sign-in failed', answer: 'invalid_client' }));

  await site.server.restart({ url: base });
  await page.reload();
  await page.getByRole('tab', { name: 'Sign up' }).waitFor();
  expect(await page.getByRole('button', { name: /Log in/ }).allTextContents()).toEqual(['Log in']);
});
