// What blank lines, capitals and underlining say about a list.
import { share } from './count.ts';
import type { ImportContext } from './import-context.ts';
import { plainAfter } from './list-line.ts';
import { cardsIn, type Line, SUBTOTAL, sections, titleOf, wordOf } from './list-lines.ts';
import { isHeadingWord } from './vocabulary.ts';

const MOST_TITLE_LINES = 6;

function toBlocks(lines: readonly Line[]): Line[][] {
  return sections(lines, (line) => line.startsBlock || line === lines[0]).map((section) => section.flat());
}

const isInCapitals = (line: Line): boolean => /^\p{Lu}[\p{Lu} &/,'-]{2,}$/u.test(titleOf(line));
const isBare = (line: Line): boolean => !line.counted && (SUBTOTAL.test(line.text) || !/\d/.test(line.text));

/** The lines that look like headings, which is all that tells them from cards where single cards give no count. */
function headingsOf(lines: readonly Line[]): Set<Line> {
  const hasCounts = lines.some(({ counted }) => counted);
  const blocks = toBlocks(lines).filter((block) => block.length > 1);
  const leaders = blocks.flatMap(([first]) => (first && isBare(first) ? [first] : []));
  const sums = (line: Line, under: Line[]): boolean =>
    plainAfter(line.text)?.count === under.reduce((sum, { counted }) => sum + (counted?.count ?? 1), 0);
  const subtotals = blocks.flatMap(([first, ...under]) =>
    first && isBare(first) && sums(first, under) ? [first] : [],
  );
  const others = lines.filter((line) => !line.startsBlock);
  const capitals =
    share(others, isInCapitals) < 0.4 ? lines.slice(0, -1).filter((line) => isBare(line) && isInCapitals(line)) : [];
  const leading = capitals.filter((line) => line.startsBlock || line === lines[1]);
  // Without blank lines or a second of its sort, a word in capitals is as likely a card.
  const capitalised = leading.length > 1 || !hasCounts ? leading : capitals;
  const styled = [
    ...lines.filter((line) => !line.counted && line.isUnderlined && line.startsBlock),
    ...(capitalised.length > 1 ? capitalised : []),
  ];
  const allLead = styled.length === 0 && leaders.length === blocks.length && leaders.length > 2;
  return new Set([
    ...styled,
    ...(hasCounts
      ? [
          ...subtotals,
          ...leaders.filter((line) => allLead || (isHeadingWord(wordOf(line)) && !SUBTOTAL.test(line.text))),
        ]
      : []),
  ]);
}

/** Takes the headings out of a list, with the title above them, and tells whether it had any. */
export function markHeadings(lines: readonly Line[], context: ImportContext): boolean {
  const headings = headingsOf(lines);
  const start = lines.findIndex((line) => headings.has(line));
  const above = start < 0 ? [] : lines.slice(0, start);
  // Where even single cards are written `1x Name`, a title may be long, and have a line like `10 players`.
  const marksSingles = lines.some(({ counted }) => counted?.isMarked && counted.count === 1);
  const isProse = marksSingles && share(above, ({ counted }) => counted !== null) < 0.5;
  const isShort = headings.size > 1 && above.length <= MOST_TITLE_LINES;
  const isTitle = above.every(
    ({ counted }) => !counted?.isMarked && (isProse || (isShort && (!counted || counted.count > 99))),
  );
  for (const line of [...(isTitle ? above : []), ...headings]) {
    if (!isHeadingWord(wordOf(line))) context.note(headings.has(line) ? 'heading' : 'title', line.text, line.number);
    line.isComment = true;
    line.counted = null;
  }
  return headings.size > 0;
}

/** Some programs mark a sideboard by nothing but a blank line, after the deck or before it. */
export function markUnheadedSideboard(lines: readonly Line[], context: ImportContext): void {
  const [first = [], second = [], ...more] = toBlocks(lines).filter((block) => cardsIn(block) > 0);
  const [main, side] = cardsIn(second) === 60 && cardsIn(first) > 2 ? [second, first] : [first, second];
  const hasHeadings = [...first.slice(1), ...second].some((line) => !line.counted || line.aside);
  const isCommander = cardsIn(main) + cardsIn(side) === 100 && cardsIn(side) <= 2;
  if (!side[0] || more.length > 0 || hasHeadings || isCommander || cardsIn(side) > 15) return;
  if (cardsIn(main) < 60 && cardsIn(main) !== 40) return;
  context.warn('side-block', side[0].number);
  for (const line of side) line.aside = context.say('deckPart.sideboard');
}
