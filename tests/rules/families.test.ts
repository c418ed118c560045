import {
  ACES_LOW,
  bestMelds,
  following,
  isRun,
  isSet,
  runsIn,
  setsIn,
  sortedBy,
  standardDeck,
  subsets,
  winningCard,
} from 'baize/rules';
import { expect, test } from 'vitest';
import { SeededRandom } from '../../server/table/random.ts';

const deck = standardDeck(54);
const cards = (ids) => ids.split(' ').map((id) => deck.find((kind) => kind.id === id));
const ids = (kinds) => kinds.map(({ id }) => id).join(' ');
const isWild = ({ rank }) => rank === 'joker';

test('a trick goes to the highest trump, or else to the highest card of the suit led', () => {
  const trick = cards('9H AS KH 2C');
  expect([undefined, 'clubs', 'diamonds'].map((trump) => winningCard(trick, { trump }).id)).toEqual(['KH', '2C', 'KH']);
});

test('a card follows, wins and sorts as the suit that it counts as', () => {
  const ranking = {
    trump: 'hearts',
    suitOf: ({ id, suit }) => (id === 'JD' ? 'hearts' : suit),
    heightOf: ({ id, rank }) => (id === 'JD' ? 20 : ACES_LOW.indexOf(rank)),
  };
  expect(ids(following(cards('JD 9S'), cards('AD'), ranking))).toBe('JD 9S');
  expect(ids(following(cards('JD 9S'), cards('9H'), ranking))).toBe('JD');
  expect(winningCard(cards('KH JD'), ranking).id).toBe('JD');
  expect(ids(sortedBy(cards('9S JD 4D KH 2C'), ranking))).toBe('KH JD 2C 4D 9S');
});

test('a run does not go round the corner, and a wild card fills a gap or an end', () => {
  const runs = ['QS KS AS', 'KS AS 2S', '4S 6S joker-black', '4S 7S joker-black', 'KS AS joker-black', '4S 5H 6S'];
  expect(runs.map((run) => isRun(cards(run), { isWild }))).toEqual([true, false, true, false, true, false]);
  expect(isRun(cards('3S AS 2S'), { ranks: ACES_LOW })).toBe(true);
});

test('the sets and runs that are found in a hand are exactly those of its subsets that pass the tests', () => {
  const random = new SeededRandom('melds');
  const few = deck.filter(({ rank }) => ['J', 'Q', 'K', 'A', 'joker'].includes(rank));
  const sorted = (melds) => melds.map((meld) => ids(meld).split(' ').sort().join()).sort();
  for (let deal = 0; deal < 30; deal++) {
    const hand = random.shuffle(few).slice(0, 8);
    const all = [...subsets(hand, 0, 8)];
    expect(all).toHaveLength(256);
    expect(sorted(setsIn(hand, { isWild }))).toEqual(sorted(all.filter((some) => isSet(some, { isWild }))));
    expect(sorted(runsIn(hand, { isWild }))).toEqual(sorted(all.filter((some) => isRun(some, { isWild }))));
  }
});

test('the best melds break a set of four where that leaves less', () => {
  const pointsOf = ({ rank }) => Math.min(ACES_LOW.indexOf(rank) + 1, 10);
  const { melds, deadwood, points } = bestMelds(cards('7S 7H 7D 7C 8C 9C KD AH'), pointsOf, { ranks: ACES_LOW });
  expect([melds.map(ids), ids(deadwood), points]).toEqual([['7C 8C 9C', '7S 7H 7D'], 'KD AH', 11]);
});
