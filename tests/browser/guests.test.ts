// A guest's token is their only key, so the page never loses one.
import { connect } from 'baize/client';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { press, useSite } from '../support/browser.ts';
import { newMember, PASSWORD } from '../support/lobby.ts';

const SERVER_PASSWORD = '열려라 참깨';
const site = useSite({ password: SERVER_PASSWORD });

const tokenAt = (page) => page.evaluate(() => localStorage.getItem('baize.token'));
const changePassword = (member) => member.ask('PUT', 'account/password', { old: PASSWORD, password: 'another one' });

async function guestWithTemplate() {
  const gus = await connect(site.server.url, { name: 'Gus' });
  const table = await gus.create({ game: 'freeform', password: SERVER_PASSWORD });
  await request(gus, 'POST', 'templates', { table: table.code, name: 'Friday' });
  await table.leave();
  return gus;
}

async function logIn(page, { account }) {
  await page.getByLabel(/^Id/).fill(account.id);
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('tab', { name: 'Online' }).waitFor();
}

async function expectAtHome(page, guest) {
  await page.goto(site.server.url);
  await page.getByText('Friday', { exact: true }).waitFor();
  expect(await tokenAt(page)).toBe(guest.token);
}

test('a guest comes back when their login was ended elsewhere while the page was closed', async () => {
  const [gus, ann] = [await guestWithTemplate(), await newMember(site.server.url, 'Ann')];
  const page = await site.visit('lobby', { token: gus.token });
  await logIn(page, ann);
  await page.goto('about:blank');
  await changePassword(ann);
  await expectAtHome(page, gus);
});

test('a guest who waits behind an ended login in what an earlier release stored comes back', async () => {
  const gus = await guestWithTemplate();
  const page = await site.visit('', { token: 'ended', stored: { guest: gus.token, 'signed-in': 'true' } });
  await expectAtHome(page, gus);
});

test('logging in and out keeps both guests of a browser that has two', async () => {
  const { url, services } = site.server;
  const [gus, later, ann] = [await guestWithTemplate(), await connect(url), await newMember(url, 'Ann')];
  const page = await site.visit('lobby', { token: later.token, stored: { guest: gus.token } });
  await logIn(page, ann);
  await page.getByRole('tab', { name: 'Profile' }).click();
  await press(page, 'Log out');
  await page.getByRole('tab', { name: 'Sign up' }).waitFor();
  expect(await tokenAt(page)).toBe(later.token);
  const { id } = await services.players.byToken(later.token);
  await services.db.deleteFrom('tokens').where('player', '=', id).execute();
  await expectAtHome(page, gus);
});

test('a guest outlives a visit while the server ran on other data', async () => {
  const gus = await guestWithTemplate();
  const { db } = site.server.services;
  const swapTokens = async (rows) => {
    const before = await db.deleteFrom('tokens').returningAll().execute();
    for (const row of rows) await db.insertInto('tokens').values(row).execute();
    return before;
  };
  const usual = await swapTokens([]);
  const page = await site.visit('', { token: gus.token });
  await expect.poll(() => tokenAt(page)).not.toBe(gus.token);
  await page.goto('about:blank');
  await swapTokens(usual);
  await expectAtHome(page, gus);
});

test('a guest with no seat is asked for the server’s password to open a template file', async () => {
  const file = { baize: 'template', format: 1, name: 'Brought', game: 'freeform', pictures: {} };
  const buffer = Buffer.from(JSON.stringify({ ...file, furnishing: { kinds: [], decks: [] } }));
  const page = await site.visit('');
  await page.locator('.templates input[type=file]').setInputFiles({ name: 'a.baize', mimeType: 'text/plain', buffer });
  await page.getByLabel(/^Server password/).fill(SERVER_PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText('Brought', { exact: true }).waitFor();
});
