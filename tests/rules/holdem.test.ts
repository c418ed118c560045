import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import { buyIn } from '../../examples/holdem/betting.ts';
import holdem from '../../examples/holdem/game.ts';

const HANDS = [
  ['AS', 'AH'],
  ['KS', 'KH'],
  ['7D', '2C'],
];

/** Seat 0 has the button, and the blinds are 10 and 20. */
function dealt(stacks, { board = '3C 8D 9H JC 4S', state = {}, ...position } = {}) {
  return scenario(holdem, {
    hands: HANDS.slice(0, stacks.length),
    stock: board.split(' ').reverse(),
    state: { button: 0, players: stacks.map(buyIn), ...state },
    waiting: [{ name: 'blinds' }],
    ...position,
  });
}

const stacksOf = (game) => game.state.players.map(({ stack }) => stack);
const raisesOf = (game, seat) => game.listed(seat).find(({ amount }) => amount)?.amount;

test('with two players the button posts the small blind, and acts first only before the flop', () => {
  const game = dealt([500, 500]);
  expect(game.offers(0)).toEqual(['Fold', 'Call 10', 'Raise to']);
  expect(game.press(0, 'Call').offers(1)).toEqual(['Check', 'Raise to']);
  expect(game.press(1, 'Check').advance(1000).turn).toEqual([1]);
});

test('an all-in for less than a full raise does not reopen the betting', () => {
  const game = dealt([500, 130, 500]).amount(0, 100).amount(1, 130);
  expect(raisesOf(game, 2)).toMatchObject({ min: 210, max: 500 });
  expect(game.press(2, 'Call').offers(0)).toEqual(['Fold', 'Call 30']);
});

test('an all-in makes a side pot, and a bet that is not called goes back', () => {
  const game = dealt([100, 300, 500], { preset: 'one-deal' }).amount(0, 100).press(1, 'Call').amount(2, 500);
  game.press(1, 'Call').advance(20_000);
  expect([stacksOf(game), game.scores, game.winners]).toEqual([[300, 400, 200], [200, 100, -300], [0]]);
});

test('an odd chip goes to the left of the button', () => {
  const game = dealt([101, 101, 101], { preset: 'one-deal', options: { smallBlind: 5 }, board: '10C JC QC KC AC' });
  game.amount(0, 101).press(1, 'Fold').press(2, 'Call').advance(20_000);
  expect(stacksOf(game)).toEqual([103, 96, 104]);
});

test('a hand is named to its player alone, and one that wins uncalled is never shown', () => {
  const game = dealt([500, 500]);
  const named = (seat) => JSON.stringify(game.view(seat)).includes('Pair (K)');
  expect([named(0), named(1), named(null)]).toEqual([false, true, false]);
  expect(game.press(0, 'Fold').scores).toEqual([-10, 10]);
  expect(game.view(0).highlight).toBeUndefined();
  expect(JSON.stringify(game.view(0))).not.toContain('"KS"');
});

test('blinds double after ten hands of a tournament, and not in a cash game', () => {
  const call = (preset) => dealt([500, 500, 500], { preset, state: { hand: 11 } }).offers(0)[1];
  expect([call('tournament'), call('cash')]).toEqual(['Call 40', 'Call 20']);
});

test('a short big blind is called in full, and raised from there', () => {
  const game = dealt([500, 500, 5], { preset: 'one-deal' });
  expect([game.offers(0)[1], raisesOf(game, 0).min]).toEqual(['Call 20', 40]);
  expect(game.press(0, 'Call').offers(1)[1]).toBe('Call 10');
});

test('nobody pays more of a short big blind than an opponent could match', () => {
  expect(dealt([500, 15]).offers(0)).toEqual(['Fold', 'Call 5']);
  expect(stacksOf(dealt([500, 5], { preset: 'one-deal' }).advance(20_000))).toEqual([505, 0]);
});

const allIn = (position) => dealt([500, 500], position).amount(0, 500).press(1, 'Call');

test('a showdown marks the five cards that won, and lies in sight before the game ends', () => {
  const game = allIn().advance(8000);
  const { cards, highlight, hud, sheet, result } = game.view(null);
  const marked = cards.filter(({ id }) => highlight.includes(id)).map(({ kind }) => kind);
  expect(marked.sort()).toEqual(['8D', '9H', 'AH', 'AS', 'JC']);
  expect(hud.find(({ style }) => style === 'banner').label).toMatch(/won 1000: Pair \(A\)$/);
  expect([sheet.isQuiet, result]).toEqual([true, null]);
  expect(game.advance(5000).winners).toEqual([0]);
});

test('a player with no chips in a cash game chooses whether to buy in again, and a bot does', () => {
  const broke = () => allIn({ preset: 'cash' }).advance(20_000);
  expect(broke().offers(1)).toEqual(['Stop playing', 'Buy 1000 chips']);
  for (const game of [broke().press(1, 'Buy'), broke().bot(1)])
    expect(game.state).toMatchObject({ hand: 2, players: [{ bought: 500 }, { bought: 1500, isIn: true }] });
  expect(broke().press(1, 'Stop').winners).toEqual([0]);
});

test('only a cash game deals a latecomer a new stack', () => {
  const seats = (preset) =>
    scenario(holdem, { seats: 2, preset }).join('Cy').press(0, 'Fold').advance(3000).state.players;
  expect(seats('cash')[2]).toMatchObject({ bought: 1000, isIn: true });
  expect(seats('tournament')).toHaveLength(2);
});

test('the normal bot raises with aces, and gives up a poor hand to an all-in', () => {
  expect(dealt([500, 500, 500]).bot(0).state.players[0].bet).toBeGreaterThan(20);
  expect(dealt([500, 500, 500]).amount(0, 500).press(1, 'Fold').bot(2).state.players[2].isIn).toBe(false);
});

test.each([2, 3, 4, 5, 6, 7, 8])('tournaments of %i end without a fault', (seats) => {
  const bots = Array.from({ length: seats }, (_, place) => ['random', 'normal', 'easy'][place % 3]);
  expect(simulate(holdem, { games: 2, bots, options: { stack: 100 } })).toMatchObject({ finished: 2, failures: [] });
});

test('cash games with rebuys end without a fault', () => {
  const options = { format: 'cash', stack: 100, smallBlind: 40, hands: 6 };
  const bots = ['random', 'normal', 'easy'];
  expect(simulate(holdem, { games: 3, bots, options })).toMatchObject({ finished: 3, failures: [] });
});
