import { sum, z } from 'baize/rules';

/** A seat's chips: `bet` in this round, `paid` in this hand with the bet, and `bought` in this game. */
export const player = z.object({
  stack: z.int(),
  bet: z.int(),
  paid: z.int(),
  bought: z.int(),
  isIn: z.boolean(),
  hasActed: z.boolean(),
});

export type Player = z.infer<typeof player>;

export const buyIn = (stack: number): Player => ({
  stack,
  bought: stack,
  bet: 0,
  paid: 0,
  isIn: false,
  hasActed: false,
});
export const potOf = (players: Player[]): number => sum(players, ({ paid }) => paid);
export const highestBet = (players: Player[]): number => Math.max(...players.map(({ bet }) => bet));
export const owedBy = (me: Player, players: Player[]): number => Math.min(highestBet(players) - me.bet, me.stack);
export const rivalsOf = (me: Player, players: Player[]): Player[] => players.filter((each) => each !== me && each.isIn);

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
  const canBeCalled = rivalsOf(me, players).some(({ bet, stack }) => bet + stack > highest);
  return isOpen && canBeCalled && max > highest ? { min: Math.min(highest + fullRaise, max), max } : undefined;
}

/** The main pot and then the side pots. Each has the `stake` that a player must have paid to share in it. */
export function potsOf(players: Player[]): { stake: number; chips: number }[] {
  const stakes = [...new Set(players.filter(({ isIn }) => isIn).map(({ paid }) => paid))].sort((a, b) => a - b);
  const upTo = (stake = 0): number => sum(players, ({ paid }) => Math.min(paid, stake));
  return stakes.map((stake, place) => ({ stake, chips: upTo(stake) - upTo(stakes[place - 1]) }));
}
