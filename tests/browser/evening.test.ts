import { expect, test } from 'vitest';
import { connect } from '../../client/net/index.ts';
import { defineGame, hand, pile, standardDeck, z } from '../../server/rules/index.ts';
import { PHONE, PLAIN, press, sendFrom, useSite, viewWhen } from '../support/browser.ts';
import { handOf, leaveAfterTest, must, seatAll, until } from '../support/players.ts';
import { settled } from '../support/scene.ts';

/** Each plays any card in turn, the second seat first. Whoever plays the last card wins. */
const turns = defineGame({
  id: 'turns',
  name: 'Turns',
  version: 1,
  seats: { min: 2, max: 2 },
  deck: standardDeck().slice(0, 4),
  areas: { stock: pile(), played: pile({ facing: 'up' }) },
  seatAreas: { hand: hand() },
  state: z.object({ turn: z.int() }),
}).rules({
  setup(t) {
    for (const [index, card] of [...t.stock.cards].entries()) card.setArea(t.seat(index % 2).hand);
    return { turn: 1 };
  },
  turn: (t) => t.seat(t.state.turn),
  *offers(t) {
    const seat = t.seat(t.state.turn);
    for (const card of seat.hand.cards)
      yield seat.drag(card, t.played, 'Play', () => {
        card.setArea(t.played);
        t.state.turn = 1 - t.state.turn;
        if (t.played.cards.length === 4) t.end(seat);
      });
  },
});

const site = useSite({ games: [turns] });

async function begin(options) {
  const ann = await connect(site.server.url, { name: 'Ann' });
  const table = await ann.create({ game: 'turns' });
  const bob = leaveAfterTest(await (await connect(site.server.url, { name: 'Bob' })).join(table.code));
  await table.leave();
  const page = await site.visit(`t/${table.code}`, { ...options, token: ann.token });
  await sendFrom(page, { type: 'start' });
  const playBob = async () => {
    await until(bob, ({ offers }) => offers.length > 0);
    await must(bob, { type: 'choose', offer: bob.view.offers[0].id });
  };
  return { page, bob, playBob, cards: handOf(await viewWhen(page, (view) => handOf(view).length === 2)) };
}

test('a card tapped before the turn is played when it comes, and the home page says whose turn it is', async () => {
  const { page, playBob, cards } = await begin(PHONE);
  await settled(page);
  const { x, y, width, height } = await page.evaluate((id) => window.baize.scene.locate(id), cards[1].id);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.getByText('Chosen for your turn').waitFor();
  await playBob();
  expect(handOf(await viewWhen(page, (view) => handOf(view).length === 1))[0].kind).toBe(cards[0].kind);
  await playBob();
  await page.goto(site.server.url);
  await page.getByRole('link', { name: /Turns.*Your turn/ }).waitFor();
});

test('a choice can be taken back, a forced move is played on request, and the win stays in sight', async () => {
  const { page, playBob, cards } = await begin({ stored: { ...PLAIN.stored, 'forced-moves': 'true' } });
  const card = page.locator(`.item[data-id="${cards[0].id}"]`);
  await card.click();
  await page.getByText('Chosen for your turn').waitFor();
  await card.click();
  await playBob();
  await viewWhen(page, ({ offers }) => offers.length === 2);
  await card.click();
  await playBob();
  const { result, me } = await viewWhen(page, (view) => view.result);
  expect(result.winners).toEqual([me]);
  await press(page, 'Play again');
  await viewWhen(page, ({ phase }) => phase === 'playing');
  await page.locator('.plate', { hasText: 'Ann' }).getByText('Won 1').waitFor();
});

test('a bot is offered as soon as a player goes, in the room kept for buttons', async () => {
  const { page, bob, playBob } = await begin({ ...PHONE, ...PLAIN });
  await playBob();
  await bob.leave();
  await page
    .locator('.dock')
    .getByText(/Bob.* is away/)
    .waitFor();
  await page.locator('.absence:not(.fresh) button').tap();
  await viewWhen(page, ({ seats }) => seats[1].isBot);
  await page.locator('.absence').waitFor({ state: 'detached' });
});

test('on a phone the games are a tap away, and a host whose friends have come sees the set-up before the invitation', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann', 'Bob'], { game: 'turns' });
  const page = await site.visit('', { ...PHONE, ...PLAIN, token: ann.player.token });
  await press(page, 'Choose a game');
  const bottoms = await page
    .locator('.game-tile')
    .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().bottom));
  expect(bottoms.filter((bottom) => bottom < PHONE.viewport.height).length).toBeGreaterThanOrEqual(5);
  await page.getByRole('link', { name: /Turns/ }).click();
  const headings = () => page.locator('.waiting-panels h3').allTextContents();
  await expect.poll(headings).toEqual(['Players', 'Game set-up', 'Invite friends']);
});

test('a latecomer is offered the next deal at the door, and then has a bot’s seat', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann'], { game: 'turns' });
  await must(ann, { type: 'start' });
  const page = await site.visit(`t/${ann.code}`, PLAIN);
  await press(page, 'Join the next deal');
  const promise = page.getByText('You will take a seat at the next deal.');
  await promise.waitFor();
  for (const _ of [1, 2]) {
    await until(ann, ({ offers }) => offers.length > 0);
    await must(ann, { type: 'choose', offer: ann.view.offers[0].id });
  }
  await must(ann, { type: 'start' });
  expect(handOf(await viewWhen(page, ({ me }) => me))).toHaveLength(2);
  await promise.waitFor({ state: 'detached' });
});
