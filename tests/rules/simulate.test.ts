import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineGame, pile, standardDeck, z } from 'baize/rules';
import { simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import crazyEights from '../../examples/crazy-eights/game.ts';
import hearts from '../../examples/hearts/game.ts';
import oneCard from '../../examples/one-card/game.ts';
import { STARTER } from '../support/dev-project.ts';
import { runBaize } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Seats count in turn, and `onThird` decides what comes of it. */
const counting = (onThird) =>
  defineGame({
    id: 'counting',
    name: 'Counting',
    version: 1,
    seats: { min: 2, max: 2 },
    deck: standardDeck(),
    areas: { stock: pile() },
    state: z.object({ count: z.int(), isStuck: z.boolean() }),
  }).rules({
    setup: () => ({ count: 0, isStuck: false }),
    *offers(t) {
      if (!t.state.isStuck) yield t.seat(t.state.count).press('Count', () => ++t.state.count === 3 && onThird(t));
    },
  });

test.each(['classic', 'stacking'].flatMap((preset) => [2, 3, 4, 5, 6].map((seats) => [preset, seats])))(
  'One Card, %s, always ends with %i seats',
  (preset, seats) => {
    expect(simulate(oneCard, { games: 20, preset, seats })).toMatchObject({ finished: 20, failures: [] });
  },
);

test.each([
  ['Crazy Eights', crazyEights, 20],
  ['Hearts', hearts, 3],
])('%s always ends', (_, game, games) => {
  expect(simulate(game, { games })).toMatchObject({ finished: games, failures: [] });
});

test('with calling off, normal wins over 28% against three easy bots', () => {
  const bots = ['normal', 'easy', 'easy', 'easy'];
  expect(simulate(oneCard, { games: 600, bots, options: { calling: 'off' }, checks: false }).wins[0]).toBeGreaterThan(
    168,
  );
});

test('a seed plays the same games, with or without the checks, and another seed does not', () => {
  const report = simulate(oneCard, { games: 10, seed: 'a' });
  expect(simulate(oneCard, { games: 10, seed: 'a', checks: false })).toEqual(report);
  expect(simulate(oneCard, { games: 1, seed: 'a:7' }).lengths).toEqual([report.lengths[7]]);
  expect(simulate(oneCard, { games: 10, seed: 'b' }).lengths).not.toEqual(report.lengths);
});

test('seats rotate, and a tie counts for all who share it', () => {
  expect(
    simulate(
      counting((t) => t.end(t.seat(0))),
      { games: 10 },
    ).wins,
  ).toEqual([5, 5]);
  expect(
    simulate(
      counting((t) => t.end(t.seats)),
      { games: 10 },
    ),
  ).toMatchObject({ wins: [10, 10], moves: 30 });
});

test.each([
  ['crash', (t) => t.stock.deal(53, t.stock), /53/, 3],
  ['crash', (t) => Object.assign(t.state, { isStuck: 'yes' }), /does not fit its schema/, 3],
  ['stall', (t) => Object.assign(t.state, { isStuck: true }), /No seat has an offer/, 3],
  ['endless', () => {}, /has not ended after 10 moves/, 10],
])('a %s is reported once, with its seed and moves', (type, onThird, message, moves) => {
  const { finished, errors, failures } = simulate(counting(onThird), { games: 2, seed: 's', maxMoves: 10 });
  expect([finished, errors]).toEqual([0, 2]);
  expect(failures).toMatchObject([{ type, message: expect.stringMatching(message), seed: 's:0' }]);
  expect(failures[0].moves).toHaveLength(moves);
  expect(failures[0].moves[1]).toMatch(/^2\. seat 1: .*Count/);
});

test('the command prints counts as JSON, and --bots sets the seats', async () => {
  const { code, stdout } = await runBaize([
    'simulate',
    'one-card',
    '--games',
    '6',
    '--bots',
    'normal,easy,random',
    '--json',
  ]);
  const { games, finished, errors, moves, wins } = simulate(oneCard, { games: 6, bots: ['normal', 'easy', 'random'] });
  expect([code, JSON.parse(stdout)]).toEqual([0, { games, finished, errors, moves, wins }]);
  expect(wins).toHaveLength(3);
});

test('the command gives a crash’s line, and a command that repeats it', async () => {
  const cwd = scratchFolder();
  const fault = "if (card.kind.id === 'QS') throw new Error('No queens');";
  writeFileSync(join(cwd, 'game.ts'), STARTER.replace('card.setArea(t.discard);', `${fault}$&`));
  const first = await runBaize(['simulate', './game.ts', '--seats', '3'], { cwd });
  expect(first.code).toBe(1);
  expect(first.stderr).toMatch(/No queens \(.*game\.ts:\d+\)/);
  const [, words] = /Repeat it with: baize (.*)/.exec(first.stderr);
  const reportIn = ({ stderr }) => stderr.slice(stderr.indexOf('The game with seed'));
  expect(reportIn(await runBaize(words.split(' '), { cwd }))).toBe(reportIn(first));
});

test('the command takes an installed package, and gives no margin for the score of one game', async () => {
  const cwd = scratchFolder();
  const folder = join(cwd, 'node_modules', 'my-game');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'game.ts'), STARTER.replace(/t\.end\(.*\);/, 't.end([], { scores: [7, 2] });'));
  const { stdout } = await runBaize(['simulate', 'my-game', '--games', '1', '--seats', '2'], { cwd });
  expect(stdout).toMatch(/^1 game: 1 finished, 0 errors.* 7\.00\n.* 2\.00\n$/s);
});

test.each([
  [['snap'], /There is no game "snap"/],
  [['one-card', '--preset', 'wild'], /no preset "wild" \(choices: classic, stacking\)/],
  [['one-card', '--bots', 'easy,clever'], /no bot "clever"/],
  [['hearts', '--seats', '3'], /always 4, not 3/],
  [['freeform'], /no end and no bots/],
])('simulate %j names the mistake', async (words, message) => {
  const { code, stderr } = await runBaize(['simulate', ...words]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
