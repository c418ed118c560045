import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { OfferView, TableView } from '../../schema/view.ts';
import { PHONE, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { handOf } from '../support/players.ts';
import { Pointer, settled } from '../support/scene.ts';

const site = useSite({ seed: 'one-card' });

/** One way of playing: it makes an offer's gesture, and answers a prompt with its first choice. */
interface Hands {
  make(offer: OfferView, view: TableView): Promise<void>;
  answer(): Promise<void>;
}

/** Calls when it can, plays the first playable card of the hand, and draws otherwise. */
function nextMove(view: TableView): OfferView | undefined {
  const { offers } = view;
  const playable = handOf(view).flatMap(({ id }) => offers.filter(({ card }) => card === id));
  return offers.find(({ gesture }) => gesture === 'press') ?? playable[0] ?? offers[0];
}

async function playToTheEnd(page: Page, hands: Hands): Promise<void> {
  let moves = 0;
  for (;;) {
    const view = await viewWhen(page, ({ offers, result }) => offers.length > 0 || result);
    const offer = nextMove(view);
    if (view.result || !offer) break;
    await hands.make(offer, view);
    if (offer.card && view.offers.filter(({ card }) => card === offer.card).length > 1) await hands.answer();
    await viewWhen(page, ({ offers }) => offers.every(({ id }) => id !== offer.id));
    moves += 1;
  }
  expect(moves).toBeGreaterThan(1);
  expect(await page.getByRole('region', { name: 'Result' }).getByRole('heading').textContent()).toMatch(/win/);
}

const playBots = (page: Page): ReturnType<Page['getByRole']> =>
  page.getByRole('group', { name: 'One Card' }).getByRole('button', { name: 'Play bots' });

const isNewGame = (view: TableView): boolean => view.result === null && view.phase === 'playing';

test('a finger alone plays One Card to its end at 390×844, and plays again', async () => {
  const page = await site.visit('', PHONE);
  await playBots(page).tap();
  const finger = await Pointer.finger(page);
  const dealt = await viewWhen(page, ({ offers }) => offers.some(({ gesture }) => gesture === 'tap'));
  expect(dealt.seats.map(({ isBot }) => isBot).sort()).toEqual([false, true, true, true]);
  await expect.poll(() => page.title()).toContain('Your turn');

  let drags = 0;
  await playToTheEnd(page, {
    async make({ gesture, label, card, target = '' }) {
      if (gesture === 'press') return page.getByRole('button', { name: label }).tap();
      await settled(page);
      if (card === undefined) return finger.tap(target);
      if (drags++ % 2 === 0) return finger.drag(card, target);
      await finger.tap(card);
      await finger.tap(target);
    },
    answer: () => page.getByRole('menuitem').first().tap(),
  });
  await page.getByRole('button', { name: 'Play again' }).tap();
  await viewWhen(page, isNewGame);
});

/** Presses a key until the focus is on what `selector` matches. */
async function keyTo(page: Page, key: string, selector: string): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${selector}`);
}

test('the keyboard alone plays One Card to its end, and plays again', async () => {
  const page = await site.visit('', { viewport: { width: 800, height: 600 } });
  await playBots(page).waitFor();
  await keyTo(page, 'Tab', '[aria-label="One Card"] .primary');
  await page.keyboard.press('Enter');
  await playToTheEnd(page, {
    async make({ gesture, card, target }, view) {
      if (gesture === 'press') {
        await page.locator('.offer').waitFor();
        return page.keyboard.press('1');
      }
      const area = card ? handOf(view)[0].area : target;
      await page.locator(card ? `.playable[data-id="${card}"]` : `[data-area="${area}"] .playable`).waitFor();
      await keyTo(page, card ? 'Tab' : 'Shift+Tab', `[data-area="${area}"] .item`);
      if (card) await keyTo(page, 'ArrowRight', `[data-id="${card}"]`);
      await page.keyboard.press('Enter');
    },
    async answer() {
      await page.getByRole('menu').waitFor();
      await page.keyboard.press('Enter');
    },
  });
  expect(await page.getByRole('log').textContent()).toMatch(/won/);
  await keyTo(page, 'Tab', '.result .primary');
  await page.keyboard.press('Enter');
  await viewWhen(page, isNewGame);
});

const withoutWebGl = (): void => {
  Reflect.deleteProperty(window, 'WebGLRenderingContext');
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind: string, ...rest: unknown[]) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
  };
};

test('with WebGL off the simple table plays One Card to its end, and says why a card cannot be played', async () => {
  const page = await site.visit('', PHONE);
  await page.addInitScript(withoutWebGl);
  await page.reload();
  await playBots(page).tap();
  await page.locator('.simple-table .mine canvas').first().waitFor();
  expect(await page.evaluate(() => window.baize?.scene)).toBeNull();

  let refusals = 0;
  await playToTheEnd(page, {
    async make({ gesture, label, card, target }, view) {
      if (gesture === 'press') return page.getByRole('button', { name: label }).tap();
      const illegal = handOf(view).find(({ id }) => view.offers.every((offer) => offer.card !== id));
      if (illegal && refusals++ === 0) {
        await page.locator(`[data-id="${illegal.id}"]`).tap();
        expect(await page.locator('.toast.error').textContent()).toMatch(/^(Play|Answer|Draw|Nothing)/);
        expect(handOf(await viewOf(page)).length).toBe(handOf(view).length);
      }
      await page.locator(card ? `.playable[data-id="${card}"]` : `[data-area="${target}"] .playable`).tap();
    },
    answer: () => page.getByRole('menuitem').first().tap(),
  });
  expect(refusals).toBeGreaterThan(0);
});
