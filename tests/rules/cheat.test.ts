import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import cheat from '../../examples/cheat/game.ts';

const hands = [
  ['AC', 'AD', '5S'],
  ['2H', '9C'],
  ['3D', 'KS'],
];
const laid = (cards, position) => scenario(cheat, { hands, heap: ['QH'], stock: [], ...position }).pick(0, cards);
const faces = (game, seat) =>
  game
    .view(seat)
    .cards.filter(({ area }) => area === 'laid')
    .map(({ kind }) => kind);

test('the whole pack is dealt', () => {
  const game = scenario(cheat, { seats: 5 });
  expect([0, 1, 2, 3, 4].map((seat) => game.cards('hand', seat).length)).toEqual([11, 11, 10, 10, 10]);
});

test('a claim lies closed until it is doubted, and only the first doubt counts', () => {
  const game = laid(['AC', '5S']);
  expect([faces(game, 1), game.offers(0), game.offers(2)]).toEqual([[null, null], [], ['Cheat!', 'Believe']]);
  expect(game.view(1).asking.title).toBe('Really two aces?');
  game.press(1, 'Cheat!');
  expect([faces(game, 2).sort(), game.offers(2)]).toEqual([['5S', 'AC'], []]);
});

test.each([
  [['AC', '5S'], 0],
  [['AC', 'AD'], 2],
])('when %j are doubted as aces, seat %i takes the pile, and twos are next', (cards, taker) => {
  const game = laid(cards).press(2, 'Cheat!').advance(2500);
  expect(game.cards('hand', taker)).toEqual(expect.arrayContaining([...cards, 'QH']));
  expect([game.cards('heap'), game.offers(1)]).toEqual([[], ['Lay as 2s']]);
});

test('a claim stands when the time is up, or when all believe it', () => {
  expect(laid(['5S']).advance(4999).cards('heap')).toEqual(['QH']);
  expect(laid(['5S']).advance(5000).cards('heap')).toEqual(['QH', '5S']);
  expect(laid(['5S']).press(1, 'Believe').press(2, 'Believe').turn).toEqual([1]);
});

test('the last cards win only if they stand', () => {
  expect(laid(hands[0]).winners).toBeNull();
  expect(laid(hands[0]).advance(5000).winners).toEqual([0]);
  expect(laid(hands[0]).press(1, 'Cheat!').advance(2500).winners).toBeNull();
});

test('after the last round the fewest cards win', () => {
  expect(laid(['AC', 'AD'], { options: { rounds: 1 }, state: { claims: 12 } }).advance(5000).winners).toEqual([0]);
});

test('the normal bot tells the truth, and doubts what cannot be true', () => {
  const position = { hands: [['AC', 'AD', '5S', '6S'], ['AH', 'AS'], ['3D']] };
  expect(scenario(cheat, position).bot(0).cards('laid').sort()).toEqual(['AC', 'AD']);
  expect(scenario(cheat, position).pick(0, ['AC', 'AD', '5S']).bot(1).state.doubter).toBe(1);
  expect(scenario(cheat, position).pick(0, ['AC', 'AD']).bot(1).state.doubter).toBeNull();
});

test.each([3, 4, 5, 6, 7, 8])('games of %i seats end', async (seats) => {
  const bots = Array.from({ length: seats }, (_, seat) => ['normal', 'random', 'easy'][seat % 3]);
  expect(await simulate(cheat, { games: 2, bots, options: { rounds: 2 } })).toMatchObject({
    finished: 2,
    failures: [],
  });
});
