import { RANKS, type SuitedKind, subsets } from 'baize/rules';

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
  const heights = cards.map((card) => RANKS.indexOf(card.rank));
  const copies = (height: number): number => heights.filter((other) => other === height).length;
  const ordered = [...new Set(heights)].sort((a, b) => copies(b) - copies(a) || b - a);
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
  return { category, strength, ranks: named.flatMap((height) => RANKS[height] ?? []), cards };
}

/** The best five of the cards, or all of fewer. */
export function bestHand<Each extends Face>(cards: readonly Each[]): PokerHand<Each> {
  return [...subsets(cards, Math.min(cards.length, 5))]
    .map(rankFive)
    .reduce((best, hand) => (hand.strength > best.strength ? hand : best));
}
