import { type Column, headed } from './columns.ts';
import { isBlank, isNumber } from './count.ts';
import type { DeckBuilder, DeckPile } from './deck.ts';
import type { Row } from './header.ts';
import { ASIDE_HEADINGS, fold, HEADERS, MAIN_HEADINGS, WEAK_ASIDE_HEADINGS } from './vocabulary.ts';

/** A column headed "Deck" with more values than this describes the cards, and does not sort them. */
const MOST_PILES = 12;

/** The sideboard that a cell of this column puts its row in, if any. */
function asideReader({ header }: Column): (cell: string) => string | undefined {
  const word = fold(header);
  if (/^sideboard(ed)?$/.test(word)) return (cell) => (/^(yes|true|y|x)$/i.test(cell) ? header : undefined);
  if (/^(board|section|zone)$/.test(word) || HEADERS.pile.has(word))
    return (cell) => (ASIDE_HEADINGS.has(fold(cell)) || fold(cell) === 'maybe' ? cell : undefined);
  return (cell) => /^(?:side|maybe)board(?=$|[,{])/i.exec(cell)?.[0];
}

/** Gives the pile that a row names in one of `columns`: a sideboard, or one of several decks. */
export function pileFinder(columns: readonly Column[], deck: DeckBuilder): (row: Row) => DeckPile | undefined {
  const piles = new Map<string, DeckPile>();
  const named = (name: string, isAside: boolean): DeckPile => {
    const pile = piles.get(fold(name)) ?? deck.pile(name, isAside);
    piles.set(fold(name), pile);
    return pile;
  };
  const readers = columns.map((column) => ({ at: column.at, read: asideReader(column) }));
  const sorting = headed(columns, HEADERS.pile).find(({ values }) => {
    const { size } = new Set(values.map(fold));
    return size > 1 && size <= MOST_PILES && size < values.length && !values.some(isNumber);
  });
  return ({ cells, section = '' }) => {
    const aside = readers.map(({ at, read }) => read(cells[at] ?? '')).find((name) => name !== undefined);
    if (aside !== undefined) return named(aside, true);
    if (ASIDE_HEADINGS.has(fold(section)) || WEAK_ASIDE_HEADINGS.has(fold(section))) return named(section, true);
    const name = (sorting && cells[sorting.at]) ?? (MAIN_HEADINGS.has(fold(section)) ? '' : section);
    return isBlank(name) ? undefined : named(name, false);
  };
}
