import type { TableView } from '../../schema/view.ts';
import { distance } from '../input/gesture.ts';
import { traceFlights } from './layout/flights.ts';
import type { Cue } from './scene-api.ts';
import { sideOf } from './sprites/card.ts';
import { CardPile } from './sprites/card-pile.ts';
import type { TableObject } from './sprites/table-object.ts';
import { type Rendering, TableSprite } from './sprites/table-sprite.ts';

/** A whole deal is under way within this many milliseconds. */
const DEAL_TIME = 700;
/** More cards than this, flying to one pile, look no different. */
const MOST_TO_A_PILE = 14;

/** Interleaves the flights to each area, so that a deal goes round the table. */
function inDealingOrder<Flight extends { to: TableObject }>(flights: readonly Flight[]): Flight[] {
  const dealt = new Map<string, number>();
  return flights
    .map((flight) => {
      const round = dealt.get(flight.to.placed.area) ?? 0;
      dealt.set(flight.to.placed.area, round + 1);
      return { flight, round };
    })
    .sort((a, b) => a.round - b.round)
    .map(({ flight }) => flight);
}

function cueOf(before: TableView, after: TableView, dealt: number, moved: number): Cue | null {
  const changed = <Item extends { id: string }>(old: Item[], now: Item[], read: (item: Item) => unknown): boolean => {
    if (old === now) return false;
    const values = new Map(old.map((item) => [item.id, read(item)]));
    return now.some((item) => values.has(item.id) && values.get(item.id) !== read(item));
  };
  const where = ({ area, position }: TableView['things' | 'cards' | 'piles'][number]): string =>
    `${area} ${position.x} ${position.y}`;
  if (changed(before.piles, after.piles, (pile) => pile.shuffles)) return 'shuffle';
  if (dealt > 1) return 'deal';
  if (moved > 0 || changed(before.cards, after.cards, where) || changed(before.piles, after.piles, where))
    return 'place';
  if (changed(before.cards, after.cards, (card) => card.isOpened)) return 'flip';
  if (changed(before.piles, after.piles, (pile) => pile.top?.isOpened)) return 'flip';
  if (changed(before.things, after.things, ({ piece }) => piece.type === 'die' && piece.rolls)) return 'roll';
  const chips = changed(
    before.things,
    after.things,
    (thing) => thing.piece.type === 'chips' && where(thing) + thing.piece.value,
  );
  return chips ? 'chips' : null;
}

/**
 * Animates each card that has moved from its old place to its new one, and returns the sound of the change. `objects`
 * still holds the sprites of both views.
 */
export function animateFlights(
  before: TableView,
  after: TableView,
  objects: ReadonlyMap<string, TableObject>,
  rendering: Rendering,
): Cue | null {
  const flights = traceFlights(before, after).flatMap((ids) => {
    const [from, to] = [objects.get(ids.from), objects.get(ids.to)];
    return from && to ? [{ from, to }] : [];
  });
  const dealt = flights.filter(({ from }) => from instanceof CardPile).length;
  const pause = Math.min(70, DEAL_TIME / Math.max(1, dealt));
  const received = new Map<CardPile, number>();
  const emptied = new Set<CardPile>();
  let started = 0;
  for (const { from, to } of inDealingOrder(flights)) {
    let source: TableSprite = from;
    if (from instanceof CardPile && from.lifted) {
      if (distance(from.lifted.pose, to.rest) < distance(from.pose, to.rest)) source = from.lifted;
      emptied.add(from);
    }
    const isDealt = source instanceof CardPile && distance(source.pose, to.rest) > 4;
    const wait = isDealt ? started++ * pause : 0;
    if (to instanceof CardPile) {
      received.set(to, (received.get(to) ?? 0) + 1);
      if ((received.get(to) ?? 0) > MOST_TO_A_PILE || !to.visible || distance(source.pose, to.rest) < 2) continue;
      const sprite = new TableSprite(rendering);
      sprite.place(source.pose);
      sprite.arrive();
      sprite.show(source.side, false);
      sprite.show(
        source.side?.kind && to.placed.top?.kind
          ? source.side
          : sideOf(after, to.placed.top?.kind ?? null, to.placed.back),
        true,
      );
      to.receive(sprite, wait);
    } else {
      to.show(source.side, false);
      to.flyFrom(isDealt ? { ...source.pose, depth: -1000 } : source.pose, wait);
    }
  }
  for (const pile of emptied) pile.lowerTop(true);
  return cueOf(before, after, dealt, flights.length);
}
