import { connect } from 'baize/client';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { expectAccessible } from '../support/axe.ts';
import { choose, PHONE, PLAIN, press, sendFrom, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { picture } from '../support/deck-files.ts';
import { handOf, joinAs, must, seatAll, until } from '../support/players.ts';
import { settled } from '../support/scene.ts';

const site = useSite({ seed: 'by-hand' });

/** Ann hosts from the simple table on a phone, and Ben plays by script. Each has five cards. */
async function sitDown(ready = 'Rummy') {
  const page = await site.visit('', { ...PHONE, ...PLAIN });
  await press(page, new RegExp(`^${ready}`));
  await sendFrom(page, { type: 'rename', name: 'Ann' });
  const { code, piles, me } = await viewOf(page);
  const ben = await joinAs(site.server.url, 'Ben', code);
  await must(ben, { type: 'deal', id: piles[0].id, count: 5 });
  await viewWhen(page, (view) => handOf(view).length === 5);
  return { page, ben, me, stock: piles[0].id };
}

async function tap(page: Page, id: string, ...labels: (string | RegExp)[]): Promise<void> {
  await page.locator(`.item[data-id="${id}"]`).click();
  await choose(page, ...labels);
}

const kindsIn = (view, row = view.rows[0]) => row.cards.map((id) => view.cards.find((card) => card.id === id).kind);
const myHand = async (page: Page, count: number) =>
  handOf(await viewWhen(page, (view) => handOf(view).length === count));

test('Face down lasts through a reload, and no menu then plays a card face up or names it', async () => {
  const { page, ben } = await sitDown();
  await press(page, 'Face down');
  await page.reload();
  await tap(page, (await myHand(page, 5))[0].id, 'Move to…', 'Table');
  await tap(page, (await myHand(page, 4))[0].id, 'Play to your mat');
  for (const { id } of (await myHand(page, 3)).slice(1)) await tap(page, id, 'Select');
  await press(page, '2 selected…');
  await choose(page, 'Move to…', 'Ben’s mat');
  const view = await until(ben, ({ rows }) => rows.length === 1);
  expect(view.cards.filter(({ area }) => !area.startsWith('hand')).map(({ kind }) => kind)).toEqual(
    Array(4).fill(null),
  );
  expect(view.log.flatMap(({ cards }) => cards).filter(Boolean)).toEqual([]);
});

test('the simple table melds, lays off, splits, marks, attaches and closes a row', async () => {
  const { page, ben, me } = await sitDown();
  const hand = await myHand(page, 5);
  const [a, b, c, d] = hand.map(({ kind }) => kind);
  await press(page, 'Select');
  for (const at of [2, 0, 1]) await page.locator(`.item[data-id="${hand[at].id}"]`).click();
  await press(page, 'Select');
  await press(page, '3 selected…');
  await choose(page, 'Play to your mat');
  const [meld] = (await until(ben, ({ rows }) => rows.length === 1)).rows;
  expect([meld.area, kindsIn(ben.view)]).toEqual([`mat:${me}`, [a, b, c]]);

  await tap(page, (await myHand(page, 2))[0].id, 'Into a row…', /^Your mat · Row of 3/, 'At the start');
  const { cards } = (await until(ben, ({ rows }) => rows[0].cards.length === 4)).rows[0];
  expect(kindsIn(ben.view)).toEqual([d, a, b, c]);
  await page.getByRole('button', { name: /^Row of 4/ }).waitFor();
  await page.locator(`.item[data-id="${cards[0]}"]`).press('Shift+ArrowRight');
  const moved = (await until(ben, (view) => kindsIn(view)[0] === a)).rows[0].cards;
  await tap(page, moved[2], 'The whole row…', 'Split before this card');
  await until(ben, ({ rows }) => rows.length === 2);
  expect(ben.view.rows.map((row) => kindsIn(ben.view, row))).toEqual(
    expect.arrayContaining([
      [a, d],
      [b, c],
    ]),
  );

  await tap(page, (await myHand(page, 1))[0].id, 'Play face up');
  const [host] = (await until(ben, (view) => view.cards.some(({ area }) => area === 'table'))).cards.filter(
    ({ area }) => area === 'table',
  );
  await tap(page, host.id, 'Mark…');
  await page.getByLabel('New mark').fill('damage');
  await page.getByRole('spinbutton').fill('3');
  await press(page, 'Save');
  await tap(page, host.id, 'Rotate left');
  await page.getByRole('button', { name: /, damage 3, turned left$/ }).waitFor();
  await tap(page, moved[0], 'More…', 'Attach to…', /damage 3$/);
  await page.getByRole('button', { name: /, with 1 attached$/ }).waitFor();
  await expectAccessible(page, 'rows and marks');
  await page.getByRole('button', { name: /^Row of 2/ }).click();
  await choose(page, 'Close into a pile');
  await until(ben, ({ piles }) => piles.some(({ area, count }) => area === `mat:${me}` && count === 2));
});

test('the top cards go back in the order chosen, and the bottom one can be seen and drawn', async () => {
  const { page, ben, stock } = await sitDown();
  const { faces } = await must(ben, { type: 'search', id: stock });
  await tap(page, stock, 'Look…', 'Reorder the top…');
  await press(page, 'Look');
  await page
    .getByRole('button', { name: /^To the bottom/ })
    .first()
    .click();
  await page
    .getByRole('button', { name: /^Move down/ })
    .first()
    .press('Enter');
  expect(await page.locator('.arranged li:nth-child(2) :focus').count()).toBe(1);
  expect(await ben.send({ type: 'shuffle', id: stock })).toMatchObject({ reason: 'locked' });
  await expectAccessible(page, 'reordering');
  await press(page, 'Put back');
  await until(ben, ({ piles }) => piles[0].lockedBy === null);
  const after = await must(ben, { type: 'search', id: stock });
  expect(after.faces).toEqual([faces[2], faces[1], ...faces.slice(3), faces[0]]);
  await tap(page, stock, 'More…', 'Draw the bottom card');
  expect((await myHand(page, 6)).at(-1)?.kind).toBe(faces[0]);
});

test('at the poker table a bet goes to the pot, “Move all” follows it, and the marker passes', async () => {
  const { page, ben, stock } = await sitDown('Poker');
  const thing = (holds) => ben.view.things.find(({ piece }) => holds(piece));
  const [pot, his] = [thing(({ isPot }) => isPot), thing(({ type, seat }) => type === 'chips' && seat === ben.view.me)];
  await press(page, 'Table');
  await choose(page, 'Bet…');
  await page.getByRole('spinbutton').fill('5');
  await press(page, 'Bet');
  await page.getByRole('button', { name: 'Pot: 5', exact: true }).waitFor();
  await tap(page, pot.id, 'Move chips…');
  await page.getByRole('button', { name: 'Move all 5' }).waitFor();
  await must(ben, { type: 'take', id: his.id, count: 20, onto: 'pot' });
  await press(page, 'Move all 25');
  await page.getByRole('button', { name: 'Ann · Chips: 1020' }).waitFor();

  await tap(page, thing(({ type }) => type === 'marker').id, 'Give to…', 'Ben');
  await press(page, 'Dealer: Ben');
  await choose(page, 'Pass it on');
  await page.getByRole('button', { name: 'Dealer: Ann' }).waitFor();
  await tap(page, stock, 'Turn up several…');
  await press(page, 'Turn up');
  await tap(page, stock, 'Turn up top card');
  await until(ben, ({ rows }) => rows[0]?.cards.length === 4);
  await tap(page, stock, 'Deal…');
  await page.getByRole('spinbutton').fill('2');
  await page.getByText('Mats', { exact: true }).click();
  await page.getByLabel('Face up').check();
  await press(page, 'Deal');
  await until(ben, ({ rows }) => rows.filter(({ area }) => area.startsWith('mat:')).length === 2);
});

test('single keys turn a card to its other face, play to a mat, bet, take the pot and reach into a further menu', async () => {
  const player = await connect(site.server.url, { name: 'Ann' });
  const kinds = [{ id: 'w', name: 'Villager', otherFace: { name: 'Wolf' } }];
  const furnishing = { kinds, decks: [{ name: '', back: null, cards: ['w', 'w', 'w'] }], chipsEach: 50 };
  const file = { baize: 'template', format: 1, name: 'Night', game: 'freeform', furnishing, pictures: {} };
  const { id } = await request(player, 'POST', 'templates/file', file);
  const { code } = await request(player, 'POST', `templates/${id}/tables`, {});
  const page = await site.visit(`t/${code}`, { ...PLAIN, token: player.token });
  const item = (area: string, name: string) =>
    page.getByRole('toolbar', { name: area }).getByRole('button', { name, exact: true });

  await item('Table', 'Pile of 3').press('d');
  await item('Your hand', 'Villager').press('y');
  await item('Your mat', 'Villager').press('s');
  await item('Your mat', 'Wolf').press('r');
  await item('Your mat', 'Wolf, turned right').press('z');
  await page.getByText('Other face: Villager').waitFor();
  await press(page, 'Close');
  await item('Your mat', 'Ann · Chips: 50').press('y');
  await page.locator('dialog input:focus').press('Enter');
  await item('Your mat', 'Ann · Chips: 40').waitFor();
  await item('Table', 'Pot: 10').press('d');
  await item('Your mat', 'Ann · Chips: 50').waitFor();
  await item('Table', 'Pile of 2').press('f');
  await item('Table', 'Pile of 2, Villager on top').waitFor();
});

test('shown cards stay through play and a reload until they are dismissed', async () => {
  const { page, ben, me, stock } = await sitDown();
  const faces = page.getByRole('region', { name: 'Cards shown to you' }).getByRole('listitem').getByRole('button');
  await must(ben, { type: 'showAll', ids: [`hand:${ben.view.me}`], to: me });
  await must(ben, { type: 'showAll', ids: [handOf(ben.view)[0].id] });
  await must(ben, { type: 'shuffle', id: stock });
  await expect.poll(() => faces.count()).toBe(6);
  await expectAccessible(page, 'shown cards');
  await page.reload();
  await expect.poll(() => faces.count()).toBe(6);
  await press(page, 'Dismiss');
  await page.reload();
  await press(page, 'Hand');
  await choose(page, 'Show to…', 'Ben');
  await until(ben, ({ log }) => log.at(-1).seat === me && log.at(-1).cards.filter(Boolean).length === 5);
  expect(await faces.count()).toBe(0);
});

test('a note keeps both writers’ lines, an undo request names its move, and a refused deletion says why', async () => {
  const { page, ben, stock } = await sitDown();
  await must(ben, { type: 'addThing', onto: 'table', piece: { type: 'note', text: 'Aces high' } });
  const { id } = ben.view.things.find(({ piece }) => piece.type === 'note');
  await tap(page, id, 'Edit…');
  await page.getByLabel('Text').fill('Aces high\nAnn deals');
  await must(ben, { type: 'editThing', id, piece: { type: 'note', text: 'No jokers\nAces high' } });
  await viewWhen(page, ({ things }) => JSON.stringify(things).includes('No jokers'));
  await press(page, 'Save');
  await until(ben, ({ things }) => things.some(({ piece }) => piece.text === 'No jokers\nAces high\nAnn deals'));

  await tap(page, stock, 'Shuffle');
  await press(page, 'Undo');
  await press(page, 'Ask the others');
  await page.getByRole('alert').getByText('Ann shuffled 42 cards').waitFor();
  await page.getByRole('alert').getByRole('button', { name: 'Cancel' }).click();
  await page.locator('.ticker').getByText('Ann no longer asks to undo').waitFor();
  await sendFrom(page, { type: 'askUndo' });
  await must(ben, { type: 'cut', id: stock });
  await page.locator('.ticker').getByText(/undo/).waitFor();
  expect((await viewWhen(page, ({ undoRequest }) => !undoRequest)).log.at(-2)?.message).toBe('Ben cut a pile');

  await must(ben, { type: 'grab', id: stock });
  await press(page, 'Table');
  await choose(page, 'Gather all cards');
  await press(page, 'Gather all cards');
  await page
    .getByRole('dialog')
    .getByText(/^Ben is holding .*pile/)
    .waitFor();
  await press(page, 'Cancel');

  await press(page, 'Menu');
  await choose(page, 'Table settings');
  await press(page, 'Delete the table');
  await sendFrom(page, { type: 'passHost', seat: ben.view.me });
  await press(page, 'Delete the table');
  await page.getByRole('dialog').getByText('Only the host can do that.').waitFor();
});

test('the host opens hands to spectators in plain sight, lays a picture, and cannot seat a shared screen', async () => {
  const { page, ben } = await sitDown();
  const watcher = await site.visit(`t/${ben.code}?watch`, PLAIN);
  const screen = await site.visit(`t/${ben.code}?screen`, PLAIN);
  await viewWhen(page, ({ spectators, screens }) => spectators.length === 1 && screens.length === 1);
  await press(page, 'Menu');
  await choose(page, 'Table settings');
  await page.getByLabel('Spectators see hands').check();
  for (const each of [page, watcher, screen]) await each.getByText('Spectators can see every hand').waitFor();
  expect(await watcher.getByRole('toolbar', { name: 'Ben · Hand' }).getByRole('button', { name: / of / }).count()).toBe(
    5,
  );
  expect((await viewOf(screen)).cards.filter(({ kind }) => kind)).toEqual([]);

  const file = page.getByRole('dialog').locator('input[type=file]');
  await file.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('no picture') });
  await page.getByText('notes.png cannot be read as a picture').waitFor();
  await file.setInputFiles({ name: 'oak.png', mimeType: 'image/png', buffer: Buffer.from(await picture('brown')) });
  const { felt } = (await viewWhen(watcher, ({ settings }) => settings.felt)).settings;
  expect((await fetch(site.server.url + felt.url)).headers.get('content-type')).toBe('image/webp');
  await press(page, 'Plain felt');
  await viewWhen(watcher, ({ settings }) => !settings.felt);
});

test('a small phone keeps its folds and its large hand, shows a tip beside the last move, and has one line of tools', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  await must(ann, { type: 'addArea', kind: 'common', name: 'Kitty' });
  const kitty = ann.view.areas.find(({ isAdded }) => isAdded).id;
  const page = await site.visit(`t/${ann.code}`, { ...PHONE, viewport: { width: 320, height: 640 } });
  await settled(page);
  const [tip, line] = [await page.locator('.tip-bubble').boundingBox(), await page.locator('.ticker').boundingBox()];
  expect(await page.locator('.ticker').isVisible()).toBe(true);
  expect(tip.y).toBeGreaterThanOrEqual(line.y + line.height);
  const tools = await page.locator('.dock .tool').evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
  expect(tools.map(({ top, left, right }) => [top, left >= 0 && right <= 320])).toEqual(
    Array(6).fill([tools[0].top, true]),
  );

  await page.getByRole('button', { name: 'Menu: Kitty' }).press('Enter');
  await choose(page, 'Fold away');
  const openSwitch = async () => {
    await press(page, 'Menu');
    await choose(page, 'Shared screen');
    return page.getByLabel('Make my hand large here');
  };
  await (await openSwitch()).check();
  await page.reload();
  await settled(page);
  await expect.poll(() => page.evaluate((id) => window.baize?.scene?.isAreaVisible(id), kitty)).toBe(false);
  expect(await (await openSwitch()).isChecked()).toBe(true);
});
