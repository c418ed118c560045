import type { ImportContext } from './import-context.ts';
import { type Counted, countedOf, tidyLine, withoutRemarks } from './list-line.ts';
import { fold } from './vocabulary.ts';

/** A line of a list that is not blank. */
export interface Line {
  number: number;
  text: string;
  counted: Counted | null;
  isComment: boolean;
  /** The pile outside the total that the line itself puts its cards in. */
  aside: string | undefined;
  /** It is the first line, or follows a blank one. */
  startsBlock: boolean;
  isUnderlined: boolean;
  /** What follows its last wide gap or `--`, or else all of it. */
  tail: string;
}

const LINE_LENGTH = 1000;
const COMMENT = /^(?:#(?!\d)|\/\/|;|--|==|\*{3}|!(?=side))/i;
const RULE = /^\s*([-=_~*¯‾─━═])\1{2,}\s*$/;
const GAP = /\s{3,}|\t| {2}(?=\d)| -- /;
const SIDE_MARK = /^SB: ?|^sideboard: (?=\d+x? \p{L})/iu;
/** A category after a card, as in `1x Name [Maybeboard{noDeck}]`. */
const ASIDE_CATEGORY = / \[(?:(sideboard|maybeboard)\b|([^[\]{},]+)\{noDeck\})[^[\]]*\]/i;
/** What deck builders write about a deck, among its cards. */
const PROPERTY =
  /^(?:about$|\[(?:metadata|general)\]$|(?:deck ?)?(?:name|title|author|format|description) ?[:=]|layout (?:main|side)|https?:\/\/|deck buil[dt] .*https?:\/\/|cards up to )/i;
/** A deck code, which repeats the whole deck for its own game to import. */
const DECK_CODE = /^[A-Za-z\d+/]{40,}={0,2}$/;
/** How a heading says how many cards are under it. */
export const SUBTOTAL = /(?:(?::| -) ?\d+|\(\d+[^()]*\))$/;

export function toLines(text: string, context: ImportContext): Line[] {
  const all = text.split('\n');
  const properties = new Set<string>();
  let isInProperties = false;
  return all.flatMap((raw, at): Line[] => {
    if (raw.length > LINE_LENGTH) context.failAt(at + 1, 'long-line', LINE_LENGTH);
    // Some games export their cards as comments above a code: `# 2x (1) Name`.
    const tidy = tidyLine(raw.replace(/^# (\d+x) \(\d+\)/, '$1'));
    if (/^\[.*\]$|^\d/.test(tidy)) isInProperties = /^\[(?:metadata|general)\]$/i.test(tidy);
    if (!/[\p{L}\p{N}\p{So}?]/u.test(tidy) || RULE.test(tidy)) return [];
    const property = PROPERTY.exec(tidy)?.[0].toLowerCase();
    // A deck has one name. A second such line may well be a card.
    if (property && properties.has(property)) context.note('skipped', tidy, at + 1);
    if (property) properties.add(property);
    const isName = /^name /i.test(tidy) && /^about\s*$/i.test(all[at - 1] ?? '');
    const isComment = COMMENT.test(tidy) || DECK_CODE.test(tidy) || isInProperties || isName || property !== undefined;
    const category = ASIDE_CATEGORY.exec(tidy);
    const unmarked = tidy.replace(SIDE_MARK, '').replace(/^commander: (?=\p{L})/iu, '');
    // On a line with no count, `--` is as likely the dash of a sentence.
    const [undashed = ''] = unmarked.split(' -- ', 1);
    const card = (countedOf(undashed) ? undashed : unmarked).replace(/ \/\/ \p{Ll}.*$/u, '');
    if (!isComment && card !== unmarked) context.note('comment', unmarked.slice(card.length + 1), at + 1);
    const text = isComment ? tidy : withoutRemarks(card);
    return [
      {
        number: at + 1,
        text,
        counted: isComment ? null : countedOf(text),
        isComment,
        aside: SIDE_MARK.test(tidy) ? context.say('deckPart.sideboard') : (category?.[1] ?? category?.[2]),
        startsBlock: !all[at - 1]?.trim(),
        isUnderlined: RULE.test(all[at + 1] ?? ''),
        tail: tidyLine(raw.trim().split(GAP).at(-1) ?? ''),
      },
    ];
  });
}

/** A heading's words, without its decoration and its count: `Sideboard` from `// Sideboard (15):`. */
export function titleOf({ text }: Line): string {
  return text
    .replace(/^[^\p{L}]+/u, '')
    .replace(/\d+ ?(?:cards?|[장枚])/i, '')
    .replace(/(?<=\p{L})[^\p{L}]+$/u, '');
}

export function wordOf(line: Line): string {
  return fold(titleOf(line));
}

/** Each line that `leads`, with the lines from there to the next. */
export function sections(lines: readonly Line[], leads: (line: Line) => boolean): [Line, Line[]][] {
  const found: [Line, Line[]][] = [];
  for (const line of lines) {
    if (leads(line)) found.push([line, []]);
    else found.at(-1)?.[1].push(line);
  }
  return found;
}

export function cardsIn(lines: readonly Line[]): number {
  return lines.reduce((sum, line) => sum + (line.counted?.count ?? 0), 0);
}
