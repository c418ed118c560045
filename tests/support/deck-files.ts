import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import type { DeckChoices } from '../../schema/deck-choices.ts';
import { tally } from '../../server/decks/deck.ts';
import type { DeckFile } from '../../server/decks/files.ts';
import { ImportContext } from '../../server/decks/import-context.ts';
import { type Deck, readDeck } from '../../server/decks/read.ts';

export type Files = Record<string, string | Uint8Array>;

export function toFiles(files: Files): DeckFile[] {
  return Object.entries(files).map(([name, content]) => ({
    name,
    bytes: typeof content === 'string' ? strToU8(content) : content,
  }));
}

export function zip(files: Files): Uint8Array {
  return zipSync(Object.fromEntries(toFiles(files).map(({ name, bytes }) => [name, bytes])), { mtime: '2020-01-01' });
}

/** Reads files as a deck. `cards` has the count and name of each card outside the sideboards. */
export async function read(
  files: Files,
  choices?: DeckChoices,
): Promise<Deck & { cards: string[]; warnings: string; context: ImportContext }> {
  const context = new ImportContext(choices);
  const deck = await readDeck(toFiles(files), context);
  const cards = [...tally(deck.piles).counts].map(([{ name }, count]) => `${count} ${name}`);
  return { ...deck, cards, warnings: context.warnings.join('\n'), context };
}

export function picture(background: string, width = 250, height = 350): Promise<Buffer> {
  return sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
}

/** The least that makes an xlsx file. A sheet is its rows, or the XML of them. Style 1 has the first of `formats`. */
export function workbook(
  sheets: Record<string, (string | number)[][] | string>,
  { hidden = [], formats = [] }: { hidden?: string[]; formats?: string[] } = {},
): Uint8Array {
  const names = Object.keys(sheets);
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value: string | number, at: string): string =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells: (string | number)[], line: number): string =>
    `<row r="${line + 1}">${cells.map((value, at) => cell(value, String.fromCharCode(65 + at) + (line + 1))).join('')}</row>`;
  return zip({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships><Relationship Id="w" Type="${office}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets>${names.map((name, at) => `<sheet name="${name}" state="${hidden.includes(name) ? 'hidden' : 'visible'}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/styles.xml': `<styleSheet><numFmts>${formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code.replaceAll('"', '&quot;')}"/>`).join('')}</numFmts><cellXfs><xf numFmtId="0"/>${formats.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="y" Type="${office}/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="s${at}" Type="${office}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** A Tabletop Simulator deck of the given ids and nicknames, whose sheets are all 2 by 2. */
export function ttsDeck(name: string, cards: [id: number, nickname: string][]): object {
  const sheet = (key: number): object => ({
    FaceURL: `https://pictures.test/${name}-${key}.png`,
    BackURL: `https://pictures.test/${name}-back.png`,
    NumWidth: 2,
    NumHeight: 2,
  });
  return {
    Name: 'DeckCustom',
    Nickname: name,
    DeckIDs: cards.map(([id]) => id),
    CustomDeck: Object.fromEntries(cards.map(([id]) => Math.floor(id / 100)).map((key) => [key, sheet(key)])),
    ContainedObjects: cards.map(([CardID, Nickname]) => ({ Name: 'Card', CardID, Nickname })),
  };
}

/** The widgets of a PlayingCards.io room with one deck, and so many cards of each type. */
export function pcioRoom(types: [values: Record<string, string>, cards: number][]): string {
  const image = (valueType: string, value: string): object => ({ objects: [{ type: 'image', valueType, value }] });
  return JSON.stringify([
    ...types.flatMap(([, cards], at) =>
      Array.from({ length: cards }, () => ({ type: 'card', deck: 'd', cardType: `t${at}` })),
    ),
    {
      type: 'cardDeck',
      id: 'd',
      cardTypes: Object.fromEntries(types.map(([values], at) => [`t${at}`, values])),
      faceTemplate: image('dynamic', 'image'),
      backTemplate: image('static', '/img/cardbacks/plain.svg'),
    },
  ]);
}
