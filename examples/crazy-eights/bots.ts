import type { Bot, SeenOffer } from 'baize/rules';

/** Plays whenever it can, keeps its eights for last, and stays in the suit of which it holds the most. */
export const normal: Bot = ({ offers, cards }) => {
  const suits = cards('hand').flatMap(({ kind }) => (kind?.rank === '8' ? [] : (kind?.suit ?? [])));
  const worth = (offer: SeenOffer): number => {
    const card = offer.card?.kind;
    if (!card) return -2;
    if (card.rank !== '8') return suits.filter((suit) => suit === card.suit).length;
    const { label } = offer;
    return suits.filter((suit) => label.includes(suit)).length / (suits.length + 1) - 1;
  };
  return offers.reduce((best, offer) => (worth(offer) > worth(best) ? offer : best));
};
