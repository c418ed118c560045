import { ACES_LOW, type SuitedKind, subsets, sum } from 'baize/rules';

type Face = Pick<SuitedKind, 'rank' | 'suit'>;

/** One thing that scores, with the cards that make it. */
export interface Combination<Each> {
  name: string;
  points: number;
  cards: Each[];
}

/** The count of the play goes no higher. */
export const MOST = 31;

export const heightOf = (card: Face): number => ACES_LOW.indexOf(card.rank) + 1;
export const pipsOf = (card: Face): number => Math.min(heightOf(card), 10);
export const pointsIn = (scored: { points: number }[]): number => sum(scored, ({ points }) => points);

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

/** What the last of these cards scores in the play, apart from a go. */
export function countPlay<Each extends Face>(played: Each[]): Combination<Each>[] {
  const count = sum(played, pipsOf);
  const endings = played.map((_, from) => played.slice(from));
  const alike = endings.find((cards) => cards.every(({ rank }) => rank === cards[0]?.rank)) ?? [];
  const run = endings.find((cards) => cards.length >= 3 && isSequence(cards));
  const name = ['Pair', 'Three of a kind', 'Four of a kind'][alike.length - 2];
  const found: Combination<Each>[] = [];
  if (count === 15 || count === MOST)
    found.push({ name: count === 15 ? 'Fifteen' : 'Thirty-one', points: 2, cards: played });
  if (name) found.push({ name, points: alike.length * (alike.length - 1), cards: alike });
  if (run) found.push({ name: 'Run', points: run.length, cards: run });
  return found;
}
