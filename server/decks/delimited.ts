import { CsvError, parse } from 'csv-parse/sync';
import { isNumber, share } from './count.ts';
import { looksLikePicture } from './files.ts';
import { filled, findKnownHeader, type Row, toRows } from './header.ts';
import type { ImportContext } from './import-context.ts';
import { isCounted } from './list-line.ts';

const SEPARATORS = ['\t', ';', ',', '|', '，', '^', '~', ':'];
const SHEET_ENDING = /\.[ct]sv$/i;
const SAMPLE_RECORDS = 100;
const SAMPLE_LENGTH = 50_000;

interface Parsed {
  records: Row[];
  /** The line of a cell whose quote is never closed. */
  openQuote?: number;
}

function parseRecords(text: string, delimiter: string, to?: number): Parsed {
  const records: Row[] = [];
  let ended = 0;
  let openQuote: number | undefined;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: delimiter !== '\t' && delimiter !== ' ',
      to,
      on_record: (cells, { lines }) => {
        const line = lines + 1 - cells.join('').split('\n').length;
        // A lenient parser lets a stray quote swallow the rows up to the next one, and leaves both in the cell.
        const swallows = (cell: string): boolean =>
          /^"[^"]*\n[^"]*"[^"\s]/.test(cell) && !text.includes(cell.replaceAll('"', '""'));
        if (openQuote === undefined && cells.some(swallows)) openQuote = line;
        records.push({ line, cells });
        ended = lines;
        return cells;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    openQuote ??= text.split('\n').findIndex((rest, at) => at >= ended && rest !== '') + 1;
  }
  return { records, openQuote };
}

/** How well a separator cuts the text into columns: above 1 with a header, 0 if it does not. */
function fitOf(text: string, separator: string): number {
  if (!text.includes(separator)) return 0;
  const records = parseRecords(text, separator, SAMPLE_RECORDS).records.filter(({ cells }) =>
    /\S/.test(cells.join('')),
  );
  const rows = toRows(records);
  const header = findKnownHeader(rows);
  const cut = records.filter(({ cells }) => cells.length > 1);
  const widths = cut.map(({ cells }) => cells.length);
  const evenness = Math.max(0, ...widths.map((width) => share(widths, (other) => other === width)));
  const reach = cut.length / Math.max(records.length, 1);
  const isUsual = SEPARATORS.indexOf(separator) < 4;
  if (header && filled(header).length > 1 && (isUsual || evenness * reach > 0.8))
    return 1 + filled(header).length / 1000 + evenness * reach;
  return reach > 0.6 && isUsual ? evenness * reach : 0;
}

const hasPictures = (rows: readonly Row[]): boolean => rows.some(({ cells }) => cells.some(looksLikePicture));

/** Takes out the tabs that only line the columns up: there every row has as many values, and the gaps vary. */
function unpadded(rows: Row[]): Row[] {
  const cut = rows.filter((row) => filled(row).length > 1);
  const isPadded =
    new Set(cut.map((row) => filled(row).length)).size === 1 && new Set(cut.map(({ cells }) => cells.length)).size > 1;
  return isPadded ? rows.map((row) => ({ ...row, cells: filled(row) })) : rows;
}

/** Whether lines that a separator cuts evenly are still a list, like `1 Ann, Queen of Cups`. */
function readsAsList(text: string, separator: string, name: string): boolean {
  const rows = toRows(parseRecords(text, separator, SAMPLE_RECORDS).records);
  const cut = rows.filter(({ cells }) => cells.length > 1);
  // `4 Name|SET|1`, and `3x Name` with tabs that line up what follows.
  const leadsWithCount = ({ cells: [first = ''] }: Row): boolean => isCounted(first) || /^\d+x$/i.test(first);
  if (/[\t|]/.test(separator) && !SHEET_ENDING.test(name) && share(cut, leadsWithCount) > 0.8 && !hasPictures(cut))
    return true;
  if (separator === '\t') {
    const isSerial = cut.length > 2 && cut.every(({ cells }, at) => Number(cells[0]) - at === Number(cut[0]?.cells[0]));
    const arePairs = cut.every((row) => filled(row).length === 2 && /^\d\d?x?$/.test(row.cells[0] ?? ''));
    return arePairs && !isSerial && !SHEET_ENDING.test(name);
  }
  const hasValues = share(rows, ({ cells }) => cells.some((cell) => isNumber(cell) || looksLikePicture(cell))) > 0.5;
  const lines = text.split('\n', SAMPLE_RECORDS).filter((line) => line.includes(separator));
  const isProse = separator === ',' && lines.every((line) => !/,(?! )|^"/.test(line));
  return !hasValues && (isProse || share(lines, isCounted) > 0.8);
}

function guessSeparator(text: string, name: string, context: ImportContext): string | null {
  const fits = SEPARATORS.map((separator) => fitOf(text, separator));
  const best = Math.max(...fits);
  const separator = SEPARATORS[fits.indexOf(best)] ?? ',';
  if (best > 1) return separator;
  const lines = text.split('\n', SAMPLE_RECORDS).filter((line) => line.trim() !== '');
  if (best > 0) {
    if (!readsAsList(text, separator, name)) return separator;
    // One line of `2 Wolf, 1 Seer` is in doubt; many lines that each begin with a count are not.
    if (separator !== '\t' && (lines.length < 2 || share(lines, isCounted) <= 0.5)) context.warn('as-list', separator);
    return null;
  }
  // One column has nothing to separate, but it may have a header or quotes.
  if (share(lines, isCounted) > 0.5) return null;
  const usual = /,$/m.test(text) ? ',' : '\t';
  const hasHeader = findKnownHeader(toRows(parseRecords(text, usual, SAMPLE_RECORDS).records)) !== undefined;
  return hasHeader || (SHEET_ENDING.test(name) && /^"|,$/m.test(text)) ? usual : null;
}

/** The rows of a text that is in columns, or null if it is a list. */
export function readDelimited(whole: string, name: string, context: ImportContext): Row[] | null {
  // Excel's own way to name the separator. Its line is left blank, so that the others keep their numbers.
  const hint = /^"?sep=(.)[^\n]*/i.exec(whole);
  const text = whole.slice(hint?.[0].length ?? 0);
  const { separator = hint?.[1] ?? guessSeparator(text.slice(0, SAMPLE_LENGTH), name, context) } = context.choices;
  context.findings.separator = separator;
  if (separator === null) return null;
  const { records, openQuote } = parseRecords(text, separator);
  if (openQuote !== undefined) context.failAt(openQuote, 'open-quote');
  return separator === '\t' && !SHEET_ENDING.test(name) ? unpadded(toRows(records)) : toRows(records);
}
