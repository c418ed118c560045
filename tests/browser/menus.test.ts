import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { TableView } from '../../schema/view.ts';
import { PHONE, press, sendFrom, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { MenuTour } from '../support/menus.ts';
import { countCards, handOf } from '../support/players.ts';
import { settled } from '../support/scene.ts';

const site = useSite({ seed: 'menus' });
const NO_TIPS = { stored: { learned: 'hold double-tap drag' } };

/** Ann opens a table on a laptop, and Ben follows its link on a phone. */
async function sitDown(): Promise<[ann: MenuTour, ben: MenuTour]> {
  const ann = await site.visit('', { viewport: { width: 900, height: 640 }, ...NO_TIPS });
  await press(ann, 'Open a table');
  await sendFrom(ann, { type: 'rename', name: 'Ann' });
  await press(ann, 'Invite');
  const link = await ann.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(ann, 'Close');
  const ben = await site.visit(link, { ...PHONE, ...NO_TIPS });
  await sendFrom(ben, { type: 'rename', name: 'Ben' });
  return [await MenuTour.of(ann), await MenuTour.of(ben)];
}

const onTable = (view: TableView): TableView['cards'] => view.cards.filter(({ area }) => area === 'table');
const logged = (page: Page, text: string): Promise<TableView> =>
  viewWhen(page, ({ log }) => log.at(-1)?.message.includes(text));
const holding = (page: Page, count: number): Promise<TableView> =>
  viewWhen(page, (view) => handOf(view).length === count);
const dialog = (page: Page): ReturnType<Page['getByRole']> => page.getByRole('dialog');

test('a mouse and a finger use every item of the menus of piles and cards, and reload', async () => {
  const [ann, ben] = await sitDown();
  const pile = (await viewOf(ann.page)).piles[0].id;

  await ann.hold(pile, 'Shuffle');
  await logged(ben.page, 'Ann shuffled 54 cards');
  await ben.hold(pile, 'Rearrange…', 'Cut');
  await logged(ann.page, 'Ben cut a pile');
  await ann.hold(pile, 'Rearrange…', 'Top card to bottom');
  await logged(ben.page, 'Ann put a card under a pile');
  await ann.hold(pile, 'Rearrange…', 'All face up');
  await viewWhen(ben.page, ({ piles }) => piles[0].top?.kind);
  await ben.hold(pile, 'Look…', 'Enlarge');
  await dialog(ben.page).locator('canvas').waitFor();
  await press(ben.page, 'Close');
  await ann.hold(pile, 'Rearrange…', 'Turn over');
  await viewWhen(ben.page, ({ piles }) => piles[0].top?.isOpened === false);
  await sendFrom(ann.page, { type: 'open', id: pile });
  await ben.hold(pile, 'Rearrange…', 'All face down');
  await viewWhen(ann.page, ({ piles }) => piles[0].top?.isOpened === false);

  await ben.hold(pile, 'Deal…');
  await ben.page.getByRole('spinbutton').fill('28');
  await press(ben.page, 'Deal');
  expect(await dialog(ben.page).getByRole('alert').textContent()).toMatch(/56.*54/);
  await ben.page.getByRole('spinbutton').fill('3');
  await press(ben.page, 'Deal');
  await holding(ann.page, 3);
  await ann.hold(pile, 'Draw a card');
  await holding(ann.page, 4);
  await ben.hold(pile, 'Draw several…');
  await press(ben.page, 'Draw');
  await holding(ben.page, 5);
  await ann.hold(pile, 'Look…', 'Peek…');
  await press(ann.page, 'Peek');
  const top = await dialog(ann.page).locator('.large-face').textContent();
  await press(ann.page, 'Close');
  await logged(ben.page, 'Ann peeked at a card');
  await ann.hold(pile, 'Look…', 'Search');
  const faces = dialog(ann.page).getByRole('listitem');
  expect(await faces.first().textContent()).toBe(top);
  const wanted = (await faces.nth(20).textContent()) ?? '';
  await press(ann.page, wanted);
  await ann.page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button', { name: wanted }).waitFor();
  await ben.hold(pile, 'Look…', 'Peek at the bottom');
  await dialog(ben.page).locator('.large-face').waitFor();
  await press(ben.page, 'Close');
  await ben.hold(pile, 'Move top card…', 'Your hand');
  await holding(ben.page, 6);

  await ben.hold(pile, 'Turn up top card');
  const [turned] = onTable(await viewWhen(ann.page, (view) => onTable(view)[0]?.kind));
  await ann.hold(turned.id, 'Rotate right');
  await viewWhen(ben.page, (view) => onTable(view)[0].rotation === 90);
  await ben.hold(turned.id, 'Turn face down');
  const [closed] = onTable(await viewWhen(ann.page, (view) => onTable(view)[0].kind === null));
  await ann.hold(closed.id, 'Peek');
  await press(ann.page, 'Close');
  await ben.hold(closed.id, 'Turn face up');
  const [opened] = onTable(await viewWhen(ann.page, (view) => onTable(view)[0].kind === turned.kind));
  await ann.hold(opened.id, 'Take into hand');

  const first = async (page: Page, count: number): Promise<string> => handOf(await holding(page, count))[0].id;
  await ann.hold(await first(ann.page, 6), 'Show to…', 'Ben');
  await ben.page
    .locator('.shown-cards')
    .getByText(/^Ann showed (?!a card)/)
    .waitFor();
  await press(ben.page, 'Dismiss');
  await ann.hold(await first(ann.page, 6), 'More…', 'Give to…', 'Ben');
  await ben.hold(await first(ben.page, 7), 'More…', 'Put under a pile…', /^Onto Pile/);
  await ben.hold(await first(ben.page, 6), 'Play face down');
  await viewWhen(ann.page, (view) => onTable(view)[0]?.kind === null);
  await ann.hold(await first(ann.page, 5), 'Move to…', 'Onto Face-down card');
  const small = (await viewWhen(ben.page, ({ piles }) => piles.length === 2)).piles.find(({ count }) => count === 2);
  await ben.hold(small?.id ?? '', 'Rearrange…', 'Spread');
  await viewWhen(ann.page, (view) => onTable(view).length === 2);
  await ann.hold(await first(ann.page, 4), 'Play face up');
  const played = onTable(await viewWhen(ben.page, (view) => onTable(view).length === 3)).toSorted((a, b) => b.z - a.z);
  await ben.hold(played[0].id, 'More…', 'Put away');
  await press(ben.page, 'Put away');
  await viewWhen(ann.page, (view) => countCards(view) === 53);

  await ann.hold(pile, 'More…', 'Select');
  await ann.hold(played[1].id, 'Select');
  for (const [label, done] of [
    ['Flip', (view: TableView) => view.piles[0].top?.isOpened],
    ['Stack', (view: TableView) => onTable(view).length === 1],
  ] as const) {
    await press(ann.page, '2 selected…');
    await ann.choose(label);
    await viewWhen(ben.page, done);
  }
  await ann.page.keyboard.press('Escape');

  await ann.hold(await first(ann.page, 3), 'Select');
  await press(ann.page, '1 selected…');
  await ann.choose('Deselect');
  // Rows, mats and marks are tried on the simple table, whose menus are the same.
  const elsewhere = /row|mat$|^Mark|^Rotate left|^Turn up several/;
  expect(MenuTour.unused(ann, ben).filter((label) => !elsewhere.test(label))).toEqual([]);

  for (const { page } of [ann, ben]) {
    const before = await viewOf(page);
    await page.reload();
    await settled(page);
    const after = await viewOf(page);
    expect([after.me, handOf(after).map(({ kind }) => kind)]).toEqual([
      before.me,
      handOf(before).map(({ kind }) => kind),
    ]);
    expect(await dialog(page).count()).toBe(0);
  }
});

test('a mouse and a finger use every item of the menus of the table, its areas, its things and a hand', async () => {
  const [ann, ben] = await sitDown();
  const start = await viewOf(ben.page);
  const corner = { area: 'table', position: { x: 90, y: 90 } };
  const thing = async (page: Page, type: string): Promise<string> =>
    (await viewWhen(page, ({ things }) => things.some(({ piece }) => piece.type === type))).things.find(
      ({ piece }) => piece.type === type,
    )?.id ?? '';
  const add = async (tour: MenuTour, label: string, fill: Record<string, string> = {}): Promise<void> => {
    await press(tour.page, 'Table');
    await tour.choose(label);
    for (const [name, value] of Object.entries(fill))
      await dialog(tour.page).getByLabel(name, { exact: true }).fill(value);
    await press(tour.page, /^Add( 52 cards)?$/);
  };
  const showing = (page: Page, name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).waitFor();

  await ann.hold(corner, 'Ping here');
  await add(ben, 'Add a die…');
  await ann.hold(await thing(ann.page, 'die'), 'Roll');
  await logged(ben.page, 'Ann rolled');
  await add(ann, 'Add a counter…', { Name: 'Life', Value: '20' });
  await ben.hold(await thing(ben.page, 'counter'), 'Add one');
  await showing(ann.page, 'Life: 21');
  await ann.hold(await thing(ann.page, 'counter'), 'Subtract one');
  await showing(ben.page, 'Life: 20');
  await add(ben, 'Add chips…', { Name: 'Bank' });
  await ben.hold(await thing(ben.page, 'chips'), 'Move chips…');
  await press(ben.page, 'Move');
  await showing(ann.page, 'Bank: 90');
  await showing(ann.page, 'Chips: 10');
  await add(ann, 'Add a turn marker…');
  await showing(ben.page, 'Dealer: Ann');
  await add(ann, 'Add a note…', { Text: 'Aces are high' });
  await showing(ben.page, 'Note: Aces are high');
  await add(ann, 'Add a score pad…', { 'Ann, round 1': '-5', 'Ben, round 1': '7' });
  await ben.hold(await thing(ben.page, 'scorepad'), 'Edit…');
  await ben.page.getByLabel('Ben, round 2').fill('3');
  await press(ben.page, 'Save');
  await showing(ann.page, 'Score pad: Ann -5, Ben 10');
  await ben.hold(await thing(ben.page, 'note'), 'Put away');
  await press(ben.page, 'Put away');
  await viewWhen(ann.page, ({ things }) => things.length === 6);

  await add(ann, 'Add an area…', { Name: 'Melds' });
  const area = (await viewWhen(ann.page, ({ areas }) => areas.some(({ isAdded }) => isAdded))).areas.find(
    ({ isAdded }) => isAdded,
  );
  const melds = area?.id ?? '';
  await ann.hold(melds, 'Name and size…');
  await dialog(ann.page).getByLabel('Name').fill('Sets');
  await press(ann.page, 'Save');
  await viewWhen(ben.page, ({ areas }) => areas.some(({ name }) => name === 'Sets'));
  await ben.hold(melds, 'Fold away');
  const isVisible = (page: Page): Promise<unknown> =>
    page.evaluate((id) => window.baize?.scene?.isAreaVisible(id), melds);
  await expect.poll(() => isVisible(ben.page)).toBe(false);
  expect(await isVisible(ann.page)).toBe(true);
  await ann.hold(melds, 'Remove area');
  await viewWhen(ben.page, ({ areas }) => areas.length === start.areas.length);

  await sendFrom(ann.page, { type: 'deal', id: start.piles[0].id, count: 8 });
  const order = async (): Promise<string> => String(handOf(await holding(ben.page, 8)).map(({ kind }) => kind));
  for (const label of ['Sort by suit', 'Sort by rank']) {
    const before = await order();
    await press(ben.page, 'Hand');
    await ben.choose(label);
    await expect.poll(order).not.toBe(before);
  }
  await press(ben.page, 'Hand');
  await ben.choose('Let someone take one…', 'Ann');
  await logged(ann.page, 'Ben holds out');
  await ben.page.getByRole('button', { name: 'Held out to Ann' }).waitFor();
  await press(ben.page, 'Hand');
  await ben.choose('Stop holding out');
  await viewWhen(ann.page, ({ areas }) => areas.every(({ heldOutTo }) => heldOutTo === null));

  await add(ben, 'Add a deck…');
  await viewWhen(ann.page, (view) => countCards(view) === 106);
  await press(ann.page, 'Table');
  await ann.choose('Gather all cards');
  await press(ann.page, 'Gather all cards');
  await holding(ben.page, 0);

  await press(ann.page, 'Undo');
  await press(ann.page, 'Ask the others');
  await press(ben.page, 'Agree');
  await holding(ben.page, 8);

  // The first two are a card's too, and the rest have tests of their own with the decks.
  const elsewhere = /^(Move to…|Select|Import|Save|Lay all|Show to…)/;
  expect(MenuTour.unused(ann, ben).filter((label) => !elsewhere.test(label))).toEqual([]);
});
