import { scenario, simulate } from 'baize/testing';
import { describe, expect, test } from 'vitest';
import { moveSeen, SILLY_MOVES } from '../support/silly-moves.ts';
import { cardsOf, playedBy, playOut } from '../support/tricks.ts';

const GAMES = Number(process.env.SILLY_GAMES ?? 3);
const IDS = Object.keys(SILLY_MOVES);
const games = Object.fromEntries(
  await Promise.all(IDS.map(async (id) => [id, (await import(`../../examples/${id}/game.ts`)).default])),
);

/** How often a bot makes each silly move, in every seat of some games. */
function sillyMovesOf(id, bot) {
  const { definition, rules } = games[id];
  const counts = {};
  const watched = (view) => {
    const answer = bot(view);
    for (const [name, isSilly] of Object.entries(answer ? SILLY_MOVES[id] : {}))
      if (isSilly(moveSeen(view, answer))) counts[name] = (counts[name] ?? 0) + 1;
    return answer;
  };
  const preset = definition.presets?.['one-deal'] && 'one-deal';
  const seats = Math.min(4, definition.seats.max);
  const game = { ...games[id], rules: { ...rules, bots: { watched } } };
  expect(simulate(game, { games: GAMES, preset, seats, bots: ['watched'], checks: false }).failures).toEqual([]);
  return counts;
}

test.each(IDS)('the normal bot of %s makes no silly move', (id) => {
  expect(sillyMovesOf(id, games[id].rules.bots.normal)).toEqual({});
});

test('a bot that plays any card is caught', () => {
  expect(sillyMovesOf('hearts', ({ offers, random }) => random.pick(offers))).not.toEqual({});
});

describe('the normal bot', () => {
  test('of Hearts does not lead a suit that nobody else has', () => {
    const hands = cardsOf('5C 6C 7C 8C 9C 10C JC QC KC AC KD', '2C 3S', '3C 5S', '4C 7S');
    const game = scenario(games.hearts, { hands, state: { isPassing: false, leader: 0 } });
    expect(playedBy(playOut(game, 'AC 2C 3C 4C'))).toBe('KD');
  });

  const beforeNil = (hand) =>
    scenario(games.spades, {
      hands: cardsOf('5D 5S 6C', hand, '2D 2S 2C', '3D 3S 3C'),
      state: { dealer: 3, leader: 0, bids: [3, 3, 3, 0], isBroken: true },
    });

  test.each([
    ['with its highest of the suit', '5S', '6S JS 9C', 'JS'],
    ['with its lowest ruff', '5D', '6S AS 9C', '6S'],
  ])('of Spades covers a nil %s', (_, led, hand, card) => {
    expect(playedBy(playOut(beforeNil(hand), led))).toBe(card);
  });

  test('of Euchre orders up with four small trumps', () => {
    const hands = cardsOf('9H 10H QH KH 9C', 'JH JD 10D QC KC', '9D AD 9S 10S QS', 'QD KD AS JS AC');
    const game = scenario(games.euchre, { hands, upcard: ['AH'], state: { dealer: 3, leader: 0 } });
    expect(game.bot(0).state.contract).toMatchObject({ trump: 'hearts', maker: 0 });
  });

  test('of Oh Hell bids its ace of trumps at a full table', () => {
    const hands = cardsOf('AH', '2C', '3C', '4C', '5C', '6C', '7C');
    const game = scenario(games['oh-hell'], { hands, trump: ['9H'], state: { dealer: 6, leader: 0 } });
    expect(game.bot(0).state.bids).toEqual([1]);
  });

  test('of One Card names the suit of a card that is not another seven', () => {
    const hands = cardsOf('7C 7S 4D', '9D 9H');
    const game = scenario(games['one-card'], { hands, discard: ['5C'], state: { turn: 0 } });
    expect(game.bot(0).state.namedSuit).toBe('diamonds');
  });

  test.each([
    ['KD', []],
    ['QD', ['5H']],
  ])('of Klondike empties a column only for a king: %s on the waste', (top, left) => {
    const open = (kind) => ({ kind, isOpened: true });
    const closed = (kind) => ({ kind, isOpened: false });
    const columns = [
      [open('5H')],
      [open('6S')],
      ...['C', 'S', 'D', 'H'].map((suit) => [closed(`2${suit}`), open(`9${suit}`)]),
      [open('3C')],
    ];
    const game = scenario(games.klondike, { stock: ['4D'], waste: [top], columns });
    expect(game.bot(0).cards('columns.0')).toEqual(left);
  });
});

test('normal bots end a game of One Card in which all the cards come into their hands', () => {
  const wish = { seed: '1:58', games: 1, seats: 5, bots: ['normal'], maxMoves: 2000 };
  const { finished, moves } = simulate(games['one-card'], wish);
  expect([finished, moves > 200]).toEqual([1, true]);
});
