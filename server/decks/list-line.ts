import type { ListEnd } from '../../schema/decks.ts';

/** A line of a list that gives a count. `isMarked` is false for a plain number, which could be part of a name. */
export interface Counted {
  count: number;
  rest: string;
  isMarked: boolean;
  end: ListEnd;
}

const MARKED_BEFORE =
  /^(?:(\d+) ?[x×*](?: |(?=[^\x20-\x7e]))|(\d+)[x×](?=\p{Lu})|[x×](\d+) |(\d+)(?:[장枚张張] ?|[명개人] ))(.+)$/u;
const MARKED_AFTER =
  /^(.+?)(?:(?: \(?[x*]|(?<=[^\x20-\x7e])[x*]| ?\(?×) ?(\d+)[장枚]?\)?| \(?(\d+)x\)?|(?<!\d)(?: ?[:-])? ?\(?(\d+)[장개명枚张張人]\)?)$/iu;
const PLAIN_BEFORE = /^(?:(\d+):?|\[(\d{1,2})\]|\((\d{1,2})\)) (?:[-–:|] )?(.+)$/;
const PLAIN_AFTER = /^(.*?[^\s:=-])(?: ?[:=] ?| - | | ?\()(\d{1,2})\)?$/;

/** Single spaces, ASCII digits at either end, and no bullet or number of a list. */
export function tidyLine(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[０-９]{1,9}ｘ?|(?:[ ｘx＊×][０-９]{1,9}|[０-９]{1,9}[枚人])$/g, (wide) => wide.normalize('NFKC'))
    .replace(/^(?:[-*•] |・|\d+[.)] )/, '');
}

/** Reads `4 Name` and `4x Name`. */
export function countedBefore(line: string): Counted | null {
  const marked = MARKED_BEFORE.exec(line.replace(/^(\d+ ?)X /, '$1x '));
  if (marked)
    return { count: Number(marked.slice(1, 5).join('')), rest: marked[5] ?? '', isMarked: true, end: 'before' };
  const [, plain, squared, rounded, rest = ''] = PLAIN_BEFORE.exec(line) ?? [];
  const digits = plain ?? squared ?? rounded;
  // "10 of Clubs" is one card.
  return digits === undefined || /^(?:(?:of|de|di) |[♠♥♦♣]$)/i.test(rest)
    ? null
    : { count: Number(digits), rest, isMarked: false, end: 'before' };
}

/** Reads `Name x4`. */
export function markedAfter(line: string): Counted | null {
  const marked = MARKED_AFTER.exec(line);
  return marked && { count: Number(marked.slice(2).join('')), rest: marked[1] ?? '', isMarked: true, end: 'after' };
}

/** Reads `Name 4`, `Name: 4` and `Name (4)`, which only the rest of the list can show to be counts. */
export function plainAfter(line: string): Counted | null {
  const [, rest, digits] = PLAIN_AFTER.exec(line) ?? [];
  return rest === undefined ? null : { count: Number(digits), rest, isMarked: true, end: 'after' };
}

/** The count of a line taken alone: a marked one, or else a number at its start. */
export function countedOf(line: string): Counted | null {
  const before = countedBefore(line);
  return before?.isMarked ? before : (markedAfter(line) ?? before);
}

export function isCounted(line: string): boolean {
  return countedOf(tidyLine(line.slice(0, 200))) !== null;
}

/** Takes off what follows the card on its line: a comment, tags, a category, or a mark for foil or influence. */
export function withoutRemarks(line: string): string {
  return line
    .replace(/ (?:#(?!\d+\b)|\^[^^]*\^).*$/, '')
    .replace(/ \*[A-Z]{1,6}\*/gi, '')
    .replace(/ \[(?:(?:sideboard|maybeboard|commander)\b|[^[\]{}]+\{no)[^[\]]*\]$| [•●○]+$/i, '')
    .trim();
}

/** Ways to say which printing a card is. Each gives the name and the printing. */
const PRINTINGS = [
  /^(?<name>.+?) (?<set>\(\w+ #\d+\))$/,
  /^(?<name>.+?) (?<set>[([][\w-]{2,8}[)\]] [\w★†-]*\d[\w★†-]*)(?: [[(<].*)?$/,
  /^(?<name>.+?) (?<set>(?:<[^<>]*> )?[([][A-Z\d_]{2,6}(?::\w+)?[)\]])(?: [[(<].*)?$/,
  /^(?<name>.+?) (?<set>\([a-z\d]{3,5}\)) \[.*$/,
  /^(?<set>\[[\w:#]{0,12}\]) (?<name>.+)$/,
  /^(?<name>[^|]+?)\+?\|(?<set>\w{2,10}(?:\|.*)?)$/,
];

/** `Name SET 97`, `Name BT5-001` or `Name (Base Set 18)`, which only a whole list of such lines tells from a name. */
export const BARE_PRINTING =
  /^(?<name>.+?) (?<set>(?:(?=\d?[A-Z])[A-Z\d]{2,6}(?:-[A-Z]{1,4})?|[A-Z]{0,4}Energy) [A-Z]{0,4}\d{1,3}[a-z]?(?: PH)?|[A-Z]{1,4}\d{0,2}-[A-Z]{0,2}\d{2,3}|\(\p{Lu}[^()]* \d+\))$/u;

export function splitPrinting(text: string, hasBarePrintings: boolean): { name: string; set?: string } {
  for (const pattern of hasBarePrintings ? [...PRINTINGS, BARE_PRINTING] : PRINTINGS) {
    const { name, set } = pattern.exec(text)?.groups ?? {};
    if (name) return { name, set };
  }
  return { name: text };
}
