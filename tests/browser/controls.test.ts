import { defineGame, hand, pile } from 'baize/rules';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { connect } from '../../client/net/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { choose, PHONE, PLAIN, press, useSite, viewOf, viewWhen } from '../support/browser.ts';
import controls from '../support/controls-game.ts';
import { must } from '../support/players.ts';
import { gapBetween, Pointer, settled } from '../support/scene.ts';

const showing = defineGame({
  id: 'showing',
  name: 'Showing',
  version: 1,
  seats: { min: 4, max: 4 },
  deck: Array(4).fill({ id: 'smith', name: 'Smith', text: 'Draw 3 cards.', design: { cost: 4 } }),
  areas: { stock: pile() },
  seatAreas: { hand: hand() },
}).rules({
  setup(t) {
    for (const seat of t.seats) t.stock.deal(1, seat.hand);
  },
  offers: (t) => [t.seat(0).press('Spy', () => t.show(t.seat(2).hand.cards))],
});

const site = useSite({ games: [controls, showing] });

async function sitDown(options: object, game = 'controls'): Promise<Page> {
  const player = await connect(site.server.url, { name: 'Ann' });
  const table = await player.create({ game });
  await must(table, { type: 'start' });
  await table.leave();
  return site.visit(`t/${table.code}`, { ...options, token: player.token });
}

const logged = (page: Page, message: string) => viewWhen(page, ({ log }) => log.at(-1)?.message === message);
const cardOf = (view, kind: string) => view.cards.find((card) => card.kind === kind);
const playable = (page: Page) =>
  page.locator('.mine .item.playable').evaluateAll((items) => items.map((item) => item.ariaLabel?.split(',')[0]));

/** The dock's controls that run off the screen. */
function offScreen(page: Page): Promise<string[]> {
  return page.locator('.dock :is(button, input)').evaluateAll((all) =>
    all.flatMap((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ? [control.outerHTML] : [];
    }),
  );
}

test('a finger names numbers, and drags sets and runs onto areas, cards, rows and seats, at 360×640', async () => {
  const page = await sitDown({ ...PHONE, viewport: { width: 360, height: 640 } });
  const finger = await Pointer.finger(page);
  await press(page, 'All in');
  await press(page, 'Less');
  expect(await offScreen(page)).toEqual([]);
  await press(page, 'Raise to 1000');
  await logged(page, 'bet 1000');
  await page.getByRole('button', { name: 'Bid 13' }).waitFor();
  expect(await offScreen(page)).toEqual([]);
  await press(page, 'Bid Nil');
  const view = await logged(page, 'bid 0');
  const id = (kind: string): string => cardOf(view, kind).id;
  await settled(page);

  await finger.tap(id('7S'));
  await expect.poll(() => playable(page)).not.toContain('2 of clubs');
  expect(await playable(page)).toContain('7 of hearts');
  await finger.tap(id('2C'));
  await press(page, /^Play/);
  await page.getByText('A pair is of one rank.').waitFor();
  await finger.tap(id('2D'));
  await finger.drag(id('2D'), 'played');
  await viewWhen(page, (now) => ['2C', '2D'].every((kind) => cardOf(now, kind).area === 'played'));

  await settled(page);
  await finger.pickUp(id('8H'));
  await finger.moveTo(id('9S'));
  await expect.poll(() => gapBetween(page, id('7C'), id('9S'))).toBeLessThan(40);
  await finger.up();
  await viewWhen(page, (now) => cardOf(now, '7C').area === 'columns.1');
  await finger.drag(id('9C'), id('4H'));
  await viewWhen(page, ({ rows }) => rows[0].cards.length === 4);
  await finger.drag(id('KD'), view.seats[1].id);
  await viewWhen(page, (now) => !cardOf(now, 'KD'));
  await finger.tap(view.seats[3].id);
  await page.getByRole('button', { name: /Ace of spades, just received/ }).waitFor({ state: 'attached' });
});

test('a tap that began before its button was ready does nothing', async () => {
  const page = await sitDown(PLAIN);
  await page.getByRole('button', { name: 'Fold' }).waitFor();
  // In the page, so that no delay of the machine can come between the button's arrival and the tap.
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        new MutationObserver((_, observer) => {
          const button = document.querySelector('.choices button');
          if (!button) return;
          observer.disconnect();
          button.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
          resolve();
        }).observe(document.body, { childList: true, subtree: true });
        document.querySelector<HTMLElement>('.dock .offer')?.click();
      }),
  );
  await page.locator('.choices:not(.fresh)').waitFor();
  await page.getByRole('button', { name: 'Bid Nil' }).dispatchEvent('click', { detail: 1 });
  await press(page, 'Bid 3');
  await logged(page, 'bid 3');
});

test('the keyboard and the simple table reach every control, the summary, the sheet and the result', async () => {
  const page = await sitDown(PLAIN);
  await page.getByRole('slider', { name: 'Raise to' }).press('ArrowRight');
  await expectAccessible(page, 'an amount');
  await page.getByRole('button', { name: 'Raise to 50' }).press('Enter');
  await logged(page, 'bet 50');
  await page.getByRole('button', { name: 'Bid 4' }).waitFor();
  await page.keyboard.press('4');
  await logged(page, 'bid 4');
  await page.keyboard.press('l');
  await choose(page, 'Play…');
  await page.locator('.mine .item.playable:focus').waitFor();
  await press(page, /^Poke/);
  await page.getByText('Name trump').waitFor();
  await press(page, /hearts/i);

  const summary = page.getByRole('region', { name: 'Deal 1' });
  expect(await summary.getByRole('row').allInnerTexts()).toEqual([
    expect.stringContaining('Ann'),
    'Bags\t2\t0',
    'This deal\t52\t−40',
    'Total\t52\t−40',
  ]);
  await expectAccessible(page, 'a summary');
  await page.keyboard.press('Escape');
  await summary.waitFor({ state: 'detached' });
  await press(page, 'Score sheet');
  await page.getByRole('row', { name: 'Deal 1 52 −40' }).waitFor();
  await press(page, 'Close');

  for (const name of ['Call', 'Bid 1', /^Poke/, 'Claim']) await press(page, name);
  const partner = (await viewOf(page)).seats[2].name;
  await page.getByRole('heading', { name: `You and ${partner} win!` }).waitFor();
  await page.getByRole('region', { name: 'Result' }).getByText('A clean sweep').waitFor();
});

test('the table makes room for shown cards until they are dismissed, and a card’s cost and text are read out', async () => {
  const page = await sitDown(PHONE, 'showing');
  expect(await page.locator('.mine .item').getAttribute('aria-description')).toBe('Cost 4. Draw 3 cards.');
  await settled(page);
  const { id } = (await viewOf(page)).cards.find(({ area }) => area === 'hand:s3');
  const top = () => page.evaluate((card) => window.baize.scene.locate(card).y, id);
  const before = await top();
  await press(page, 'Spy');
  const { y, height } = await page.getByRole('region', { name: 'Cards shown to you' }).boundingBox();
  expect(y + height).toBeGreaterThan(before);
  await expect.poll(top).toBeGreaterThan(y + height);
  await press(page, 'Dismiss');
  await expect.poll(top).toBe(before);
});
