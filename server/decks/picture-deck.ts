import { posix } from 'node:path';
import type { DeckChoices } from '../../schema/deck-choices.ts';
import type { Picture } from '../../schema/kinds.ts';
import { DeckBuilder, type DeckPile, facesOf } from './deck.ts';
import type { PictureIndex } from './files.ts';
import { excerpt, type ImportContext } from './import-context.ts';
import { countedOf } from './list-line.ts';
import { backnessOf, sideOf, titleOf } from './picture-sides.ts';
import { BACKS, fold } from './vocabulary.ts';

/** The picture that was chosen as the back, or else one that is named like one and is no card's face. */
export function findBack(
  pictureIndex: PictureIndex,
  faces: ReadonlySet<string>,
  context: ImportContext,
): Picture | undefined {
  const { back } = context.choices;
  if (back === null) return undefined;
  if (back !== undefined) return pictureIndex.find(back) ?? context.fail('no-back', excerpt(back));
  const spare = [...pictureIndex.files.keys()].filter((name) => !faces.has(name));
  const hasList = context.findings.format !== undefined;
  const url =
    spare.find((name) => backnessOf(name) === 'sure') ??
    spare.find((name) => backnessOf(name) === 'likely' || (hasList && backnessOf(name)));
  // With nothing else to be the cards, a lone picture is one of them.
  if (url === undefined || (pictureIndex.files.size === 1 && !hasList)) return undefined;
  context.warn('back', excerpt(url));
  return { url };
}

function cellsOf(url: string, { columns, rows, cards = Infinity }: NonNullable<DeckChoices['grid']>): Picture[] {
  if (columns * rows === 1) return [{ url }];
  return Array.from({ length: Math.min(cards, columns * rows) }, (_, index) => ({
    url,
    cell: { columns, rows, index },
  }));
}

/** Gives the cells of the sheets, in order, to the cards of a list that have no picture. */
export function assignSheetCells(piles: readonly DeckPile[], sheets: readonly string[], context: ImportContext): void {
  const { grid } = context.choices;
  if (!grid) return;
  const cells = sheets.flatMap((url) => cellsOf(url, grid));
  for (const [at, face] of facesOf(piles)
    .filter(({ picture }) => !picture)
    .entries()) {
    if (cells[at]) face.picture = cells[at];
  }
}

/**
 * Reads pictures that come alone: each is a card named by its file, or a sheet of them, and each folder is a pile.
 * `backs` has the cards' own backs.
 */
export function readPictures(
  files: readonly string[],
  name: string,
  backs: ReadonlyMap<string, string>,
  context: ImportContext,
): DeckPile[] {
  context.findings.format = 'pictures';
  const { grid } = context.choices;
  if (files.length === 1 && !grid) context.warn('one-picture');
  const deck = new DeckBuilder(context);
  const folders = new Map<string, DeckPile>();
  const namesFronts = files.length > 1 && files.every((url) => sideOf(url).side === 'front');
  const hasBacks = files.length > 1 && context.choices.back === undefined;
  const folderBacks = files.filter((url) => hasBacks && BACKS.has(fold(titleOf(url))));
  for (const url of folderBacks) context.warn('back', excerpt(url));
  for (const url of files.filter((file) => !folderBacks.includes(file))) {
    const folder = posix.dirname(url);
    const pile = folders.get(folder) ?? deck.pile(folder === '.' ? name : posix.basename(folder));
    folders.set(folder, pile);
    const shared = folderBacks.find((file) => posix.dirname(file) === folder);
    const front = sideOf(url);
    const back = backs.get(url);
    const title = front.isSure || back || namesFronts ? front.card : titleOf(url);
    // A plain number in a file's name gives its order, so only `x3` is a count.
    const counted = countedOf(title);
    const { rest, count } = counted?.isMarked ? counted : { rest: title, count: front.count ?? 1 };
    if (counted?.isMarked) context.note('number-as-count', url);
    if (backnessOf(url) && context.choices.back === undefined) context.note('not-back', url);
    if (back) context.note('own-backs', back);
    for (const picture of grid ? cellsOf(url, grid) : [{ url }]) {
      const name = picture.cell ? `${rest} ${picture.cell.index + 1}` : rest;
      const reverse = back ? { ...picture, url: back } : shared && { url: shared };
      deck.add(pile, { name, picture, ...(reverse && { back: reverse }) }, count);
    }
  }
  return deck.piles;
}
