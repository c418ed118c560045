import type { BotView, SeenCard, SeenOffer } from './bot.ts';
import type { Shape } from './shape.ts';
import { heightOf, type Ranking, winningCard } from './tricks.ts';

type TrickArea = 'hand' | 'played' | 'tricks';

/** A trick as a bot sees it, in a game that uses `trickPlay`. Lists of its own cards run from the weakest to the strongest. */
export interface SeenTrick<S extends Shape> {
  readonly playable: S['kind'][];
  /** Those of `playable` that beat every card of the trick so far. */
  readonly winning: S['kind'][];
  /** The cards that it has not seen played, and does not hold. */
  readonly unseen: S['kind'][];
  /** The index of the seat that is winning the trick, unless the bot leads. */
  readonly winner: number | undefined;
  /** Whether no unseen card of its suit is higher. */
  isTop(card: S['kind']): boolean;
  /** A sound card for a team that wants tricks. It leaves a trick to a partner who looks like taking it. */
  toWin(): S['kind'] | undefined;
  /** A sound card for a seat that wants no more tricks. */
  toLose(): S['kind'] | undefined;
  /** The offer to play a card. */
  play(card: S['kind'] | undefined): SeenOffer<S> | undefined;
}

/** Playouts spend much of their time here, and `flatMap` is several times slower. */
function kindsOf<S extends Shape>(cards: readonly (SeenCard<S> | undefined)[]): S['kind'][] {
  const kinds: S['kind'][] = [];
  for (const card of cards) if (card?.kind) kinds.push(card.kind);
  return kinds;
}

/** Reads the trick in hand for a bot whose turn it is. `sitsOut` is the index of a seat that takes no part. */
export function seenTrick<S extends Shape>(
  view: BotView<S> & { cards(area: TrickArea, seat: number): SeenCard<S>[] },
  deck: readonly S['kind'][],
  { sitsOut, ...ranking }: Ranking<S['kind']> & { sitsOut?: number | undefined } = {},
): SeenTrick<S> {
  type Kind = S['kind'];
  const { trump = null, suitOf = (card: Kind) => card.suit, heightOf: height = heightOf } = ranking;
  const { me, seats, offers } = view;
  const kindsIn = (area: TrickArea, seat: number): Kind[] => kindsOf(view.cards(area, seat));
  const isTrump = (card: Kind): boolean => suitOf(card) === trump;
  const isPartner = (seat: number): boolean => seats[seat]?.team === seats[me]?.team;

  // From the bot's left, so those who have played come in the order in which they did.
  const others = seats.slice(1).map((_, step) => (me + 1 + step) % seats.length);
  const played = others.map((seat) => view.cards('played', seat)[0]);
  const before = others.filter((_, place) => played[place]);
  const after = others.filter((seat) => !before.includes(seat) && seat !== sitsOut && !seats[seat]?.isOut);
  const isLast = after.every(isPartner);
  const trick = kindsOf(played);
  const best = trick.length > 0 ? winningCard(trick, ranking) : undefined;
  const winner = best && before[trick.indexOf(best)];

  let remaining: Kind[] | undefined;
  // Most plays to a trick need no count of the cards.
  const unseen = (): Kind[] => {
    if (remaining) return remaining;
    const seen = new Set<string>();
    for (const kinds of [kindsIn('hand', me), trick, ...seats.map((_, seat) => kindsIn('tricks', seat))])
      for (const { id } of kinds) seen.add(id);
    remaining = deck.filter(({ id }) => !seen.has(id));
    return remaining;
  };
  const playable = kindsOf(offers.map(({ card }) => card)).sort(
    (a, b) => Number(isTrump(a)) - Number(isTrump(b)) || height(a) - height(b),
  );
  const winning = playable.filter((card) => winningCard([...trick, card], ranking) === card);

  const suited = (card: Kind, among: Kind[]): Kind[] => among.filter((other) => suitOf(other) === suitOf(card));
  const above = (card: Kind): number => suited(card, unseen()).filter((other) => height(other) > height(card)).length;
  const isTop = (card: Kind): boolean => above(card) === 0;
  const isRuff = (card: Kind): boolean => suited(card, trick.slice(0, 1)).length === 0;
  const least = (among: Kind[], cost: (card: Kind) => number): Kind | undefined => {
    const costs = among.map(cost);
    return among[costs.indexOf(Math.min(...costs))];
  };
  const spare = (): Kind | undefined => {
    const [lowest] = playable;
    if (!lowest || !isRuff(lowest)) return lowest;
    return playable.find((card) => !isTrump(card) && !isTop(card)) ?? lowest;
  };

  const lead = (): Kind | undefined => {
    const plain = playable.filter((card) => !isTrump(card));
    // The more of a suit is still out, the less likely it is to be trumped.
    const cashed = least(plain.filter(isTop), (card) => -suited(card, unseen()).length);
    const drawing = unseen().some(isTrump) ? playable.filter(isTrump).findLast(isTop) : undefined;
    return cashed ?? drawing ?? least(plain, (card) => suited(card, playable).length) ?? playable[0];
  };

  const support = (partners: Kind): Kind | undefined => {
    if (isLast || isTop(partners) || isRuff(partners)) return spare();
    const isWeak = above(partners) > 2;
    return winning.find((card) => (isRuff(card) ? isWeak : isTop(card))) ?? spare();
  };

  const contest = (): Kind | undefined => {
    const [cheapest] = winning;
    if (!cheapest) return spare();
    if (isLast || isRuff(cheapest)) return cheapest;
    // Second hand low, third hand high.
    return winning.find(isTop) ?? (after.some(isPartner) ? spare() : least(winning, above));
  };

  return {
    playable,
    winning,
    get unseen() {
      return unseen();
    },
    winner,
    isTop,
    toWin() {
      if (!best || winner === undefined) return lead();
      return isPartner(winner) ? support(best) : contest();
    },
    toLose() {
      if (!best) return least(playable, (card) => -above(card) / (suited(card, unseen()).length + 1));
      return playable.findLast((card) => !winning.includes(card)) ?? playable.at(after.length === 0 ? -1 : 0);
    },
    play: (card) => offers.find((offer) => offer.card?.kind === card),
  };
}
