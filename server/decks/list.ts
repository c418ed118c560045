import { share } from './count.ts';
import { DeckBuilder, type DeckPile } from './deck.ts';
import type { PictureIndex } from './files.ts';
import { isKnown } from './header.ts';
import type { ImportContext } from './import-context.ts';
import { chosenEnd, usualEnd } from './list-ends.ts';
import { markHeadings, markUnheadedSideboard } from './list-layout.ts';
import { BARE_PRINTING, countedOf, plainAfter, splitPrinting } from './list-line.ts';
import { cardsIn, type Line, SUBTOTAL, titleOf, toLines } from './list-lines.ts';
import { bareOf, ENOUGH_LINES, falseSubtotals, resolveCounts } from './list-numbers.ts';
import {
  ASIDE_HEADINGS,
  fold,
  GROUP_HEADINGS,
  HEADERS,
  MAIN_HEADINGS,
  PILE_HEADINGS,
  TOTALS,
  WEAK_ASIDE_HEADINGS,
} from './vocabulary.ts';

/** Columns that only spaces separate are a list under a line like `Name Count`. */
function dropHeader([first]: readonly Line[], context: ImportContext): void {
  const words = first?.text.split(' ') ?? [];
  if (!first || !words.every(isKnown) || !words.some((word) => HEADERS.count.has(fold(word))) || words.length < 2)
    return;
  first.isComment = true;
  context.warn('guessed-header', first.number);
}

/** Takes the printing off a card's name, with a warning unless a collector's number makes it plain. */
function printingOf(
  line: Line,
  manner: { isBare: boolean; isUsual: boolean },
  context: ImportContext,
): { name: string; set?: string } {
  const text = line.counted?.rest ?? line.text;
  const printing = splitPrinting(text, manner.isBare);
  const { set } = printing;
  if (set === undefined || /[)\]] \S*\d|[#:]\d/.test(set)) return printing;
  // Where few cards have a set, `(EX)` distinguishes a card from another of the same name.
  if (!manner.isUsual && /^.[A-Z]{2}.$/.test(set)) return { name: text };
  context.note('set-code', line.text, line.number);
  return printing;
}

/** Reads a list with one kind of card on each line. */
export function readList(text: string, name: string, pictureIndex: PictureIndex, context: ImportContext): DeckPile[] {
  context.findings.format = 'list';
  const lines = toLines(text, context);
  dropHeader(lines, context);
  const uncommented = (): Line[] => lines.filter((line) => !line.isComment);
  const hasHeadings = markHeadings(uncommented(), context);
  resolveCounts(uncommented(), context);
  markUnheadedSideboard(lines, context);
  const written = uncommented();
  const counted = written.flatMap((line) => line.counted ?? []);
  const isCountedList = counted.length > 0 && counted.length >= bareOf(written).length;
  const hasBarePrintings = share(counted, ({ rest }) => BARE_PRINTING.test(rest)) > 0.5;
  const printings = {
    isBare: hasBarePrintings,
    isUsual: share(counted, ({ rest }) => splitPrinting(rest, hasBarePrintings).set !== undefined) > 0.5,
  };
  const end = chosenEnd(context);
  if (written.some(({ text }) => /\d/.test(text)))
    context.findings.listCount = end === undefined ? (usualEnd(written) ?? counted[0]?.end ?? null) : end;
  const unsummed = new Set(falseSubtotals(written));
  // Where every card gives its count, a line that gives none above them is a heading.
  const alwaysCounts =
    counted.length >= ENOUGH_LINES &&
    (!hasHeadings || counted.some(({ count }) => count === 1)) &&
    written.every((line, at) => line.counted || line.startsBlock || !written[at - 1]?.counted);

  const deck = new DeckBuilder(context);
  const main = deck.pile(name);
  const marked = new Map<string, DeckPile>();
  const allCards = cardsIn(written);
  let pile = main;

  const readHeading = (line: Line, next: Line | undefined): boolean => {
    const title = titleOf(line);
    const word = fold(title);
    // With no count under it, a bare word like "Trap" is a card.
    const isBare = title === line.text && !line.isComment;
    const isSure = isBare
      ? isCountedList && next !== undefined
      : isCountedList || line.isComment || line.text.endsWith(':');
    const couldBeCard = isBare ? !line.startsBlock || !next?.counted : unsummed.has(line) && !line.startsBlock;
    if (MAIN_HEADINGS.has(word)) {
      const changesNothing = pile === main && !line.isComment;
      if (changesNothing && isBare && !isSure && main.counts.size > 0) return false;
      if (changesNothing && (couldBeCard || (!isCountedList && /\d/.test(line.text))))
        context.note('heading', line.text, line.number);
      pile = main;
    } else if (ASIDE_HEADINGS.has(word) || (isSure && WEAK_ASIDE_HEADINGS.has(word))) pile = deck.pile(title, true);
    else if (isSure && PILE_HEADINGS.has(word)) pile = deck.pile(title);
    else if (line.isComment) {
      if (/^#[\p{L}\d]/u.test(line.text)) context.note('comment', line.text, line.number);
    } else if (isSure && TOTALS.has(word)) {
      if (isBare) context.note('skipped', line.text, line.number);
    } else if (isSure && GROUP_HEADINGS.has(word)) {
      if (couldBeCard || unsummed.has(line)) context.note('heading', line.text, line.number);
    } else if (/:$|^\[.*\]$|^【.*】$/.test(line.text) || (isCountedList && SUBTOTAL.test(line.text))) {
      context.note('heading', line.text, line.number);
    } else if (
      isCountedList &&
      next &&
      ((alwaysCounts && (!hasHeadings || next.counted)) ||
        (line === written[0] && (!hasHeadings || line.startsBlock) && (next.startsBlock || next.isComment)))
    ) {
      context.note(line === written[0] ? 'title' : 'heading', line.text, line.number);
    } else return false;
    return true;
  };

  const isCard = (line: Line, next: Line | undefined): boolean => {
    if (!line.counted) return !readHeading(line, next);
    const word = fold(line.counted.rest);
    const isTotal = TOTALS.has(word) || (word === 'cards' && line.counted.count === allCards / 2);
    if (isTotal) context.note('skipped', line.text, line.number);
    return !isTotal;
  };

  for (const [at, line] of lines.entries()) {
    // A commander's short section ends at the blank line, with or without a heading for the rest.
    if (line.startsBlock && pile.counts.size > 0 && main.counts.size === 0) pile = main;
    const choice = context.choices.lines?.[line.number];
    if (choice === 'heading') readHeading({ ...line, isComment: true }, undefined);
    if (choice === 'card' && line.isComment) line.counted = countedOf(line.text);
    const kind = choice ?? (isCard(line, lines[at + 1]) ? 'card' : 'heading');
    context.readAs(kind, line.number, line.text);
    if (kind === 'heading') continue;
    if (!choice && !line.counted && counted.length > 0) context.note('bare-name', line.text, line.number);
    if (end === undefined && !line.counted && (/^\d+:? |[:(] ?\d+\)?$/.test(line.text) || plainAfter(line.text)))
      context.note('number-as-name', line.text, line.number);
    if (end === undefined && line.counted && !line.counted.isMarked && !isCountedList)
      context.note('number-as-count', line.text, line.number);
    const { name: card, set } = printingOf(line, printings, context);
    if (card.endsWith(` ${line.tail}`)) context.note('in-name', card, line.number);
    const picture = pictureIndex.match(card);
    if (line.aside && !marked.has(line.aside)) marked.set(line.aside, deck.pile(line.aside, true));
    deck.add(
      marked.get(line.aside ?? '') ?? pile,
      { name: card, ...(set && { fields: { set } }), ...(picture && { picture }) },
      line.counted?.count ?? 1,
      { line: line.number, identity: `${card}\n${set}` },
    );
  }
  return deck.piles;
}
