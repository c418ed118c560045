import { RANKS, SUITS } from '../../schema/kinds.ts';
import type { Card, CardArea } from './cards.ts';
import type { Phase } from './flow.ts';
import type { Shape } from './shape.ts';
import type { Seat, Table } from './table.ts';
import type { Text } from './text.ts';

/** A card, or the kind of one as a bot sees it. */
export interface Face {
  readonly suit?: string | undefined;
  readonly rank?: string | undefined;
}

/** How cards follow and beat each other. By default there are no trumps, and aces are high. */
export interface Ranking<Each extends Face = Face> {
  trump?: string | null | undefined;
  /** The suit that a card counts as, if not always its own. */
  suitOf?(card: Each): string | undefined;
  /** Within a suit, the greater wins. */
  heightOf?(card: Each): number;
}

/** A card's place in an order of ranks from low to high, by default `RANKS`. It is -1 for a rank that is not there. */
export function heightOf(card: Face, ranks: readonly string[] = RANKS): number {
  return ranks.indexOf(card.rank ?? '');
}

const ownSuit = (card: Face): string | undefined => card.suit;
const ALTERNATING: readonly string[] = SUITS;

/** The cards of a hand that may be played to a trick: those of the suit that was led or, if there are none, all. */
export function following<Each extends Face>(
  hand: readonly Each[],
  [led]: readonly Each[],
  { suitOf = ownSuit }: Ranking<Each> = {},
): Each[] {
  const followers = led ? hand.filter((card) => suitOf(card) === suitOf(led)) : [];
  return followers.length > 0 ? followers : [...hand];
}

/** The highest trump of a trick, or else the highest card of the suit that was led. Of two equals, the first wins. */
export function winningCard<Each extends Face>(trick: readonly Each[], ranking: Ranking<Each> = {}): Each {
  const { trump = null, suitOf = ownSuit, heightOf: height = heightOf } = ranking;
  if (trick.length === 0) throw new RangeError('An empty trick has no winning card.');
  const beats = (card: Each, best: Each): boolean =>
    suitOf(card) === suitOf(best) ? height(card) > height(best) : suitOf(card) === trump;
  return trick.reduce((best, card) => (beats(card, best) ? card : best));
}

/** A hand in order: trumps first, then each suit from low to high. It is made for the rules' `order`. */
export function sortedBy<Each extends Face>(hand: readonly Each[], ranking: Ranking<Each> = {}): Each[] {
  const { trump, suitOf = ownSuit, heightOf: height = heightOf } = ranking;
  // Begun at the trumps, so that the colours still alternate.
  const first = Math.max(ALTERNATING.indexOf(trump ?? ''), 0);
  const own = hand.map(suitOf).filter((suit) => !ALTERNATING.includes(suit ?? ''));
  const suits = [trump ?? '', ...ALTERNATING.slice(first), ...ALTERNATING, ...own.sort()];
  return hand
    .map((card) => ({ card, suit: suits.indexOf(suitOf(card)), height: height(card) }))
    .sort((a, b) => a.suit - b.suit || a.height - b.height)
    .map(({ card }) => card);
}

/** The shape of a game of tricks. Each seat plays from its `hand` to its `played`, and keeps what it takes in `tricks`. */
type Tricky<S extends Shape> = 'hand' | 'played' | 'tricks' extends S['seatAreas']
  ? unknown
  : 'Each seat needs the areas hand, played and tricks';

/** What is particular to one game's tricks. */
export interface TrickRules<S extends Shape> {
  /** Who leads the trick in hand. */
  leader(t: Table<S>): Seat<S>;
  ranking?(t: Table<S>): Ranking<Card<S['kind']>>;
  /** True for a seat that takes no part in this deal. */
  sitsOut?(t: Table<S>, seat: Seat<S>): boolean;
  /** A reason against a card that follows suit as well as it can. If every such card has one, all may be played. */
  forbids?(t: Table<S>, card: Card<S['kind']>, trick: Card<S['kind']>[], seat: Seat<S>): Text | false | undefined;
  /** Runs when a card has been played. */
  played?(t: Table<S>, card: Card<S['kind']>, seat: Seat<S>): void;
  /** Runs when a trick has been taken. It should give the winner the lead, and score the deal after the last. */
  taken(t: Table<S>, winner: Seat<S>, trick: Card<S['kind']>[]): void;
}

/** A full trick lies for a moment, so that everyone sees its last card. */
const TRICK_LIES = 1200;

/** The phase in which tricks are played. Each seat needs the areas `hand`, `played` and `tricks`. */
export function trickPlay<S extends Shape>(rules: TrickRules<S> & Tricky<S>): Phase<S> {
  type Played = Card<S['kind']>;
  const areaOf = (seat: Seat<S>, name: string): CardArea<S['kind']> => Reflect.get(seat, name);
  const players = (t: Table<S>): Seat<S>[] => t.seatsFrom(rules.leader(t)).filter((seat) => !rules.sitsOut?.(t, seat));
  const trickOf = (t: Table<S>): Played[] =>
    players(t)
      .map((seat) => areaOf(seat, 'played'))
      .filter(({ count }) => count > 0)
      .map(({ top }) => top);
  const turn = (t: Table<S>): Seat<S> | null => players(t).find((seat) => areaOf(seat, 'played').count === 0) ?? null;

  const playable = (t: Table<S>, seat: Seat<S>): Played[] => {
    const trick = trickOf(t);
    const cards = following(areaOf(seat, 'hand').cards, trick, rules.ranking?.(t));
    const allowed = cards.filter((card) => !rules.forbids?.(t, card, trick, seat));
    return allowed.length > 0 ? allowed : cards;
  };

  const take = (t: Table<S>): void => {
    const trick = trickOf(t);
    const winner = players(t)[trick.indexOf(winningCard(trick, rules.ranking?.(t)))] ?? rules.leader(t);
    t.takeTrick(trick, winner, areaOf(winner, 'tricks'));
    rules.taken(t, winner, trick);
  };

  return {
    turn,
    offers: (t, seat) =>
      playable(t, seat).map((card) =>
        seat.drag(card, areaOf(seat, 'played'), 'Play', () => {
          card.setArea(areaOf(seat, 'played'));
          rules.played?.(t, card, seat);
        }),
      ),
    timers: (t) => (turn(t) ? [] : [t.timer('trick', TRICK_LIES, () => take(t))]),
    explain(t, seat, card) {
      const trick = trickOf(t);
      const { cards } = areaOf(seat, 'hand');
      if (!cards.includes(card) || playable(t, seat).includes(card)) return undefined;
      if (!following(cards, trick, rules.ranking?.(t)).includes(card)) return 'Follow suit.';
      return rules.forbids?.(t, card, trick, seat) || undefined;
    },
  };
}
