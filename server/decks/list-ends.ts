import { LIST_ENDS, type ListEnd } from '../../schema/decks.ts';
import { excerpt, type ImportContext } from './import-context.ts';
import { type Counted, countedBefore, markedAfter, plainAfter } from './list-line.ts';
import { type Line, SUBTOTAL, wordOf } from './list-lines.ts';
import { fold, isHeadingWord } from './vocabulary.ts';

/** The end of the line that was chosen to hold the counts: null for neither, and undefined if it is left to a guess. */
export function chosenEnd(context: ImportContext): ListEnd | null | undefined {
  const choice = context.choices.columns?.count;
  if (choice === undefined || choice === null) return choice;
  const end = LIST_ENDS.find((name, at) => choice === at + 1 || fold(String(choice)) === name);
  return end ?? context.fail('no-column', excerpt(String(choice)), LIST_ENDS.join(', '));
}

/** A line's count at the chosen end. With no number there, one that is marked at the other end still counts. */
export function countedAt(end: ListEnd | null, line: Line): Counted | null {
  const { text, counted } = line;
  if (end === null) return null;
  const isHeading = line.startsBlock && SUBTOTAL.test(text) && isHeadingWord(wordOf(line));
  const there = end === 'before' ? countedBefore(text) : (markedAfter(text) ?? (isHeading ? null : plainAfter(text)));
  return there ?? (counted?.isMarked ? counted : null);
}

/** The end that gives most of these lines their counts, or null if neither gives more. */
export function usualEnd(lines: readonly Line[]): ListEnd | null {
  const [before = 0, after = 0] = LIST_ENDS.map((end) => lines.filter(({ counted }) => counted?.end === end).length);
  if (before === after) return null;
  return before > after ? 'before' : 'after';
}

/** A line with a number at both ends, like `3 Score x2`, has its count where the other lines have theirs. */
export function followOtherLines(lines: readonly Line[], context: ImportContext): void {
  const doubled = new Set(lines.filter(({ text }) => countedBefore(text) && markedAfter(text)));
  const end = usualEnd(lines.filter((line) => !doubled.has(line)));
  for (const line of doubled) {
    if (end) line.counted = countedAt(end, line);
    context.note(line.counted?.end === 'before' ? 'first-number' : 'last-number', line.text, line.number);
  }
  // `7 Wonders 3`, among lines like `Guard 5`.
  const counted = lines.filter((line) => line.counted);
  const trailing = lines.filter(({ counted, text }) => !counted && !SUBTOTAL.test(text) && plainAfter(text));
  if (trailing.length >= counted.length && counted.every((line) => !line.counted?.isMarked && plainAfter(line.text)))
    for (const line of counted) line.counted = null;
}
