import { expect, test } from 'vitest';
import { connect } from '../../client/net/index.ts';
import { defineGame, hand, pile, standardDeck, z } from '../../server/rules/index.ts';
import { PHONE, PLAIN, press, sendFrom, useSite, viewWhen } from '../support/browser.ts';
import { handOf } from '../support/players.ts';
import { Pointer, settled } from '../support/scene.ts';

/** The first seat draws, scores and ends the game as it likes. */
const scoring = defineGame({
  id: 'scoring',
  name: 'Scoring',
  version: 1,
  seats: { min: 1, max: 8 },
  deck: standardDeck(),
  areas: { stock: pile() },
  seatAreas: { hand: hand() },
  state: z.object({}),
}).rules({
  setup: () => ({}),
  *offers(t) {
    const [seat, points] = [t.seat(0), t.seats.map(({ index }) => -100 * index)];
    yield seat.tap(t.stock, 'Draw', () => t.stock.draw(1, seat.hand));
    if (seat.hand.count > 0) yield seat.press('Show', () => t.show(seat.hand.cards));
    yield seat.press('Quietly', () => t.score(points, { isQuiet: true }));
    yield seat.press('Aloud', () =>
      t.score(points, { lines: [{ label: 'Rank', values: points.map(() => 'Citizen') }] }),
    );
    yield seat.press('End', () => t.end(t.seats.length > 1 ? seat : [], { headline: 'That was the last deal' }));
  },
  *hud(t) {
    if (t.seat(0).hand.count === 1) yield { label: 'One card drawn', style: 'banner' };
  },
});

const site = useSite({ games: [scoring] });

async function begin(seats, options) {
  const ann = await connect(site.server.url, { name: 'Ann' });
  const table = await ann.create({ game: 'scoring', seats, bot: 'random' });
  await table.leave();
  const viewport = { width: 360, height: 640 };
  const page = await site.visit(`t/${table.code}`, { ...PHONE, viewport, ...options, token: ann.token });
  await sendFrom(page, { type: 'start' });
  return page;
}

/** The words of whatever is clipped or has to be scrolled. */
const cutOff = (locator) =>
  locator.evaluateAll((all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1)
      .map(({ textContent }) => textContent),
  );

test.each([3, 8])('a summary and a result of %i fit a small phone, and a quiet score opens none', async (seats) => {
  const page = await begin(seats, PLAIN);
  await press(page, 'Quietly');
  await page.getByRole('button', { name: 'Score sheet' }).waitFor();
  expect(await page.locator('.deal-summary').count()).toBe(0);
  await press(page, 'Aloud');
  await page.getByRole('row', { name: /Citizen −200 −400/ }).waitFor();
  expect(await cutOff(page.locator('.deal-summary :is(.sheet, bdi)'))).toEqual([]);
  await press(page, 'Continue');
  await press(page, 'End');
  await page.locator('.result').getByText('−400').waitFor();
  expect(await cutOff(page.locator('.result'))).toEqual([]);
});

test('the buttons wait while a summary covers the table, and a hint goes once a move is made', async () => {
  const page = await begin(2);
  await press(page, 'Aloud');
  await page.locator('.deal-summary').waitFor();
  expect(await page.locator('.dock .offer').count()).toBe(0);
  await press(page, 'Continue');
  await page.getByRole('button', { name: 'Aloud' }).waitFor();

  await sendFrom(page, { type: 'configure', allowsHints: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('button', { name: 'Hint' }).dispatchEvent('click');
  await page.getByText(/^Try: /).waitFor();
  const { offers } = await page.evaluate(() => window.baize.table.view);
  await sendFrom(page, { type: 'choose', offer: offers.find(({ label }) => label === 'Draw').id });
  await page.getByText(/^Try: /).waitFor({ state: 'detached' });
});

test('a hint covers neither the banner nor shown cards', async () => {
  const page = await begin(2, PLAIN);
  await sendFrom(page, { type: 'configure', allowsHints: true });
  const make = async (wanted) => {
    const { offers } = await viewWhen(page, (view) => view.offers.some(({ label }) => label === wanted));
    await sendFrom(page, { type: 'choose', offer: offers.find(({ label }) => label === wanted).id });
  };
  const expectHintBelow = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    await press(page, 'Hint');
    expect((await page.getByText(/^Try: /).boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  };
  await make('Draw');
  await expectHintBelow('.bar .banner');
  await make('Draw');
  await make('Show');
  await expectHintBelow('.shown-cards');
});

test('a pull from the stock to the hand draws, and a lone player who gives up gets no trophy', async () => {
  const page = await begin(1);
  const { piles, areas, me } = await viewWhen(page, ({ offers }) => offers.length > 0);
  await settled(page);
  await (await Pointer.finger(page)).drag(piles[0].id, areas.find(({ owner }) => owner === me).id);
  await viewWhen(page, (view) => handOf(view).length === 1);
  await press(page, 'End');
  await page.getByRole('heading', { name: 'Game over' }).waitFor();
  expect(await page.locator('.result .emblem').count()).toBe(0);
});
