import type { Shape } from './shape.ts';
import type { Table } from './table.ts';
import type { Text } from './text.ts';

/** Ends the game in favour of the team with the highest or the lowest total on the score sheet. A tie is shared. */
export function endByScore<S extends Shape>(t: Table<S>, best: 'highest' | 'lowest', headline?: Text): void {
  const winning = best === 'highest' ? Math.max(...t.scores) : Math.min(...t.scores);
  t.end(
    t.seats.filter((seat) => t.scores[seat.team] === winning),
    { headline },
  );
}

/** The total of a value over some items, such as the points of cards or the bids of a team. */
export function sum<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
