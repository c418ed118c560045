import { RANKS, type Rank } from '../../schema/kinds.ts';
import { sum } from './deals.ts';
import type { Face } from './tricks.ts';

/** The ranks from low to high, aces low. */
export const ACES_LOW: readonly Rank[] = ['A', ...RANKS.slice(0, -1)];

/** What makes a set or a run. */
export interface MeldRules<Each extends Face = Face> {
  /** The fewest cards: 3 by default. */
  min?: number;
  /** The order of a run, from low to high: `RANKS` by default. */
  ranks?: readonly string[];
  /** A card that stands for any other. */
  isWild?(card: Each): boolean;
}

/** Every way to choose from `min` to `max` of the items, the smallest first, each in the items' own order. */
export function* subsets<Item>(items: readonly Item[], min: number, max = min): Generator<Item[]> {
  for (let size = Math.max(min, 0); size <= Math.min(max, items.length); size++) {
    const places: number[] = [];
    // As on an odometer: the last place that has room moves on, and those after it close up behind it.
    for (let next: number | undefined = 0; next !== undefined; ) {
      while (places.length < size) places.push(next++);
      yield items.filter((_, place) => places.includes(place));
      while (places.at(-1) === items.length - size + places.length - 1) places.pop();
      next = places.pop();
      if (next !== undefined) next += 1;
    }
  }
}

/** Whether the cards are all of one rank. */
export function isSet<Each extends Face>(cards: readonly Each[], { min = 3, isWild }: MeldRules<Each> = {}): boolean {
  return cards.length >= min && new Set(cards.filter((card) => !isWild?.(card)).map(({ rank }) => rank)).size <= 1;
}

/** Whether the cards, in any order, are of one suit and of ranks that follow each other. */
export function isRun<Each extends Face>(cards: readonly Each[], rules: MeldRules<Each> = {}): boolean {
  const { min = 3, ranks = RANKS, isWild } = rules;
  const natural = cards.filter((card) => !isWild?.(card));
  const held = new Set(natural.map(({ rank }) => rank));
  if (cards.length < min || held.size < natural.length || natural.some(({ suit }) => suit !== natural[0]?.suit))
    return false;
  const holdsAll = (stretch: readonly string[]): boolean =>
    stretch.length === cards.length && natural.every(({ rank = '' }) => stretch.includes(rank));
  return ranks.some((_, first) => holdsAll(ranks.slice(first, first + cards.length)));
}

/** Every set that can be made of these cards. */
export function setsIn<Each extends Face>(cards: readonly Each[], rules: MeldRules<Each> = {}): Each[][] {
  const { min = 3, isWild } = rules;
  const wild = cards.filter((card) => isWild?.(card));
  const ranks = new Set(cards.filter((card) => !wild.includes(card)).map(({ rank }) => rank));
  const sets = [...ranks].flatMap((rank) => {
    const alike = cards.filter((card) => card.rank === rank && !wild.includes(card));
    if (alike.length + wild.length < min) return [];
    return [...subsets([...alike, ...wild], min, cards.length)].filter((set) => alike.some((card) => card === set[0]));
  });
  return [...sets, ...subsets(wild, min, wild.length)];
}

/** Every run that can be made of these cards, each from low to high. A run has at least one card that is not wild. */
export function runsIn<Each extends Face>(cards: readonly Each[], rules: MeldRules<Each> = {}): Each[][] {
  const { min = 3, ranks = RANKS, isWild } = rules;
  const runs = new Map<string, Each[]>();
  const extend = (run: [number, Each][], usable: [number, Each][], height: number): void => {
    if (run.length >= min && run.some(([, card]) => !isWild?.(card))) {
      const key = run.map(([place]) => place).sort();
      runs.set(
        key.join(),
        run.map(([, card]) => card),
      );
    }
    for (const [place, card] of height < ranks.length ? usable : []) {
      const fits = isWild?.(card) || card.rank === ranks[height];
      if (fits && run.every(([used]) => used !== place)) extend([...run, [place, card]], usable, height + 1);
    }
  };
  const placed = [...cards.entries()];
  for (const suit of new Set(cards.map((card) => card.suit))) {
    const usable = placed.filter(([, card]) => card.suit === suit || isWild?.(card));
    if (usable.length >= min) for (const first of ranks.keys()) extend([], usable, first);
  }
  return [...runs.values()];
}

/** The sets and runs, no two sharing a card, that leave the fewest points over. Those left over are the `deadwood`. */
export function bestMelds<Each extends Face>(
  cards: readonly Each[],
  pointsOf: (card: Each) => number,
  rules: MeldRules<Each> = {},
): { melds: Each[][]; deadwood: Each[]; points: number } {
  const best = { melds: [] as Each[][], deadwood: [...cards], points: sum(cards, pointsOf) };
  const extend = (melds: Each[][], deadwood: Each[], candidates: Each[][]): void => {
    const points = sum(deadwood, pointsOf);
    if (points < best.points) Object.assign(best, { melds, deadwood, points });
    for (const [place, meld] of candidates.entries()) {
      const isFree = (card: Each): boolean => !meld.includes(card);
      const later = candidates.slice(place + 1).filter((other) => other.every(isFree));
      extend([...melds, meld], deadwood.filter(isFree), later);
    }
  };
  extend([], best.deadwood, [...runsIn(cards, rules), ...setsIn(cards, rules)]);
  return best;
}
