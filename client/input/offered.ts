import type { OfferView, TableView } from '../../schema/view.ts';
import { isSet } from './sets.ts';

/** The offers that a drag of these cards could make, the grabbed one first. A wrong set is among them, to be told why. */
export function offersOfDrag(offers: readonly OfferView[], cards: readonly string[]): OfferView[] {
  const drags = offers.filter(
    (offer) => offer.gesture === 'drag' && offer.card === cards[0] && (offer.cards?.length ?? 1) === cards.length,
  );
  const picks = offers.filter(({ pick }) => cards.every((id) => pick?.cards.includes(id)));
  const sets = picks.filter((offer) => isSet(offer, cards));
  const ready = [...drags, ...sets];
  return ready.length > 0 ? ready : picks.filter((offer) => offer.sets ?? offer.target).slice(0, 1);
}

/** The area in which an offer's target lies: itself, or that of a card, a pile or a row. */
export function areaOfTarget(view: Pick<TableView, 'cards' | 'piles' | 'rows'>, target = ''): string {
  return [...view.cards, ...view.piles, ...view.rows].find(({ id }) => id === target)?.area ?? target;
}

/** The offers that a tap on a seat's plate makes. */
export function seatOffers(offers: readonly OfferView[], seat: string): OfferView[] {
  return offers.filter((offer) =>
    offer.gesture === 'tap'
      ? offer.card === undefined && offer.target === seat
      : offer.gesture === 'press' && offer.seat === seat,
  );
}

/** It is the player's turn, and all that they can do is one thing that takes no card from the hand: draw, or pass. */
export function isForced({ offers, me, turn }: Pick<TableView, 'offers' | 'me' | 'turn'>): boolean {
  const moves = offers.filter(({ style, amount }) => style !== 'quiet' && !amount);
  // A plain button is another way to take the turn. One that stands out is a call, made on the side.
  const ways = moves.filter(({ gesture, style }) => gesture !== 'press' || style === undefined);
  const isOnly =
    (ways.length === 1 && ways[0]?.gesture !== 'press') ||
    (moves.length === 1 && offers.every(({ amount }) => !amount));
  return isOnly && turn.length === 1 && turn[0] === me;
}
