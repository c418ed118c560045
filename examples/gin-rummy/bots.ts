import { type Bot, type SuitedKind, standardDeck, sum } from 'baize/rules';
import type { Shape } from './definition.ts';
import { arrange, isMeld, placeOf, pointsOf, without } from './melds.ts';

/** Whether a third card would make a meld of the two. */
const goTogether = (a: SuitedKind, b: SuitedKind): boolean =>
  a !== b && (a.rank === b.rank || (a.suit === b.suit && Math.abs(placeOf(a) - placeOf(b)) <= 2));

/** What a bot knows as it weighs a discard. `rivals` are the cards that the other was seen to take. */
interface Outlook {
  deadwood: SuitedKind[];
  thrown: SuitedKind;
  rivals: SuitedKind[];
  discards: SuitedKind[];
  stock: number;
}

/** A bot that takes the upcard when it melds, knocks when it can, and otherwise keeps the hand that costs the least. */
function botThatWeighs(weigh: (outlook: Outlook) => number): Bot<Shape> {
  return ({ offers, cards, me }) => {
    const faces = (area: 'hand' | 'discard', seat = me): SuitedKind[] =>
      cards(area, seat).flatMap(({ kind }) => kind ?? []);
    const [hand, upcard] = [faces('hand'), faces('discard').at(-1)];
    const all = (move: Shape['data']) => offers.filter(({ data }) => data === move);
    const [take] = all('take');
    if (take && upcard) {
      const { deadwood, points } = arrange([...hand, upcard]);
      const isMelded =
        !deadwood.includes(upcard) && points < arrange(hand).points + Math.max(0, ...deadwood.map(pointsOf));
      const letsKnock = points - Math.max(0, ...without(deadwood, upcard).map(pointsOf)) <= 10;
      if (isMelded || letsKnock) return take;
    }
    const [knocks, discards] = [all('knock'), all('discard')];
    const known = { rivals: faces('hand', 1 - me), discards: faces('discard'), stock: cards('stock').length };
    const weighed = (knocks.length > 0 ? knocks : discards).flatMap((offer) => {
      const thrown = hand.find(({ id }) => id === offer.card?.kind?.id);
      if (!thrown) return [];
      const { deadwood, points } = arrange(without(hand, thrown));
      return {
        offer,
        cost: knocks.length > 0 ? points : weigh({ deadwood, thrown, ...known }),
      };
    });
    return weighed.sort((a, b) => a.cost - b.cost)[0]?.offer ?? offers.find(({ data }) => data !== 'take');
  };
}

/** Cards that may yet meld cost less while there is time, and a discard that may feed the other costs more. */
function costOf(
  { deadwood, thrown, rivals, stock }: Outlook,
  mayMeld: (a: SuitedKind, b: SuitedKind) => boolean,
): number {
  const isHopeful = (card: SuitedKind): boolean => stock > 14 && deadwood.some((other) => mayMeld(card, other));
  const danger = rivals.some((card) => goTogether(card, thrown)) ? 3 : 0;
  return danger + sum(deadwood, (card) => (pointsOf(card) + 2) * (isHopeful(card) ? 0.5 : 1));
}

export const bots = {
  normal: botThatWeighs((outlook) => costOf(outlook, goTogether)),
  /** Throws its highest odd card. */
  easy: botThatWeighs(({ deadwood }) => sum(deadwood, pointsOf)),
  /** Also remembers which cards are gone, and does not wait for those. */
  hard: botThatWeighs((outlook) => {
    const seen = [...outlook.deadwood, ...outlook.rivals, ...outlook.discards, outlook.thrown];
    const live = standardDeck().filter(({ id }) => seen.every((card) => card.id !== id));
    return costOf(outlook, (a, b) => goTogether(a, b) && live.some((card) => isMeld([a, b, card])));
  }),
};
