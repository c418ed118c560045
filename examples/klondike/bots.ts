import { ACES_LOW, type Bot, type SeenOffer } from 'baize/rules';
import type { Klondike } from './definition.ts';

const LOW = 2;

/** Turning up closed cards comes first. What gains nothing is worth less than giving up, so it never goes round in circles. */
function worthOf({ data, card, style }: SeenOffer<Klondike>): number {
  if (!data || !('from' in data)) return data?.move === 'draw' ? 2 : style === 'quiet' ? 1 : 2.5;
  const { move, from, bares, closed } = data;
  const rank = card?.kind?.rank ?? 'K';
  if (from === 'home') return 0;
  if (move === 'home' && ACES_LOW.indexOf(rank) < LOW) return 30;
  if (bares === 'closed card') return 10 + closed;
  if (from === 'waste') return move === 'build' ? 6 : 5;
  if (move === 'home') return 5;
  if (bares === 'space') return rank === 'K' ? 0 : 4;
  return bares === 'card for home' ? 3 : 0;
}

function botWith(worth: (offer: SeenOffer<Klondike>) => number): Bot<Klondike> {
  return ({ offers }) => offers.reduce((best, offer) => (worth(offer) > worth(best) ? offer : best));
}

export const normal = botWith(worthOf);

/** Overlooks every run of more than two cards. */
export const easy = botWith((offer) => (offer.cards.length > 2 ? 0 : worthOf(offer)));
