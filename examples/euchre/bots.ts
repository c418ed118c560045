import { type Bot, type BotView, heightOf, SUITS, type Suit, type SuitedKind, seenTrick, sum } from 'baize/rules';
import { rankingFor } from './bowers.ts';
import { DECK, type Shape, sittingOut } from './definition.ts';

type View = BotView<Shape>;

/** Roughly the tricks that each trump takes, by its rank. A jack is the left bower here. */
const TRUMP_WORTH: Record<string, number> = { 9: 0.45, 10: 0.45, Q: 0.5, K: 0.55, A: 0.65, J: 0.8 };
const CALLS_WITH = 2.1;
const GOES_ALONE_WITH = 3.6;

const kindsIn = (view: View, area: 'hand' | 'upcard') => view.cards(area).flatMap(({ kind }) => kind ?? []);
const offerOf = (view: View, wanted: Shape['data']) => view.offers.find(({ data }) => data === wanted);

/** The tricks that five cards should take: by trumps and their length, by aces, and by ruffing suits that they lack. */
function worthOf(hand: SuitedKind[], trump: Suit): number {
  const { suitOf } = rankingFor(trump);
  const trumps = hand.filter((card) => suitOf(card) === trump);
  const plain = hand.filter((card) => suitOf(card) !== trump);
  const voids = 3 - new Set(plain.map(suitOf)).size;
  return (
    sum(trumps, ({ rank, suit }) => (rank === 'J' && suit === trump ? 1 : (TRUMP_WORTH[rank] ?? 0))) +
    sum(plain, (card) => (card.rank === 'A' ? 0.5 : heightOf(card) / 200)) +
    (trumps.length >= 2 ? 0.15 * voids : 0) +
    (trumps.length >= 4 ? 0.5 : 0)
  );
}

/** The best five of six cards. */
function keptOf(hand: SuitedKind[], trump: Suit): SuitedKind[] {
  const choices = hand.map((_, place) => hand.toSpliced(place, 1));
  return choices.reduce((best, each) => (worthOf(each, trump) > worthOf(best, trump) ? each : best));
}

/** What the hand is worth if this suit is made trump now, given whose side the upcard would go to. */
function prospectOf(view: View, trump: Suit): number {
  const [hand, upcard] = [kindsIn(view, 'hand'), kindsIn(view, 'upcard')];
  const { dealer } = view.state;
  if (upcard.length === 0) return worthOf(hand, trump);
  if (dealer === view.me) return worthOf(keptOf([...hand, ...upcard], trump), trump);
  return worthOf(hand, trump) + worthOf(upcard, trump) * (dealer % 2 === view.me % 2 ? 0.3 : -0.6);
}

function call(view: View) {
  const suits = SUITS.filter((suit) => offerOf(view, suit));
  const best = suits.reduce((a, b) => (prospectOf(view, b) > prospectOf(view, a) ? b : a));
  return (prospectOf(view, best) < CALLS_WITH && offerOf(view, 'pass')) || offerOf(view, best);
}

function discard(view: View, trump: Suit) {
  const kept = keptOf(kindsIn(view, 'hand'), trump);
  const [offer] = view.offers;
  return offer && { offer, cards: offer.pick?.cards.filter(({ kind }) => kind && !kept.includes(kind)) };
}

function play(view: View, trump: Suit, maker: number) {
  const ranking = rankingFor(trump);
  const trick = seenTrick(view, DECK, { ...ranking, sitsOut: sittingOut(view.state) });
  const isTrump = (card: SuitedKind): boolean => ranking.suitOf(card) === trump;
  const trumps = trick.playable.filter(isTrump);
  // The makers draw trumps: with the best one, or by a first lead towards the maker's.
  const drawsTrumps = trick.winner === undefined && maker % 2 === view.me % 2 && trick.unseen.some(isTrump);
  const opening = trick.playable.length === 5 && (maker !== view.me || trumps.length >= 3) ? trumps[0] : undefined;
  return trick.play((drawsTrumps && (trumps.findLast(trick.isTop) ?? opening)) || trick.toWin());
}

/** Weighs its hand before it calls or goes alone, discards to make a void, and draws trumps as the maker. */
export const normal: Bot<Shape> = (view) => {
  const { contract } = view.state;
  if (!contract) return call(view);
  if (view.question?.name === 'discard') return discard(view, contract.trump);
  if (!view.question) return play(view, contract.trump, contract.maker);
  const needsFour = view.options.winsAt - (view.seats[view.me]?.score ?? 0) > 2;
  const isStrong = worthOf(kindsIn(view, 'hand'), contract.trump) >= GOES_ALONE_WITH;
  return offerOf(view, isStrong && needsFour ? 'alone' : 'together');
};

/** Calls any suit that it has three of, never goes alone, and plays any card. */
export const easy: Bot<Shape> = (view) => {
  const { contract } = view.state;
  if (contract && view.question?.name === 'discard') return discard(view, contract.trump);
  const long = SUITS.find((suit) => kindsIn(view, 'hand').filter((card) => card.suit === suit).length >= 3);
  const wishes = [long ?? 'pass', 'pass', 'together'] as const;
  return wishes.flatMap((wish) => offerOf(view, wish) ?? [])[0] ?? view.random.pick(view.offers);
};
