import { standardDeck } from 'baize/rules';
import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import { countHand, countPlay, pointsIn } from '../../examples/cribbage/counting.ts';
import cribbage from '../../examples/cribbage/game.ts';

const cards = (ids) => ids.split(' ').map((id) => standardDeck().find((kind) => kind.id === id));

/** Seat 1 has dealt, and seat 0 is to lead. */
const toLead = (state = {}) =>
  scenario(cribbage, {
    hands: [
      ['KS', 'QS', '9H', '8H'],
      ['5D', '5C', 'KD', '7C'],
    ],
    crib: ['2S', '4S', '6S', '8S'],
    starter: ['KH'],
    state: { stage: 'play', dealer: 1, turn: 0, ...state },
  });

function playedOut(game) {
  game.play(0, 'KS').play(1, '5D').play(0, 'QS').play(1, '5C').advance(2000);
  return game.play(0, '9H').play(1, '7C').play(0, '8H').advance(2000).play(1, 'KD').advance(11_000);
}

test.each([
  ['5H 5C 5D JS', '5S', 29],
  ['4H 4C 5D 6S', '6H', 24],
  ['AH 2C 3D 4S', '9H', 8],
  ['QH KC AD 2S', '6H', 0],
])('%s with %s shows %i', (hand, starter, points) => {
  expect(pointsIn(countHand(cards(hand), cards(starter)[0]))).toBe(points);
});

test.each([
  ['7H 8C', 2],
  ['5H 5C 5D', 8],
  ['2H 2C 2D 2S', 12],
  ['4H 2C 5D 3S', 4],
  ['3H 4C 4D 5S', 0],
  ['KH QC JD AS', 2],
])('the last of %s pegs %i', (played, points) => {
  expect(pointsIn(countPlay(cards(played)))).toBe(points);
});

test('a jack for the starter gives the dealer two', () => {
  const hands = [
    ['AS', '2S', '3S', '4S', '5S', '6S'],
    ['AH', '2H', '3H', '4H', '5H', '6H'],
  ];
  const game = scenario(cribbage, { hands, stock: ['JD'], state: { dealer: 1, turn: 0 } });
  expect(game.pick(1, ['AH', '2H']).pick(0, ['AS', '2S']).state.pegs).toEqual([0, 2]);
});

test('a whole deal: a fifteen, a go, a run and a go, the last card, and then the show', () => {
  const game = playedOut(toLead());
  expect(game.state).toMatchObject({ inPlay: [4, 4], pegs: [6, 16] });
  // The crib is pointed out while it is counted, and no summary covers it yet.
  const { cards, highlight, sheet } = game.view(0);
  expect(highlight.map((id) => cards.find((card) => card.id === id).kind)).toEqual(['2S', '4S', '6S', '8S']);
  expect(sheet).toBeUndefined();
  expect(game.advance(5000).state).toMatchObject({ dealer: 0, stage: 'crib' });
  expect(game.scores).toEqual([6, 16]);
});

test('the dealer counts last, and so can lose with the better hand', () => {
  const game = playedOut(toLead({ pegs: [115, 116] }));
  expect([game.winners, game.scores]).toEqual([[0], [121, 120]]);
  expect(game.view(0).headline).toMatch(/hand: Pair for 2$/);
});

test('the normal bot does not lead a five, and beats a random player', () => {
  expect(toLead({ turn: 1 }).bot(1).cards('played', 1)[0]).not.toMatch(/^5/);
  expect(simulate(cribbage, { games: 2, bots: ['normal', 'random'] })).toMatchObject({ wins: [2, 0], failures: [] });
});
