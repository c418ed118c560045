import { defineGame, fan, hand, pile, row, standardDeck } from 'baize/rules';
import { scenario } from 'baize/testing';
import { expect, test } from 'vitest';
import { faceValue } from '../../client/table/art/own-designs.ts';
import { indexAt } from '../../client/table/layout/card-index.ts';
import { planScene } from '../../client/table/layout/free-plan.ts';
import { contentsOf, poseOf } from '../../client/table/layout/poses.ts';
import { loadPlugin } from '../../server/plugins/load.ts';
import { faultsOf, SCREENS } from '../support/fit.ts';

/** The smallest phone, with one row of buttons. */
const PHONE = { ...SCREENS[0], insets: { ...SCREENS[0].insets, aboveHand: 56 } };
const planOf = (view, top = PHONE.insets.top) =>
  planScene(view, { ...PHONE, insets: { ...PHONE.insets, top }, isHandOnly: false, isFolded: () => false });
const widthIn = ({ zones }, area) => zones.find((zone) => zone.area.id === area).scale * 100;

/** A game for four, in which the first seat may come to know these places of the second's hand. */
function auction(dealt, known = []) {
  return defineGame({
    id: 'auction',
    name: 'Auction',
    version: 1,
    seats: { min: 4, max: 4 },
    deck: standardDeck(),
    areas: { stock: pile({ name: 'Stock' }), lots: row({ name: 'Lots' }), spent: pile({ name: 'Spent' }) },
    seatAreas: { hand: hand(), won: fan() },
    layout: [['lots'], ['stock', 'spent']],
  }).rules({
    setup(t) {
      for (const seat of t.seats) t.stock.deal(dealt, seat.hand);
    },
    *offers(t) {
      const cards = known.map((place) => t.seat(1).hand.cards[place]);
      yield t.seat(0).press('Spy', () => t.show(cards, { to: [t.seat(0)], staysKnown: true }));
    },
  });
}

test.each([
  [13, [2, 3, 9]],
  [5, [0, 1, 2, 3, 4]],
])('in another’s hand of %i, each known card shows its index, and no plate moves', (dealt, known) => {
  const game = scenario(auction(dealt, known));
  const before = planOf(game.view(0));
  const view = game.press(0).view(0);
  const { zones, plates } = planOf(view);
  const zone = zones.find(({ area }) => area.id === 'hand:s2');
  const cards = contentsOf(view).get('hand:s2');
  const poses = cards.map((card, place) => poseOf(zone, card, place, dealt));
  const showing = poses.flatMap(({ x }, place) => (cards[place].kind ? [(poses[place + 1]?.x ?? 999) - x] : []));
  expect(showing).toHaveLength(known.length);
  expect(Math.min(...showing)).toBeGreaterThanOrEqual(indexAt(zone.scale).width * zone.scale);
  expect(plates.get('s2').y - zone.rect.y).toBeGreaterThan(indexAt(zone.scale).height * zone.scale - 2);
  expect(plates).toEqual(before.plates);
});

test.each([120, 170])('a board that cannot fit above %i px of buttons gives way, and covers nothing', (aboveHand) => {
  const view = scenario(auction(5), { lots: ['2S', '3S'], spent: ['4S'] }).view(0);
  expect(faultsOf(view, { ...PHONE, insets: { ...PHONE.insets, aboveHand } })).toEqual([]);
});

test('with their most seats, the recipes have cards that a finger can pick', async () => {
  const recipe = async (name, seats) => scenario((await loadPlugin(`docs/recipes/${name}`)).game, { seats });
  const lighthouse = (await recipe('lighthouse', 5)).view(0);
  expect(widthIn(planOf(lighthouse), 'hand:s3')).toBeGreaterThan(40);
  // Under a tip.
  expect(widthIn(planOf(lighthouse, 92), 'hand:s3')).toBeGreaterThan(35);
  const harbour = await recipe('harbour', 4);
  const width = widthIn(planOf(harbour.view(1)), 'supply.0');
  expect(width).toBeGreaterThan(50);
  expect(widthIn(planOf(harbour.play(0, 'penny', 'Play').view(1)), 'supply.0')).toBe(width);
});

test.each([
  [{ name: '25' }, '25'],
  [{ name: 'Yellow 7', suit: 'yellow', rank: '7' }, '7'],
  [{ name: '10 of Coins', suit: 'coins', rank: '10' }, '10'],
  [{ name: 'Lucky 7', suit: 'yellow', rank: '7' }, null],
  [{ name: 'Red 7', suit: 'red', rank: '7', text: 'Draw a card.' }, null],
  [{ name: 'Red 7', suit: 'red', rank: '7', fields: { cost: 2 } }, null],
  [{ name: 'Ox' }, null],
])('%j is drawn as the value %s', (kind, value) => {
  expect(faceValue({ id: 'card', ...kind })).toBe(value);
});
