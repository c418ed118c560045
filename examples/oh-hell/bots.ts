import { type Bot, type BotView, heightOf, type SuitedKind, seenTrick, sum } from 'baize/rules';
import { bidOf, DECK, type Shape } from './definition.ts';

type View = BotView<Shape>;

const kindsIn = (view: View, area: 'hand' | 'trump') => view.cards(area).flatMap(({ kind }) => kind ?? []);
const isBidding = ({ state, seats }: View): boolean => state.bids.length < seats.length;

/** The bid on offer that is nearest to a number of tricks. */
const bidNear = ({ offers }: View, tricks: number) =>
  offers.toSorted((a, b) => Math.abs((a.data ?? 0) - tricks) - Math.abs((b.data ?? 0) - tricks))[0];

/** The hand's share of the tricks, by how its cards compare with as many average ones in each other hand. */
function worthOf(view: View): number {
  const hand = kindsIn(view, 'hand');
  const [turned] = kindsIn(view, 'trump');
  const power = (card: SuitedKind): number => {
    const height = heightOf(card) / 12;
    return card.suit === turned?.suit ? 0.35 + 0.65 * height ** 2 : (hand.length > 2 ? 0.6 : 0.2) * height ** 6;
  };
  const others = DECK.filter((card) => card !== turned && !hand.includes(card));
  const theirs = (sum(others, power) / others.length) * hand.length * (view.seats.length - 1);
  const total = sum(hand, power) + theirs;
  const isSure = ({ rank, suit }: SuitedKind): boolean => rank === 'A' && suit === turned?.suit;
  // No card takes more than one trick, however poor the other hands are.
  return sum(hand, (card) => (isSure(card) ? 1 : Math.min((hand.length * power(card)) / total, 0.95)));
}

/** Bids what its hand is worth, wins tricks until it has that many, and then ducks. Once it is over, it wins what it can. */
export const normal: Bot<Shape> = (view) => {
  if (isBidding(view)) return bidNear(view, worthOf(view) - 0.1);
  const { me, state, seats } = view;
  const trick = seenTrick(view, DECK, { trump: kindsIn(view, 'trump')[0]?.suit });
  const isExact = view.cards('tricks').length / seats.length === bidOf(state, me, seats.length);
  return trick.play(isExact ? trick.toLose() : trick.toWin());
};

/** Bids an even share of the tricks, and plays any card. */
export const easy: Bot<Shape> = (view) =>
  isBidding(view) ? bidNear(view, view.cards('hand').length / view.seats.length) : view.random.pick(view.offers);
