import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import president from '../../examples/president/game.ts';
import { cardsOf } from '../support/tricks.ts';

const PAUSE = 1200;

const dealt = (preset, hands, state = {}) =>
  scenario(president, { preset, hands: cardsOf(...hands), state: { turn: 0, ...state } });
const setsOf = (game) => (game.listed(game.turn[0])[0].sets ?? []).map((set) => set.toSorted().join(' ')).sort();

/** Makes each move in turn, and waits for any play that has won to be cleared. */
function after(game, ...moves) {
  for (const move of moves) {
    if (move === 'pass') game.press(game.turn[0]);
    else game.pick(game.turn[0], move.split(' '));
    game.advance(PAUSE);
  }
  return game;
}

test('the whole deck is dealt, and whoever has the ♣3 leads and may not pass', () => {
  const game = scenario(president, { seats: 5, seed: 1 });
  expect([0, 1, 2, 3, 4].map((seat) => game.cards('hand', seat).length).sort()).toEqual([10, 10, 10, 11, 11]);
  expect(game.cards('hand', game.turn[0])).toContain('3C');
  expect(game.offers(game.turn[0])).toEqual(['Play']);
});

test('a set is beaten only by a higher one of its size, and the 2 is highest', () => {
  const game = dealt('standard', ['9C 9D 3C 4C 5C', '9H 9S 2C 2D AC 4D 4H', '5D']);
  expect(() => game.pick(0, ['3C', '4C'])).toThrow('Lead cards of one rank.');
  expect(setsOf(after(game, '9C 9D'))).toEqual(['2C 2D']);
  expect([game.explain(1, 'AC'), game.explain(1, '2C')]).toEqual(['Play 2 of a stronger rank, or pass.', undefined]);
  expect([after(game, '2C 2D').turn, game.cards('played')]).toEqual([[1], []]);
});

test('one who passed may beat a later play, and when all pass its player leads', () => {
  const game = after(dealt('standard', ['3C 4C', 'KC 4D', '9C 4H']), '3C', 'pass', '9C', 'pass');
  expect(setsOf(game)).toEqual(['KC']);
  expect([after(game, 'pass').turn, game.state.top]).toEqual([[2], null]);
});

test('the lead of a player who has gone out falls to the next', () => {
  expect(after(dealt('standard', ['KC', '4D', '4H']), 'KC', 'pass', 'pass').turn).toEqual([1]);
});

test('the finishing order scores, the lowest give up their best cards in secret, and the Scum leads', () => {
  const game = after(dealt('standard', ['3C', '4C 4D', '5C', '6C']), '3C', 'pass', '5C', '6C');
  const sizes = () => [0, 1, 2, 3].map((seat) => game.cards('hand', seat).length);
  expect([game.scores, game.turn, sizes()]).toEqual([
    [3, 0, 2, 1],
    [0, 2],
    [15, 11, 14, 12],
  ]);
  const height = (card) => '3456789 JQKA2'.indexOf(card.startsWith('10') ? ' ' : card[0]);
  const given = game.cards('hand', 0).slice(-2);
  expect(Math.min(...given.map(height))).toBeGreaterThanOrEqual(Math.max(...game.cards('hand', 1).map(height)));
  for (const card of given) expect(JSON.stringify(game.view(2))).not.toContain(`"${card}"`);
  game.pick(2, game.cards('hand', 2).slice(0, 1)).pick(0, game.cards('hand', 0).slice(0, 2));
  expect([game.turn, sizes()]).toEqual([[1], [13, 13, 13, 13]]);
});

test('one-deal is won by the first out', () => {
  expect(after(dealt('one-deal', ['3C 3D', '4C', '5C']), '3C', '4C', '5C').winners).toEqual([1]);
});

test('a joker is wild in a set, and by itself beats a 2', () => {
  const hands = ['9C 9D 2C 3C', 'joker-black KC 4D', '5D'];
  expect(setsOf(after(dealt('daifugo', hands), '9C 9D'))).toEqual(['KC joker-black']);
  expect(setsOf(after(dealt('daifugo', hands), '2C'))).toEqual(['joker-black']);
});

test('a run is beaten by a higher run of its length, with a joker as high as it can go', () => {
  const hands = ['4C 5C 6C 3S', '4D 5D 6D 7D KC KD KH', '6H 7H joker-black 3H'];
  const game = after(dealt('daifugo', hands), '4C 5C 6C');
  expect(setsOf(game)).toEqual(['5D 6D 7D']);
  expect(setsOf(after(game, '5D 6D 7D'))).toEqual(['6H 7H joker-black']);
  expect(setsOf(dealt('daifugo', ['AC 2C 3C', '4D', '5D']))).toEqual(['2C', '3C', 'AC']);
});

test('four of a kind turns the order over at once, and another turns it back', () => {
  const hands = ['9C 9D 9H 9S 7C 3S', '5C 5D 5H 5S KC KD KH KS 4C', '3D'];
  const game = after(dealt('daifugo', hands), '9C 9D 9H 9S');
  expect(setsOf(game)).toEqual(['5C 5D 5H 5S']);
  expect(after(game, '5C 5D 5H 5S').state.isRevolution).toBe(false);
  expect(setsOf(after(dealt('standard', hands), '9C 9D 9H 9S'))).toEqual(['KC KD KH KS']);
});

test('an 8 clears the table in Daifugō alone', () => {
  const turnAfter = (preset) => after(dealt(preset, ['8C 3C', '9C', '10C']), '8C').turn;
  expect([turnAfter('daifugo'), turnAfter('standard')]).toEqual([[0], [1]]);
});

test.each([
  ['leads its lowest rank whole', '4C 4D 9C KC 2C', ['4C', '4D']],
  ['wins the lead before its last play', '4C 4D 2C', ['2C']],
])('the normal bot %s', (_, hand, cards) => {
  expect(dealt('standard', [hand, '5D', '6D']).bot(0).cards('played')).toEqual(cards);
});

test.each(['standard', 'daifugo'].flatMap((preset) => [3, 4, 5, 6, 7].map((seats) => [preset, seats])))(
  '%s games for %i end',
  (preset, seats) => {
    const report = simulate(president, {
      games: 2,
      preset,
      seats,
      options: { deals: 2 },
      bots: ['normal', 'easy', 'random'],
    });
    expect(report).toMatchObject({ finished: 2, failures: [] });
  },
);

test('normal wins most games against three easy bots', () => {
  expect(
    simulate(president, { games: 10, bots: ['normal', 'easy', 'easy', 'easy'], checks: false }).wins[0],
  ).toBeGreaterThan(5);
});

test('the player whose turn it is, is told what to play', () => {
  const game = scenario(president, { hands: [['5S', '5H', '9C'], ['6S', '6H', '3D'], ['4D']], state: { turn: 0 } });
  expect(game.view(0).asking.title).toBe('Lead cards of one rank.');
  expect(game.pick(0, ['5S', '5H']).view(1).asking.title).toBe('Play 2 of a stronger rank, or pass.');
});
