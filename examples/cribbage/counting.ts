import { ACES_LOW, type SuitedKind, subsets, sum } from 'baize/rules';

type Face = Pick<SuitedKind, 'rank' | 'suit'>;

/** One thing that scores, with the cards that make it. */
export interface Combination<Each> {
  name: 'Fifteen' | 'Pair' | 'Run' | 'Flush' | 'His nobs';
  points: number;
  cards: Each[];
}

const heightOf = (card: Face): number => ACES_LOW.indexOf(card.rank) + 1;
const pipsOf = (card: Face): number => Math.min(heightOf(card), 10);

function isSequence(cards: Face[]): boolean {
  const heights = cards.map(heightOf);
  return Math.max(...heights) - Math.min(...heights) === cards.length - 1 && new Set(heights).size === cards.length;
}

/** What four cards score with the starter, in the order in which players call it. */
export function countHand<Each extends Face>(hand: Each[], starter: Each, isCrib = false): Combination<Each>[] {
  const all = [...hand, starter];
  const groups = [...subsets(all, 2, 5)];
  const runs = groups.filter((cards) => cards.length >= 3 && isSequence(cards));
  const suited = all.filter((card) => card.suit === hand[0]?.suit);
  const isFlush = (isCrib ? all : hand).every((card) => suited.includes(card));
  const nobs = hand.find((card) => card.rank === 'J' && card.suit === starter.suit);
  const found: Combination<Each>[] = [];
  for (const cards of groups) if (sum(cards, pipsOf) === 15) found.push({ name: 'Fifteen', points: 2, cards });
  for (const cards of subsets(all, 2))
    if (cards[0]?.rank === cards[1]?.rank) found.push({ name: 'Pair', points: 2, cards });
  for (const cards of runs)
    if (cards.length === runs.at(-1)?.length) found.push({ name: 'Run', points: cards.length, cards });
  if (isFlush) found.push({ name: 'Flush', points: suited.length, cards: suited });
  if (nobs) found.push({ name: 'His nobs', points: 1, cards: [nobs] });
  return found;
}
