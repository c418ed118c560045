import { expect, onTestFinished, test } from 'vitest';
import { handOf, must, seatAll } from '../support/players.ts';
import { startServer } from '../support/server.ts';
import { type Browser, firefox, webkit } from './browsers.ts';

const until = (table, holds) => expect.poll(() => holds(table.view), { message: `${holds}` }).toBe(true);

/** A player at a browser, who finds things by the scene's test API and by their words. */
function playerAt(browser: Browser) {
  /** Waits for a function to give something in the page. */
  async function read(get, ...args) {
    let value;
    const look = async () => {
      value = JSON.parse(await browser.evaluate(`JSON.stringify((${get})(...${JSON.stringify(args)}) ?? null)`));
      return value;
    };
    await expect.poll(look, { message: `${get} of ${args}` }).toBeTruthy();
    return value;
  }
  const placeOf = (id) => read((wanted) => window.baize?.scene?.isSettled && window.baize.scene.locate(wanted), id);
  const pointAt = ({ x, y, width, height }, down = 0) =>
    browser.move(Math.round(x + width / 2), Math.round(y + height / 2 + down));
  return {
    read,
    async click(id, button) {
      await pointAt(await placeOf(id));
      await browser.click(button);
    },
    async drag(id, onto) {
      const [from, to] = [await placeOf(id), await placeOf(onto)];
      await pointAt(from);
      await browser.down();
      for (const [place, down] of [
        [from, -15],
        [from, -30],
        [to, -5],
        [to, 0],
      ])
        await pointAt(place, down);
      await browser.up();
    },
    async press(selector, words = '') {
      const find = (kind, start) =>
        document
          .getAnimations()
          .every((each) => each.playState !== 'running' || !each.effect.target.closest('dialog, [role=menu]')) &&
        [...document.querySelectorAll(kind)]
          .find((each) => each.textContent.trim().startsWith(start))
          ?.getBoundingClientRect();
      await pointAt(await read(find, selector, words));
      await browser.click('left');
    },
  };
}

test.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('in %s a friend joins, drags, deals from a menu, reloads, and takes a refereed turn', async (_, launch) => {
  const server = await startServer({ seed: 'tour' });
  onTestFinished(() => server.close());
  const browser = await launch();
  const friend = playerAt(browser);

  const [ann] = await seatAll(server.url, ['Ann']);
  await browser.open(`${server.url}t/${ann.code}`);
  const { me, areas, piles } = await friend.read(() => window.baize?.table.view);
  await friend.drag(piles[0].id, areas.find(({ owner, layout }) => owner === me && layout === 'fan').id);
  await until(ann, (view) => handOf(view, me).length === 1);

  await friend.click(piles[0].id, 'right');
  await friend.press('[role=menuitem]', 'Deal…');
  await friend.press('dialog[open] button', 'Deal');
  await until(ann, (view) => handOf(view).length > 0);
  const held = handOf(ann.view).length + 1;
  const hand = handOf(
    await friend.read(
      (count) => window.baize.table.view.piles[0].count === count && window.baize.table.view,
      ann.view.piles[0].count,
    ),
  );
  expect(hand).toHaveLength(held);

  await browser.open(`${server.url}t/${ann.code}`);
  for (const { id, kind } of hand)
    expect(await friend.read((card) => window.baize?.scene?.showing(card), id)).toBe(kind);

  const [host] = await seatAll(server.url, ['Ann'], { game: 'crazy-eights', seats: 2 });
  await browser.open(`${server.url}t/${host.code}`);
  await until(host, (view) => view.seats.length === 2);
  await must(host, { type: 'start' });
  while (host.view.turn.includes(host.view.me)) await must(host, { type: 'choose', offer: host.view.offers[0].id });
  const { offers } = await friend.read(() => window.baize?.table.view.offers.length > 0 && window.baize.table.view);
  const plain = offers.find(({ card }) => card && offers.filter((other) => other.card === card).length === 1);
  const before = handOf(host.view, host.view.turn[0]).length;
  const [seat] = host.view.turn;
  if (plain) await friend.drag(plain.card, plain.target);
  else await friend.click(offers.find(({ gesture }) => gesture === 'tap').target, 'left');
  await until(host, (view) => handOf(view, seat).length === before + (plain ? -1 : 1));
});
