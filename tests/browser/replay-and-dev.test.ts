import { expect, inject, test } from 'vitest';
import { defineGame, hand, pile, standardDeck } from '../../server/rules/index.ts';
import { PLAIN, press, useSite, viewWhen } from '../support/browser.ts';
import { STARTER, startDev } from '../support/dev-project.ts';
import { must, seatAll, until } from '../support/players.ts';
import { layOne } from '../support/replay-game.ts';

const drawThree = defineGame({
  id: 'draw-three',
  name: 'Draw Three',
  version: 1,
  seats: { min: 1, max: 1 },
  deck: standardDeck(),
  areas: { stock: pile() },
  seatAreas: { hand: hand() },
}).rules({
  setup: (t) => void t.stock.deal(1, t.seat(0).hand),
  *offers(t) {
    const seat = t.seat(0);
    yield seat.press('Draw', () => {
      t.stock.deal(1, seat.hand);
      if (seat.hand.count === 4) t.end(seat);
    });
  },
});

const site = useSite({ games: [layOne, drawThree] });

test('a player opens the replay from the result, steps through it, and shows all cards', async () => {
  const [table] = await seatAll(site.server.url, ['Ann'], { game: 'lay-one', bot: 'random' });
  await must(table, { type: 'start' });
  await must(table, { type: 'choose', offer: table.view.offers[0].id });
  await until(table, (view) => view.result);
  const page = await site.visit(`t/${table.code}`, { ...PLAIN, token: table.player.token });
  await press(page, 'Watch the replay');
  const faces = (view) => view.cards.filter(({ kind }) => kind).length;
  await viewWhen(page, (view) => !view.result && faces(view) === 3);
  await press(page, 'All cards');
  await viewWhen(page, (view) => faces(view) === 6);
  await press(page, 'Step forward');
  await viewWhen(page, (view) => faces(view) === 5);
  await press(page, 'Step back');
  await viewWhen(page, (view) => faces(view) === 6);
});

test('a replay marks the card that one step brings, and none after a jump', async () => {
  const [table] = await seatAll(site.server.url, ['Ann'], { game: 'draw-three' });
  await must(table, { type: 'start' });
  while (!table.view.result) await must(table, { type: 'choose', offer: table.view.offers[0].id });
  const page = await site.visit(`t/${table.code}?replay`, { ...PLAIN, token: table.player.token });
  await press(page, 'Step forward');
  await page.locator('.item.received').waitFor();
  await page.getByRole('slider').press('End');
  await viewWhen(page, ({ cards }) => cards.length === 4);
  await expect.poll(() => page.locator('.item.received').count()).toBe(0);
});

test('a replay of Same Number shows its banner and its target', async () => {
  const [table] = await seatAll(site.server.url, ['Ann', 'Bob'], {
    game: 'same-number',
    options: { showingSeconds: 1 },
  });
  await must(table, { type: 'start' });
  const { offers } = await until(table, ({ hud }) => hud.some(({ label }) => label === 'Target'));
  await must(table, { type: 'choose', offer: offers.find(({ label }) => label === 'Resign').id });
  const page = await site.visit(`t/${table.code}?replay`, { ...PLAIN, token: table.player.token });
  await press(page, 'Step forward');
  await expect.poll(() => page.locator('.bar').innerText()).toMatch(/Game start\s+Target\s*\d+/);
});

test('a player who is watching the replay is taken back to the table when the next game starts', async () => {
  const [ann, bob] = await seatAll(site.server.url, ['Ann', 'Bob'], {
    game: 'same-number',
    options: { showingSeconds: 1 },
  });
  await must(ann, { type: 'start' });
  const isResign = ({ label }) => label === 'Resign';
  const { offers } = await until(ann, (view) => view.offers.some(isResign));
  await must(ann, { type: 'choose', offer: offers.find(isResign).id });
  await bob.leave();
  await until(ann, ({ seats }) => !seats[1].isConnected);
  const page = await site.visit(`t/${ann.code}?replay`, { ...PLAIN, token: bob.player.token });
  await press(page, 'Step forward');
  await until(ann, ({ seats }) => seats[1].isConnected);
  await must(ann, { type: 'start' });
  await page.waitForURL(`${site.server.url}t/${ann.code}`);
  await viewWhen(page, ({ me, phase }) => me === ann.view.seats[1].id && phase === 'playing');
});

test('the page of baize dev follows the turn, steps back, and shows an error with its line', async () => {
  const { url, save } = await startDev({ pageDir: inject('pageDir') });
  const page = await site.visit(url, PLAIN);
  await page.getByRole('complementary', { name: 'Workbench' }).getByRole('button', { name: /Draw/ }).click();
  await viewWhen(page, (view) => view.me === view.seats[1].id);
  await page.getByText('turn: 1').waitFor();
  await press(page, 'Step back');
  await viewWhen(page, (view) => view.me === view.seats[0].id);
  await save(STARTER.replace('} = t.discard', '} = t.discards'));
  expect(await page.locator('aside [role=alert]').textContent()).toMatch(/game\.ts:\d+/);
});
