import { type Bot, type BotView, heightOf, SUITS, type SuitedKind, seenTrick, sum } from 'baize/rules';
import { DECK, type Shape } from './definition.ts';

type View = BotView<Shape>;

const handOf = (view: View): SuitedKind[] => view.cards('hand').flatMap(({ kind }) => kind ?? []);
const offerOf = (view: View, wanted: Shape['data']) => view.offers.find(({ data }) => data === wanted);
const isBidding = (view: View): boolean => view.state.bids.includes(null);
const isSpade = (card: SuitedKind): boolean => card.suit === 'spades';

/** The tricks that a hand should take: by guarded honours, long spades, and spare spades beside a short suit. */
function worthOf(hand: SuitedKind[]): number {
  const spades = hand.filter(isSpade);
  const plain = SUITS.filter((suit) => suit !== 'spades').map((suit) => hand.filter((card) => card.suit === suit));
  const has = (cards: SuitedKind[], rank: string): number => Number(cards.some((card) => card.rank === rank));
  const honours = sum(plain, (cards) => {
    const { length } = cards;
    const king = length === 1 || length > 5 ? 0.3 : 0.7;
    return 0.95 * has(cards, 'A') + king * has(cards, 'K') + (length === 3 || length === 4 ? 0.3 : 0) * has(cards, 'Q');
  });
  const high = sum(['A', 'K', 'Q'], (rank) => (spades.length > 'AKQ'.indexOf(rank) ? has(spades, rank) : 0));
  const long = Math.max(spades.length - 3, 0);
  const shortness = sum(plain, ({ length }) => [1.4, 0.8, 0.3][length] ?? 0);
  return honours + high + long + Math.min(shortness, spades.length - high - long);
}

/** Whether each suit has enough low cards to stay under the others' with. */
function suitsNil(hand: SuitedKind[]): boolean {
  return SUITS.every((suit) => {
    const heights = hand.flatMap((card) => (card.suit === suit ? heightOf(card) : [])).sort((a, b) => a - b);
    const ceilings = suit === 'spades' ? [6, 7, 8] : [6, 8, 10];
    return (suit !== 'spades' || heights.length <= 3) && ceilings.every((ceiling, at) => (heights[at] ?? 0) <= ceiling);
  });
}

function bidOf(view: View): number {
  const hand = handOf(view);
  const partners = view.state.bids[(view.me + 2) % 4] ?? null;
  const worth = worthOf(hand);
  if (partners !== 0 && worth < 2.5 && suitsNil(hand)) return 0;
  return Math.max(Math.min(Math.floor(worth + 0.3), 13 - (partners ?? 0)), 1);
}

function play(view: View) {
  const { me, state, options } = view;
  const [left, partner, right] = [(me + 1) % 4, (me + 2) % 4, (me + 3) % 4];
  const trick = seenTrick(view, DECK, { trump: 'spades' });
  const tricksOf = (seat: number): number => view.cards('tricks', seat).length / 4;
  const isNil = (seat: number): boolean => state.bids[seat] === 0 && tricksOf(seat) === 0;
  const counted = (seat: number): number => (state.bids[seat] === 0 && !options.nilTricksCount ? 0 : tricksOf(seat));
  const needed = (team: number[]): number => sum(team, (seat) => (state.bids[seat] ?? 0) - counted(seat));

  /** A card that keeps a partner's nil safe, if it is in danger: the cheapest that wins, or else the highest of a suit. */
  const cover = (): SuitedKind | undefined => {
    const [led] = view.cards('played', state.leader);
    const [cheapest] = trick.winning;
    if (trick.winner === partner) return cheapest;
    if (view.cards('played', partner).length > 0) return undefined;
    if (led && led.kind?.suit !== cheapest?.suit) return cheapest;
    return trick.winning.findLast((card) => !isSpade(card)) ?? trick.winning.at(-1);
  };

  if (isNil(me)) return trick.play(trick.toLose());
  if (isNil(partner)) return trick.play(cover() ?? trick.toWin());
  const isShort = (): boolean => needed([me, partner]) > 0;
  const canSet = (): boolean => {
    const [theirs, toPlay] = [needed([left, right]), view.cards('hand').length];
    return theirs > 0 && toPlay - theirs <= 2 && toPlay >= theirs;
  };
  const canSinkNil = [left, right].some((seat) => isNil(seat) && (trick.winner === seat || !isShort()));
  return trick.play(!canSinkNil && (options.isOneDeal || isShort() || canSet()) ? trick.toWin() : trick.toLose());
}

/** Counts its tricks, bids and covers nil, tries to set the other side, and shuns bags once its contract is made. */
export const normal: Bot<Shape> = (view) => {
  if (view.question) return offerOf(view, 'look');
  return isBidding(view) ? offerOf(view, bidOf(view)) : play(view);
};

/** Bids its aces and kings, and plays any card. */
export const easy: Bot<Shape> = (view) => {
  if (view.question) return offerOf(view, 'look');
  if (!isBidding(view)) return view.random.pick(view.offers);
  return offerOf(view, Math.max(handOf(view).filter(({ rank }) => rank === 'A' || rank === 'K').length, 1));
};
