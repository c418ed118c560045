import { scenario } from 'baize/testing';
import { expect, test } from 'vitest';
import crazyEights from '../../examples/crazy-eights/game.ts';

test.each([
  [2, 7],
  [3, 5],
  [5, 5],
])('%i seats are dealt %i cards each, from 52', (seats, dealt) => {
  const game = scenario(crazyEights, { seats });
  for (let seat = 0; seat < seats; seat++) expect(game.cards('hand', seat)).toHaveLength(dealt);
  expect(game.cards('stock')).toHaveLength(51 - seats * dealt);
});

test('a card matches the suit or the rank, and an 8 goes on anything', () => {
  const game = scenario(crazyEights, { discard: ['5H'], hands: [['KH', '5S', '9C', '8D'], ['2D']] });
  expect([game.playable(0), game.playable(1)]).toEqual([['KH', '5S', '8D'], []]);
});

test('the suit that an 8 names is followed until a card is played', () => {
  const hands = [
    ['8D', '4S', '4D'],
    ['2D', '2C', '8S'],
  ];
  const game = scenario(crazyEights, { stock: ['KH', 'QH'], discard: ['5H'], hands }).play(0, '8D', 'clubs');
  expect(game.playable(1)).toEqual(['2C', '8S']);
  expect(game.view(null).hud).toEqual([{ label: 'Suit', value: '♣ clubs', style: 'alert' }]);
  expect(game.tap(1, 'stock').playable(0)).toEqual([]);
  expect(game.tap(0, 'stock').play(1, '2C').view(null).hud).toEqual([]);
});

test('drawing takes one card, named to its player alone, and ends the turn', () => {
  const game = scenario(crazyEights, { stock: ['2C', 'KH'], discard: ['5H'], hands: [['9C'], ['2D']] }).tap(0, 'stock');
  expect([game.cards('hand', 0), game.turn]).toEqual([['9C', 'KH'], [1]]);
  expect([0, 1, null].map((seat) => game.view(seat).log.at(-1).cards)).toEqual([['KH'], [null], [null]]);
});

test('an empty stock is refilled from the discards but the top one', () => {
  const game = scenario(crazyEights, { stock: [], discard: ['3H', '4H', '5H'], hands: [['9C'], ['2D']] });
  game.tap(0, 'stock');
  expect(game.cards('discard')).toEqual(['5H']);
  expect([...game.cards('stock'), ...game.cards('hand', 0)].sort()).toEqual(['3H', '4H', '9C']);
});

test('when everyone has passed in a row, the fewest cards win', () => {
  const game = scenario(crazyEights, { stock: [], discard: ['5H'], hands: [['9C', '9D'], ['2D']] }).tap(0, 'stock');
  expect(game.winners).toBeNull();
  expect(game.tap(1, 'stock').winners).toEqual([1]);
});

test('the first empty hand wins', () => {
  const game = scenario(crazyEights, { discard: ['5H'], hands: [['5S', '9C'], ['2S']] });
  expect(game.play(0, '5S').play(1, '2S').winners).toEqual([1]);
  expect(game.offers(0)).toEqual([]);
});

test('the log says which suit an 8 named', () => {
  const game = scenario(crazyEights, { discard: ['5H'], hands: [['8D', '4S'], ['2D']] }).play(0, '8D', 'clubs');
  expect(game.view(1).log.at(-1).message).toContain('named ♣ clubs');
});
