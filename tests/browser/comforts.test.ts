import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { choose, PHONE, PLAIN, press, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { handOf, must, seatAll, until } from '../support/players.ts';
import { Pointer, settled } from '../support/scene.ts';

const site = useSite({ seed: 'comforts' });

/** Counts, on the page's root element, what a test can neither hear nor feel. */
function countCalls(): void {
  const count = (name: string): void => {
    const { dataset } = document.documentElement;
    dataset[name] = String(Number(dataset[name] ?? 0) + 1);
  };
  navigator.vibrate = () => {
    count('buzzes');
    return true;
  };
  navigator.wakeLock.request = () => {
    count('wakeLocks');
    return Promise.reject(new Error('The battery is low'));
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    count('notes');
    start.call(this, when);
  };
}

const counted = (page: Page, name: string): Promise<number> =>
  page.evaluate((key) => Number(document.documentElement.dataset[key] ?? 0), name);

test('a turn chimes, buzzes and shows in the title; the first two can be muted; the screen stays awake', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann'], { game: 'crazy-eights', seats: 2 });
  const page = await site.visit('', { ...PHONE, ...PLAIN });
  await page.addInitScript(countCalls);
  await page.goto(`${site.server.url}t/${ann.code}`);
  await viewOf(page);
  // A browser makes no sound and no buzz before the first touch.
  await press(page, 'Rules');
  await page.getByRole('article').getByRole('paragraph').first().waitFor();
  await press(page, 'Close');
  expect(await counted(page, 'wakeLocks')).toBe(0);
  await must(ann, { type: 'start' });
  const annDraws = async (): Promise<void> => {
    const { offers } = await until(ann, (view) => view.offers.length > 0);
    await expect.poll(() => page.title()).toBe('Crazy Eights · Baize');
    await must(ann, { type: 'choose', offer: offers.find(({ gesture }) => gesture === 'tap').id });
    await expect.poll(() => page.title()).toBe('● Your turn · Crazy Eights · Baize');
  };
  const alerts = async (): Promise<number[]> => [await counted(page, 'notes'), await counted(page, 'buzzes')];

  await annDraws();
  expect(await alerts()).toEqual([2, 1]);
  expect(await counted(page, 'wakeLocks')).toBe(1);
  await press(page, 'Menu');
  await choose(page, 'Preferences');
  await page.getByLabel('Sounds').click();
  await page.getByLabel('Vibrate on my turn').click();
  await press(page, 'Close');
  await page.locator('[data-area=stock] .playable').tap();
  await annDraws();
  expect(await alerts()).toEqual([2, 1]);
});

test('tips teach the hold and the double tap, and do not come back', async () => {
  const page = await site.visit('', PHONE);
  await press(page, 'Open a table');
  const pile = (await viewOf(page)).piles[0].id;
  const finger = await Pointer.finger(page);
  await page.getByText('Hold the pile').waitFor();
  await settled(page);
  await finger.hold(pile);
  await choose(page, 'Shuffle');
  await page.getByText('Double-tap a pile').waitFor();
  await viewWhen(page, ({ piles }) => piles[0].lockedBy === null);
  await settled(page);
  await finger.doubleTap(pile);
  await viewWhen(page, (view) => handOf(view).length === 1);
  await page.locator('.tip-bubble').waitFor({ state: 'detached' });
  await page.reload();
  await settled(page);
  expect(await page.locator('.tip-bubble').count()).toBe(0);
});

test('the log opens at its latest line, and stays there when a keyboard shortens it', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  const page = await site.visit(`t/${ann.code}`, { ...PHONE, ...PLAIN });
  await viewOf(page);
  for (let line = 1; line <= 20; line++) await must(ann, { type: 'chat', text: `Line ${line}` });
  await press(page, 'Log and chat, 20 unread');
  const hidden = (): Promise<number[]> =>
    page
      .locator('.log-lines')
      .evaluate(({ scrollTop, scrollHeight, clientHeight }) => [
        Math.sign(scrollTop),
        Math.trunc((scrollHeight - scrollTop - clientHeight) / 2),
      ]);
  await expect.poll(hidden).toEqual([1, 0]);
  await page.setViewportSize({ width: 390, height: 380 });
  await expect.poll(hidden).toEqual([1, 0]);
});

test('resigning asks first', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann'], { game: 'same-number' });
  const page = await site.visit(`t/${ann.code}`, { ...PHONE, ...PLAIN });
  await viewOf(page);
  await must(ann, { type: 'start' });
  await press(page, 'Resign');
  await press(page, 'Cancel');
  expect((await viewOf(page)).result).toBeNull();
  await press(page, 'Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await page.getByRole('heading', { name: 'Ann wins' }).waitFor();
});

test('in Hearts the button counts the cards picked, and passes only three', async () => {
  const page = await site.visit('', { ...PHONE, viewport: { width: 360, height: 640 }, ...PLAIN });
  await page.getByRole('group', { name: 'Hearts' }).getByRole('button', { name: 'Play bots' }).tap();
  const picked = handOf(await viewWhen(page, ({ offers }) => offers.length > 0)).slice(0, 3);
  const pass = page.getByRole('button', { name: /^Pass/ });
  for (const [before, { id }] of picked.entries()) {
    await pass.getByText(`${before}/3`).waitFor();
    expect(await pass.isDisabled()).toBe(true);
    await page.locator(`[data-id="${id}"]`).tap();
  }
  await expectAccessible(page, 'passing cards');
  await pass.tap();
  const hand = handOf(await viewWhen(page, (view) => handOf(view).every(({ id }) => id !== picked[0].id)));
  expect(hand.filter(({ kind }) => picked.some((card) => card.kind === kind))).toEqual([]);
});

test('from any link, the manifest for the home screen names the home page and its icons', async () => {
  const page = await site.visit('t/NOSUCHCODE', PLAIN);
  const { url, errors, data = '' } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { display, start_url, icons } = JSON.parse(data);
  expect([errors, display, new URL(start_url, url).href]).toEqual([[], 'standalone', site.server.url]);
  const types = icons.map(async ({ src }) => (await fetch(new URL(src, url))).headers.get('content-type'));
  expect(await Promise.all(types)).toEqual([expect.stringContaining('image/svg'), 'image/png', 'image/png']);
});
