import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import { DECK } from '../../examples/spades/definition.ts';
import spades from '../../examples/spades/game.ts';
import { cardsOf, playedBy, playOut, tricksTaken } from '../support/tricks.ts';

const inPlay = (hands, state = {}, rest = {}) =>
  scenario(spades, { hands, state: { dealer: 3, leader: 0, bids: [3, 3, 3, 3], ...state }, ...rest });

/** Ends a deal in which the seats have taken these tricks, of which seat 0 takes the last. */
function finish(bids, [first, ...others], { state = {}, ...rest } = {}) {
  const hands = cardsOf('AC', '2C', '3C', '4C');
  const seatAreas = { tricks: tricksTaken(DECK, hands, [first - 1, ...others]) };
  return playOut(inPlay(hands, { bids, ...state }, { seatAreas, ...rest }), 'AC 2C 3C 4C');
}

test('each bids nil to 13 from the dealer’s left, who then leads', () => {
  const game = scenario(spades, { state: { dealer: 1, leader: 2 } });
  expect(game.offers(2).join(' ')).toBe('Nil 1 2 3 4 5 6 7 8 9 10 11 12 13');
  expect(game.explain(2, game.cards('hand', 2)[0])).toBe('Bid first.');
  const labels = () => game.view(0).hud.map(({ label }) => label);
  game.choose(2, 4).choose(3, 0);
  expect(labels()).toEqual(expect.arrayContaining(['Bid 4', 'Nil']));
  game.choose(0, 13).choose(1, 2);
  expect(labels()).toContain('Tricks 0/4');
  expect([game.state.bids, game.turn]).toEqual([[13, 2, 4, 0], [2]]);
});

test('a spade is not led before one is played, unless the hand has nothing else', () => {
  const hands = cardsOf('AC KD 2S', '3S 2D 3D', '3C 4D 5S', '4C 5D 6S');
  expect(inPlay(hands).playable(0)).toEqual(['AC', 'KD']);
  expect(inPlay(hands).explain(0, '2S')).toBe('Spades are not led until one has been played.');
  expect(playOut(inPlay(hands), 'KD 2D 4D 5D AC 3D 3C 4C').playable(0)).toEqual(['2S']);
  expect(playOut(inPlay(hands.with(1, ['3S', '4S', '3D'])), 'AC 3S 3C 4C').playable(1)).toEqual(['4S', '3D']);
});

test.each([
  ['both contracts made, one with two bags', [4, 3, 2, 2], [5, 3, 3, 2], [62, 50]],
  ['a failed contract', [5, 2, 3, 2], [4, 3, 3, 3], [-80, 42]],
  ['a nil made', [4, 4, 0, 4], [5, 4, 0, 4], [141, 80]],
  ['a nil made beside a failed contract', [6, 4, 0, 4], [5, 4, 0, 4], [40, 80]],
  ['a failed nil, whose tricks are only bags', [4, 4, 0, 4], [3, 4, 2, 4], [-138, 80]],
])('%s', (_, bids, tricks, scores) => {
  expect(finish(bids, tricks).scores).toEqual(scores);
});

test('the host can have a failed nil’s tricks count for the partner', () => {
  expect(finish([4, 4, 0, 4], [3, 4, 2, 4], { options: { nilTricksCount: true } }).scores).toEqual([-59, 80]);
});

test('the tenth bag costs 100, the rest are carried, and the deal moves left', () => {
  const game = finish([2, 3, 2, 3], [4, 3, 3, 3], { state: { bags: [8, 9] }, totals: [108, 59] });
  expect(game.scores).toEqual([51, 119]);
  expect(game.state).toMatchObject({ bags: [1, 9], dealer: 0, bids: [null, null, null, null], isBroken: false });
  expect([game.turn, game.cards('hand', 1).length]).toEqual([[1], 13]);
});

test.each([
  [
    [430, 0],
    [0, 2],
  ],
  [[429, 0], null],
  [
    [440, 460],
    [1, 3],
  ],
  [[440, 450], null],
  [
    [0, -260],
    [0, 2],
  ],
])('from %j, a deal of 70 to 60 gives the winners %j', (totals, winners) => {
  expect(finish([4, 3, 3, 3], [4, 3, 3, 3], { totals }).winners).toEqual(winners);
});

test('only a side 100 behind is offered blind nil, before it has cards, and it is worth 200', () => {
  const next = (totals, blindNil) => finish([4, 3, 3, 3], [4, 3, 3, 3], { totals, options: { blindNil } });
  expect([next([89, 0], true).offers(1).length, next([90, 0], false).offers(1).length]).toEqual([14, 14]);
  const game = next([90, 0], true);
  expect([game.offers(1), game.cards('hand', 1)]).toEqual([['See my cards', 'Blind nil'], []]);
  game.press(1, { data: 'blind' }).press(3, { data: 'look' });
  expect([game.turn, game.state.bids, game.cards('hand', 1).length]).toEqual([[2], [null, 0, null, null], 13]);
  expect(finish([5, 4, 0, 4], [5, 4, 0, 4], { state: { blind: [2] } }).scores).toEqual([250, 80]);
});

test.each([
  ['does not trump its partner’s ace', [3, 3, 3, 3], 'AC 2C', '2S 9D 4H', '4H'],
  ['trumps an opponent’s ace as low as it can', [3, 3, 3, 3], '3C AC', '2S KS 4H', '2S'],
  ['plays third hand high', [3, 3, 3, 3], '3C 5C', '4C 7C KC', 'KC'],
  ['sheds its highest safe card on a nil', [3, 3, 0, 3], '3C JC', '4C 10C KC', '10C'],
  ['overtakes its partner’s nil', [0, 3, 3, 3], '9C 2C', '4C 10C KC', '10C'],
  ['leaves an opponent’s nil holding the trick', [3, 0, 3, 3], '3C 9C', '4C 8C AC', '8C'],
])('the normal bot %s', (_, bids, trick, hand, card) => {
  const [led, second] = trick.split(' ');
  const game = inPlay(cardsOf(`${led} 2D 3D`, `${second} 5D 6D`, hand, '7D 8D 10D'), { bids });
  expect(playedBy(playOut(game, trick), 'normal')).toBe(card);
});

test.each([
  ['2S 4S 2H 3H 7H 9H 3C 5C 8C 2D 6D 7D JD', 0],
  ['AS KS 9S 4S AH 7H 3H AC 8C 5C 9D 6D 2D', 5],
])('with %s the normal bot bids %i', (hand, bid) => {
  const game = scenario(spades, { hands: cardsOf(hand), state: { dealer: 3 } });
  expect(game.bot(0).state.bids[0]).toBe(bid);
});

test('games end, with every option, and normal beats easy', () => {
  const options = { blindNil: true, nilTricksCount: true };
  expect(simulate(spades, { games: 4, options })).toMatchObject({ finished: 4, failures: [] });
  const { wins, failures } = simulate(spades, { games: 4, seats: 4, preset: 'short', bots: ['normal', 'easy'] });
  expect([wins, failures]).toEqual([[4, 0], []]);
});
