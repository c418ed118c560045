import { expect, test } from 'vitest';
import { resultOf } from '../../examples/same-number/sums.ts';
import { expectAccessible } from '../support/axe.ts';
import { choose, PHONE, press, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { enterLobby, namesOnline, newMember, PASSWORD } from '../support/lobby.ts';
import { addCrowd } from '../support/lobby-crowd.ts';
import { handOf, must, seatAll } from '../support/players.ts';
import { Pointer } from '../support/scene.ts';

const site = useSite();

const openTab = (page, name) => page.getByRole('tab', { name }).click();
const textsOf = async (locator) => (await locator.allInnerTexts()).map((text) => text.trim().replace(/\s+/g, ' '));

/** Fills in the log-in or sign-up form. */
async function enter(page, id, password, name) {
  await page.getByLabel(/^Id/).fill(id);
  await page.getByLabel(/^Password/).fill(password);
  if (name) await page.getByLabel(/^Name/).fill(name);
  await page.keyboard.press('Enter');
}

async function signUpAs(name, options) {
  const page = await site.visit('', options);
  await page.getByRole('link', { name: 'Lobby' }).click();
  await openTab(page, 'Sign up');
  await enter(page, name.toLowerCase(), PASSWORD, name);
  await page.getByRole('tab', { name: 'Online' }).waitFor();
  return page;
}

/** The face under each letter, from the save: the players' perfect memory. */
async function facesAt(code) {
  const records = (await site.server.services.saves.load(code)).diffs.flat();
  const cards = records.flatMap(([name, , card]) => (name === 'cards' && card?.label ? [card] : []));
  return new Map(cards.map(({ label, kind }) => [label, kind]));
}

test('two browsers sign up, challenge, play Same Number to 5, and find it in ranking and history', async () => {
  // A challenge takes the game's first preset. With this one, no slow machine can lose a race against a clock.
  const unhurried = { showingSeconds: 1, attemptSeconds: 600, waitSeconds: 600 };
  site.server.services.plugins.get('same-number').game.definition.presets = { unhurried };
  const [ann, bob] = await Promise.all([signUpAs('Ann', PHONE), signUpAs('Bob')]);
  await press(ann, 'Challenge Bob');
  await ann.getByRole('radio', { name: /Same Number/ }).check();
  await expectAccessible(ann, 'the choice of a game');
  await press(ann, 'Challenge');
  await bob.getByText('Ann challenges you').waitFor();
  await expectAccessible(bob, 'a challenge');
  await press(bob, 'Accept');
  const [{ code }] = await Promise.all([viewOf(ann), viewOf(bob)]);

  const faces = await facesAt(code);
  const letters = [...faces.keys()];
  const picks = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => [a, b, c])));
  const pointers = new Map([
    [ann, await Pointer.finger(ann)],
    [bob, Pointer.mouse(bob)],
  ]);
  const offered = (view, label) => view.offers.find((offer) => offer.label === label);
  async function answer(page, isRight) {
    const { hud } = await viewWhen(page, (view) => offered(view, 'Turn A'));
    const target = Number(/= (-?\d+)/.exec(JSON.stringify(hud).replace('−', '-'))[1]);
    const makesTarget = (pick) => resultOf(pick.map((letter) => faces.get(letter))) === target;
    for (const letter of picks.find((pick) => new Set(pick).size === 3 && makesTarget(pick) === isRight)) {
      await pointers.get(page).tap(offered(await viewOf(page), `Turn ${letter}`).card);
      await viewWhen(page, (view) => !offered(view, `Turn ${letter}`));
    }
  }
  async function play(page, label, isRight) {
    await viewWhen(page, (view) => offered(view, label));
    await press(page, label);
    if (isRight !== undefined) await answer(page, isRight);
  }

  await play(ann, 'Buzz', false);
  await play(bob, 'Buzz', true);
  await play(ann, 'Pass');
  await play(bob, 'Accept');
  await play(bob, 'Pass');
  await play(ann, 'Refuse', true);
  for (let point = 2; point <= 5; point++) await play(ann, 'Buzz', true);
  await ann.getByRole('heading', { name: /You win/ }).waitFor();
  const log = JSON.stringify((await viewOf(bob)).log);
  for (const event of ['missed', 'The round was passed', 'refused to pass']) expect(log).toContain(event);

  async function expectRecords(page, outcome) {
    await openTab(page, 'Ranking');
    await expect.poll(() => textsOf(page.locator('tbody tr'))).toEqual(['1 Ann 1 0', '2 Bob 0 1']);
    await openTab(page, 'Profile');
    await expect
      .poll(() => textsOf(page.locator('.past-game')))
      .toEqual([expect.stringMatching(`^${outcome} Same Number .* Ann winner challenger 5 Bob 1$`)]);
  }
  const expectBoth = () => Promise.all([expectRecords(ann, 'Won'), expectRecords(bob, 'Lost')]);
  for (const page of [ann, bob]) await page.getByRole('link', { name: 'Lobby' }).click();
  await expectBoth();
  await site.server.restart();
  await Promise.all([ann.reload(), bob.reload()]);
  await expectBoth();
  await expectAccessible(ann, 'a profile');
}, 300_000);

test('a guest signs up at a table and keeps their hand, is marked as playing, and is challenged there', async () => {
  const [table] = await seatAll(site.server.url, ['Gus']);
  await must(table, { type: 'deal', id: table.view.piles[0].id, count: 4 });
  const stored = { 'plain-table': 'true' };
  const page = await site.visit(`t/${table.code}`, { ...PHONE, token: table.player.token, stored });
  const hand = handOf(await viewOf(page));
  await press(page, 'Menu');
  await choose(page, 'Sign up…');
  await enter(page, 'gus', PASSWORD, 'Gustav');
  const view = await viewWhen(page, ({ seats }) => seats[0].name === 'Gustav');
  expect([view.me, handOf(view)]).toEqual([table.view.me, hand]);

  const cyd = await newMember(site.server.url, 'Cyd');
  const cyds = await enterLobby(cyd);
  await expect.poll(() => namesOnline(cyds)).toEqual(['Cyd', 'Gustav (playing)']);
  await cyd.ask('POST', 'challenges', { to: cyds.online.members[1].player, game: 'freeform' });
  await page.getByText('Cyd challenges you').waitFor();
  await expectAccessible(page, 'a challenge at a table');
  await press(page, 'Decline');
  await expect.poll(() => cyds.challenges).toMatchObject([{ state: 'declined' }]);
});

test('a player logs in, withdraws a challenge, pages the ranking, changes their profile and logs out', async () => {
  await addCrowd(site.server.services.db, 45, 300);
  const [dee, eve] = await Promise.all(['Dee', 'Eve'].map((name) => newMember(site.server.url, name)));
  const eves = await enterLobby(eve);
  const page = await site.visit('lobby', { ...PHONE, colorScheme: 'dark' });
  await enter(page, dee.account.id, 'a wrong guess');
  await page.getByText('The id or the password is wrong.').waitFor();
  await expectAccessible(page, 'the sign-in page');
  const guest = await page.evaluate(() => localStorage.getItem('baize.token'));
  await enter(page, dee.account.id, PASSWORD);

  await press(page, 'Challenge Eve');
  await press(page, 'Challenge');
  await page.getByText('Waiting for Eve').waitFor();
  await expectAccessible(page, 'who is online');
  await expect.poll(() => eves.challenges).toHaveLength(1);
  await press(page, 'Withdraw');
  await expect.poll(() => eves.challenges).toEqual([]);

  await page.getByRole('tab', { name: 'Online' }).press('ArrowRight');
  await page.getByText('Page 1 of 3').waitFor();
  expect(await textsOf(page.locator('tbody tr'))).toContainEqual(expect.stringMatching(/^– Dee 0 0 –$/));
  await expectAccessible(page, 'the ranking');
  await press(page, 'Next page');
  await expect.poll(() => page.locator('tbody').innerText()).not.toContain('Player 0');

  await openTab(page, 'Profile');
  await press(page, 'Change picture');
  await page.getByRole('radio', { name: 'Owl' }).check();
  await expectAccessible(page, 'the pictures');
  await press(page, 'Save');
  await press(page, 'Change name');
  await page.getByLabel(/^Name/).fill('<b>Dot</b>');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: '<b>Dot</b>' }).waitFor();
  await expect.poll(() => eves.online.members[0]).toMatchObject({ name: '<b>Dot</b>', picture: 'owl' });
  await press(page, 'Change password');
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a better one');
  await press(page, 'Save');
  await page.getByText('Your password is changed').waitFor();

  const secondTab = await page.context().newPage();
  await secondTab.goto(`${site.server.url}lobby`);
  await secondTab.getByText('Here now: 2').waitFor();
  await press(page, 'Log out');
  await expect.poll(() => namesOnline(eves)).toEqual(['Eve']);
  for (const tab of [page, secondTab]) await tab.getByRole('tab', { name: 'Sign up' }).waitFor();
  expect(await page.evaluate(() => localStorage.getItem('baize.token'))).toBe(guest);

  await enter(page, dee.account.id, 'a better one');
  await secondTab.getByText('Here now: 2').waitFor();
  await press(page, 'Delete account');
  await page.getByLabel('Password', { exact: true }).fill('a better one');
  await page.keyboard.press('Enter');
  await page.getByRole('tab', { name: 'Sign up' }).waitFor();
  expect(await site.server.services.lobby.accounts.of(dee.account.player)).toBeUndefined();
});
