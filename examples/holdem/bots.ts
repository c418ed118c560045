import { ACES_LOW, type Bot, type BotView, heightOf, RANKS, type SuitedKind, standardDeck } from 'baize/rules';
import { buyIn, highestBet, owedBy, potOf, rivalsOf } from './betting.ts';
import type { Shape } from './definition.ts';
import { bestHand } from './ranking.ts';

const DECK = standardDeck();

const facesIn = ({ cards }: BotView<Shape>, area: 'hand' | 'board'): SuitedKind[] =>
  cards(area).flatMap(({ kind }) => kind ?? []);

/** Roughly the share of starting hands that are worse. */
function startingStrength(hole: SuitedKind[]): number {
  const [high = 0, low = 0] = hole.map((card) => heightOf(card)).sort((a, b) => b - a);
  if (high === low) return Math.min(1, 0.6 + high * 0.04);
  const isSuited = hole[0]?.suit === hole[1]?.suit;
  return (2 * high + low) / 41 + (isSuited ? 0.07 : 0) + (high - low === 1 ? 0.04 : 0);
}

/** Whether four cards, with one of the bot's own among them, are of a suit or in a row. */
function hasDraw(hole: SuitedKind[], board: SuitedKind[]): boolean {
  const cards = [...hole, ...board];
  const holds = (some: SuitedKind[], from: number): boolean =>
    ACES_LOW.slice(from, from + 4).every((rank) => some.some((card) => card.rank === rank));
  const isOpenEnded = RANKS.slice(1, -3).some((_, place) => holds(cards, place + 1) && !holds(board, place + 1));
  return isOpenEnded || hole.some(({ suit }) => cards.filter((card) => card.suit === suit).length === 4);
}

/** The board is out, and the bot has not even an ace. */
function hasMissed(view: BotView<Shape>): boolean {
  const [hole, board] = [facesIn(view, 'hand'), facesIn(view, 'board')];
  return (
    board.length === 5 &&
    hole.every(({ rank }) => rank !== 'A') &&
    bestHand([...hole, ...board]).category === 'High card'
  );
}

/** From 0 to 1: how the bot's hand stands against so many tries of two other cards. */
function strengthOf(view: BotView<Shape>, tries: number): number {
  const [hole, board] = [facesIn(view, 'hand'), facesIn(view, 'board')];
  if (board.length === 0) return startingStrength(hole);
  const mine = bestHand([...hole, ...board]).strength;
  const unseen = DECK.filter(({ id }) => [...hole, ...board].every((card) => card.id !== id));
  const rival = (): number => {
    const first = view.random.pick(unseen);
    return bestHand([first, view.random.pick(unseen.filter((card) => card !== first)), ...board]).strength;
  };
  const unbeaten = Array.from({ length: tries }, rival).filter((other) => other <= mine).length / tries;
  return board.length < 5 && hasDraw(hole, board) ? Math.max(unbeaten, 0.7) : unbeaten;
}

/** Calls when the pot pays for its chance, bets about two thirds of the pot with a good hand, and bluffs now and then. */
const soundBot =
  ({ tries, wariness }: { tries: number; wariness: number }): Bot<Shape> =>
  (view) => {
    const { offers, state, random } = view;
    const { players } = state;
    const me = players[view.me] ?? buyIn(0);
    const [owed, pot, rivals] = [owedBy(me, players), potOf(players), rivalsOf(me, players).length];
    // More rivals, a larger bet and more of its chips at stake make it likelier that someone has better.
    const staked = (me.paid + owed) / (me.paid + me.stack);
    const chance = strengthOf(view, tries) ** (0.8 + 0.2 * rivals + (1.5 * owed) / pot + wariness * staked);
    const [fold, call, raise] = ['fold', 'call', 'raise'].map((move) => offers.find(({ data }) => data === move));
    if (view.question) return call;
    const isBluff = owed === 0 && rivals <= 2 && random.int(10) === 0;
    const isUnraised = owed === 0 || (view.cards('board').length === 0 && highestBet(players) <= state.fullRaise);
    if (raise?.amount && (isBluff || chance > (isUnraised ? 0.68 : 0.9))) {
      const total = highestBet(players) + Math.round(((pot + owed) * 2) / 3 / 5) * 5;
      return { offer: raise, amount: Math.min(Math.max(total, raise.amount.min), raise.amount.max) };
    }
    return fold && (chance < owed / (pot + owed) || hasMissed(view)) ? fold : call;
  };

/** Calls too much, and only ever raises by the least. */
const easy: Bot<Shape> = (view) => {
  const strength = strengthOf(view, 20);
  const move = strength > 0.9 ? 'raise' : strength < 0.3 ? 'fold' : 'call';
  const offer = view.offers.find(({ data }) => data === move) ?? view.offers.find(({ data }) => data === 'call');
  return offer?.amount ? { offer, amount: offer.amount.min } : offer;
};

/** Sees every hand to its showdown, since `normal` is too slow for playouts. */
export const playout: Bot<Shape> = ({ offers }) => offers.find(({ data }) => data === 'call');

// The search learns nothing from a bet, which in poker is reckless. So `hard`, which gives the hints, is the game's own.
export const bots = { normal: soundBot({ tries: 48, wariness: 1 }), easy, hard: soundBot({ tries: 100, wariness: 4 }) };
