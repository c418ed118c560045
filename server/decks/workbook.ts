import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { DECK_LIMITS } from '../../schema/decks.ts';
import type { DeckFile } from './files.ts';
import { findKnownHeader, type Row, toRows } from './header.ts';
import { excerpt, type ImportContext } from './import-context.ts';
import { asShown, hiddenSheets, stylesOf } from './workbook-xml.ts';

const LAST_ROW = 2 ** 20;

/** The library fills a sheet out to its farthest cell, so one far cell in a tiny file could take gigabytes. */
function checkExtent(xml: string, context: ImportContext): void {
  for (const [tag, letters = '', digits] of xml.matchAll(
    /<(?:\w{1,9}:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*>/g,
  )) {
    const isFilled = letters !== '' && !tag.endsWith('/>');
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (Number(digits) > (isFilled ? DECK_LIMITS.lines : LAST_ROW)) context.fail('too-many-lines', DECK_LIMITS.lines);
    if (isFilled && column > DECK_LIMITS.columns)
      context.failAt(Number(digits), 'too-many-columns', DECK_LIMITS.columns);
  }
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return String(value ?? '').replace(/\r\n?/g, '\n');
}

/** The rows of one sheet of an xlsx file, given the files inside it. */
export async function readSheet(parts: readonly DeckFile[], name: string, context: ImportContext): Promise<Row[]> {
  const xml = parts.filter((part) => /\.(xml|rels)$/.test(part.name));
  context.limitBytes(
    name,
    xml.reduce((sum, part) => sum + part.bytes.length, 0),
    DECK_LIMITS.saveBytes,
  );
  for (const { bytes } of xml) checkExtent(new TextDecoder().decode(bytes), context);
  const styles = stylesOf(xml);
  // Zipped again, so that the library unzips only what has passed the limits.
  const checked = zipSync(Object.fromEntries(xml.map((part) => [part.name, asShown(part, styles)])), { level: 0 });
  const workbook = await readWorkbook(new Blob([checked.slice()])).catch((error: unknown) =>
    context.fail('damaged', name, excerpt(error instanceof Error ? error.message : 'xlsx', 120)),
  );
  const sheets = workbook
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: toRows(data.map((cells, at) => ({ line: at + 1, cells: cells.map(textOf) }))),
    }))
    .filter(({ rows }) => rows.length > 0);
  const names = sheets.map((sheet) => sheet.name);
  const hidden = hiddenSheets(xml);
  const visible = sheets.filter((sheet) => !hidden.has(sheet.name));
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
