import sharp from 'sharp';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { matId, POT } from '../../schema/geometry.ts';
import { choose, PHONE, press, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { picture } from '../support/deck-files.ts';
import { layDown, rowsOn, stackOf, stockOf } from '../support/games-by-hand.ts';
import { faultsEverywhere, faultsOf, SCREENS } from '../support/legibility.ts';
import { countCards, handOf, settled as heard, must, seatAll, until } from '../support/players.ts';
import { gapBetween, offCenter, Pointer, pointOf, settled } from '../support/scene.ts';

const site = useSite();

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const [SMALL, LARGE, LAPTOP] = SCREENS;
const spot = (x, y) => ({ area: 'table', position: { x, y } });
const kindsOf = (view, row) => row.cards.map((id) => view.cards.find((card) => card.id === id).kind);
const potOf = (view) => view.things.find(({ piece }) => piece.isPot);
const isFree = (view) => [...view.cards, ...view.piles, ...view.rows, ...view.things].every((each) => !each.lockedBy);

/** Opens a player's seat in a browser. Each gesture waits until `holds` is true of the view and the page has drawn it. */
async function sitAt(table, screen) {
  const viewport = { width: screen.width, height: screen.height };
  const page = await site.visit(`t/${table.code}`, {
    ...(screen !== LAPTOP && PHONE),
    viewport,
    token: table.player.token,
  });
  const pointer = screen === LAPTOP ? Pointer.mouse(page) : await Pointer.finger(page);
  const at = (place) => (typeof place === 'string' && !place.includes('/') ? offCenter(page, place) : place);
  const done = async (holds) => {
    await viewWhen(page, (view) => holds(view) && isFree(view));
    await until(table, holds);
    await settled(page);
  };
  const drag = async (from, to, holds) => {
    await pointer.pickUp(await at(from));
    // An unused mat and the amounts to bet are there only once something is picked up.
    await pointer.moveTo(await at(to), 2);
    await pointer.up();
    await done(holds);
  };
  const select = async (cards) => {
    await press(page, 'Select');
    for (const { id } of cards) await pointer.tap(await at(id));
  };
  return {
    page,
    pointer,
    at,
    done,
    drag,
    select,
    async menu(id, ...labels) {
      await pointer.hold(await at(id));
      await choose(page, ...labels);
    },
    async bet(stake) {
      const pot = potOf(table.view)?.piece.value ?? 0;
      await drag(stackOf(table), `bet/${stake}`, (view) => potOf(view)?.piece.value === pot + stake);
    },
    async layDown(count) {
      const cards = handOf(table.view).slice(0, count);
      const kinds = cards.map(({ kind }) => kind).join();
      await select(cards.toReversed());
      await drag(cards[1].id, matId(table.view.me), (view) =>
        view.rows.some((row) => kindsOf(view, row).join() === kinds),
      );
    },
    /** The page's own plan has no faults at these sizes, and every card is drawn where it says. */
    async expectLegible(screens = [screen]) {
      for (const { width, height } of screens) {
        await page.setViewportSize({ width, height });
        await page.waitForFunction((wide) => window.baize.scene.drawing.plan.dock.width === wide, width);
        await settled(page);
        const plan = await page.evaluate(() => {
          const { zones, plates, ...rest } = window.baize.scene.drawing.plan;
          return {
            ...rest,
            plates: [...plates],
            zones: zones.map((zone) => ({ ...zone, parts: [...(zone.parts ?? [])] })),
          };
        });
        const zones = plan.zones.map((zone) => ({ ...zone, parts: new Map(zone.parts) }));
        const view = await viewOf(page);
        const [top, aboveHand] = await page.evaluate(() =>
          ['.bar', '.dock'].map((part) => document.querySelector(part).offsetHeight),
        );
        const insets = { top, aboveHand };
        expect(faultsOf(view, { ...plan, zones, plates: new Map(plan.plates) }, { width, height, insets })).toEqual([]);
        const planned = plan.zones.flatMap(({ rect, parts }) =>
          parts.map(([id, { x, y }]) => [id, rect.x + x, rect.y + y]),
        );
        const gaps = await page.evaluate(
          (all) =>
            all.map(([id, x, y]) =>
              Math.hypot(window.baize.scene.drawnAt(id).x - x, window.baize.scene.drawnAt(id).y - y),
            ),
          planned,
        );
        expect(Math.max(...gaps)).toBeLessThan(3);
      }
    },
  };
}

async function seat(count, chipsEach = 0) {
  const tables = await seatAll(site.server.url, NAMES.slice(0, count));
  await must(tables[0], { type: 'configure', chipsEach });
  await heard(...tables);
  return tables;
}

async function deal(player, table, count, isOnMats = false) {
  await player.menu(stockOf(table), /^Deal/);
  await player.page.getByRole('spinbutton').fill(String(count));
  for (const words of isOnMats ? ['Mats', 'Face up'] : [])
    await player.page.locator('dialog').getByText(words, { exact: true }).click();
  await press(player.page, /^Deal/);
  await player.page.locator('dialog').waitFor({ state: 'detached' });
  await player.done((view) => view.cards.length > 0);
}

async function expectLegibleForAll(tables) {
  await heard(...tables);
  expect(faultsEverywhere(tables.map(({ view }) => view))).toEqual([]);
  expect(countCards(tables[0].view)).toBe(54);
}

test.each([
  [3, [SMALL, LARGE, LAPTOP]],
  [8, [SMALL]],
])('hold’em for %i, by gestures', async (count, screens) => {
  const tables = await seat(count, 200);
  const [host] = tables;
  await must(host, { type: 'addThing', piece: { type: 'marker', label: '', seat: host.view.me }, onto: 'table' });
  const players = [];
  for (const [at, screen] of screens.entries()) players.push(await sitAt(tables[at], screen));
  const [dealer] = players;
  const scripted = tables.slice(players.length);

  await deal(dealer, host, 2);
  for (const table of scripted) await must(table, { type: 'take', id: stackOf(table), onto: POT, count: 10 });
  for (const player of players) {
    await heard(...tables);
    await player.bet(10);
  }
  for (let turned = 1; turned <= 5; turned++) {
    await dealer.menu(stockOf(host), 'Turn up top card');
    await dealer.done((view) => view.cards.filter(({ area, kind }) => area === 'table' && kind).length === turned);
  }
  for (const table of scripted) await layDown(table, 2);
  for (const player of players) await player.layDown(2);
  await expectLegibleForAll(tables);
  expect(host.view.rows.map(({ cards }) => cards.length).sort()).toEqual([...tables.map(() => 2), 5]);
  for (const player of players) await player.expectLegible();

  const winner = tables.at(-1).view.me;
  const won = (view) => view.things.find(({ piece }) => piece.type === 'chips' && piece.seat === winner).piece.value;
  await dealer.drag(potOf(host.view).id, winner, (view) => won(view) === 190 + count * 10);
  const marker = host.view.things.find(({ piece }) => piece.type === 'marker');
  const next = host.view.seats.toSorted((a, b) => a.place - b.place)[1].id;
  await dealer.pointer.tap(await dealer.at(marker.id));
  await dealer.done((view) => view.things.find(({ id }) => id === marker.id).piece.seat === next);
});

test('rummy for 4, by gestures: melds, laying off, and rows made, moved, split and closed', async () => {
  const tables = await seat(4);
  const [host, guest] = tables;
  const ann = await sitAt(host, LARGE);
  const first = () => handOf(host.view)[0];
  const onFelt = (view) => view.rows.filter(({ area }) => area === 'table');
  await deal(ann, host, 12);
  await heard(...tables);
  for (const table of tables.slice(1)) for (const count of [3, 4]) await layDown(table, count);
  await ann.layDown(3);
  await ann.layDown(3);
  expect(rowsOn(host, matId(host.view.me))).toHaveLength(2);

  // Laying off at both ends of another player's meld.
  const [meld] = rowsOn(host, matId(guest.view.me));
  for (const end of [0, -1]) {
    const { id, kind } = first();
    const now = (view) => view.rows.find((row) => row.id === meld.id);
    const edge = await offCenter(ann.page, now(host.view).cards.at(end), end ? 0.4 : -0.4, 0.1);
    await ann.drag(id, edge, (view) => kindsOf(view, now(view)).at(end) === kind);
  }
  await expectLegibleForAll(tables);

  // On the felt: a card's edge makes a row, which takes a card in its middle.
  const [a, b, c, d] = handOf(host.view);
  await ann.drag(a.id, await pointOf(ann.page, spot(150, 150)), (view) => handOf(view).length === 3);
  const loose = () => host.view.cards.find(({ area, row }) => area === 'table' && row === null);
  await ann.drag(b.id, await offCenter(ann.page, loose().id, 0.7, 0.1), (view) => onFelt(view).length === 1);
  const row = () => onFelt(host.view)[0];
  await ann.drag(
    c.id,
    await offCenter(ann.page, row().cards[1], -0.4, 0.1),
    (view) => onFelt(view)[0].cards.length === 3,
  );
  await ann.drag(
    d.id,
    await offCenter(ann.page, row().cards[2], 0.4, 0.1),
    (view) => onFelt(view)[0].cards.length === 4,
  );
  expect(kindsOf(host.view, row())).toEqual([a, c, b, d].map(({ kind }) => kind));
  await ann.drag(
    `${row().id}/grip`,
    await pointOf(ann.page, spot(800, 830)),
    (view) => onFelt(view)[0].position.y > 500,
  );
  await ann.select(
    row()
      .cards.slice(2)
      .map((id) => ({ id })),
  );
  await ann.drag(row().cards[2], await pointOf(ann.page, spot(150, 120)), (view) => onFelt(view).length === 2);
  await expectLegibleForAll(tables);
  await ann.pointer.doubleTap(`${row().id}/grip`);
  await ann.done((view) => onFelt(view).length === 1 && view.piles.length === 2);
  await ann.expectLegible(SCREENS);
});

test('blackjack for 5, by gestures', async () => {
  const tables = await seat(5, 200);
  const [host] = tables;
  const dealer = await sitAt(host, SMALL);
  await dealer.bet(20);
  await deal(dealer, host, 2, true);
  for (const { view } of [tables[1], tables[1], tables[3], host]) {
    const rowIn = ({ rows }) => rows.find(({ area }) => area === matId(view.me));
    const { cards } = rowIn(host.view);
    // The finger holds the stock by its left half, so the card's middle is to the right of it.
    const [from, to] = [
      await offCenter(dealer.page, stockOf(host), -0.2, 0.05),
      await offCenter(dealer.page, cards.at(-1), 0.1, 0),
    ];
    await dealer.drag(from, to, (now) => rowIn(now).cards.length > cards.length);
    await dealer.pointer.doubleTap(await dealer.at(rowIn(host.view).cards.at(-1)));
    await dealer.done((now) => !kindsOf(now, rowIn(now)).includes(null));
  }
  await expectLegibleForAll(tables);
  await dealer.expectLegible(SCREENS);
});

test('a card is attached by its host’s upper edge, and travels with it and its marks', async () => {
  const [host] = await seat(1);
  await must(host, { type: 'take', id: stockOf(host), onto: 'table', position: { x: 150, y: 350 }, isOpened: true });
  const [{ id, kind }] = host.view.cards;
  await must(host, { type: 'mark', id, label: 'Damage', by: 2 });
  await must(host, { type: 'deal', id: stockOf(host), count: 1 });
  const ann = await sitAt(host, LARGE);
  await ann.drag(handOf(host.view)[0].id, await offCenter(ann.page, id, 0.1, -0.5), (view) => view.rows.length === 1);
  await ann.drag(id, await pointOf(ann.page, spot(750, 750)), (view) => view.rows[0]?.position.x > 500);
  expect(host.view.rows).toMatchObject([{ style: 'attached', cards: [expect.any(String), id] }]);
  expect(host.view.cards.find((card) => card.id === id)).toMatchObject({
    kind,
    marks: [{ label: 'Damage', value: 2 }],
  });
  await ann.expectLegible();
});

test('a card goes onto another player’s unused mat', async () => {
  const [host, guest] = await seat(8);
  const ann = await sitAt(host, SMALL);
  const mat = matId(guest.view.me);
  await ann.drag(stockOf(host), mat, (view) => view.cards.length === 1);
  expect(host.view.cards).toMatchObject([{ area: mat, kind: null }]);
});

test('a slip of the finger neither shows a card nor takes a pile', async () => {
  const [host, guest] = await seat(2);
  const ann = await sitAt(host, LARGE);
  const { page, pointer } = ann;
  const stock = stockOf(host);
  const holding = (count) => (view) => handOf(view).length === count;
  const hand = `hand:${host.view.me}`;

  // The stock's upper right corner is still its top card, and the whole pile goes to a hand only when that is confirmed.
  await ann.drag(await offCenter(page, stock, 0.45, -0.45), hand, holding(1));
  await pointer.drag(`${stock}/badge`, hand);
  await page.getByText('All 53 cards will go into the hand.').waitFor();
  await press(page, 'Cancel');
  await ann.done(holding(1));

  // With a card chosen, a double tap on the stock draws, and does not play the card.
  await pointer.tap(await ann.at(handOf(host.view)[0].id));
  await pointer.doubleTap(await ann.at(stock));
  await ann.done(holding(2));

  // A selection joins the pile that it is dropped on.
  await ann.select(handOf(host.view));
  await ann.drag(handOf(host.view)[0].id, stock, (view) => view.piles[0].count === 54);

  // A card in another player's hold says so, wherever they have carried it.
  await must(guest, { type: 'grab', id: stock });
  await viewWhen(page, (view) => !isFree(view));
  guest.signal({ type: 'drag', id: stock, at: spot(150, 150), isTop: false });
  await expect.poll(() => gapBetween(page, stock, spot(150, 150))).toBeLessThan(3);
  await pointer.drag(spot(160, 140), spot(700, 700));
  await page.getByText('Bo is holding that.').first().waitFor();
  await must(guest, { type: 'take', id: stock, onto: `hand:${guest.view.me}`, count: 52 });
  await guest.send({ type: 'release', id: stock });
  await ann.done((view) => view.piles[0].count === 2);

  // The stock's last card is drawn like the others, and nobody else sees it.
  const place = await ann.at(stock);
  for (const count of [1, 2]) {
    await pointer.doubleTap(place);
    await ann.done(holding(count));
    if (count === 1) await page.reload().then(() => settled(page));
  }
  await heard(guest);
  expect(guest.view.cards.filter(({ kind }) => kind !== null)).toHaveLength(52);
  expect(
    guest.view.log.flatMap(({ cards }) => cards).filter((kind) => handOf(host.view).some((card) => card.kind === kind)),
  ).toEqual([]);
});

test('the host’s picture becomes the felt at once', async () => {
  const [host, guest] = await seat(2);
  const { page } = await sitAt(guest, SMALL);
  const { x, y } = await pointOf(page, spot(100, 100));
  const isRed = async () => {
    const [red, green] = await sharp(await page.screenshot({ clip: { x, y, width: 4, height: 4 } }))
      .raw()
      .toBuffer();
    return red > green;
  };
  expect(await isRed()).toBe(false);
  const form = new FormData();
  form.append('file', new Blob([await picture('red', 300, 200)]), 'red.png');
  await request(host.player, 'POST', `tables/${host.code}/felt`, form);
  await expect.poll(isRed).toBe(true);
});
