import { ROLES, type Role } from '../../schema/decks.ts';
import { isBlank, isNumber, parseCount, share } from './count.ts';
import { looksLikePicture, type PictureIndex } from './files.ts';
import { isKnown, type Row } from './header.ts';
import { excerpt, type ImportContext } from './import-context.ts';
import { COUNT_COMPANIONS, fold, HEADERS, placeOf } from './vocabulary.ts';

export interface Column {
  at: number;
  header: string;
  /** What a message calls it. */
  label: string;
  /** Its cells that are not blank. */
  values: string[];
}

/** Headers that give the rank only where nothing else names the card. */
const RANK_OR_NOT = /^(face|value|number)$/i;

export type Roles = Partial<Record<Role | 'back' | 'backName' | 'backText' | 'suit' | 'rank' | 'id', Column>>;

export function toColumns(header: Row | undefined, rows: readonly Row[]): Column[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), header?.cells.length ?? 0);
  // A heading alone on its row says nothing of what the first column holds.
  const full = rows.filter(({ cells }) => cells.length > 1);
  const cards = full.length > rows.length / 2 ? full : rows;
  return Array.from({ length: width }, (_, at) => {
    const values = cards.map((row) => row.cells[at] ?? '').filter((cell) => !isBlank(cell));
    const title = header?.cells[at] ?? '';
    return { at, header: title, label: excerpt(title) || `${at + 1}: ${excerpt(values[0] ?? '', 16)}`, values };
  });
}

function wordsOf({ header }: Column): string[] {
  return header
    .slice(0, 80)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/[^\p{L}\p{N}#]+/u)
    .map(fold)
    .filter((word) => word !== '');
}

/** The columns that have one of `headers`, the surest first. */
export function headed(columns: readonly Column[], headers: ReadonlyMap<string, number>): Column[] {
  const place = ({ header }: Column): number => placeOf(header, headers);
  return columns.filter((column) => place(column) < Infinity).sort((a, b) => place(a) - place(b));
}

/** One slip is forgiven even in a short column. */
function isNumeric({ values }: Column): boolean {
  const slips = values.filter((cell) => parseCount(cell) === null).length;
  return slips < values.length / 5 || (slips === 1 && values.length > 2);
}

const isLink = (cell: string): boolean => looksLikePicture(cell) || /^https?:\/\//i.test(cell);
const holdsLinks = ({ values }: Column): boolean => share(values, isLink) > 0.5;
const variety = ({ values }: Column): number => new Set(values).size;

/** Counts are small, and do not rise row by row as serial numbers do. */
function looksLikeCounts(column: Column, rows: number): boolean {
  if (!isNumeric(column) || column.values.length < rows / 2) return false;
  const counts = column.values.map((cell) => parseCount(cell) ?? 0);
  const rises = share([...counts.keys()].slice(1), (at) => counts[at] === (counts[at - 1] ?? 0) + 1);
  const isSerial = rises > 0.7 && (counts.length > 2 || (column.at === 0 && counts[0] === 1 && column.header !== ''));
  return !isSerial && counts.every((count) => count < 100) && share(counts, (count) => count === 0) < 0.4;
}

/** Under a header like "Number", counts are a handful, while ranks come equally often, once in each suit. */
function outweighsDoubt({ values }: Column): boolean {
  const uses = new Map<string, number>();
  for (const value of values) uses.set(value, (uses.get(value) ?? 0) + 1);
  const areRanks = uses.size > 2 && uses.size < values.length && new Set(uses.values()).size === 1;
  return !areRanks && share(values, (cell) => (parseCount(cell) ?? 0) <= 10) > 0.5;
}

function guessCount(
  columns: readonly Column[],
  rows: number,
  isUnderstood: boolean,
  context: ImportContext,
): Column | undefined {
  const mentions = columns.filter(
    (column) =>
      wordsOf(column).some((word) => HEADERS.count.has(word)) || /[매장개]수|수량|[枚個张]数|数量/.test(column.header),
  );
  const isPlain = (column: Column): boolean =>
    wordsOf(column).every((word) => HEADERS.count.has(word) || COUNT_COMPANIONS.has(word));
  const [sure, rival] = headed(columns, HEADERS.count);
  // An "Amount" of 200 may well be money, and one that only some cards have may be how much they heal.
  const mayBeStat = sure && fold(sure.header) === 'amount' && sure.values.length < rows;
  if (sure && !rival && !mayBeStat && share(sure.values, (cell) => (parseCount(cell) ?? 0) > 30) < 0.5) return sure;

  const numbers = columns.filter(
    (column) => wordsOf(column).some((word) => HEADERS.number.has(word)) && isNumeric(column),
  );
  // Beside a header that is understood, numbers under one that is not are more likely a cost or a strength.
  const unheaded = isUnderstood ? [] : columns;
  // So are several columns of small numbers, unless one leads the row.
  const likely = unheaded.filter((column) => looksLikeCounts(column, rows));
  const guess =
    sure ??
    mentions.find((column) => isNumeric(column) && (isPlain(column) || wordsOf(column).length === 1)) ??
    mentions.find(
      (column) => isNumeric(column) && wordsOf(column).some((word) => /^(quantity|qty|copies)$/.test(word)),
    ) ??
    numbers.find(
      (column) =>
        (isPlain(column) || wordsOf(column).length === 1) && looksLikeCounts(column, rows) && outweighsDoubt(column),
    ) ??
    likely.find((column) => likely.length < 3 || column.at === 0);
  const passedOver = mentions[0] ?? numbers[0] ?? unheaded.find(isNumeric);
  if (guess) context.warn('count-column', guess.label);
  else if (passedOver) context.warn('unused-count', passedOver.label);
  else context.warn('every-row');
  return guess;
}

/** Names are many, short and made of words. */
function nameLikeness(column: Column, rows: number): number {
  const isCode = (cell: string): boolean => isNumber(cell) || /^[a-z]{0,5}[-_]?\d[\w-]*$/i.test(cell) || isLink(cell);
  const words = 1.05 - share(column.values, isCode);
  const short = 1.5 - share(column.values, (cell) => cell.length > 40 || /[.。!]$/.test(cell));
  const isHinted = wordsOf(column).some((word) => HEADERS.name.has(word)) || /[名명]$|이름/.test(column.header);
  // Of two columns that are much alike, the name is the earlier.
  return (variety(column) / rows) * words * short * (isHinted ? 3 : 1) * 0.9 ** column.at;
}

/** A colour is a suit only among cards with no names, and only if it comes more than once. */
function findSuit(columns: readonly Column[], hasNames: boolean): Column | undefined {
  const colours = hasNames ? [] : headed(columns, HEADERS.colour);
  return headed(columns, HEADERS.suit)[0] ?? colours.find((column) => variety(column) < column.values.length);
}

function guessName(columns: readonly Column[], rows: number, context: ImportContext): Column | undefined {
  const candidates = headed(columns, HEADERS.name).filter((column) => !holdsLinks(column));
  // "Nombre" heads names in Spanish and counts in French; "Card" may head serial numbers.
  const sure =
    candidates.find((column) => !isNumeric(column)) ??
    candidates.find(({ header }) => /name|label|title/i.test(header));
  const hasTwin = candidates.some((column) => column !== sure && fold(column.header) === fold(sure?.header ?? ''));
  if (sure && hasTwin) context.warn('twin-header', sure.label, sure.at + 1);
  if (sure) return sure;
  // Then a card is named by both.
  if (findSuit(columns, false) && headed(columns, HEADERS.rank)[0]) return undefined;
  const likeness = columns.map((column) => nameLikeness(column, rows));
  const guess = columns[likeness.indexOf(Math.max(...likeness))];
  if (guess && holdsLinks(guess)) return undefined;
  if (guess && columns.length > 1) context.warn('name-column', guess.label);
  return guess;
}

/** A card's rules come before its flavour, under any header that mentions them, such as `Ability Text`. */
function guessText(columns: readonly Column[], context: ImportContext): Column | undefined {
  const [sure] = headed(columns, HEADERS.text);
  if (sure) return sure;
  const mentions = (column: Column, headers: ReadonlyMap<string, number>): boolean =>
    wordsOf(column).some((word) => headers.has(word.replace(/\d+$/, '')) || headers.has(word.slice(-2)));
  const longerThan = (length: number): Column[] =>
    columns.filter((column) => !holdsLinks(column) && share(column.values, (cell) => cell.length > length) > 0.5);
  const guess =
    longerThan(7).find((column) => mentions(column, HEADERS.text) && !mentions(column, HEADERS.flavour)) ??
    longerThan(3).find((column) => wordsOf(column).filter((word) => HEADERS.text.has(word)).length > 1) ??
    headed(columns, HEADERS.flavour)[0] ??
    longerThan(20)[0];
  if (guess) context.warn('text-column', guess.label);
  return guess;
}

function chosen(choice: string | number, columns: readonly Column[], context: ImportContext): Column {
  const column =
    typeof choice === 'number' ? columns[choice - 1] : columns.find(({ header }) => fold(header) === fold(choice));
  return column ?? context.fail('no-column', excerpt(String(choice)), columns.map(({ label }) => label).join(', '));
}

/** Gives each role to the column that was chosen for it, or else to the likeliest. */
export function assignRoles(
  columns: readonly Column[],
  rows: number,
  pictureIndex: PictureIndex,
  context: ImportContext,
): Roles {
  const roles: Roles = {};
  const choices = context.choices.columns ?? {};
  for (const role of ROLES) {
    const choice = choices[role];
    if (choice !== undefined && choice !== null) roles[role] = chosen(choice, columns, context);
  }
  const free = (): Column[] =>
    columns.filter((column) => column.values.length > 0 && !Object.values(roles).includes(column));
  const holdsPictures = (column: Column): boolean =>
    holdsLinks(column) || share(column.values, (cell) => pictureIndex.match(cell) !== undefined) > 0.5;

  roles.backName = headed(free(), HEADERS.backName)[0];
  roles.backText = headed(free(), HEADERS.backText)[0];
  if (choices.name === undefined) roles.name = guessName(free(), rows, context);
  roles.suit = findSuit(free(), roles.name !== undefined);
  if (roles.suit)
    roles.rank = headed(free(), HEADERS.rank).find(({ header }) => !roles.name || !RANK_OR_NOT.test(header));
  const isUnderstood = columns.some(({ header }) => isKnown(header));
  if (choices.count === undefined) roles.count = guessCount(free(), rows, isUnderstood, context);
  roles.back = headed(free(), HEADERS.back).find(holdsPictures);
  if (choices.picture === undefined) {
    roles.picture =
      headed(free(), HEADERS.picture).find(holdsPictures) ??
      free().find(({ values }) => share(values, looksLikePicture) > 0.5);
  }
  if (choices.text === undefined) roles.text = guessText(free(), context);
  roles.id = headed(free(), HEADERS.id)[0];

  const numberOf = (role: Role): number | null => (roles[role] ? roles[role].at + 1 : null);
  context.findings.columns = {
    labels: columns.map(({ label }) => label),
    roles: { name: numberOf('name'), count: numberOf('count'), text: numberOf('text'), picture: numberOf('picture') },
  };
  return roles;
}
