import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import goFish from '../../examples/go-fish/game.ts';
import { cardsOf } from '../support/tricks.ts';

const hands = [['7C', '2D'], ['7H', '7S', '9C'], ['4D']];

test('whoever is asked gives every card of the rank, and the asker goes again', () => {
  const game = scenario(goFish, { hands }).play(0, '7C', 'seat 1');
  expect([game.cards('hand', 1), game.turn]).toEqual([['9C'], [0]]);
});

test.each([
  ['KD', 1],
  ['7D', 0],
])('after fishing %s for a 7, it is the turn of seat %i', (top, turn) => {
  const game = scenario(goFish, { hands, stock: [top] }).play(0, '7C', 'seat 2');
  expect(game.cards('hand', 0)).toContain(top);
  expect(game.turn).toEqual([turn]);
});

test('everyone sees the rank of every book, and not only of the last', () => {
  const game = scenario(goFish, { hands: cardsOf('7C 7D 2C 2D KC', '7H 7S 2H 2S KD') });
  const { cards, hud } = game.play(0, '7C').play(0, '2C').view(null);
  expect(cards.flatMap(({ kind }) => kind?.[0] ?? []).sort()).toEqual(['2', '7']);
  expect(hud.filter(({ label }) => label === 'Books').map(({ value }) => value)).toEqual(['2', '0']);
});

test('the last book ends the game', () => {
  const game = scenario(goFish, {
    hands: [
      ['7C', '7D'],
      ['7H', '7S'],
    ],
    stock: [],
  });
  expect(game.play(0, '7C').winners).toEqual([0]);
});

test('the normal bot asks for what it has heard of', () => {
  const game = scenario(goFish, { hands, stock: ['KD'] })
    .play(0, '7C', 'seat 2')
    .bot(1);
  expect(game.cards('hand', 1)).toContain('7C');
});

test.each([2, 3, 4, 5, 6])('games of %i seats end', async (seats) => {
  const bots = ['normal', 'random', 'easy', 'random', 'normal', 'easy'].slice(0, seats);
  expect(await simulate(goFish, { games: 2, bots })).toMatchObject({ finished: 2, failures: [] });
});
