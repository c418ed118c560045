import { expect, test } from 'vitest';
import { choose, PLAIN, press, sendFrom, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { handOf, joinAs, must, seatAll, until } from '../support/players.ts';

const site = useSite({}, ['--host-resolver-rules=MAP table.test 127.0.0.1']);

test('a lost connection shows, refuses moves, and mends itself with the hand intact', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  const page = await site.visit(`t/${ann.code}`, PLAIN);
  await sendFrom(page, { type: 'deal', id: ann.view.piles[0].id, count: 3 });
  const before = handOf(await viewOf(page)).map(({ kind }) => kind);
  await site.server.stop();
  await page.getByText('Connection lost').waitFor();
  await press(page, 'Pile of 48');
  await choose(page, 'Draw a card');
  await page.locator('.toast.error').waitFor();
  await site.server.restart();
  await page.getByText('Connection lost').waitFor({ state: 'detached' });
  expect(handOf(await viewOf(page)).map(({ kind }) => kind)).toEqual(before);
  await press(page, 'Pile of 48');
  await choose(page, 'Draw a card');
  await viewWhen(page, (view) => handOf(view).length === 4);
});

test('a code typed in lower case with spaces joins, and the table is then listed at home', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  const page = await site.visit('', { token: 'from-a-server-that-was-wiped', ...PLAIN });
  await page.getByLabel('Table code').fill(ann.code.toLowerCase().replace(/(.{5})/, '$1 '));
  await press(page, 'Join');
  const { me } = await viewOf(page);
  await press(page, 'Menu');
  await choose(page, 'Back to home');
  await until(ann, ({ seats }) => seats[1]?.isConnected === false);
  await page.getByRole('link', { name: /Ann/ }).click();
  expect((await viewOf(page)).me).toBe(me);
});

test('a wrong code, a locked table and a full one each say what to do', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann'], { game: 'freeform', seats: 1 });
  const page = await site.visit('t/NOSUCHCODE', PLAIN);
  await page.getByRole('heading', { name: 'You could not sit down' }).waitFor();
  await page.getByRole('link', { name: 'Home' }).waitFor();

  await must(ann, { type: 'configure', isLocked: true });
  await page.goto(`${site.server.url}t/${ann.code}`);
  expect(await page.getByRole('alert').textContent()).toMatch(/locked/);
  await must(ann, { type: 'configure', isLocked: false });
  await press(page, 'Try again');
  await press(page, 'Watch');
  expect((await viewOf(page)).me).toBeNull();
  await page.reload();
  expect((await viewOf(page)).spectators).toHaveLength(1);
});

test('over plain HTTP on a LAN, with no clipboard, the link is still copied', async () => {
  const page = await site.visit(`http://table.test:${site.server.port}/`, PLAIN);
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  await press(page, 'Open a table');
  const { code } = await viewOf(page);
  await press(page, 'Invite');
  await press(page, 'Copy link');
  await page.getByText('Link copied').waitFor();
  await press(page, 'Close');
  await press(page, 'Log and chat');
  await page.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+v');
  expect(await page.getByRole('textbox').inputValue()).toBe(`http://table.test:${site.server.port}/t/${code}`);
});

test('a shared screen takes no seat and shows no hand, even in a player’s own browser', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  await must(ann, { type: 'deal', id: ann.view.piles[0].id, count: 3 });
  const page = await site.visit(`t/${ann.code}?screen`, { token: ann.player.token, ...PLAIN });
  const { me, seats, cards } = await viewOf(page);
  expect([me, seats.length, cards.map(({ kind }) => kind)]).toEqual([null, 1, [null, null, null]]);
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  expect(await page.getByRole('button', { name: 'Menu', exact: true }).count()).toBe(0);
});

test('the host frees a card, returns a hand, gives a seat away, removes a player and deletes the table', async () => {
  const page = await site.visit('', PLAIN);
  await press(page, 'Open a table');
  const { code, piles } = await viewOf(page);
  const [ben, cho] = [await joinAs(site.server.url, 'Ben', code), await joinAs(site.server.url, 'Cho', code)];
  const dee = await joinAs(site.server.url, 'Dee', code, { spectate: true });
  await must(ben, { type: 'deal', id: piles[0].id, count: 2 });
  await must(cho, { type: 'grab', id: piles[0].id });
  await ben.leave();
  await viewWhen(page, ({ seats }) => !seats[1].isConnected);
  const act = async (name: string, ...labels: string[]): Promise<void> => {
    await press(page, `Menu: ${name}`);
    await choose(page, ...labels);
  };
  await press(page, 'Menu');
  await choose(page, 'Players');
  await act('Cho', 'Free it from its holder');
  await until(cho, (view) => view.piles[0].lockedBy === null);
  await act('Ben', 'Return their cards');
  await until(cho, (view) => handOf(view, ben.view.me).length === 0);
  await act('Ben', 'Give the seat to…', 'Dee');
  await until(dee, ({ me }) => me === ben.view.me);
  await act('Cho', 'Remove from table');
  await press(page, 'Remove from table');
  await expect.poll(() => cho.status).toMatchObject({ state: 'closed', reason: 'removed' });
  await act('Dee', 'Make host');
  const { seats } = await until(dee, ({ host, me }) => host === me);
  await must(dee, { type: 'passHost', seat: seats[0].id });
  await viewWhen(page, ({ host, me }) => host === me);
  await press(page, 'Close');

  await press(page, 'Menu');
  await choose(page, 'Table settings');
  await page.getByLabel('Lock the table').click();
  await until(dee, ({ settings }) => settings.isLocked);
  await press(page, 'Delete the table');
  await page.getByText('cannot be brought back').waitFor();
  await press(page, 'Delete the table');
  await page.getByRole('link', { name: 'Home' }).waitFor();
  await expect.poll(() => dee.status).toMatchObject({ state: 'closed', reason: 'deleted' });
});
