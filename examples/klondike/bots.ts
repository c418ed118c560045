import { ACES_LOW, type Bot, type BotView, type SeenOffer, type Suit, type SuitedKind } from 'baize/rules';
import type { Klondike } from './definition.ts';

const LOW = 2;
const DRAW = 2;
const GIVE_UP = 2.5;
const COLUMNS = Array.from({ length: 7 }, (_, column) => `columns.${column}` as const);

const isRed = (suit: Suit): boolean => suit === 'hearts' || suit === 'diamonds';

type View = BotView<Klondike>;
type Offer = SeenOffer<Klondike>;

/** Whether a king could fill a space now: one on the waste, or one that lies on other cards in a column. */
function isKingWaiting({ cards }: View): boolean {
  const covering = COLUMNS.flatMap((column) => cards(column).slice(1));
  return [...covering, cards('waste').at(-1)].some((card) => card?.isShowing && card.kind?.rank === 'K');
}

/** Turning up closed cards comes first. What gains nothing is worth less than giving up, so it never goes round in circles. */
function worthOf({ data, card, style }: Offer, view: View): number {
  if (!data || !('from' in data)) return data?.move === 'draw' ? DRAW : style === 'quiet' ? 1 : GIVE_UP;
  const { move, from, bares, closed } = data;
  const rank = card?.kind?.rank ?? 'K';
  if (from === 'home') return 0;
  if (move === 'home' && ACES_LOW.indexOf(rank) < LOW) return 30;
  if (bares === 'closed card') return 10 + closed;
  if (from === 'waste') return move === 'build' ? 6 : 5;
  if (move === 'home') return 5;
  if (bares === 'space') return rank !== 'K' && isKingWaiting(view) ? 4 : 0;
  return bares === 'card for home' ? 3 : 0;
}

/** Whether a column's open cards could move onto this one, and so turn a closed card up. */
function frees({ rank, suit }: SuitedKind, { cards }: View): boolean {
  return COLUMNS.some((column) => {
    const [bottom, ...above] = cards(column);
    const first = !bottom?.isShowing && above.find(({ isShowing }) => isShowing)?.kind;
    return first && isRed(first.suit) !== isRed(suit) && ACES_LOW.indexOf(first.rank) + 1 === ACES_LOW.indexOf(rank);
  });
}

function botWith(worth: (offer: Offer, view: View) => number): Bot<Klondike> {
  return (view) => {
    const worths = view.offers.map((offer) => worth(offer, view));
    return view.offers[worths.indexOf(Math.max(...worths))];
  };
}

export const normal = botWith(worthOf);

/** Overlooks every run of more than two cards. */
export const easy = botWith((offer, view) => (offer.cards.length > 2 ? 0 : worthOf(offer, view)));

/** Builds from the waste only to turn a closed card up, until it has been through the stock in vain. */
export const hard = botWith((offer, view) => {
  const { data, card } = offer;
  const isPatient = view.state.moves - view.state.best.move < view.cards('stock').length + view.cards('waste').length;
  const isIdle = data?.move === 'build' && data.from === 'waste' && card?.kind && !frees(card.kind, view);
  return isIdle && isPatient ? 0 : worthOf(offer, view);
});
