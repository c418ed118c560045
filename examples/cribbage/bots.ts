import { type Bot, type SeenCard, SUITS, type SuitedKind, standardDeck, subsets, sum } from 'baize/rules';
import { countHand, countPlay, heightOf, MOST, pipsOf, pointsIn } from './counting.ts';
import type { Shape } from './definition.ts';

const DECK = standardDeck();
/** A card of each rank, of mixed suits, to stand for the starter or the other's reply. */
const ANY_CARD = DECK.filter((card) => card.suit === SUITS[heightOf(card) % SUITS.length]);

const faces = (cards: SeenCard<Shape>[]): SuitedKind[] => cards.flatMap(({ kind }) => kind ?? []);
const playedIn = ({ count }: Shape['state']): SuitedKind[] =>
  count.flatMap((id) => DECK.find((card) => card.id === id) ?? []);
const onAverage = (value: (card: SuitedKind) => number): number => sum(ANY_CARD, value) / ANY_CARD.length;
const best = <Item>(items: readonly Item[], value: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, worth: value(item) })).sort((a, b) => b.worth - a.worth)[0]?.item;

/** Roughly what two cards add to a crib. */
function worthInCrib(cards: SuitedKind[]): number {
  const gap = Math.max(...cards.map(heightOf)) - Math.min(...cards.map(heightOf));
  return pointsIn(countPlay(cards)) + (gap === 1 ? 1 : 0) + 2 * cards.filter(({ rank }) => rank === '5').length;
}

/** Keeps the four cards that score most, and pegs what it can, with an eye on the crib and on the reply. */
const normal: Bot<Shape> = ({ offers, state, cards, me }) => {
  const [offer] = offers;
  if (offer?.pick) {
    const given = best([...subsets(offer.pick.cards, 2)], (two) => {
      const kept = faces(cards('hand')).filter(({ id }) => two.every(({ kind }) => kind?.id !== id));
      const crib = worthInCrib(faces(two)) * (state.dealer === me ? 1 : -1);
      return crib + onAverage((starter) => pointsIn(countHand(kept, starter)));
    });
    return { offer, cards: given ?? [] };
  }
  const played = playedIn(state);
  return best(offers, ({ cards: dragged }) => {
    const after = [...played, ...faces(dragged)];
    const count = sum(after, pipsOf);
    const reply = onAverage((card) => (count + pipsOf(card) > MOST ? 0 : pointsIn(countPlay([...after, card]))));
    // Other things being equal, low cards are kept for a go.
    return pointsIn(countPlay(after)) + count / 100 - 1.5 * reply;
  });
};

/** Quick enough for playouts: it gives the crib any cards, and pegs what it can. */
export const playout: Bot<Shape> = ({ offers, state }) => {
  const played = playedIn(state);
  return best(offers, ({ card }) => (card?.kind ? pointsIn(countPlay([...played, card.kind])) : 0));
};

export const bots = { normal };
