import { defineGame, hand, pile, standardDeck } from 'baize/rules';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PHONE, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { handOf, must, seatAll, until } from '../support/players.ts';
import { drawnAt, gapBetween, Pointer, pointOf, settled } from '../support/scene.ts';

const onlyHearts = defineGame({
  id: 'only-hearts',
  name: 'Only hearts',
  version: 1,
  seats: { min: 1, max: 1 },
  deck: standardDeck().filter(({ id }) => ['2H', '3H', '4S'].includes(id)),
  areas: { stock: pile(), discard: pile({ facing: 'up' }) },
  seatAreas: { hand: hand() },
}).rules({
  setup(t) {
    for (const card of t.stock.cards) card.setArea(t.seat(0).hand);
  },
  *offers(t) {
    const seat = t.seat(0);
    for (const card of seat.hand.cards) {
      if (card.suit === 'hearts') yield seat.drag(card, t.discard, 'Play', () => card.setArea(t.discard));
    }
    yield seat.press('Give up', () => t.end([]));
  },
  explain: () => 'Play a heart.',
});

const site = useSite({ games: [onlyHearts] });

const spot = (x: number, y: number) => ({ area: 'table', position: { x, y } });
const HOME = spot(200, 750);
const AWAY = spot(700, 200);

/** Ann has a page, and one open card before her. Bo plays from Node. */
async function setUp(device = {}) {
  const [ann, bo] = await seatAll(site.server.url, ['Ann', 'Bo']);
  const deck = ann.view.piles[0].id;
  await must(ann, { type: 'take', id: deck, onto: 'table', position: HOME.position, isOpened: true });
  const { id } = ann.view.cards[0];
  const page = await site.visit(`t/${ann.code}`, { ...device, token: ann.player.token });
  const card = (view) => view.cards.find((each) => each.id === id);
  return {
    bo,
    page,
    deck,
    id,
    card,
    async carryAway(pointer: Pointer) {
      await pointer.pickUp(id);
      await pointer.moveTo(AWAY);
      await until(bo, (view) => card(view).lockedBy === ann.view.me);
      await expect.poll(() => gapBetween(page, id, AWAY)).toBeLessThan(2);
    },
    async expectBackAndFree() {
      await until(bo, (view) => card(view).lockedBy === null);
      await expect.poll(() => gapBetween(page, id, HOME)).toBeLessThan(2);
      expect(card(bo.view).position).toEqual(HOME.position);
    },
  };
}

/** Reloads the page behind a gate that can keep back whatever the server says. */
async function gate(page: Page) {
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', (event) => {
          if (!window.keptBack) return;
          event.stopImmediatePropagation();
          window.keptBack.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
        });
      }
    };
  });
  await page.reload();
  await settled(page);
  return {
    close: () => page.evaluate(() => void Object.assign(window, { keptBack: [] })),
    open: () =>
      page.evaluate(() => {
        const { keptBack } = window;
        window.keptBack = null;
        for (const pass of keptBack) pass();
      }),
  };
}

test('a mouse’s drag that comes to nothing leaves the card where it was, and free', async () => {
  const { bo, page, deck, id, card, carryAway, expectBackAndFree } = await setUp();
  const mouse = Pointer.mouse(page);

  // Off the table, where every target refuses.
  await carryAway(mouse);
  await mouse.moveTo({ x: 3, y: 300 });
  await mouse.up();
  await expectBackAndFree();

  // The window loses focus, or the button is released outside it.
  await carryAway(mouse);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expectBackAndFree();
  await mouse.up();
  await carryAway(mouse);
  await mouse.moveTo({ x: -40, y: 300 });
  await mouse.up();
  await expectBackAndFree();

  // Onto a pile that another player is holding.
  await must(bo, { type: 'grab', id: deck });
  await carryAway(mouse);
  await mouse.moveTo(deck);
  await mouse.up();
  await page.getByText('Bo is holding that.').first().waitFor();
  await expectBackAndFree();

  // The tab closes.
  await carryAway(mouse);
  await page.close();
  expect(card(await until(bo, (view) => card(view).lockedBy === null))).toMatchObject({ id, position: HOME.position });
});

test('a finger’s drag survives a slow server, a second finger and the browser', async () => {
  const { bo, page, id, card, carryAway, expectBackAndFree } = await setUp(PHONE);
  const server = await gate(page);
  const finger = await Pointer.finger(page);

  // The browser cancels the touch.
  await carryAway(finger);
  await finger.cancel();
  await expectBackAndFree();

  // Bo was first, which Ann's page has yet to hear.
  await server.close();
  await must(bo, { type: 'grab', id });
  await finger.pickUp(id);
  await finger.moveTo(AWAY);
  await expect.poll(() => gapBetween(page, id, AWAY)).toBeLessThan(2);
  await server.open();
  await page.getByText('Bo is holding that.').first().waitFor();
  await finger.up();
  await must(bo, { type: 'release', id });
  await expectBackAndFree();

  // A second finger neither moves the card nor zooms the table.
  await carryAway(finger);
  const [before, corner] = [await drawnAt(page, id), await pointOf(page, HOME)];
  await finger.secondFinger({ x: 100, y: 400 });
  await finger.secondFinger({ x: 40, y: 500 });
  await settled(page);
  expect([await drawnAt(page, id), await pointOf(page, HOME)]).toEqual([before, corner]);
  await finger.up();
  await viewWhen(page, (view) => card(view).position.x > 650 && card(view).lockedBy === null);

  // The whole drag is over before the lock's reply.
  await server.close();
  await finger.drag(id, HOME);
  await until(bo, (view) => card(view).position.x < 250 && card(view).lockedBy === null);
  await server.open();
  await settled(page);
  expect(await gapBetween(page, id, HOME)).toBeLessThan(3);

  // With no card in hand, two fingers zoom.
  const span = async () => (await pointOf(page, AWAY)).x - (await pointOf(page, HOME)).x;
  const unzoomed = await span();
  const start = await pointOf(page, spot(300, 200));
  await finger.pickUp(start);
  await finger.secondFinger({ x: start.x + 60, y: start.y - 20 });
  await finger.secondFinger({ x: start.x + 120, y: start.y - 20 });
  await finger.up();
  await expect.poll(span).toBeGreaterThan(unzoomed * 1.8);
});

test('the table is drawn again, whole, after a lost context and a rotation, and then rests', async () => {
  const { page, id, deck } = await setUp({ ...PHONE, deviceScaleFactor: 1 });
  const picture = async (of: string) => {
    await settled(page);
    const { x, y } = await pointOf(page, of);
    const shot = await page.screenshot({ clip: { x: x - 20, y: y - 28, width: 40, height: 56 } });
    return sharp(shot).removeAlpha().raw().toBuffer();
  };
  const redness = (pixels: Buffer) =>
    pixels.reduce((sum, value, at) => sum + (at % 3 ? 0 : value), 0) / (pixels.length / 3);
  const before = [await picture(id), await picture(deck)];
  expect(redness(before[0])).toBeGreaterThan(150);

  await page.evaluate(async () => {
    const canvas = document.querySelector('.canvas-table canvas');
    const loser = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context');
    // Pixi asks for the context back by itself.
    const restored = new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
    loser.loseContext();
    await restored;
  });
  expect([await picture(id), await picture(deck)]).toEqual(before);

  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await pointOf(page, deck)).x).toBeGreaterThan(300);
  expect(redness(await picture(id))).toBeGreaterThan(150);
  const framesDrawnOver = (ticks: number) =>
    page.evaluate(async (count) => {
      const { frames } = window.baize.scene.work;
      for (let tick = 0; tick < count; tick++) await new Promise(requestAnimationFrame);
      return window.baize.scene.work.frames - frames;
    }, ticks);
  expect(await framesDrawnOver(20)).toBe(0);
});

test('in a refereed game an illegal drag snaps back and says why, and a legal one plays', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann'], { game: 'only-hearts' });
  await must(ann, { type: 'start' });
  const page = await site.visit(`t/${ann.code}`, { ...PHONE, token: ann.player.token });
  const finger = await Pointer.finger(page);
  const cards = handOf(await viewOf(page));
  const idOf = (kind: string) => cards.find((card) => card.kind === kind).id;
  await settled(page);
  const home = await drawnAt(page, idOf('4S'));

  await finger.drag(idOf('4S'), 'discard');
  await page.getByText('Play a heart.').first().waitFor();
  await expect.poll(() => drawnAt(page, idOf('4S'))).toEqual(home);

  await finger.drag(idOf('2H'), 'discard');
  await viewWhen(page, (view) => handOf(view).length === 2);
  await finger.tap(idOf('3H'));
  await finger.tap('discard');
  const view = await viewWhen(page, (now) => handOf(now).length === 1);
  expect(view.piles.find(({ area }) => area === 'discard')).toMatchObject({ count: 2, top: { kind: '3H' } });
});
