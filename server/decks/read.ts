import { DECK_LIMITS } from '../../schema/decks.ts';
import { LIMITS } from '../../schema/limits.ts';
import { type Allowance, unzip } from './archive.ts';
import { type DeckPile, facesOf, picturesOf, shareBacks, sizeOf } from './deck.ts';
import { readDelimited } from './delimited.ts';
import { isObject, parseDocument, syntaxOf } from './documents.ts';
import { decodeText, lineAt } from './encoding.ts';
import { byName, type DeckFile, type FindFile, isPicture, PictureIndex, startOf, stemOf } from './files.ts';
import { toRows } from './header.ts';
import { excerpt, type ImportContext } from './import-context.ts';
import { readList } from './list.ts';
import { assignSheetCells, findBack, readPictures } from './picture-deck.ts';
import { ownBacks } from './picture-sides.ts';
import { toTable } from './records.ts';
import { readRoom, widgetsOf } from './room.ts';
import { readRows, readSpreadsheet } from './spreadsheet.ts';
import { isTtsSave, readTts } from './tts.ts';

/** The cards that some files hold, and the picture files by name. */
export interface Deck {
  name: string;
  piles: DeckPile[];
  pictures: ReadonlyMap<string, Uint8Array>;
}

/** A file that may list cards. A workbook has the `parts` that were zipped in it. */
interface Source extends DeckFile {
  parts?: DeckFile[];
}

const FOREIGN_STARTS = {
  '25504446': 'PDF',
  d0cf11e0: 'xls, doc',
  '52617221': 'RAR',
  '377abcaf': '7z',
  '1f8b': 'gzip',
  '7b5c727466': 'RTF',
};
/** Among several files, the deck is the first of these. */
const PREFERENCE = [
  /(^|\/)widgets\.json$/,
  /\.(xlsx|ods|csv|tsv)$/i,
  /\.json$/i,
  /\.(cod|o8d|dek|txt|dec|dck|ydk)$/i,
  /\.ya?ml$/i,
];
const ABOUT = /^(readme|licen[cs]e|credits|copying|schemaVersion)/i;

function open(file: DeckFile, allowance: Allowance, context: ImportContext, depth = 0): Source[] {
  if (!/^504b0[35]0[46]/.test(startOf(file)) || depth > 1) return [file];
  const parts = unzip(file, allowance, context);
  const isWorkbook = ({ name, bytes }: DeckFile): boolean =>
    name === 'xl/workbook.xml' || (name === 'mimetype' && Buffer.from(bytes).includes('opendocument.spreadsheet'));
  if (parts.some(isWorkbook)) return [{ ...file, parts }];
  const isOffice = parts.some(({ name }) => /^(mimetype|word\/document\.xml|Index\/Document\.iwa)$/.test(name));
  return isOffice ? [file] : parts.flatMap((part) => open(part, allowance, context, depth + 1));
}

function readDocument(document: unknown, name: string, pictureIndex: PictureIndex, context: ImportContext): DeckPile[] {
  if (isTtsSave(document)) return readTts(document, name, pictureIndex, context);
  const widgets = widgetsOf(document);
  if (widgets) return readRoom(widgets, name, pictureIndex, context);
  if (Array.isArray(document) && document.length > 0 && document.every(Array.isArray)) {
    const rows = document.map((cells, at) => ({
      line: at + 1,
      cells: cells.map((cell) => (isObject(cell) ? '' : String(cell ?? ''))),
    }));
    return readSpreadsheet(toRows(rows), name, pictureIndex, context);
  }
  context.findings.format = 'records';
  const table = toTable(document, context);
  return table.body.length > 0 ? readRows(table, name, pictureIndex, context) : [];
}

async function readSource(
  source: Source,
  name: string,
  pictureIndex: PictureIndex,
  context: ImportContext,
): Promise<DeckPile[]> {
  const file = excerpt(source.name, 80);
  if (source.parts) {
    const { readSheet } = await import('./workbook.ts');
    return readSpreadsheet(await readSheet(source.parts, file, context), name, pictureIndex, context);
  }
  const foreign = Object.entries(FOREIGN_STARTS).find(([start]) => startOf(source).startsWith(start));
  if (foreign) context.fail('unknown-format', file, foreign[1]);
  if (/\.(xlsx|ods|zip|pcio|vtt)$/i.test(source.name) && startOf(source).startsWith('504b'))
    context.fail('damaged', file, 'zip');
  const syntax = syntaxOf(source);
  context.limitBytes(file, source.bytes.length, syntax === 'JSON' ? DECK_LIMITS.saveBytes : DECK_LIMITS.textBytes);
  // A list that was copied from a chat or a README may be in a code block.
  const text = decodeText(source.bytes, file, context)
    .replace(/^```\w*$/gm, '')
    .trimEnd();
  if (text === '') context.fail('empty');
  if (/^\s*<(!doctype )?html/i.test(text)) context.fail('unknown-format', file, 'HTML');
  if (syntax) {
    const piles = readDocument(parseDocument(text, syntax, file, context), name, pictureIndex, context);
    if (piles.length === 0 && context.findings.format === 'records') context.fail('unknown-format', file, syntax);
    return piles;
  }
  if (/\.toml$/i.test(source.name)) context.fail('unknown-format', file, 'TOML');
  if (text.startsWith('version https://git-lfs.')) context.fail('unknown-format', file, 'Git LFS');
  if (lineAt(text, text.length) > DECK_LIMITS.lines) context.fail('too-many-lines', DECK_LIMITS.lines);
  const rows = readDelimited(text, source.name, context);
  return rows ? readSpreadsheet(rows, name, pictureIndex, context) : readList(text, name, pictureIndex, context);
}

/** Names the choices that show only in the deck as a whole. */
function warnOfWhole(piles: readonly DeckPile[], context: ImportContext): void {
  const counted = piles.filter((pile) => !pile.isAside);
  if (counted.length > 1)
    context.warn('piles', counted.length, context.some(counted.map((pile) => `${pile.name} (${sizeOf(pile)})`)));
  for (const pile of piles) if (pile.isAside) context.warn('aside', pile.name, sizeOf(pile));
  const uses = new Map<string, number>();
  for (const { name } of facesOf(counted)) {
    uses.set(name, (uses.get(name) ?? 0) + 1);
    if (uses.get(name) === 2) context.note('same-name', name);
  }
  const cards = piles.reduce((sum, pile, at) => sum + (context.choices.without?.includes(at) ? 0 : sizeOf(pile)), 0);
  if (cards > LIMITS.cards) context.warn('over-table', cards, LIMITS.cards);
}

/** Reads files of any of the known forms as one deck, or throws a `DeckError`. Pictures are not decoded. */
export async function readDeck(given: readonly DeckFile[], context: ImportContext, findFile?: FindFile): Promise<Deck> {
  if (given.length > DECK_LIMITS.files) context.fail('too-many-files', DECK_LIMITS.files);
  const size = given.reduce((sum, file) => sum + file.bytes.length, 0);
  context.limitBytes(context.say('deckPart.upload'), size, DECK_LIMITS.uploadBytes);
  const allowance = { bytes: DECK_LIMITS.unzippedBytes, files: DECK_LIMITS.files };
  const files = given.flatMap((file) => open(file, allowance, context)).sort(byName);
  const pictureIndex = new PictureIndex(files.filter(isPicture), context, findFile);
  context.findings.pictures = [...pictureIndex.files.keys()];
  const others = files.filter((file) => !isPicture(file) && (files.length === 1 || !ABOUT.test(stemOf(file.name))));
  const source =
    PREFERENCE.flatMap((pattern) => others.filter(({ name }) => pattern.test(name)))[0] ??
    (pictureIndex.files.size === 0 ? others[0] : undefined);
  const namesake = given.length === 1 ? given[0] : source;
  const name = namesake ? excerpt(stemOf(namesake.name), 60) : context.say('deckPart.cards');

  let piles = source ? await readSource(source, name, pictureIndex, context) : [];
  const backs = ownBacks(source ? [] : [...pictureIndex.files.keys()]);
  const named = new Set([...picturesOf(piles).map(({ url }) => url), ...backs.values()]);
  const back = findBack(pictureIndex, named, context);
  const spare = [...pictureIndex.files.keys()].filter((url) => url !== back?.url && !named.has(url));
  if (source) assignSheetCells(piles, spare, context);
  else piles = readPictures(spare, name, backs, context);
  if (piles.length === 0) context.fail('empty');
  shareBacks(piles, back);
  if (context.choices.back !== undefined) for (const pile of piles) pile.back = back;
  context.findings.back = piles
    .map((pile) => pile.back?.url)
    .find((url) => url !== undefined && pictureIndex.files.has(url));

  const used = new Set(picturesOf(piles).map(({ url }) => url));
  const unused = [
    ...others.filter((file) => file !== source).map((file) => file.name),
    ...[...spare, ...new Set(backs.values())].filter((url) => !used.has(url)),
  ];
  // A room's other pictures are its board and its pieces.
  const isRoom = context.findings.format === 'room';
  for (const file of unused) if (!isRoom || file.endsWith('.json')) context.note('unused-file', file);
  warnOfWhole(piles, context);
  return { name, piles, pictures: pictureIndex.files };
}
