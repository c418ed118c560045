import { ACES_LOW } from 'baize/rules';
import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import klondike from '../../examples/klondike/game.ts';

const open = (kind) => ({ kind, isOpened: true });
const closed = (kind) => ({ kind, isOpened: false });
const table = (columns, more) =>
  scenario(klondike, {
    stock: ['4D'],
    // A closed card in the last column keeps the game from finishing itself.
    columns: Array.from({ length: 7 }, (_, index) => columns[index] ?? (index === 6 ? [closed('9C'), open('4C')] : [])),
    ...more,
  });
const showing = (game) => game.view(0).cards.flatMap(({ kind }) => kind ?? []);

test('the columns hold one to seven cards, with only the last open', () => {
  const game = scenario(klondike);
  const columns = [0, 1, 2, 3, 4, 5, 6].map((index) => game.cards(`columns.${index}`));
  expect(columns.map(({ length }) => length)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(showing(game).sort()).toEqual(columns.map((cards) => cards.at(-1)).sort());
});

test('a run moves onto the next higher of the other colour, the card under it turns up, and undo takes both back', () => {
  const game = table([[closed('2C'), open('7H'), open('6S')], [open('8S')], [open('8D')]]);
  expect(game.listed(0).filter(({ cards }) => cards[0] === '7H')).toMatchObject([{ target: 'columns.1' }]);
  expect(game.play(0, '7H').cards('columns.1')).toEqual(['8S', '7H', '6S']);
  expect(showing(game)).toContain('2C');
  expect(showing(game.undo(0))).not.toContain('2C');
});

test('only a king fills a space', () => {
  expect(
    table([
      [closed('2C'), open('KH')],
      [closed('3C'), open('QH')],
    ]).playable(0),
  ).toEqual(['KH']);
});

test('a tap sends home the next card of a suit', () => {
  const game = table([[open('2H')], [open('2S')], [open('3H')]], { 'homes.2': ['AH'] });
  const taps = game.listed(0).filter(({ gesture, cards }) => gesture === 'tap' && cards.length > 0);
  expect(taps.map(({ cards }) => cards)).toEqual([['2H']]);
});

test('three are turned at a time, only the top one plays, and the waste turns over in order', () => {
  const stock = ['5C', 'AD', 'AH', 'AS'];
  const game = table([], { stock, preset: 'draw-three' }).tap(0, 'stock');
  expect([game.cards('waste'), game.playable(0)]).toEqual([['AS', 'AH', 'AD'], ['AD']]);
  expect(game.tap(0, 'stock').tap(0, 'stock').cards('stock')).toEqual(stock);
});

test('a won game finishes itself, with the stock too if that is turned a card at a time', () => {
  const homes = [...'SHDC'].map((suit) => ACES_LOW.slice(0, 11).map((rank) => rank + suit));
  const columns = [['KS', 'QH'], ['KH', 'QS'], [], [], [], [], []].map((cards) => cards.map(open));
  const winners = (preset) => table(columns, { stock: ['QC', 'KD', 'QD', 'KC'], homes, preset }).advance(1000).winners;
  expect([winners('draw-one'), winners('draw-three')]).toEqual([[0], null]);
});

test('giving up wins nothing', () => {
  expect(scenario(klondike).press(0, 'Give up').winners).toEqual([]);
});

test.each(
  ['normal', 'easy', 'random'].flatMap((bot) => [
    [bot, 'draw-one'],
    [bot, 'draw-three'],
  ]),
)('a game by %s at %s ends', async (bot, preset) => {
  expect(await simulate(klondike, { games: 1, bots: [bot], preset })).toMatchObject({ finished: 1, failures: [] });
});
