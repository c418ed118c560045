import { connect } from 'baize/client';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { choose, PHONE, press, sendFrom, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { MenuTour } from '../support/menus.ts';
import { countCards, handOf } from '../support/players.ts';
import { settled } from '../support/scene.ts';

const site = useSite({ seed: 'evening' });

/** Ann on a laptop and Bo on a phone, at a new table. */
async function twoPlayers(): Promise<[MenuTour, MenuTour]> {
  const [ann, bo] = await Promise.all([
    connect(site.server.url, { name: 'Ann' }),
    connect(site.server.url, { name: 'Bo' }),
  ]);
  const table = await ann.create({ game: 'freeform' });
  // Seated now, Bo is not asked whether he is Ann, who is away until her page has loaded.
  await (await bo.join(table.code)).leave();
  await table.leave();
  const pages = await Promise.all([
    site.visit(`t/${table.code}`, { token: ann.token }),
    site.visit(`t/${table.code}`, { ...PHONE, token: bo.token }),
  ]);
  for (const page of pages) await viewWhen(page, ({ seats }) => seats.length === 2);
  return Promise.all([MenuTour.of(pages[0]), MenuTour.of(pages[1])]);
}

async function finish(page: Page, button: string): Promise<void> {
  await press(page, button);
  await page.locator('dialog').waitFor({ state: 'detached' });
}

async function deal(dealer: MenuTour, pile: string, each: number | 'all'): Promise<void> {
  await dealer.hold(pile, 'Deal…');
  if (each === 'all') await dealer.page.getByLabel('Deal out the whole pile').check();
  else await dealer.page.getByRole('spinbutton').fill(String(each));
  await finish(dealer.page, 'Deal');
}

test('a hand of Texas hold’em, with chips', async () => {
  const [ann, bo] = await twoPlayers();
  await press(ann.page, 'Table');
  await choose(ann.page, 'Add a deck…');
  await ann.page.getByLabel('Put away the pile').check();
  await finish(ann.page, 'Add 52 cards');
  await press(bo.page, 'Table');
  await choose(bo.page, 'Add chips…');
  await bo.page.getByLabel('One for each player').check();
  await finish(bo.page, 'Add');
  const { things, piles } = await viewWhen(ann.page, (view) => view.things.length === 3);
  const deck = piles[0].id;
  // The dialog proposes a bet of 10 into the pot, and the whole pot into one's own stack.
  const moveChips = async (player: MenuTour, from: string): Promise<void> => {
    await player.hold(things.find(({ piece }) => (piece.isPot ? 'Pot' : piece.label) === from).id, 'Move chips…');
    await finish(player.page, from === 'Pot' ? 'Move' : 'Bet');
  };
  const turnUp = async (cards: number): Promise<void> => {
    for (let turned = 0; turned < cards; turned += 1) await ann.hold(deck, 'Turn up top card');
  };

  await deal(ann, deck, 2);
  await moveChips(ann, 'Ann');
  await moveChips(bo, 'Bo');
  await turnUp(3);
  await turnUp(2);
  const board = await viewWhen(ann.page, ({ cards }) => cards.length === 9);
  expect(board.rows.map(({ cards }) => cards.length)).toEqual([5]);
  const faces = (view) => view.cards.filter(({ kind }) => kind !== null);
  expect(faces(await viewWhen(bo.page, ({ cards }) => cards.length === 9))).toHaveLength(5 + 2);

  await press(ann.page, 'Hand');
  await choose(ann.page, 'Lay all face down');
  await press(bo.page, 'Hand');
  await choose(bo.page, 'Lay all face up');
  const showdown = await viewWhen(ann.page, ({ cards }) => cards.every(({ row }) => row !== null));
  expect([showdown.cards.length, faces(showdown).length]).toEqual([9, 5 + 2]);
  await moveChips(bo, 'Pot');
  await press(ann.page, 'Table');
  await choose(ann.page, 'Gather all cards');
  await finish(ann.page, 'Gather all cards');
  const end = await viewWhen(bo.page, ({ cards }) => cards.length === 0);
  expect(end.piles.map(({ count }) => count)).toEqual([52]);
  expect(Object.fromEntries(end.things.map(({ piece }) => [piece.label || 'Pot', piece.value]))).toEqual({
    Pot: 0,
    Ann: 90,
    Bo: 110,
  });
});

test('a round of Old Maid, to its end', async () => {
  const players = await twoPlayers();
  const [ann, bo] = players;
  await press(ann.page, 'Table');
  await choose(ann.page, 'Add a deck…');
  await ann.page.getByRole('tab', { name: 'Paste a list' }).click();
  await ann.page.getByRole('textbox').fill('2 Fox\n2 Owl\n2 Hare\n1 Old Maid');
  await press(ann.page, 'Preview');
  await finish(ann.page, 'Add 7 cards');
  await deal(ann, (await viewOf(ann.page)).piles[0].id, 'all');
  const { log } = await viewWhen(bo.page, ({ cards }) => cards.length === 7);
  expect(log.slice(-2).map(({ message }) => message)).toEqual(['Ann dealt 3 to Bo', 'Ann dealt 4 to Ann']);

  let pairs = 0;
  const layDownPairs = async ({ page, pointer }: MenuTour): Promise<void> => {
    const hand = handOf(await viewOf(page));
    for (const kind of new Set(hand.map((card) => card.kind))) {
      const pair = hand.filter((card) => card.kind === kind);
      if (pair.length < 2) continue;
      for (const { id } of pair) {
        await settled(page);
        await pointer.drag(id, { area: 'table', position: { x: 250 + pairs * 200, y: 450 } });
        await viewWhen(page, (view) => !handOf(view).some((card) => card.id === id));
      }
      pairs += 1;
    }
  };
  for (const player of players) await layDownPairs(player);
  for (let [taker, giver] = players; pairs < 3; [taker, giver] = [giver, taker]) {
    const { me: seat } = await viewOf(giver.page);
    await press(giver.page, 'Hand');
    await choose(giver.page, 'Let someone take one…', taker === ann ? 'Ann' : 'Bo');
    const view = await viewWhen(taker.page, ({ areas }) => areas.some((area) => area.owner === seat && area.heldOutTo));
    const offered = handOf(view, seat);
    expect(offered.map(({ kind }) => kind)).toEqual(offered.map(() => null));
    await settled(taker.page);
    await taker.pointer.drag(offered[0].id, `hand:${view.me}`);
    await viewWhen(taker.page, (next) => handOf(next).length === handOf(view).length + 1);
    await layDownPairs(taker);
  }
  const views = await Promise.all(players.map(({ page }) => viewWhen(page, ({ piles }) => piles.length === 3)));
  expect(views.flatMap((view) => handOf(view).map(({ kind }) => view.kinds[kind].name))).toEqual(['Old Maid']);
  expect(views.map(countCards)).toEqual([7, 7]);
});

test('a selection is rolled, taken, discarded and put away, and a pile is searched by name', async () => {
  const page = await site.visit('');
  await press(page, 'Open a table');
  const ann = await MenuTour.of(page);
  const [{ id: deck }] = (await viewOf(page)).piles;
  const withSelected = async (objects: { id: string }[], ...labels: (string | RegExp)[]): Promise<void> => {
    for (const { id } of objects) await ann.hold(id, 'Select');
    await press(page, `${objects.length} selected…`);
    await choose(page, ...labels);
  };

  await ann.hold(deck, 'Look…', 'Search');
  await page.getByLabel('Find by name').fill('JOKER');
  await expect.poll(() => page.getByRole('dialog').getByRole('listitem').count()).toBe(2);
  await page.getByLabel('Shuffle afterwards').check();
  await finish(page, 'Black joker');
  const searched = await viewWhen(page, ({ piles }) => piles[0].shuffles === 1);
  expect(handOf(searched).map(({ kind }) => kind)).toEqual(['joker-black']);

  for (const x of [200, 700]) await sendFrom(page, { type: 'take', id: deck, onto: 'table', position: { x, y: 450 } });
  const loose = (await viewOf(page)).cards.filter(({ area }) => area === 'table');
  await withSelected(loose, 'Take into hand');
  const hand = handOf(await viewWhen(page, (view) => handOf(view).length === 3));
  await withSelected(hand.slice(1), 'Move to…', /^Onto Pile/);
  await viewWhen(page, ({ piles }) => piles[0].count === 53);

  const piece = { type: 'die', sides: 6, value: 1, rolls: 0 } as const;
  for (const x of [200, 700]) await sendFrom(page, { type: 'addThing', piece, onto: 'table', position: { x, y: 450 } });
  await withSelected((await viewOf(page)).things, 'Roll');
  await viewWhen(page, ({ things }) => things.every((die) => die.piece.rolls === 1));
  await press(page, '2 selected…');
  await choose(page, 'Put away');
  await finish(page, 'Put away');
  expect((await viewOf(page)).things).toEqual([]);
});
