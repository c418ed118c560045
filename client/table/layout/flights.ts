import type { CardView, PileView, TableView } from '../../../schema/view.ts';

/** One card's way from a card or pile of the last view to one of this view. */
export interface Flight {
  from: string;
  to: string;
}

type Cards = Pick<TableView, 'cards' | 'piles'>;

interface End {
  id: string;
  area: string;
  kind: string | null;
  isPile: boolean;
  count: number;
}

/** What `a` has and `b` lacks. */
function surplus(a: Cards, b: Cards): End[] {
  const cards = new Set(b.cards.map((card) => card.id));
  const counts = new Map(b.piles.map((pile) => [pile.id, pile.count]));
  const ofCard = ({ id, area, kind }: CardView): End => ({ id, area, kind, isPile: false, count: 1 });
  const ofPile = ({ id, area, top, count }: PileView): End => ({
    id,
    area,
    kind: top?.kind ?? null,
    isPile: true,
    count: count - (counts.get(id) ?? 0),
  });
  const lone = a.cards.filter((card) => !cards.has(card.id)).sort((x, y) => x.position.x - y.position.x);
  return [...lone.map(ofCard), ...a.piles.map(ofPile).filter((end) => end.count > 0)];
}

/** From the surest sign that two ends are one card to the weakest. */
const LIKENESSES: ((from: End, to: End) => boolean)[] = [
  (from, to) => from.kind !== null && from.kind === to.kind && from.area === to.area,
  (from, to) => from.kind !== null && from.kind === to.kind,
  (from, to) => !from.isPile && !to.isPile && from.area === to.area && (from.kind === null || to.kind === null),
  (from, to) => !from.isPile && (to.isPile || from.kind === null || to.kind === null),
  (from, to) => from.isPile || to.isPile,
];

/**
 * Works out what moved between two views. A card gets a new id whenever viewers should lose track of it, and a pile is
 * only a count, so this is a guess: the client is not told which card went where.
 */
export function traceFlights(before: Cards, after: Cards): Flight[] {
  if (before.cards === after.cards && before.piles === after.piles) return [];
  let [sources, sinks] = [surplus(before, after), surplus(after, before)];
  const flights: Flight[] = [];
  for (const isLike of LIKENESSES) {
    for (const to of sinks) {
      for (const from of sources) {
        if (to.count === 0) break;
        if (from.count === 0 || !isLike(from, to)) continue;
        // A pile's kind is only that of its top card.
        const most = isLike === LIKENESSES.at(-1) ? Math.min(from.count, to.count) : 1;
        for (let flown = 0; flown < most; flown++) flights.push({ from: from.id, to: to.id });
        from.count -= most;
        to.count -= most;
      }
    }
    [sources, sinks] = [sources.filter((end) => end.count > 0), sinks.filter((end) => end.count > 0)];
  }
  return flights;
}
