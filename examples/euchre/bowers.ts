import { heightOf, RANKS, type Suit, type SuitedKind } from 'baize/rules';

type Face = Pick<SuitedKind, 'suit' | 'rank'>;

const SAME_COLOR = { spades: 'clubs', clubs: 'spades', hearts: 'diamonds', diamonds: 'hearts' } as const;

/** The jack of trumps is the highest, and then the other jack of its colour, which counts as a trump. */
export function rankingFor(trump: Suit) {
  const isBower = ({ suit, rank }: Face): boolean => rank === 'J' && (suit === trump || suit === SAME_COLOR[trump]);
  return {
    trump,
    suitOf: (card: Face): Suit => (isBower(card) ? trump : card.suit),
    heightOf: (card: Face): number => (isBower(card) ? RANKS.length + Number(card.suit === trump) : heightOf(card)),
  };
}
