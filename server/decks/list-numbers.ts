import { share } from './count.ts';
import { excerpt, type ImportContext } from './import-context.ts';
import { chosenEnd, countedAt, followOtherLines } from './list-ends.ts';
import { type Counted, plainAfter } from './list-line.ts';
import { cardsIn, type Line, SUBTOTAL, sections, wordOf } from './list-lines.ts';
import { ASIDE_HEADINGS, fold, GROUP_HEADINGS, isHeadingWord } from './vocabulary.ts';

/** A list with so many counted lines has one style for its counts, and a line in another style is not a card. */
export const ENOUGH_LINES = 5;

const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** A shorter run is as likely to be counts: a seer, two wolves and three villagers. */
const SHORTEST_NUMBERING = 4;

/** Whether the numbers run 1, 2, 3 or 0, 1, 2. */
function isRun(numbers: readonly (Counted | null)[]): boolean {
  const first = numbers[0]?.count ?? 0;
  return first <= 1 && numbers.every((number, at) => number?.count === first + at);
}

function countByTrailingNumber(line: Line, context: ImportContext): void {
  line.counted = plainAfter(line.text);
  if (line.counted) context.note('number-as-count', line.text, line.number);
}

/** In a list with no other counts, `Name 4`, `Name: 4` and `Name (4)` are counts, unless they number the cards. */
function countTrailingNumbers(lines: readonly Line[], context: ImportContext): void {
  const numbered = lines.filter(({ text }) => plainAfter(text));
  if (numbered.length < Math.max(lines.length / 2, Math.min(lines.length, 2))) return;
  const numbers = numbered.map(({ text }) => plainAfter(text));
  const isSeries = new Set(numbers.map((number) => number?.rest)).size < numbers.length;
  if (isSeries || (numbers.length >= SHORTEST_NUMBERING && isRun(numbers))) return;
  for (const line of numbered) countByTrailingNumber(line, context);
}

/** Leaves plain numbers that run 1, 2, 3, 4 in the names. */
function uncountNumbering(counted: readonly Line[], context: ImportContext): void {
  const numbers = counted.map((line) => line.counted);
  if (numbers.length < 3 || !isRun(numbers) || numbers.some((number) => number?.isMarked)) return;
  for (const line of counted) {
    if (numbers.length >= SHORTEST_NUMBERING) line.counted = null;
    else context.note('number-as-count', line.text, line.number);
  }
}

/** Among lines like `4 Name`, `#4 Name` is one that was commented out. Elsewhere it is a name, like `#1 Fan`. */
function dropCommentedOut(lines: readonly Line[]): void {
  if (share(lines, ({ counted }) => counted?.end === 'before') < 0.5) return;
  for (const line of lines) if (!line.counted && /^#\d/.test(line.text)) line.isComment = true;
}

/** The lines like `Lands (24)` whose number sums up neither the lines under them nor the whole list. */
export function falseSubtotals(lines: readonly Line[]): Line[] {
  const total = cardsIn(lines);
  return sections(lines, ({ counted }) => !counted).flatMap(([line, under]) => {
    const sums = [cardsIn(under), under.length, ...(line === lines[0] ? [total] : [])];
    return SUBTOTAL.test(line.text) && !sums.includes(plainAfter(line.text)?.count ?? -1) ? [line] : [];
  });
}

/** Among a few counted lines, such a line is a card, unless it is worded and placed as a heading is. */
function countFalseSubtotals(lines: readonly Line[], context: ImportContext): void {
  for (const line of falseSubtotals(lines)) {
    const word = wordOf(line);
    if (!isHeadingWord(word) || (GROUP_HEADINGS.has(word) && !line.startsBlock)) countByTrailingNumber(line, context);
  }
}

/** Turns `24 Lands` into a heading where the lines under it hold 24 cards. */
function uncountHeadings(lines: readonly Line[], context: ImportContext): void {
  const word = ({ counted }: Line): string => fold(counted?.rest ?? '');
  const leads = (line: Line): boolean =>
    !line.counted || line.startsBlock || GROUP_HEADINGS.has(word(line)) || ASIDE_HEADINGS.has(word(line));
  const found = sections(lines, leads);
  const groups = found.filter(
    ([line, under]) => GROUP_HEADINGS.has(word(line)) && line.counted?.count === cardsIn(under),
  );
  for (const [line] of groups) {
    if (!line.startsBlock && groups.length === 1) continue;
    context.note('heading', line.text, line.number);
    line.counted = null;
    line.isComment = true;
  }
  for (const [line] of found) if (line.startsBlock && ASIDE_HEADINGS.has(word(line))) line.counted = null;
}

/** Leaves a plain number in the name where it is a rank (`2 Cups`, `3 Cups`, …), a year or a part of a phrase. */
function uncountNames(lines: readonly Line[], bare: readonly Line[]): void {
  const plain = lines.filter(({ counted }) => counted && !counted.isMarked);
  const numbers = new Map<string | undefined, Set<number | undefined>>();
  for (const { counted } of plain)
    numbers.set(counted?.rest, (numbers.get(counted?.rest) ?? new Set()).add(counted?.count));
  const isRank = ({ counted }: Line): boolean => (numbers.get(counted?.rest)?.size ?? 0) > 3;
  const hasRanks = share(plain, isRank) > 0.8;
  const isBareList = bare.length > lines.length / 2;
  const arePhrases = isBareList && share(bare, ({ text }) => /^\p{Ll}/u.test(text)) < 0.2;
  for (const line of plain) {
    const { count = 0, rest = '' } = line.counted ?? {};
    if ((hasRanks && isRank(line)) || (isBareList && count > 99) || (arePhrases && /^\p{Ll}/u.test(rest)))
      line.counted = null;
  }
}

/** Under cards written `3x Name`, a line like `15 influence spent` is a remark on the deck. */
function dropFooter(lines: readonly Line[], context: ImportContext): void {
  const marked = lines.filter(({ counted }) => counted?.isMarked);
  const last = lines.findLastIndex(({ counted }) => counted?.isMarked);
  if (!lines[last + 1]?.startsBlock || share(marked, ({ counted }) => isCapitalised(counted?.rest ?? '')) < 0.8) return;
  for (const line of lines.slice(last + 1)) {
    if (!/^\p{Ll}+ |^cards$/u.test(line.counted?.rest ?? '')) continue;
    context.note('skipped', line.text, line.number);
    line.counted = null;
    line.isComment = true;
  }
}

/** The lines that give no count and are not plainly headings. */
export function bareOf(lines: readonly Line[]): Line[] {
  return lines.filter(
    (line) => !line.counted && !SUBTOTAL.test(line.text) && !/:$|^\[.*\]$/.test(line.text) && !line.isComment,
  );
}

function guessNumbers(lines: readonly Line[], context: ImportContext): void {
  followOtherLines(lines, context);
  dropCommentedOut(lines);
  const bare = bareOf(lines);
  const broken = bare.filter(({ text }) => /^(?:-\d+|\d+[.,]\d+)x? /.test(text));
  const counted = lines.filter((line) => line.counted);
  const [first] = broken;
  if (first && counted.length + broken.length > bare.length - broken.length)
    context.failAt(first.number, 'bad-list-count', excerpt(first.text.split(' ')[0] ?? ''));
  for (const line of broken) context.note('number-as-name', line.text, line.number);

  uncountNames(lines, bare);
  uncountNumbering(counted, context);
  if (counted.length === 0) countTrailingNumbers(lines, context);
  else if (counted.length < ENOUGH_LINES && counted.some((line) => line.counted)) countFalseSubtotals(lines, context);
}

/** Decides which of a list's numbers are counts, which one line alone cannot tell. `lines` has no comments. */
export function resolveCounts(lines: readonly Line[], context: ImportContext): void {
  const end = chosenEnd(context);
  if (end === undefined) guessNumbers(lines, context);
  else for (const line of lines) line.counted = countedAt(end, line);
  uncountHeadings(lines, context);
  dropFooter(lines, context);
}
