import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { connect } from '../../client/net/index.ts';
import { PHONE, useSite, viewWhen } from '../support/browser.ts';
import { SCREENS } from '../support/fit.ts';
import { must } from '../support/players.ts';
import { settled } from '../support/scene.ts';

const site = useSite({ seed: 'fit' });

/** The page's controls that are cut off, or that lie over one another, a plate or a card. */
function faultsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { table, scene } = window.baize;
    const controls = [
      ...document.querySelectorAll('.bar :is(button, .hud-line, .tracks), .dock :is(button, input, .asking)'),
    ]
      .map((element) => ({ name: element.ariaLabel ?? element.textContent, rect: element.getBoundingClientRect() }))
      .filter(({ rect }) => rect.width > 0);
    const drawn = [...table.view.seats, ...table.view.cards, ...table.view.piles]
      .map(({ id, area, name }) => ({ name: area ?? name, rect: scene.locate(id) }))
      .filter(({ rect }) => rect);
    return controls.flatMap(({ name, rect }, index) => {
      const shared = (other, axis, side) =>
        Math.min(rect[axis] + rect[side], other[axis] + other[side]) - Math.max(rect[axis], other[axis]);
      const covered = [...controls.slice(index + 1), ...drawn].filter(
        (other) => shared(other.rect, 'x', 'width') > 2 && shared(other.rect, 'y', 'height') > 2,
      );
      const isCutOff = rect.left < 0 || rect.top < 0 || rect.right > innerWidth || rect.bottom > innerHeight;
      return [...(isCutOff ? [`${name} is cut off`] : []), ...covered.map((other) => `${name} covers ${other.name}`)];
    });
  });
}

// tests/rules/fit.test.ts checks the table itself, through whole games. This adds the page's controls, as they are drawn.
test("at each game's first turn with its most seats, no control is cut off or covers anything", async () => {
  const player = await connect(site.server.url, { name: 'Ann' });
  const page = await site.visit('', { ...PHONE, token: player.token, stored: { learned: 'drag tap-target' } });
  for (const { id, seats } of (await player.games()).filter(({ isDropIn }) => !isDropIn)) {
    const table = await player.create({ game: id, seats: seats.max, bot: 'random' });
    await must(table, { type: 'configure', allowsHints: true });
    await table.leave();
    await page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, `/t/${table.code}`);
    await viewWhen(page, ({ code }) => code === table.code);
    await page.evaluate(() => window.baize.table.send({ type: 'start' }));
    await viewWhen(page, ({ offers, result }) => offers.length > 0 || result);
    for (const { width, height } of SCREENS) {
      await page.setViewportSize({ width, height });
      await settled(page);
      await expect.poll(() => faultsOn(page), { message: `${id} at ${width}`, timeout: 10_000 }).toEqual([]);
    }
  }
});
