import { RANKS, SUITS, standardDeck, subsets } from 'baize/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countHand, pointsIn } from '../../examples/cribbage/counting.ts';
import { bestHand, rankFive } from '../../examples/holdem/ranking.ts';

const cards = (ids) => ids.split(' ').map((id) => standardDeck().find((kind) => kind.id === id));

test.each([
  ['2S 3H 4D 5C 6S KH KD', 'AS 2H 3D 4C 5S KH KD'],
  ['AS AH KD 9C 7S 3H 2D', 'AC AD QD 9C 7S 3H 2D'],
  ['3S 3H 3D 2C 2S 9H 8D', '2D 2H 2C AC AS 9H 8D'],
  ['2S 4S 6S 8S 9S KH KD', 'QS KH AD 2C 3S 7H 8D'],
])('in poker, %s beats %s', (winner, loser) => {
  expect(bestHand(cards(winner)).strength).toBeGreaterThan(bestHand(cards(loser)).strength);
});

test('in poker, the best hand of seven cards is the best of all their fives', () => {
  const lowOrAce = standardDeck().filter(({ rank, suit }) => /[A2-7]/.test(rank) && suit !== 'clubs');
  const sevens = fc.oneof(
    ...[standardDeck(), lowOrAce].map((deck) => fc.shuffledSubarray(deck, { minLength: 7, maxLength: 7 })),
  );
  const isBest = (seven) =>
    bestHand(seven).strength === Math.max(...Array.from(subsets(seven, 5), (five) => rankFive(five).strength));
  fc.assert(fc.property(sevens, isBest), { seed: 1, numRuns: 1500 });
});

test('in cribbage, a crib is a flush only with the starter', () => {
  const points = (starter, isCrib) =>
    countHand(cards('2S 4S 6S 8S'), cards(starter)[0], isCrib).map((each) => each.points);
  expect([points('KH', false), points('KH', true), points('KS', true)]).toEqual([[4], [], [5]]);
});

/**
 * Counts every four cards with every fifth, by their value. Hands that are alike in their ranks, in their flushes
 * and in holding the jack of the fifth's suit are valued once.
 */
function census(judge) {
  const deck = standardDeck().map((kind) => ({ kind, rank: RANKS.indexOf(kind.rank), suit: SUITS.indexOf(kind.suit) }));
  const classes = new Map();
  for (const four of subsets(deck, 4)) {
    const flush = four.every(({ suit }) => suit === four[0].suit) ? four[0].suit : -1;
    const jacks = four.reduce((bits, { kind, suit }) => bits | (kind.rank === 'J' ? 1 << suit : 0), 0);
    const ranks = four
      .map(({ rank }) => rank)
      .sort()
      .reduce((key, rank) => key * 13 + rank, 0);
    for (const fifth of deck) {
      if (four.includes(fifth)) continue;
      const key =
        (ranks * 13 + fifth.rank) * 8 + (flush < 0 ? 0 : flush === fifth.suit ? 2 : 4) + ((jacks >> fifth.suit) & 1);
      const known = classes.get(key);
      if (known) known.count++;
      else
        classes.set(key, {
          count: 1,
          value: judge(
            four.map(({ kind }) => kind),
            fifth.kind,
          ),
        });
    }
  }
  const counts = {};
  for (const { value, count } of classes.values()) counts[value] = (counts[value] ?? 0) + count;
  return counts;
}

test('each kind of poker hand is as common as the tables say', () => {
  const counts = Object.entries(census((four, fifth) => rankFive([...four, fifth]).category));
  // Any of a hand's cards can be the fifth.
  expect(Object.fromEntries(counts.map(([category, count]) => [category, count / 5]))).toEqual({
    'Straight flush': 40,
    'Four of a kind': 624,
    'Full house': 3744,
    Flush: 5108,
    Straight: 10_200,
    'Three of a kind': 54_912,
    'Two pair': 123_552,
    Pair: 1_098_240,
    'High card': 1_302_540,
  });
});

test('each score of a cribbage hand is as common as the tables say', () => {
  const counts = census((four, starter) => pointsIn(countHand(four, starter)));
  expect(counts).toMatchObject({ 0: 1_009_008, 4: 2_855_676, 24: 3680, 28: 76, 29: 4 });
  expect([19, 25, 26, 27].filter((points) => points in counts)).toEqual([]);
});
