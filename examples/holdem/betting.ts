import { sum, z } from 'baize/rules';

/** A seat's chips: `bet` in this round, `paid` (with the bet) and `won` in this hand, and `bought` in this game. */
export const player = z.object({
  stack: z.int(),
  bet: z.int(),
  /** The blind that was due from it in this round. The others call all of it, even if the seat could not post it all. */
  blind: z.int(),
  paid: z.int(),
  won: z.int(),
  bought: z.int(),
  isIn: z.boolean(),
  hasActed: z.boolean(),
});

export type Player = z.infer<typeof player>;

export const buyIn = (stack: number): Player => ({
  stack,
  bought: stack,
  bet: 0,
  blind: 0,
  paid: 0,
  won: 0,
  isIn: false,
  hasActed: false,
});
export const potOf = (players: Player[]): number => sum(players, ({ paid }) => paid);
export const highestBet = (players: Player[]): number =>
  Math.max(...players.map(({ bet, blind }) => Math.max(bet, blind)));
export const rivalsOf = (me: Player, players: Player[]): Player[] => players.filter((each) => each !== me && each.isIn);

/** The highest bet that an opponent could still make. */
const reachOfRivals = (me: Player, players: Player[]): number =>
  Math.max(...rivalsOf(me, players).map(({ bet, stack }) => bet + stack));

export const owedBy = (me: Player, players: Player[]): number =>
  Math.max(0, Math.min(highestBet(players), reachOfRivals(me, players), me.bet + me.stack) - me.bet);

/** Bets so much, or all that the player has. Less than nothing takes chips back. */
export function pay(me: Player, wanted: number): void {
  const chips = Math.min(wanted, me.stack);
  Object.assign(me, { stack: me.stack - chips, bet: me.bet + chips, paid: me.paid + chips });
}

export function mustAct(me: Player, players: Player[]): boolean {
  if (!me.isIn || me.stack === 0) return false;
  return owedBy(me, players) > 0 || (!me.hasActed && rivalsOf(me, players).some(({ stack }) => stack > 0));
}

/** The totals to which a player may raise, if any, when the last full raise was by so much. */
export function raisesOf(me: Player, players: Player[], fullRaise: number): { min: number; max: number } | undefined {
  const [highest, max] = [highestBet(players), me.bet + me.stack];
  const isOpen = !me.hasActed || highest - me.bet >= fullRaise;
  const canBeCalled = reachOfRivals(me, players) > highest;
  return isOpen && canBeCalled && max > highest ? { min: Math.min(highest + fullRaise, max), max } : undefined;
}

/** What each hand wins of the main pot and the side pots. Odd chips go to those that come first. */
export function sharesOf(hands: { paid: number; strength: number }[], players: Player[]): number[] {
  const shares = hands.map(() => 0);
  const stakes = [...new Set(hands.map(({ paid }) => paid))].sort((a, b) => a - b);
  const upTo = (stake = 0): number => sum(players, ({ paid }) => Math.min(paid, stake));
  for (const [pot, stake] of stakes.entries()) {
    const chips = upTo(stake) - upTo(stakes[pot - 1]);
    const strengths = hands.map(({ paid, strength }) => (paid >= stake ? strength : -1));
    const winners = [...strengths.keys()].filter((hand) => strengths[hand] === Math.max(...strengths));
    for (const [place, hand] of winners.entries())
      shares[hand] = (shares[hand] ?? 0) + Math.ceil((chips - place) / winners.length);
  }
  return shares;
}
