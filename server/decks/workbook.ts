import { zipSync } from 'fflate';
import { type Cell, type CellValue, parseCellRef, rangeRef, read, type Sheet } from 'hucre';
import { format } from 'numfmt';
import { DECK_LIMITS } from '../../schema/decks.ts';
import type { DeckFile } from './files.ts';
import { findKnownHeader, type Row, toRows } from './header.ts';
import { excerpt, type ImportContext } from './import-context.ts';

/** One row and one column past the limits, so that a sheet that is too large still shows it. */
const RANGE = rangeRef(0, 0, DECK_LIMITS.lines, DECK_LIMITS.columns);

function textOf(value: CellValue, cell: Cell | undefined): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  // A formula that was never worked out must not pass for a blank count, which is one card.
  if (value === null && cell?.formula) return `=${cell.formula}`;
  if (typeof value !== 'number' || !cell?.style?.numFmt) return String(value ?? '').replace(/\r\n?/g, '\n');
  // A format that only groups or rounds the digits says nothing that the number does not.
  const shown = format(cell.style.numFmt.slice(0, 255), value, {
    throws: false,
    invalid: String(value),
    nbsp: false,
  }).trim();
  return /^-?(?:[1-9][\d,]*|0)?(?:\.\d*)?$/.test(shown) ? String(value) : shown;
}

function rowsOf({ rows, cells }: Sheet): Row[] {
  return toRows(
    rows.map((values, row) => ({
      line: row + 1,
      cells: values.map((value, column) => textOf(value, cells?.get(`${row},${column}`))),
    })),
  );
}

/**
 * An ods file's cells without their styles and groups. The library fills out every empty cell that names a style, of
 * which a coloured column has a million, and it skips the rows that are grouped or that repeat on each printed page.
 */
function plainCells({ name, bytes }: DeckFile): Uint8Array {
  if (name !== 'content.xml') return bytes;
  const unstyled = Buffer.from(bytes).toString().replaceAll(' table:style-name=', ' table:unread=');
  return Buffer.from(unstyled.replace(/<\/?table:table-(?:header-rows|row-group|rows)\b[^<>]*>/g, ''));
}

/** Names the filled cells outside the range, of which the library says nothing. */
function noteFarCells({ bytes }: DeckFile, context: ImportContext): void {
  const xml = Buffer.from(bytes).toString();
  for (const [, reference = ''] of xml.matchAll(/<c r="([A-Z]+\d+)"[^<>]*><(?:v|is|f)\b/g)) {
    const { row, col } = parseCellRef(reference);
    if (row > DECK_LIMITS.lines || col > DECK_LIMITS.columns) context.note('far-cells', reference);
  }
}

/** The rows of one sheet of an xlsx or ods file, given the files inside it. */
export async function readSheet(parts: readonly DeckFile[], name: string, context: ImportContext): Promise<Row[]> {
  const xml = parts.filter((part) => /\.(xml|rels)$|^mimetype$/.test(part.name));
  const size = xml.reduce((sum, part) => sum + part.bytes.length, 0);
  context.limitBytes(name, size, DECK_LIMITS.saveBytes);
  // Zipped again, so that the library unzips only what has passed the limits.
  const checked = zipSync(Object.fromEntries(xml.map((part) => [part.name, plainCells(part)])), { level: 0 });
  const workbook = await read(checked, { readStyles: true, range: RANGE }).catch((error: unknown) =>
    context.damaged(name, error),
  );
  for (const part of xml) noteFarCells(part, context);
  const sheets = workbook.sheets
    .map((sheet) => ({ name: sheet.name, isHidden: sheet.hidden || sheet.veryHidden, rows: rowsOf(sheet) }))
    .filter(({ rows }) => rows.length > 0);
  const names = sheets.map((sheet) => sheet.name);
  const visible = sheets.filter((sheet) => !sheet.isHidden);
  const wanted = context.choices.sheet;
  const chosen =
    wanted === undefined
      ? (visible.find(({ rows }) => findKnownHeader(rows)) ?? visible[0] ?? sheets[0] ?? context.fail('empty'))
      : (sheets.find((sheet) => sheet.name === wanted) ??
        context.fail('no-sheet', excerpt(wanted), context.some(names)));
  context.findings.sheets = { names, chosen: chosen.name };
  const others = visible.filter((other) => other !== chosen).map((other) => excerpt(other.name));
  if (wanted === undefined && others.length > 0) context.warn('sheet', excerpt(chosen.name), context.some(others));
  return chosen.rows;
}
