import { DECK_LIMITS } from '../../schema/decks.ts';
import { assignRoles, type Column, type Roles, toColumns } from './columns.ts';
import { isBlank, isNumber, parseCount, share } from './count.ts';
import { DeckBuilder, type DeckPile, type Face } from './deck.ts';
import { type PictureIndex, stemOf } from './files.ts';
import { filled, findKnownHeader, type Row, stacked, standsOut, turnedUpright, usualWidth } from './header.ts';
import { excerpt, type ImportContext } from './import-context.ts';
import { pileFinder } from './pile-columns.ts';
import { ASIDE_HEADINGS, fold, foldHeader, MAIN_HEADINGS, TOTALS } from './vocabulary.ts';

/** Sheets that a game's code reads often give each column's type under its header. */
const TYPE_NAME = /^(?:u?int(?:eger|32|64)?|long|float|double|number|str(?:ing)?|bool(?:ean)?|enum)(?:\[\])?$/i;

function cellOf(row: Row, column: Column | undefined): string {
  return (column && row.cells[column.at]) ?? '';
}

function splitAtHeader(rows: readonly Row[], context: ImportContext): { header?: Row; body: Row[] } {
  const { headerLine } = context.choices;
  if (headerLine !== undefined) {
    const header = headerLine === 0 ? undefined : rows.find(({ line }) => line >= headerLine);
    return { header, body: rows.filter(({ line }) => line > (header?.line ?? 0)) };
  }
  let header = findKnownHeader(rows);
  const start = header
    ? rows.indexOf(header)
    : rows.findIndex((row) => filled(row).length >= Math.min(usualWidth(rows), 2));
  for (const row of rows.slice(0, start)) context.note('title', filled(row).join(' '), row.line);
  const [first, ...rest] = rows.slice(start);
  if (!header && first && standsOut(first, rest)) {
    header = first;
    context.warn('guessed-header', first.line);
  } else if (header && filled(header).length === 1) context.warn('guessed-header', header.line);
  if (!header) context.warn('no-header');
  return { header, body: header ? rest : rows.slice(start) };
}

function faceOf(
  row: Row,
  roles: Roles,
  others: readonly Column[],
  pictureIndex: PictureIndex,
  context: ImportContext,
): Face {
  const [text, suit, rank, id, reference] = [roles.text, roles.suit, roles.rank, roles.id, roles.picture].map(
    (column) => cellOf(row, column),
  );
  const given = roles.name ? cellOf(row, roles.name) : `${rank} ${suit}`.trim();
  const name = given || excerpt(text ?? '') || stemOf(reference ?? '');
  if (!given && name) context.note('unnamed', name, row.line);
  const picture = reference && !isBlank(reference) ? pictureIndex.find(reference) : pictureIndex.match(name);
  const back = pictureIndex.find(cellOf(row, roles.back));
  const [backName = '', backText] = [roles.backName, roles.backText].map((column) => cellOf(row, column));
  // A back with words of its own is a second face, which no closed card may show.
  const reverse =
    backName || backText ? { otherFace: { name: backName || name, text: backText, picture: back } } : back && { back };
  const fields = others.flatMap((column): [string, string | number][] => {
    const cell = cellOf(row, column).slice(0, DECK_LIMITS.textLength);
    const value = String(Number(cell)) === cell && isNumber(cell) ? Number(cell) : cell;
    return cell === '' ? [] : [[excerpt(column.header) || String(column.at + 1), value]];
  });
  return {
    name,
    text,
    ...(id && { id }),
    ...(suit && { suit: excerpt(suit) }),
    ...(rank && { rank: excerpt(rank) }),
    ...(picture && { picture }),
    ...reverse,
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
  };
}

function countOf(row: Row, column: Column | undefined, name: string, context: ImportContext): number {
  const cell = cellOf(row, column);
  if (!column) return 1;
  if (!isBlank(cell)) return parseCount(cell) ?? context.failAt(row.line, 'bad-count', excerpt(cell), column.label);
  if (cell === '') context.note('blank-count', name, row.line);
  else context.note('no-count', `${excerpt(name, 28)}: ${cell}`, row.line);
  return 1;
}

/** Reads the rows of a CSV file or a workbook's sheet: one row, one kind of card. */
export function readSpreadsheet(
  given: readonly Row[],
  name: string,
  pictureIndex: PictureIndex,
  context: ImportContext,
): DeckPile[] {
  context.findings.format = 'spreadsheet';
  if ((given.at(-1)?.line ?? 0) > DECK_LIMITS.lines) context.fail('too-many-lines', DECK_LIMITS.lines);
  const turned = context.choices.headerLine === undefined ? turnedUpright(given) : null;
  if (turned) context.warn('turned');
  const rows = turned ?? given;
  const tooWide = rows.find(({ cells }) => cells.length > DECK_LIMITS.columns);
  if (tooWide) context.failAt(tooWide.line, 'too-many-columns', DECK_LIMITS.columns);
  const split = splitAtHeader(rows, context);
  const joined = split.header && stacked(split.header, split.body);
  if (joined) context.warn('side-by-side');
  const { header, body: below } = joined ?? split;
  context.findings.headerLine = header?.line ?? 0;
  const headerText = header?.cells.join('\t');
  const isComment = ({ cells }: Row): boolean => /^(?:# |\/\/)/.test(cells[0] ?? '');
  const hasComments = share(below, isComment) < 0.9;
  const isRemark = (row: Row, at: number): boolean =>
    (hasComments && isComment(row)) ||
    (at < 2 && row.cells.length > 1 && share(filled(row), (cell) => TYPE_NAME.test(cell)) > 0.6);
  const body = below.filter((row, at) => {
    if (isRemark(row, at) && !ASIDE_HEADINGS.has(foldHeader(row.cells.join('')))) {
      context.note('skipped', filled(row).join(' '), row.line);
      return false;
    }
    return row.cells.length < 2 || row.cells.join('\t') !== headerText;
  });
  return readRows({ header, body }, name, pictureIndex, context);
}

/** Reads rows whose header is settled, from a sheet or from any other file that lists cards with their values. */
export function readRows(
  { header, body }: { header?: Row; body: readonly Row[] },
  name: string,
  pictureIndex: PictureIndex,
  context: ImportContext,
): DeckPile[] {
  const columns = toColumns(header, body);
  const roles = assignRoles(columns, body.length, pictureIndex, context);
  const others = columns.filter((column) => !Object.values(roles).includes(column));

  // A column that was filled down with one value, headings and all, does not make a heading a card.
  const filledDown = new Set(
    others.filter(({ values }) => values.length === body.length && new Set(values).size === 1).map(({ at }) => at),
  );
  const ownCells = ({ cells }: Row): string[] => cells.filter((cell, at) => cell !== '' && !filledDown.has(at));
  // A name alone on its row is a heading only where cards fill their rows, and always give their counts.
  const full = body.filter((row) => ownCells(row).length > 1);
  const hasHeadings =
    usualWidth(body) - filledDown.size > 2 && share(full, (row) => cellOf(row, roles.count) !== '') > 0.95;
  const deck = new DeckBuilder(context);
  const pileOf = pileFinder(others, deck);
  let pile = deck.pile(name);
  let sum = 0;

  for (const [at, row] of body.entries()) {
    const [first = '', ...more] = ownCells(row);
    const isAlone = more.length === 0 && columns.length > 1 && !isNumber(first);
    const isAside = ASIDE_HEADINGS.has(foldHeader(first));
    const next = body[at + 1];
    const leadsCards = next !== undefined && ownCells(next).length > 1;
    const stated = parseCount(cellOf(row, roles.count));
    const isTotal =
      filled(row).some((cell) => TOTALS.has(fold(cell))) &&
      (stated === sum ||
        (more.every((cell) => isNumber(cell) || cell.startsWith('=')) &&
          (at === body.length - 1 || (stated ?? 0) > 20)));
    const isRemark = isTotal || (isAlone && !isAside && (first.startsWith('#') || (hasHeadings && !leadsCards)));
    const isHeading = isAlone && (hasHeadings || isAside || MAIN_HEADINGS.has(fold(first)));
    const choice = row.line === 0 ? 'card' : context.choices.lines?.[row.line];
    const kind = choice ?? (isRemark || isHeading ? 'heading' : 'card');
    if (row.line > 0) context.readAs(kind, row.line, filled(row).join(' '));
    if (kind === 'heading' && (choice ? !isAlone : isRemark)) {
      if (!choice) context.note('skipped', filled(row).join(' '), row.line);
    } else if (kind === 'heading') {
      if (!choice) context.note('heading', first, row.line);
      pile = deck.pile(first, isAside);
    } else {
      const face = faceOf(row, roles, others, pictureIndex, context);
      if (face.name === '') {
        context.note('skipped', filled(row).join(' '), row.line);
        continue;
      }
      if (header && row.cells.length > header.cells.length) context.note('extra-cells', face.name, row.line);
      const target = pileOf(row) ?? pile;
      const count = countOf(row, roles.count, face.name, context);
      // JSON and XML give a card's copies by repeating its record.
      deck.add(target, face, count, row.line > 0 ? { line: row.line } : { identity: JSON.stringify(row.cells) });
      sum += count;
    }
  }
  return deck.piles;
}
