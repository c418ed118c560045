import { isNumber, parseCount, share } from './count.ts';
import { looksLikePicture } from './files.ts';
import { fold, foldHeader, HEADERS, headerWord } from './vocabulary.ts';

/** A row that is not blank. Its cells are trimmed, and the empty ones at its end are gone. */
export interface Row {
  /** 0 for a record of a JSON, YAML or XML file, which is always a card. */
  line: number;
  cells: string[];
  /** The part of the deck that a record is listed under. */
  section?: string;
}

const ROWS_ABOVE_HEADER = 20;
const SAMPLE_ROWS = 200;
/** A cell that is empty, or part of a line drawn under a header. */
const RULE = /^(?::?[-=]{3,}:?)?$/;

export function toRows(records: readonly { line: number; cells: readonly string[] }[]): Row[] {
  return records
    .map(({ line, cells }) => {
      const trimmed = cells.map((cell) => cell.trim());
      return { line, cells: trimmed.slice(0, trimmed.findLastIndex((cell) => cell !== '') + 1) };
    })
    .filter(({ cells }) => cells.some((cell) => !RULE.test(cell)));
}

export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

/** How many cells most rows fill. */
export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.slice(0, SAMPLE_ROWS).map((row) => filled(row).length);
  return widths.sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
}

export function isKnown(cell: string): boolean {
  const word = headerWord(cell);
  return Object.values(HEADERS).some((headers) => headers.has(foldHeader(cell)) || headers.has(word));
}

/** The row near the top that has the most of the usual headers. */
export function findKnownHeader(rows: readonly Row[]): Row | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = usualWidth(sample);
  const scores = sample.slice(0, ROWS_ABOVE_HEADER).map((row, at) => {
    const cells = filled(row);
    // A word that its column repeats, such as a card's type, is a value, unless the whole row is repeated.
    const others = sample
      .slice(at + 1)
      .filter((below) => below.cells.some((cell, column) => cell !== row.cells[column]));
    const known = row.cells.filter(
      (cell, column) => isKnown(cell) && share(others, (below) => below.cells[column] === cell) < 0.3,
    );
    if (cells.length === 1) {
      const headsCards = [HEADERS.name, HEADERS.text, HEADERS.picture].some((headers) =>
        headers.has(fold(known[0] ?? '')),
      );
      return width === 1 && at === 0 && headsCards ? 1 : 0;
    }
    const hasValues = cells.some((cell) => isNumber(cell) || looksLikePicture(cell));
    const followsCards = sample.slice(0, at).filter((above) => filled(above).length >= cells.length).length > 0;
    return (hasValues || followsCards) && known.length < 2 ? 0 : known.length;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? sample[scores.indexOf(best)] : undefined;
}

/** Whether `first` has words where the rows below it have numbers or pictures. */
export function standsOut(first: Row, below: readonly Row[]): boolean {
  const isValue = (cell: string): boolean => isNumber(cell) || parseCount(cell) !== null || looksLikePicture(cell);
  const recurs = (cell: string, column: number): boolean =>
    cell !== '' && below.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells[column] === cell).length > 1;
  // A header that is repeated is so as a whole. A value such as a card's type recurs alone.
  const repeated = first.cells.filter(recurs).length;
  if (first.cells.some(isValue) || (repeated > 0 && repeated < filled(first).length)) return false;
  return first.cells.some((cell, column) => {
    const values = below.slice(0, SAMPLE_ROWS).flatMap((row) => row.cells[column] || []);
    return cell !== '' && share(values, isValue) > 0.8;
  });
}

/** The rows of a sheet that has its headers down the first column and a card in each of the others, or null. */
export function turnedUpright(rows: readonly Row[]): Row[] | null {
  const [first] = rows;
  if (!first || rows.length > ROWS_ABOVE_HEADER || first.cells.slice(1).some(isKnown)) return null;
  const headers = rows.map(({ cells }) => fold(cells[0] ?? ''));
  const hasUsualHeaders =
    HEADERS.name.has(headers[0] ?? '') && headers.some((word) => HEADERS.count.has(word) || HEADERS.text.has(word));
  if (!hasUsualHeaders || first.cells.length < 3 || share(headers, isKnown) <= 0.5) return null;
  return toRows(first.cells.map((_, at) => ({ line: first.line, cells: rows.map(({ cells }) => cells[at] ?? '') })));
}

/** Tables that lie side by side under the same headers, as one table. Null if the header does not repeat so. */
export function stacked(header: Row, body: readonly Row[]): { header: Row; body: Row[] } | null {
  const words = header.cells.map(fold);
  const first = words.find((word) => word !== '');
  const starts = [...words.keys()].filter((at) => words[at] === first);
  const tables = starts.map((start, at) =>
    toRows([header, ...body].map(({ line, cells }) => ({ line, cells: cells.slice(start, starts[at + 1]) }))),
  );
  const [top] = tables[0] ?? [];
  const headings = new Set(tables.map(([row]) => row?.cells.map(fold).join('\t')));
  if (!top || tables.length < 2 || headings.size > 1 || filled(top).length < 2) return null;
  return { header: top, body: tables.flatMap((rows) => rows.slice(1)) };
}
