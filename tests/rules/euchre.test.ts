import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import { DECK } from '../../examples/euchre/definition.ts';
import euchre from '../../examples/euchre/game.ts';
import { cardsOf, playedBy, playOut, tricksTaken } from '../support/tricks.ts';

const HANDS = cardsOf('JH JD AH KH AS', '9H 9D 10D QC KC', '10H AD 9S 10S QS', 'QD KD 9C JS AC');

const dealt = (rest = {}) =>
  scenario(euchre, { hands: HANDS, upcard: ['QH'], state: { dealer: 3, leader: 0 }, ...rest });
const inPlay = (hands, contract = {}, rest = {}) =>
  scenario(euchre, {
    hands,
    upcard: [],
    state: { dealer: 3, leader: 0, contract: { trump: 'hearts', maker: 0, isAlone: false, ...contract } },
    ...rest,
  });

function passed(game, times) {
  for (let pass = 0; pass < times; pass++) game.press(game.turn[0], 'Pass');
  return game;
}

test('the dealer takes up the card that is ordered, and nobody else sees the discard', () => {
  const game = passed(dealt(), 1).press(1, 'Order it up');
  expect([game.turn, game.cards('hand', 3).length]).toEqual([[3], 6]);
  game.pick(3, ['9C']).press(1, 'With my partner');
  expect([game.turn, game.cards('hand', 3)]).toEqual([[0], ['QD', 'KD', 'JS', 'AC', 'QH']]);
  expect(JSON.stringify([0, 1, 2, null].map((seat) => game.view(seat)))).not.toMatch(/"9C"|♣9/);
});

test('the second round is for any other suit, and the dealer is stuck', () => {
  const game = passed(dealt(), 4);
  expect(game.offers(0)).toEqual(['♠ spades', '♣ clubs', '♦ diamonds', 'Pass']);
  expect(passed(game, 3).offers(3)).toEqual(['♠ spades', '♣ clubs', '♦ diamonds']);
  expect(game.press(3, { data: 'clubs' }).offers(3)).toEqual(['With my partner', 'Go alone']);
});

test('if the dealer is not stuck, eight passes move the deal on', () => {
  const game = passed(dealt({ options: { sticksDealer: false } }), 8);
  expect([game.state.dealer, game.turn, game.scores, game.cards('upcard').length]).toEqual([0, [1], [0, 0], 1]);
});

test('the left bower follows trumps and not its own suit, and only the right bower beats it', () => {
  const hands = cardsOf('AH AD', 'JD 9D', '9C JH', '10C KD');
  expect(playOut(inPlay(hands), 'AH').playable(1)).toEqual(['JD']);
  expect(playOut(inPlay(hands), 'AD').playable(1)).toEqual(['9D']);
  expect(playOut(inPlay(hands), 'AH JD JH 10C').turn).toEqual([2]);
  expect(playOut(inPlay(hands.with(2, ['9C', 'KH'])), 'AH JD KH 10C').turn).toEqual([1]);
});

test('a hand is shown with its trumps together, the bowers highest', () => {
  const { order, cards } = inPlay(cardsOf('AD JD 9H JH AH')).view(0);
  expect(order.flat().map((id) => cards.find((card) => card.id === id).kind)).toEqual(['9H', 'AH', 'JD', 'JH', 'AD']);
});

test('the partner of a maker who goes alone sits out, even from the first lead', () => {
  const game = passed(dealt(), 2).press(2, 'Order it up').pick(3, ['9C']).press(2, 'Go alone');
  expect([game.turn, game.cards('hand', 0)]).toEqual([[1], []]);
  expect(playOut(game, 'QC 10H AC').cards('tricks', 2)).toEqual(['QC', '10H', 'AC']);
});

test.each([
  [[1, 1, 1, 1], false, [1, 0]],
  [[2, 1, 1, 0], false, [1, 0]],
  [[2, 0, 2, 0], false, [2, 0]],
  [[1, 2, 0, 1], false, [0, 2]],
  [[4, 0, 0, 0], true, [4, 0]],
  [[3, 1, 0, 0], true, [1, 0]],
  [[1, 3, 0, 0], true, [0, 2]],
])('a maker who takes the last trick after %j (alone: %s) scores %j', (counts, isAlone, scores) => {
  const hands = cardsOf('AC', '9C', isAlone ? '' : '10C', 'QC');
  const seatAreas = { tricks: tricksTaken(DECK, hands, counts, isAlone ? 3 : 4) };
  const finish = (totals) => playOut(inPlay(hands, { isAlone }, { seatAreas, totals }), hands.flat().join(' '));
  expect([finish([0, 0]).scores, finish([5, 5]).winners]).toEqual([scores, null]);
  expect(finish([9, 9]).winners).toEqual(scores[0] ? [0, 2] : [1, 3]);
});

test('the normal bot goes alone on a great hand, passes a poor one, and discards to make a void', () => {
  expect(dealt().bot(0).bot(3).bot(0).state.contract).toEqual({ trump: 'hearts', maker: 0, isAlone: true });
  expect(passed(dealt(), 1).bot(1).state.passes).toBe(2);
  const game = dealt({ hands: cardsOf('JH JD KH 10H QS', '9D 10D QD KD AD', '9C 10C JC QC AC', '9H AH KC 9S AS') });
  expect(game.press(0, 'Order it up').bot(3).cards('hand', 3)).toEqual(['9H', 'AH', '9S', 'AS', 'QH']);
});

test('the normal bot does not trump its partner’s ace, but does an opponent’s', () => {
  const game = (first, second) =>
    playOut(inPlay(cardsOf(`${first} 9S`, `${second} 10S`, '9H 10D', 'QC QS')), `${first} ${second}`);
  expect([playedBy(game('AC', '9C')), playedBy(game('9C', 'AC'))]).toEqual(['10D', '9H']);
});

test('games end, with the dealer stuck or not, and normal beats easy', () => {
  expect(simulate(euchre, { games: 5, options: { sticksDealer: false } })).toMatchObject({ finished: 5, failures: [] });
  const { wins, failures } = simulate(euchre, { games: 6, seats: 4, bots: ['normal', 'easy'] });
  expect([wins, failures]).toEqual([[6, 0], []]);
});
