import type { OfferView, TableView } from '../../schema/view.ts';
import { handOf } from './moves.ts';

/** Whether a card may be chosen ahead of the player's turn: it is in their hand, and the game waits for others. */
export function canChooseEarly(view: TableView, id: string): boolean {
  const { phase, me, turn, offers, cards } = view;
  const isWaiting = phase === 'playing' && me !== null && turn.length > 0 && !turn.includes(me) && offers.length === 0;
  const hand = handOf(view, me);
  return isWaiting && hand?.free !== true && cards.some((card) => card.id === id && card.area === hand?.id);
}

/** What a card that was chosen early does now that the turn has come, if it can do just one thing. */
export function earlyMove({ offers, me, turn }: TableView, id: string): OfferView | undefined {
  const [move, ...others] = offers.filter(({ card, pick }) => card === id || pick?.cards.includes(id));
  return me !== null && turn.includes(me) && others.length === 0 && !move?.pick ? move : undefined;
}

/** The player's move, if they have no choice at all. */
export function forcedMove(view: TableView): OfferView | undefined {
  const { offers, me, turn, seats, asking, countdowns } = view;
  const [move, ...others] = offers;
  if (!move || others.length > 0 || me === null || !turn.includes(me) || view.undoRequest) return undefined;
  // To let a timed question pass is a choice. Alone at a table, turning the stock could go on for ever.
  if ((asking && countdowns.length > 0) || seats.length === 1) return undefined;
  const { pick, amount, style } = move;
  return amount || style === 'buzzer' || (pick && pick.min < pick.cards.length) ? undefined : move;
}
