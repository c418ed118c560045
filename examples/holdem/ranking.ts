import { RANKS, SUITS, type SuitedKind } from 'baize/rules';

type Face = Pick<SuitedKind, 'rank' | 'suit'>;

/** The kinds of poker hand, from low to high. */
const CATEGORIES = [
  'High card',
  'Pair',
  'Two pair',
  'Three of a kind',
  'Straight',
  'Flush',
  'Full house',
  'Four of a kind',
  'Straight flush',
] as const;

type Category = (typeof CATEGORIES)[number];

export interface PokerHand<Each> {
  category: Category;
  /** The higher one wins, and equal ones share the pot. */
  strength: number;
  /** The ranks by which players name it, such as the two of a full house. */
  ranks: string[];
  cards: readonly Each[];
}

const ACE = RANKS.indexOf('A');
const FIVE = RANKS.indexOf('5');

function categoryOf(most: number, ranks: number, isStraight: boolean, isFlush: boolean): Category {
  if (isStraight) return isFlush ? 'Straight flush' : 'Straight';
  if (isFlush) return 'Flush';
  if (most === 4) return 'Four of a kind';
  if (most === 3) return ranks === 2 ? 'Full house' : 'Three of a kind';
  if (most === 2) return ranks === 3 ? 'Two pair' : 'Pair';
  return 'High card';
}

/** Ranks five cards, or the two that a player has before the flop. */
export function rankFive<Each extends Face>(cards: readonly Each[]): PokerHand<Each> {
  const counts = RANKS.map(() => 0);
  const copies = (height: number): number => counts[height] ?? 0;
  const ordered: number[] = [];
  for (const { rank } of cards) {
    const height = RANKS.indexOf(rank);
    if (copies(height) === 0) ordered.push(height);
    counts[height] = copies(height) + 1;
  }
  ordered.sort((a, b) => copies(b) - copies(a) || b - a);
  const [first = 0, second, , , fifth] = ordered;
  const isAceToFive = fifth !== undefined && first === ACE && second === FIVE;
  const isFlush = fifth !== undefined && cards.every((card) => card.suit === cards[0]?.suit);
  const category = categoryOf(copies(first), ordered.length, isAceToFive || fifth === first - 4, isFlush);
  const tiebreaks = isAceToFive ? ordered.slice(1) : ordered;
  const strength = cards.reduce(
    (total, _, place) => total * RANKS.length + (tiebreaks[place] ?? 0),
    CATEGORIES.indexOf(category),
  );
  const named = tiebreaks.filter((height, place) => place === 0 || copies(height) > 1);
  return { category, strength, ranks: named.map((height) => RANKS[height] ?? ''), cards };
}

/** The highest five in a row, of cards that are in order from the highest. */
function straightIn<Each extends Face>(cards: readonly Each[]): Each[] | undefined {
  const steps = cards.filter((card, place) => card.rank !== cards[place - 1]?.rank);
  const top = steps.findIndex(
    (card, place) => steps[place + 4]?.rank === RANKS[RANKS.indexOf(card.rank) - 4] && steps[place + 4],
  );
  if (top >= 0) return steps.slice(top, top + 5);
  return steps[0]?.rank === 'A' && steps.at(-4)?.rank === '5' ? [steps[0], ...steps.slice(-4)] : undefined;
}

/** The best five of up to seven cards, or all of fewer. */
export function bestHand<Each extends Face>(cards: readonly Each[]): PokerHand<Each> {
  const sorted = cards.toSorted((a, b) => RANKS.indexOf(b.rank) - RANKS.indexOf(a.rank));
  const copies = ({ rank }: Each): number => cards.filter((card) => card.rank === rank).length;
  const matched = sorted.toSorted((a, b) => copies(b) - copies(a));
  const withKicker = [...matched.slice(0, 4), ...sorted.filter((card) => matched.indexOf(card) >= 4).slice(0, 1)];
  const flush = SUITS.map((suit) => sorted.filter((card) => card.suit === suit)).find(({ length }) => length >= 5);
  return [matched.slice(0, 5), withKicker, straightIn(flush ?? sorted), flush?.slice(0, 5)]
    .filter((five) => five !== undefined)
    .map((five) => rankFive(cards.filter((card) => five.includes(card))))
    .reduce((best, hand) => (hand.strength > best.strength ? hand : best));
}
