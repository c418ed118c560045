import { connect } from 'baize/client';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { expectAccessible } from '../support/axe.ts';
import { choose, PHONE, PLAIN, press, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { enterLobby, newMember, PASSWORD } from '../support/lobby.ts';
import { seatAll } from '../support/players.ts';

const site = useSite();
const ON_PHONE = { ...PHONE, ...PLAIN };
const namesAt = ({ seats }) => seats.map(({ name }) => name);

async function logIn(page, { account }) {
  await page.getByLabel(/^Id/).fill(account.id);
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await page.keyboard.press('Enter');
}

test('a newcomer says which seat is theirs, the host confirms, and a link carries it further', async () => {
  const [ann, bob] = await seatAll(site.server.url, ['Ann', 'Bob']);
  await Promise.all([ann.leave(), bob.leave()]);
  const host = await site.visit(`t/${ann.code}`, { ...PLAIN, token: ann.player.token });
  await viewOf(host);
  const phone = await site.visit(`t/${ann.code}`, ON_PHONE);
  await phone.getByText('Is one of these you?').waitFor();
  await expectAccessible(phone, 'the question to a newcomer');
  await press(phone, 'I’m Bob');
  await phone.getByText('Waiting for Ann').waitFor();
  await press(host, 'Yes, it’s them');
  expect((await viewOf(phone)).me).toBe(bob.view.me);

  await press(phone, 'Menu');
  await choose(phone, 'Use another device…');
  const laptop = await site.visit(await phone.getByRole('textbox', { name: 'Link' }).inputValue(), PLAIN);
  await laptop.getByText('Continue on this device').waitFor();
  await press(laptop, 'Continue');
  const view = await viewOf(laptop);
  expect([view.me, namesAt(view)]).toEqual([bob.view.me, ['Ann', 'Bob']]);
});

test('a link leaves this browser’s own guest their seat, and the home page leads back to them', async () => {
  const [ann, bob] = await seatAll(site.server.url, ['Ann', 'Bob']);
  const { secret } = await request(ann.player, 'POST', 'players/link');
  const page = await site.visit(`continue/${ann.code}#${secret}`, { ...ON_PHONE, token: bob.player.token });
  await press(page, 'Continue');
  await page.getByText('A seat at 1 table').waitFor();
  await press(page, 'Cancel');
  const view = await viewOf(page);
  expect([view.me, namesAt(view)]).toEqual([ann.view.me, ['Ann', 'Bob']]);

  await page.goto(site.server.url);
  await press(page, /I’m .?Bob/);
  await page.getByRole('button', { name: /I’m .?Ann/ }).waitFor();
  await expectAccessible(page, 'earlier guests');
  await page.locator('.your-tables a').click();
  expect((await viewOf(page)).me).toBe(bob.view.me);
});

test('logging in at a table keeps the seat, and offers the guest’s others', async () => {
  const [[ann], bob] = [await seatAll(site.server.url, ['Ann']), await newMember(site.server.url, 'Bob')];
  const guest = await connect(site.server.url, { name: 'Otter' });
  await (await guest.create({ game: 'freeform' })).leave();
  const page = await site.visit(`t/${ann.code}`, { ...ON_PHONE, token: guest.token });
  await press(page, 'Menu');
  await choose(page, 'Log in…');
  await logIn(page, bob);
  await page.getByText('A seat at 1 table').waitFor();
  await viewWhen(page, (view) => `${namesAt(view)}` === 'Ann,Bob' && view.seats[1].isConnected);
  await Promise.all([page.waitForEvent('load'), press(page, 'Bring along')]);
  expect(namesAt(await viewOf(page))).toEqual(['Ann', 'Bob']);
  expect(await bob.tables()).toHaveLength(2);
});

test('LINE’s browser is offered a way out with the seat', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  const inside = await site.visit(`t/${ann.code}`, { ...ON_PHONE, userAgent: 'Mobile/15E148 Safari Line/15.12.1' });
  const { me } = await viewOf(inside);
  await press(inside, 'Open in your browser');
  await inside.waitForURL(/openExternalBrowser=1#./);
  const outside = await site.visit(inside.url(), PLAIN);
  await press(outside, 'Continue');
  expect((await viewOf(outside)).me).toBe(me);
});

test('KakaoTalk’s way out gives its seat to the guest whom the phone’s browser already has', async () => {
  const [[ann], [bob]] = [await seatAll(site.server.url, ['Ann']), await seatAll(site.server.url, ['Bob'])];
  const inside = await site.visit(`t/${ann.code}`, { ...ON_PHONE, userAgent: 'Mobile/15E148 KAKAOTALK 10.8.0' });
  const { me } = await viewOf(inside);
  // Chromium has no app for the address, so only its debugger sees it.
  const devTools = await inside.context().newCDPSession(inside);
  await devTools.send('Page.enable');
  const leaving = new Promise((resolve) => devTools.on('Page.frameRequestedNavigation', ({ url }) => resolve(url)));
  await press(inside, 'Open in your browser');
  const [app, link] = (await leaving).split('?url=').map(decodeURIComponent);
  expect(app).toBe('kakaotalk://web/openExternal');

  const outside = await site.visit(link, { ...PLAIN, token: bob.player.token });
  await press(outside, 'Continue');
  const view = await viewOf(outside);
  expect([view.me, namesAt(view)]).toEqual([me, ['Ann', 'Bob']]);
  expect(await bob.player.tables()).toHaveLength(2);

  await outside.close();
  await expect.poll(() => ann.view.seats[1].isConnected).toBe(false);
  await inside.reload();
  await inside.getByText('Is one of these you?').waitFor();
  expect(await inside.getByRole('button').allTextContents()).toContain('Open in your browser');
});

test('a guest is known again after the page’s storage is cleared', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  const page = await site.visit(`t/${ann.code}`, PLAIN);
  const { me } = await viewOf(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  expect((await viewOf(page)).me).toBe(me);
});

test('a challenge is answered over a dialog, a later login stays where it is, and a new password is explained', async () => {
  const [ann, bob] = [await newMember(site.server.url, 'Ann'), await newMember(site.server.url, 'Ann')];
  await enterLobby(ann);
  const page = await site.visit('lobby', { ...ON_PHONE, viewport: { width: 360, height: 640 }, token: bob.token });
  await page.getByRole('button', { name: 'Challenge Ann' }).waitFor();
  await press(page, 'Challenge Ann');
  await ann.ask('POST', 'challenges', { to: bob.account.player, game: 'freeform' });
  await page.getByText('Ann challenges you').waitFor();
  await press(page, 'Challenge');
  const refusal = await page.locator('dialog .fault').boundingBox();
  expect(refusal.y).toBeLessThan((await page.locator('.dialog-foot').boundingBox()).y);
  await press(page, 'Accept');
  await viewOf(page);

  const later = await site.visit('lobby', PLAIN);
  await logIn(later, ann);
  await later.getByText('Playing', { exact: true }).waitFor();
  await ann.ask('PUT', 'account/password', { old: PASSWORD, password: 'another one' });
  await later.getByText('password was changed').waitFor();
  expect(later.url()).toBe(`${site.server.url}lobby`);
});

test('a sign-up whose answer was lost goes through on the second try', async () => {
  const page = await site.visit('lobby');
  await page.getByRole('tab', { name: 'Sign up' }).click();
  await page.route('**/api/account', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel(/^Name/).fill('Cyd');
  await logIn(page, { account: { id: 'cyd' } });
  await page.getByRole('alert').waitFor();
  await press(page, 'Sign up');
  await page.getByRole('heading', { name: /^Here now/ }).waitFor();
});
