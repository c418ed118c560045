import type { TableView } from '../../schema/view.ts';

/**
 * A pile of one card becomes a loose card. These are the closed cards that are all that is left of a stock, which a
 * double tap must draw as it did the others, and not turn up for everyone.
 */
export function lastCardsOf(before: TableView | null, view: TableView, known: ReadonlySet<string>): Set<string> {
  const closed = view.cards.filter(({ isOpened, row }) => !isOpened && row === null);
  const placeOf = ({ area, position }: TableView['cards' | 'piles'][number]): string =>
    `${area} ${position.x} ${position.y}`;
  if (!before) {
    // A page that has just opened did not see the pile go. It takes the felt's only closed card for a stock's last.
    const shared = closed.filter((card) => view.areas.some(({ id, owner }) => id === card.area && owner === null));
    const hasStock = view.piles.some(({ top }) => top?.isOpened === false);
    return new Set(shared.length === 1 && !hasStock ? shared.map(({ id }) => id) : []);
  }
  const emptied = new Set(before.piles.filter((old) => !view.piles.some(({ id }) => id === old.id)).map(placeOf));
  const isAlone = (place: string): boolean => view.cards.filter((card) => placeOf(card) === place).length === 1;
  const isLast = (card: TableView['cards'][number]): boolean => emptied.has(placeOf(card)) && isAlone(placeOf(card));
  return new Set(closed.filter((card) => known.has(card.id) || isLast(card)).map(({ id }) => id));
}
