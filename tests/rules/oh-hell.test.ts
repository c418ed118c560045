import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import ohHell from '../../examples/oh-hell/game.ts';
import { cardsOf, playedBy, playOut } from '../support/tricks.ts';

const HANDS = cardsOf('AC 2H', 'KC 3D', '4H 5D');

const dealt = (state = {}, rest = {}) =>
  scenario(ohHell, { hands: HANDS, trump: ['9H'], state: { dealer: 2, leader: 0, ...state }, ...rest });

test('the dealer may not make the bids add up, unless the host allows it', () => {
  expect(dealt().choose(0, 1).offers(1)).toEqual(['0', '1', '2']);
  expect(dealt({ bids: [1, 0] }).offers(2)).toEqual(['0', '2']);
  expect(dealt({ bids: [2, 1] }).offers(2)).toEqual(['0', '1', '2']);
  expect(dealt({ bids: [1, 0] }, { options: { hooksDealer: false } }).offers(2)).toEqual(['0', '1', '2']);
});

test('the dealer is told which bid is barred, or which is the only one', () => {
  const titleOf = (game) => game.view(2).asking.title;
  expect(titleOf(dealt({ bids: [1, 0] }))).toBe('Bid, but not 1');
  const hands = cardsOf('AC', 'KC', '4H');
  expect(titleOf(dealt({ bids: [1, 0] }, { hands }))).toBe('The dealer must bid 1');
  expect(titleOf(dealt({ bids: [0, 0] }, { hands }))).toBe('The dealer must bid 0');
  expect(titleOf(dealt({ bids: [1, 1] }, { hands }))).toBe('Bid');
});

test('trump may be led, and a trick is a point, with 10 for an exact bid', () => {
  const game = dealt({ bids: [1, 0, 0] });
  expect(game.playable(0)).toEqual(['AC', '2H']);
  expect(playOut(game, 'AC KC 4H 5D 2H 3D').scores).toEqual([11, 10, 1]);
  expect([game.state.dealer, game.turn]).toEqual([0, [1]]);
});

test.each([
  [3, { most: 3 }, [3, 2, 1, 2, 3]],
  [3, { most: 3, run: 'up-down' }, [1, 2, 3, 2, 1]],
  [3, { most: 2, run: 'down' }, [2, 1]],
  [3, { most: 2, run: 'up' }, [1, 2]],
  [4, { most: 13, run: 'once' }, [12]],
  [7, { run: 'once' }, [7]],
])('%i seats with %j are dealt %j', (seats, options, sizes) => {
  const game = scenario(ohHell, { seats, options });
  const dealtSizes = [];
  while (!game.winners) {
    if (game.state.bids.length === 0) dealtSizes.push(game.cards('hand', 0).length);
    game.bot(game.turn[0]).advance(1500);
  }
  expect(dealtSizes).toEqual(sizes);
});

test('the normal bot trumps in when it needs a trick, and not when it has enough', () => {
  expect([1, 0].map((bid) => playedBy(playOut(dealt({ bids: [1, 0, bid] }), 'AC KC')))).toEqual(['4H', '5D']);
});

test.each([3, 4, 5, 6, 7])('games for %i end', (seats) => {
  const report = simulate(ohHell, { games: 2, seats, preset: 'short', bots: ['normal', 'easy', 'random'] });
  expect(report).toMatchObject({ finished: 2, failures: [] });
});

test('normal wins most games against three easy bots', () => {
  const bots = ['normal', 'easy', 'easy', 'easy'];
  expect(simulate(ohHell, { games: 20, preset: 'short', bots, checks: false }).wins[0]).toBeGreaterThan(10);
});
