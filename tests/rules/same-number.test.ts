import { scenario, simulate } from 'baize/testing';
import { describe, expect, test } from 'vitest';
import sameNumber from '../../examples/same-number/game.ts';
import { SUMS } from '../../examples/same-number/sums.ts';

const FACES = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', '+', '−', '×', '÷'];
const LOOK = 2000;

const showing = (game, seat) => game.view(seat).cards.flatMap(({ kind }) => kind ?? []);
const headline = (game, seat = 0) => game.view(seat).hud.findLast(({ style }) => /banner|good|bad/.test(style));
const banner = (game) => headline(game).label;
const buzzers = (game) => [0, 1].filter((seat) => game.offers(seat).includes('Buzz'));

/** The first round, with both buzzers live. */
function round(target, { scores = [0, 0], options = {} } = {}) {
  return scenario(sameNumber, {
    grid: FACES.map((kind) => ({ kind, isOpened: false })),
    state: { step: { is: 'buzzing', only: null }, round: 1, target, scores },
    options,
  });
}

function turn(game, seat, sum) {
  for (const face of sum.split(' ')) game.play(seat, face);
  return game;
}

const attempt = (game, seat, sum) => turn(game.press(seat, 'Buzz'), seat, sum).advance(LOOK);

describe('1. the showing', () => {
  test('sixteen cards lie in a 4 × 4 grid, lettered A to P, in an order that differs by game', () => {
    const game = scenario(sameNumber);
    const cards = game.view(0).cards.sort(({ position: a }, { position: b }) => a.y - b.y || a.x - b.x);
    expect(cards.map(({ label }) => label).join('')).toBe('ABCDEFGHIJKLMNOP');
    for (const axis of ['x', 'y']) expect(new Set(cards.map(({ position }) => position[axis])).size).toBe(4);
    expect(game.cards('grid').sort()).toEqual(FACES.toSorted());
    expect(scenario(sameNumber, { seed: 'another' }).cards('grid')).not.toEqual(game.cards('grid'));
  });

  test('all faces show for 10 s with a countdown, and close on “Game start”', () => {
    const game = scenario(sameNumber).advance(9999);
    expect([showing(game, 0).length, showing(game, 1).length, buzzers(game)]).toEqual([16, 16, []]);
    expect(game.view(1).countdowns).toMatchObject([{ duration: 10_000, endsAt: 10_000 }]);
    game.advance(1);
    expect([banner(game), buzzers(game)]).toEqual(['Game start', [0, 1]]);
    expect([0, 1, null].flatMap((seat) => showing(game, seat))).toEqual([]);
  });

  test('the grid is never reshuffled or shown again', () => {
    const game = attempt(round(3), 0, '1 + 2');
    expect([game.state.round, game.cards('grid'), showing(game, 0)]).toEqual([2, FACES, []]);
  });
});

describe('2. the target', () => {
  const ways = new Map();
  for (let a = 1; a <= 12; a++) {
    for (let b = 1; b <= 12; b++) {
      const results = { '+': a + b, '−': a - b, '×': a * b, '÷': a / b };
      for (const [sign, result] of Object.entries(results)) if (a !== b) ways.set(result, `${a} ${sign} ${b}`);
    }
  }

  test('every target is a whole number other than 0, and a player can make it', () => {
    const targets = new Set(SUMS.map(({ result }) => result));
    expect(targets.size).toBeGreaterThan(50);
    for (const target of targets) {
      expect(Number.isInteger(target) && target !== 0).toBe(true);
      expect(attempt(round(target), 0, ways.get(target)).state.scores, ways.get(target)).toEqual([1, 0]);
    }
  });

  test('each round shows both players a new one that can be made', () => {
    const game = round(3);
    for (let rounds = 0; rounds < 100; rounds++) {
      const old = game.state.target;
      const { target } = game.press(0, 'Pass').press(1, 'Accept').state;
      expect(target !== old && ways.has(target)).toBe(true);
      expect(game.view(rounds % 2).hud).toContainEqual({ label: 'Target', value: String(target), style: 'big' });
    }
  });
});

test.each([0, 1])('3. seat %i’s press has the attempt, and disables the other buzzer', (seat) => {
  const game = round(3).press(seat, 'Buzz');
  expect([buzzers(game), game.playable(seat), game.playable(1 - seat)]).toEqual([[], FACES, []]);
});

describe('4. the attempt', () => {
  test('both see each card as it turns, with the sum so far, and the cards close after a look', () => {
    const game = turn(round(3).press(0, 'Buzz'), 0, '9 +');
    expect(showing(game, 1).sort()).toEqual(['+', '9']);
    expect(game.view(1).hud).toContainEqual({ label: 'Target', value: '9 + ? = 3', style: 'big' });
    expect([banner(game), headline(game, 1).label]).toEqual(['Your answer', 'A is answering']);
    expect(game.playable(0)).not.toContain('9');
    game.play(0, '2').advance(LOOK - 1);
    expect([showing(game, 1).length, game.playable(0), banner(game)]).toEqual([3, [], 'Miss']);
    expect(headline(game).style).toBe('bad');
    expect(showing(game.advance(1), 1)).toEqual([]);
  });

  test.each([
    ['7 ÷ 2', 3, 0],
    ['7 ÷ 2', 4, 0],
    ['6 ÷ 2', 3, 1],
    ['2 ÷ 6', 3, 0],
    ['3 − 8', 5, 0],
    ['8 − 3', 5, 1],
    ['11 × 12', 132, 1],
    ['+ 1 2', 3, 0],
    ['1 2 +', 3, 0],
    ['1 2 3', 3, 0],
    ['3 + −', 3, 0],
  ])('%s for a target of %i scores %i', (sum, target, points) => {
    expect(attempt(round(target), 1, sum).state.scores).toEqual([0, points]);
  });

  test.each([
    [{}, 15_000],
    [{ attemptSeconds: 4 }, 4000],
  ])('with %j, taking %i ms in all is a miss', (options, limit) => {
    const game = round(3, { options }).press(0, 'Buzz').advance(1000);
    turn(game, 0, '3 +').advance(limit - 1001);
    expect(game.playable(0)).toHaveLength(14);
    expect(banner(game.advance(1))).toBe('Miss');
    expect([buzzers(game.advance(LOOK)), game.state.scores[0]]).toEqual([[1], 0]);
  });
});

test('5. after a miss the buzzer goes by turns; a right answer scores and makes both live', () => {
  const game = round(3, { scores: [2, 2] });
  expect(buzzers(attempt(game, 0, '4 + 5'))).toEqual([1]);
  expect(buzzers(attempt(game, 1, '4 + 5'))).toEqual([0]);
  expect(game.state).toMatchObject({ round: 1, target: 3, scores: [2, 2] });
  expect(buzzers(attempt(game, 0, '1 + 2'))).toEqual([0, 1]);
  expect(game.state).toMatchObject({ round: 2, scores: [3, 2] });
});

describe('6. passing', () => {
  test('either may ask, but not during an attempt, and only the other may answer', () => {
    const game = round(3).press(0, 'Buzz');
    expect([...game.offers(0), ...game.offers(1)]).not.toContain('Pass');
    turn(game, 0, '4 + 5').advance(LOOK);
    expect(game.offers(1)).toContain('Pass');
    game.press(0, 'Pass');
    expect([game.offers(0), game.offers(1)]).toEqual([['Resign'], ['Accept', 'Refuse', 'Resign']]);
  });

  test('accepted, it brings a new round and no point', () => {
    const game = round(3).press(1, 'Pass').press(0, 'Accept');
    expect([game.state.round, game.state.scores, buzzers(game)]).toEqual([2, [0, 0], [0, 1]]);
  });

  test.each([
    ['1 + 2', 1],
    ['4 + 5', 0],
  ])('refused, the refuser tries %s for %i, and a new round follows', (sum, points) => {
    const game = turn(round(3).press(0, 'Pass').press(1, 'Refuse'), 1, sum).advance(LOOK);
    expect([game.state.round, game.state.scores, buzzers(game)]).toEqual([2, [0, points], [0, 1]]);
  });
});

describe('7. nobody can stall', () => {
  test('a sole live buzzer passes to the opponent every 15 s', () => {
    const game = attempt(round(3), 0, '4 + 5');
    expect([14_999, 1, 14_999, 1].map((wait) => buzzers(game.advance(wait)))).toEqual([[1], [0], [0], [1]]);
  });

  test('a pass that is not answered in 15 s is accepted', () => {
    const game = round(3).press(0, 'Pass');
    expect([14_999, 1].map((wait) => game.advance(wait).state.round)).toEqual([1, 2]);
  });
});

describe('8. the end', () => {
  test('the first to 5 points wins', () => {
    expect(attempt(round(3, { scores: [4, 3] }), 1, '1 + 2').winners).toBeNull();
    const game = attempt(round(3, { scores: [4, 4] }), 1, '1 + 2');
    expect(game.view(0).result).toEqual({ winners: ['s2'], scores: { s1: 4, s2: 5 } });
  });

  test('the result says who resigned', () => {
    expect(round(3).press(0, 'Resign').view(1).headline).toBe('A resigned');
  });

  test('a player who resigns loses, whatever the score', () => {
    expect(round(3, { scores: [4, 0] }).press(0, 'Resign').winners).toEqual([1]);
  });

  test('a player who is away for two minutes on end loses', () => {
    const game = round(3).setAway(1, true).advance(100_000).setAway(1, false).setAway(1, true);
    expect([119_999, 1].map((wait) => game.advance(wait).winners)).toEqual([null, [0]]);
  });
});

describe('the bots', () => {
  test.each(['easy', 'normal', 'hard'])('%s cannot use faces that it was never shown', (bot) => {
    expect(banner(round(12).bot(0, bot))).toBe('A asks to pass');
  });

  test('of faces that they were shown, easy forgets more than normal, and hard none', () => {
    const buzzes = (bot) =>
      Array.from({ length: 40 }, (_, seed) => scenario(sameNumber, { seed }).advance(10_000).bot(0, bot)).filter(
        (game) => game.state.step.is === 'attempt',
      ).length;
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(buzzes);
    expect([0 < easy, easy < normal, normal < hard, hard]).toEqual([true, true, true, 40]);
  });

  test('they play each other to the end, and normal mostly beats easy', () => {
    const { finished, wins } = simulate(sameNumber, { games: 20, bots: ['normal', 'easy'] });
    expect(finished).toBe(20);
    expect(wins[0]).toBeGreaterThan(2 * wins[1]);
  });
});
