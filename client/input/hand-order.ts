import type { TableView } from '../../schema/view.ts';

type Ordered = Pick<TableView, 'order'>;

/** Compares two cards by the order that the game gives the player's hand. Those that it leaves out go last, and tie. */
export function gameOrder({ order = [] }: Ordered): (a: { id: string }, b: { id: string }) => number {
  const places = new Map(order.flat().map((id, place) => [id, place]));
  return (a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size);
}

/** The places in the hand at which a new group begins. */
export function groupStarts({ order = [] }: Ordered): number[] {
  return [...new Set(order.map((_, group) => order.slice(0, group + 1).flat().length))];
}
