import { expect, test } from 'vitest';
import { earlyMove, forcedMove } from '../../client/input/early.ts';

const play = { id: 'play', gesture: 'drag', card: 'a' };
const pass = { id: 'pass', gesture: 'press' };
const pick = (min: number) => ({ id: 'pick', gesture: 'pick', pick: { cards: ['a', 'b'], min, max: 2 } });
const viewOf = (facts) => ({ me: 's1', turn: ['s1'], seats: [{}, {}], countdowns: [], undoRequest: null, ...facts });

test.each([
  ['one card', { offers: [play] }, 'play'],
  ['a pass', { offers: [pass] }, 'pass'],
  ['a pick of every card', { offers: [pick(2)] }, 'pick'],
  ['a pick of some', { offers: [pick(1)] }, undefined],
  ['two moves', { offers: [play, pass] }, undefined],
  ['an amount', { offers: [{ ...pass, amount: { min: 1, max: 3, step: 1 } }] }, undefined],
  ['a buzzer', { offers: [{ ...pass, style: 'buzzer' }] }, undefined],
  ['a call out of turn', { offers: [pass], turn: ['s2'] }, undefined],
  ['a timed question', { offers: [pass], asking: {}, countdowns: [{}] }, undefined],
  ['a solitaire', { offers: [pass], seats: [{}] }, undefined],
])('only a move without any choice is forced: %s', (_, facts, expected) => {
  expect(forcedMove(viewOf(facts))?.id).toBe(expected);
});

test.each([
  ['one move', { offers: [play, pass] }, 'play'],
  ['none', { offers: [pass] }, undefined],
  ['two', { offers: [play, { ...play, id: 'other' }] }, undefined],
  ['a place in a pick', { offers: [pick(1)] }, undefined],
  ['a move out of turn', { offers: [play], turn: ['s2'] }, undefined],
])('a card chosen early is played only if it has one move: %s', (_, facts, expected) => {
  expect(earlyMove(viewOf(facts), 'a')?.id).toBe(expected);
});
