import { ACES_LOW, type Bot, type BotView, type SeenCard } from 'baize/rules';
import { type Cheat, MOST_LAID, rankAt } from './definition.ts';

type View = BotView<Cheat>;

const SUIT_COUNT = 4;
const isDue = ({ state }: View, { kind }: SeenCard<Cheat>): boolean => kind?.rank === rankAt(state.claims);

/** The cards that are due, and then the others, beginning with the one whose rank comes round to the bot last. */
function inOrderOfShedding(view: View): SeenCard<Cheat>[] {
  const coming = ACES_LOW.map((_, turns) => rankAt(view.state.claims + turns * view.seats.length));
  const waitFor = (card: SeenCard<Cheat>): number =>
    isDue(view, card) || !card.kind ? coming.length : coming.indexOf(card.kind.rank);
  return view.cards('hand').toSorted((a, b) => waitFor(b) - waitFor(a));
}

/** Tells the truth if it can, and lies to make up `least` cards. */
function cardsToLay(view: View, least = 1): SeenCard<Cheat>[] {
  const hand = inOrderOfShedding(view);
  return hand.slice(0, Math.max(hand.filter((card) => isDue(view, card)).length, least));
}

/** Doubts what cannot be true and what would win the game, and now and then a claim that costs little to test. */
function isSuspect(view: View, luck: number): boolean {
  const { turn } = view.state;
  const elsewhere = [
    ...view.cards('heap'),
    ...view.seats.flatMap((_, seat) => (seat === turn ? [] : view.cards('hand', seat))),
  ];
  const needed = elsewhere.filter((card) => isDue(view, card)).length + view.cards('laid').length;
  if (needed > SUIT_COUNT || view.cards('hand', turn).length === 0) return true;
  return needed === SUIT_COUNT && view.cards('laid').length === 1 && luck < 4 / (4 + view.cards('heap').length);
}

function botWith(lays: (view: View) => SeenCard<Cheat>[], doubts: (view: View, luck: number) => boolean): Bot<Cheat> {
  return (view) => {
    const offerTo = (move: Cheat['data']) => view.offers.find(({ data }) => data === move);
    const lay = offerTo('lay');
    if (lay) return { offer: lay, cards: lays(view) };
    const { claims } = view.state;
    const isDoubting = doubts(view, view.whim(`doubt ${claims}`));
    const offer = offerTo(isDoubting ? 'doubt' : 'believe');
    // It is slow enough to doubt that a person can get there first.
    return offer && { offer, after: isDoubting ? 1200 + 1000 * view.whim(`pause ${claims}`) : 0 };
  };
}

export const normal = botWith(cardsToLay, isSuspect);

/** Slips a second card in with a single one, until it is nearly out. */
export const hard = botWith((view) => cardsToLay(view, view.cards('hand').length > 3 ? 2 : 1), isSuspect);

/** Lies with any cards, and doubts on a whim. */
export const easy = botWith(
  (view) => {
    const hand = view.random.shuffle(view.cards('hand'));
    return hand.some((card) => isDue(view, card))
      ? cardsToLay(view)
      : hand.slice(0, 1 + view.random.int(MOST_LAID - 1));
  },
  (view, luck) => luck < (view.cards('hand', view.state.turn).length === 0 ? 0.7 : 0.15),
);
