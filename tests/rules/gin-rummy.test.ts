import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import ginRummy from '../../examples/gin-rummy/game.ts';

const MELDED = 'AS 2S 3S 7H 7D 7C 9D 10D JD';

/** Seat 0 has drawn, and must discard. */
const toDiscard = (hands, position = {}) =>
  scenario(ginRummy, {
    hands: hands.map((hand) => hand.split(' ')),
    state: { turn: 0, dealer: 1, stage: 'discard' },
    ...position,
  });

test('the first upcard is offered to each, and then the first player must draw from the stock', () => {
  const game = scenario(ginRummy, { discard: ['5H'] });
  expect(game.offers(0)).toEqual(['Take ♥5', 'Pass']);
  expect(game.press(0, 'Pass').offers(1)).toEqual(['Take ♥5', 'Pass']);
  expect(game.press(1, 'Pass').offers(0)).toEqual(['Draw']);
});

test('a card from the discards may not go straight back', () => {
  const game = scenario(ginRummy, { discard: ['5H'] }).tap(0, 'discard');
  expect(game.playable(0)).toHaveLength(10);
  expect(game.playable(0)).not.toContain('5H');
});

test('a knock needs ten or less', () => {
  const knocks = (rest) =>
    toDiscard([`7H 7D 7C 7S 9D 10D JD QD ${rest}`, '2H'])
      .offers(0)
      .filter((label) => label !== 'Discard');
  expect([knocks('4C 6S KH'), knocks('5C 6S KH')]).toEqual([['Knock with 10'], []]);
});

test.each([
  ['a knock scores the difference', '5C', '2H 3H 4H KS KD KH 8C 9S 6C 2D', [20, 0]],
  ['cards are laid off, one upon another', '5C', '2H 3H 4H 4S 5S 7S QD 8C 9H 2D', [14, 0]],
  ['a tie is an undercut', '5C', '2H 3H 4H KS KD KH 8C 8S 8H 5D', [0, 25]],
  ['a set is broken to lay off more', '5C', 'KS KD KH 4S 4D 4C 5S 6S AH AC', [5, 0]],
  ['nothing is laid off on gin', 'QD', '2H 3H 4H KS KD KH 8C 8S 8H 4S', [29, 0]],
])('%s', (_, last, other, scores) => {
  expect(toDiscard([`${MELDED} ${last} KC`, other]).play(0, 'KC', { data: 'knock' }).scores).toEqual(scores);
});

test('a deal is void at two cards, and the same player deals again', () => {
  const game = toDiscard([`${MELDED} 5C KC`, '2H'], { stock: ['3H', '4H'] }).play(0, 'KC', 'Discard');
  expect([game.scores, game.state.stage, game.state.dealer]).toEqual([[0, 0], 'scored', 1]);
});

test('only a player who can knock is told so', () => {
  const isTold = (rest, seat) =>
    JSON.stringify(toDiscard([`${MELDED} ${rest}`, '2H']).view(seat)).includes('can knock');
  expect([isTold('5C KC', 0), isTold('5C KC', 1), isTold('5C KC', null)]).toEqual([true, false, false]);
  expect(JSON.stringify(scenario(ginRummy).tap(0, 'discard').view(0))).not.toContain('can knock');
});

test('the first to 100 wins, once the hands have lain in sight', () => {
  const game = toDiscard([`${MELDED} QD KC`, '2H'], { totals: [73, 99] }).play(0, 'KC', 'Gin');
  const { sheet, result } = game.view(1);
  expect([result, sheet.summary[0].cards.length]).toEqual([null, 10]);
  expect(sheet.summary.slice(1).map(({ values }) => values.join())).toEqual(['0,', ',2', '25,']);
  expect(game.advance(7000).winners).toEqual([0]);
});

test('the normal bot goes gin when it can, and beats a random player', () => {
  expect(toDiscard([`${MELDED} QD KC`, '2H']).bot(0).scores).toEqual([27, 0]);
  expect(simulate(ginRummy, { games: 2, bots: ['normal', 'random'] })).toMatchObject({ wins: [2, 0], failures: [] });
});
