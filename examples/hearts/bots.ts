import { type Bot, type BotView, heightOf, type SuitedKind, seenTrick, standardDeck } from 'baize/rules';
import type { Hearts } from './game.ts';

type View = BotView<Hearts>;

const DECK = standardDeck();
const QUEEN = heightOf({ rank: 'Q' });

const isQueen = ({ id }: SuitedKind): boolean => id === 'QS';
const catchesQueen = (card: SuitedKind): boolean => card.suit === 'spades' && heightOf(card) > QUEEN;
const lengthOf = (hand: SuitedKind[], { suit }: SuitedKind): number => hand.filter((card) => card.suit === suit).length;

/** How much a card is better gone from the hand. Low spades are kept, as guards against the queen. */
function dangerOf(card: SuitedKind, hand: SuitedKind[]): number {
  if (isQueen(card)) return 100;
  if (card.suit === 'spades') return catchesQueen(card) ? 50 + heightOf(card) : heightOf(card) - 12;
  return heightOf(card) + (card.suit === 'hearts' ? 3 : 6 / lengthOf(hand, card));
}

/** The best lead is one that the others are likeliest to beat, or a spade while it can only draw the queen from them. */
function leadWorth(card: SuitedKind, hand: SuitedKind[], unseen: SuitedKind[]): number {
  const out = unseen.filter(({ suit }) => suit === card.suit);
  const below = out.filter((other) => heightOf(other) < heightOf(card)).length;
  const isQueenOut = unseen.some(isQueen);
  if (isQueen(card) || (catchesQueen(card) && isQueenOut)) return -50;
  if (out.length === 0) return -40;
  const isExposed = hand.some((each) => isQueen(each) || (catchesQueen(each) && isQueenOut));
  const asSpade = isExposed ? -8 : isQueenOut ? 3 : 0;
  return (-12 * below) / out.length - lengthOf(hand, card) / 2 + (card.suit === 'spades' ? asSpade : 0);
}

/** The highest card that ducks is best, unless the trick is free to take. */
function followWorth(card: SuitedKind, trick: SuitedKind[], isFirstTrick: boolean): number {
  const height = heightOf(card);
  const ducks = trick.some((other) => other.suit === card.suit && heightOf(other) > height);
  const isLast = trick.length === 3;
  const isFree = (isLast || isFirstTrick) && !trick.some((other) => other.suit === 'hearts' || isQueen(other));
  if (isQueen(card)) return ducks ? 100 : -100;
  if (ducks || isFree) return 20 + height;
  return isLast ? height : -height;
}

function worthOf(view: View, hand: SuitedKind[]): (card: SuitedKind) => number {
  const trick = view.seats.flatMap((_, turn) => view.cards('played', (view.state.leader + turn) % 4)[0]?.kind ?? []);
  const [led] = trick;
  if (led)
    return (card) => (card.suit === led.suit ? followWorth(card, trick, hand.length === 13) : dangerOf(card, hand));
  const { unseen } = seenTrick(view, DECK);
  return (card) => leadWorth(card, hand, unseen);
}

/** Passes and sheds its dangerous cards, leads low, and ducks as high as it can. */
export const normal: Bot<Hearts> = (view) => {
  const [first, second] = view.offers;
  if (!first?.pick && !second) return first;
  const hand = view.cards('hand').flatMap(({ kind }) => kind ?? []);
  if (first?.pick) {
    const danger = ({ kind }: { kind: SuitedKind | null }): number => (kind ? dangerOf(kind, hand) : 0);
    return { offer: first, cards: first.pick.cards.toSorted((a, b) => danger(b) - danger(a)).slice(0, 3) };
  }
  const cardWorth = worthOf(view, hand);
  const worths = view.offers.map(({ card }) => (card?.kind ? cardWorth(card.kind) : 0));
  return view.offers[worths.indexOf(Math.max(...worths))];
};
