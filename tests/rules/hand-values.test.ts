import { standardDeck } from 'baize/rules';
import { expect, test } from 'vitest';
import { countHand } from '../../examples/cribbage/counting.ts';
import { bestHand } from '../../examples/holdem/ranking.ts';

const cards = (ids) => ids.split(' ').map((id) => standardDeck().find((kind) => kind.id === id));

test.each([
  ['2S 3H 4D 5C 6S KH KD', 'AS 2H 3D 4C 5S KH KD'],
  ['AS AH KD 9C 7S 3H 2D', 'AC AD QD 9C 7S 3H 2D'],
  ['3S 3H 3D 2C 2S 9H 8D', '2D 2H 2C AC AS 9H 8D'],
  ['2S 4S 6S 8S 9S KH KD', 'QS KH AD 2C 3S 7H 8D'],
])('in poker, %s beats %s', (winner, loser) => {
  expect(bestHand(cards(winner)).strength).toBeGreaterThan(bestHand(cards(loser)).strength);
});

test('in cribbage, a crib is a flush only with the starter', () => {
  const points = (starter, isCrib) =>
    countHand(cards('2S 4S 6S 8S'), cards(starter)[0], isCrib).map((each) => each.points);
  expect([points('KH', false), points('KH', true), points('KS', true)]).toEqual([[4], [], [5]]);
});
