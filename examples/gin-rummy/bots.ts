import { type Bot, type SuitedKind, standardDeck, sum } from 'baize/rules';
import type { Shape } from './definition.ts';
import { arrange, isMeld, placeOf, pointsOf, without } from './melds.ts';

const DECK = standardDeck();

/** Whether a third card would make a meld of the two. */
const goTogether = (a: SuitedKind, b: SuitedKind): boolean =>
  a !== b && (a.rank === b.rank || (a.suit === b.suit && Math.abs(placeOf(a) - placeOf(b)) <= 2));

/** What a bot knows as it weighs a discard. `rivals` are the cards that the other was seen to take. */
interface Outlook {
  hand: SuitedKind[];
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
    const cheapest = (among: typeof offers, cost: (thrown: SuitedKind) => number) => {
      const costs = among.map(({ card }) => (card?.kind ? cost(card.kind) : 0));
      return among[costs.indexOf(Math.min(...costs))];
    };
    const [knocks, discards] = [all('knock'), all('discard')];
    if (knocks.length > 0) return cheapest(knocks, (thrown) => arrange(without(hand, thrown)).points);
    if (discards.length === 0) return offers.find(({ data }) => data !== 'take');
    const { deadwood } = arrange(hand);
    const known = { hand, rivals: faces('hand', 1 - me), discards: faces('discard'), stock: cards('stock').length };
    const odd = discards.filter(({ card }) => deadwood.some((kind) => kind === card?.kind));
    return cheapest(odd.length > 0 ? odd : discards, (thrown) =>
      weigh({ deadwood: without(deadwood, thrown), thrown, ...known }),
    );
  };
}

/** Cards that may yet meld cost less while there is time, and a discard that may feed the other costs more. */
function costOf({ deadwood, thrown, rivals, stock }: Outlook, outsOf: (card: SuitedKind) => number): number {
  const danger = rivals.some((card) => goTogether(card, thrown)) ? 3 : 0;
  return danger + sum(deadwood, (card) => (pointsOf(card) + 2) / (1 + (stock > 14 ? outsOf(card) / 2 : 0)));
}

/** Takes any two cards that go together to have two outs. */
const normal = botThatWeighs((outlook) =>
  costOf(outlook, (card) => (outlook.deadwood.some((other) => goTogether(card, other)) ? 2 : 0)),
);

/** Counts the cards that would meld each of its own, leaving out those that are gone. */
const hard = botThatWeighs((outlook) => {
  const { deadwood, rivals, discards, hand } = outlook;
  const seen = new Set([...hand, ...rivals, ...discards].map(({ id }) => id));
  const live = DECK.filter(({ id }) => !seen.has(id));
  return costOf(outlook, (card) => {
    const mates = deadwood.filter((other) => goTogether(card, other));
    return live.filter((out) => goTogether(card, out) && mates.some((mate) => isMeld([card, mate, out]))).length;
  });
});

const throwsHighest = botThatWeighs(({ deadwood }) => sum(deadwood, pointsOf));

/** Throws its highest odd card, and overlooks the upcard half the time. */
const easy: Bot<Shape> = (view) =>
  (view.random.int(2) === 0 && view.offers.find(({ data }) => data === 'draw')) || throwsHighest(view);

export const bots = { normal, easy, hard };
