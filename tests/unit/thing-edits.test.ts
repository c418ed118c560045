import { expect, test } from 'vitest';
import { reapplied } from '../../client/ui/actions/edits.ts';
import type { Piece } from '../../schema/things.ts';

const pad = (...rounds: (number | null)[][]): Piece => ({ type: 'scorepad', columns: ['Ann', 'Ben'], rounds });
const chips = (label: string, value: number): Piece => ({ type: 'chips', label, value });

test('two players who write their scores at once both keep them', () => {
  expect(reapplied(pad([1, 2]), pad([1, 2], [5, null]), pad([1, 3], [null, 7]))).toEqual(pad([1, 3], [5, 7]));
});

test('a round that is wiped goes, unless someone has since written in it', () => {
  expect(reapplied(pad([1, null]), pad(), pad([1, null]))).toEqual(pad());
  expect(reapplied(pad([1, null]), pad(), pad([1, 4]))).toEqual(pad([null, 4]));
});

test.each([
  ['both add a line', 'Aces high', 'Aces high\nNo jokers', 'Aces high\nAnn deals', 'Aces high\nAnn deals\nNo jokers'],
  ['both write on an empty note', '', 'No jokers', 'Ann deals', 'Ann deals\nNo jokers'],
  ['each changes another line', 'Ann 1\nBen 2', 'Ann 1\nBen 3', 'Ann 5\nBen 2', 'Ann 5\nBen 3'],
  ['both change one line', 'To 100', 'To 200', 'To 500', 'To 500\nTo 200'],
  ['nobody else wrote', 'a\n\nb', 'b\n\n\na', 'a\n\nb', 'b\n\n\na'],
])('two edits of a note lose nothing when %s', (_, ...texts) => {
  const [before, draft, now, merged] = texts.map((text): Piece => ({ type: 'note', text }));
  expect(reapplied(before, draft, now)).toEqual(merged);
});

test('renaming a stack does not take back a bet', () => {
  expect(reapplied(chips('', 10), chips('Pot', 10), chips('', 30))).toEqual(chips('Pot', 30));
});
