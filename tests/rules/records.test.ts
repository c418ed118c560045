import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { differenceIn } from '../../scripts/records/difference.ts';
import { PROJECT } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';

const GAMES = readdirSync(join(PROJECT, 'scripts/records/games')).map((file) => basename(file, '.ts'));
const linesOf = (game) =>
  readFileSync(join(PROJECT, `tests/fixtures/records/${game}.jsonl`), 'utf8')
    .trim()
    .split('\n');

function changed(game, change) {
  const record = JSON.parse(linesOf(game)[0]);
  change(record);
  return JSON.stringify(record);
}

test.each(GAMES)('the recorded deals of %s agree', async (game) => {
  for (const line of linesOf(game)) expect(await differenceIn(line)).toBeUndefined();
});

test.each([
  ['hearts', /^Play 2, whose turn it is/, ({ plays }) => plays[1].splice(0, 1, plays[0][0])],
  [
    'hearts',
    /^Play 1, what is on offer: the game has "2C", and the record "2C 3C"/,
    ({ plays }) => plays[0].splice(2, 1, '2C 3C'),
  ],
  ['hearts', /cannot play AS/, ({ plays }) => plays[0].splice(1, 1, 'AS')],
  ['hearts', /^The scores/, ({ scores }) => scores[3]++],
  ['hearts', /the deal has not/, ({ plays }) => plays.pop()],
  ['hearts', /^Play 53, whose turn it is/, ({ plays }) => plays.push(plays[0])],
  ['hearts', /^At direction/, (record) => delete record.direction],
  ['spades', /^Bid 1, whose turn it is/, (record) => record.dealer++],
  ['euchre', /^Call 1, what is on offer/, ({ calls }) => calls[0].splice(2, 1, 'pass')],
  ['euchre', /^Going alone, whose turn it is/, (record) => delete record.discard],
  ['oh-hell', /^Bid 1, what is on offer/, ({ bids }) => bids[0].splice(2, 1, '0 1')],
])('a changed record of %s differs: %s', async (game, difference, change) => {
  expect(await differenceIn(changed(game, change))).toMatch(difference);
});

test('the command counts the lines that agree, names each other, and fails if there is any', () => {
  const cwd = scratchFolder();
  const run = (content) => {
    writeFileSync(join(cwd, 'deals.jsonl'), content);
    const words = ['--prefix', PROJECT, 'run', '--silent', 'records', '--', 'deals.jsonl'];
    return spawnSync('npm', words, { cwd, encoding: 'utf8' });
  };
  const [line] = linesOf('hearts');
  expect(run(`\uFEFF${line}\r\n\r\n`)).toMatchObject({ status: 0, stdout: '1 of 1 agree\n' });
  const { status, stdout } = run(`{"game":"snap"}\n${line}\n{`);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^deals.jsonl:1: There is no game "snap".*\ndeals.jsonl:3: The line is not JSON.*\n1 of 3 agree\n$/,
  );
});
