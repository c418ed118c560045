import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { choose, PHONE, PLAIN, press, sendFrom, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { joinAs, must } from '../support/players.ts';
import { settled } from '../support/scene.ts';

const site = useSite({ seed: 'axe' });
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const SMALL_LAPTOP = { width: 1000, height: 600 };

/** Presses a button, goes through its menus, checks the dialog at the end, and closes it. */
async function checkDialog(page: Page, button: string | RegExp, ...items: string[]): Promise<void> {
  await press(page, button);
  await choose(page, ...items);
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page, [button, ...items].join(' › '));
  await press(page, 'Close');
}

test('the home page, a freeform table and all their dialogs pass axe on a small phone', async () => {
  const page = await site.visit('t/NOSUCHCODE', { ...SMALL_PHONE, ...PLAIN });
  await page.getByRole('alert').waitFor();
  await expectAccessible(page, 'a wrong link');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('button', { name: 'Open a table' }).waitFor();
  await expectAccessible(page, 'home');
  await checkDialog(page, 'Preferences');
  await checkDialog(page, /^Change your name/);
  await checkDialog(page, 'Rules of One Card');

  await press(page, 'Open a table');
  const { code, piles } = await viewOf(page);
  const ben = await joinAs(site.server.url, 'Ben', code);
  await must(ben, { type: 'deal', id: piles[0].id, count: 2 });
  await must(ben, { type: 'chat', text: 'Hello' });
  await must(ben, { type: 'addThing', onto: 'table', piece: { type: 'counter', label: 'Pot', value: 3 } });
  await viewWhen(page, ({ things }) => things.length === 1);
  await expectAccessible(page, 'the simple table');
  for (const button of ['Menu', 'Invite', 'Emoji', /^Log and chat/, 'Pile of 50']) await checkDialog(page, button);
  for (const item of ['Players', 'Table settings', 'Shared screen', 'Gestures and keys']) {
    await checkDialog(page, 'Menu', item);
  }
  for (const items of [['Deal…'], ['Look…', 'Search'], ['More…', 'Put away']])
    await checkDialog(page, 'Pile of 50', ...items);
  for (const item of ['Add a deck…', 'Add an area…', 'Add a note…', 'Add a score pad…']) {
    await checkDialog(page, 'Table', item);
  }
  await must(ben, { type: 'askUndo' });
  await page.getByRole('button', { name: 'Agree' }).waitFor();
  await expectAccessible(page, 'a request to undo');

  await page.goto(`${site.server.url}t/${code}?screen`);
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  await expectAccessible(page, 'a shared screen');
  await site.server.stop();
  await page.getByText('Connection lost').waitFor();
  await expectAccessible(page, 'a lost connection');
  await site.server.restart();
});

test('the home page, the waiting room and refereed games pass axe on a laptop', async () => {
  const page = await site.visit('', { viewport: SMALL_LAPTOP });
  const tile = (name: string): ReturnType<Page['getByRole']> => page.getByRole('group', { name });
  await tile('One Card').waitFor();
  await expectAccessible(page, 'home');
  await tile('One Card').getByRole('button', { name: 'With friends' }).click();
  await page.getByText('House rules').click();
  await expectAccessible(page, 'the waiting room');
  await page.getByRole('radio', { name: 'Stacking' }).click();
  await press(page, /^Start/);
  await viewWhen(page, ({ offers, setup }) => offers.length > 0 && setup.preset === 'stacking');
  await press(page, 'Log and chat');
  await settled(page);
  await expectAccessible(page, 'a game, with its log');
  for (let view = await viewOf(page); !view.result; ) {
    const draw = view.offers.find(({ gesture }) => gesture === 'tap');
    if (draw) await sendFrom(page, { type: 'choose', offer: draw.id });
    view = await viewWhen(page, ({ offers, result }) => result || offers.some(({ gesture }) => gesture === 'tap'));
  }
  await page.getByRole('button', { name: 'Play again' }).waitFor();
  await expectAccessible(page, 'the result');

  await page.goto(site.server.url);
  await tile('Same Number').getByRole('button', { name: 'Play bots' }).click();
  await page.getByRole('timer').waitFor();
  for (const viewport of [SMALL_LAPTOP, SMALL_PHONE.viewport, { width: 844, height: 390 }]) {
    await page.setViewportSize(viewport);
    await settled(page);
    await expectAccessible(page, `a countdown and a buzzer, ${viewport.width} px wide`);
  }
});
