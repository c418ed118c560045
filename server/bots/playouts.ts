import { type Move, sampleMove } from '../referee/moves.ts';
import type { Referee } from '../referee/referee.ts';
import { step, stepAndCommit } from '../referee/step.ts';
import type { Bot } from '../rules/bot.ts';
import type { Game } from '../rules/game.ts';
import type { Random } from '../table/random.ts';
import { askBot, type BotMove } from './ask.ts';
import { isConsidered } from './knowledge.ts';
import type { Meter } from './meter.ts';

/** Who plays the seats of a playout: a bot, or else chance. */
interface Players {
  bot?: Bot | undefined;
  random: Random;
  meter?: Meter;
}

/** The bot that plays a game's playouts. Without one they are played at random. */
export function playoutBot({ rules }: Game): Bot | undefined {
  return rules.search?.playout ?? rules.bots?.normal;
}

/** A bot in a playout has no memory, so each whim is made anew. */
export function askInPlayout(referee: Referee, seat: string, bot: Bot, { random, meter }: Players): BotMove | null {
  return askBot(referee, seat, bot, 'playout', { random, meter, whim: () => random.int(2 ** 30) / 2 ** 30 });
}

/** The move of whichever seat the bot makes one for soonest. `idle` is a seat that has chosen to wait. */
function nextMove(referee: Referee, players: Players, idle?: string): Move | null {
  const { bot, random } = players;
  const offers = referee.offers.filter((offer) => isConsidered(offer) && offer.seat.id !== idle);
  if (!bot) return offers.length > 0 ? sampleMove(random.pick(offers), random) : null;
  const [only, other] = offers;
  if (only && !other && !only.pick && !only.amount && referee.timers.length === 0) return { offer: only, cards: [] };
  const first = only?.seat;
  if (first && offers.every(({ seat }) => seat === first)) return askInPlayout(referee, first.id, bot, players);
  let soonest: BotMove | null = null;
  for (const { id } of random.shuffle([...new Set(offers.map(({ seat }) => seat))])) {
    const move = askInPlayout(referee, id, bot, players);
    if (move && (!soonest || move.after < soonest.after)) soonest = move;
  }
  return soonest;
}

/** That move or, if there is none, the end of the shortest timer. It is null if nothing can happen. */
function nextCommand(referee: Referee, players: Players, idle?: string): (() => void) | null {
  const move = nextMove(referee, players, idle);
  if (move) return () => referee.play(move);
  const [shortest] = referee.timers.toSorted((a, b) => a.duration - b.duration);
  return shortest ? () => referee.fire(shortest.key) : null;
}

/** Takes one step, and leaves it in the draft so that a whole playout can be rolled back. It is false if there is none. */
export function playOn(referee: Referee, players: Players, idle?: string): boolean {
  const command = nextCommand(referee, players, idle);
  if (!command) return false;
  step(referee, command, 0);
  players.meter?.chargeStep(referee);
  return true;
}

/** Makes any move of any seat, for good. It is false if nothing can happen. */
export function playAtRandom(referee: Referee, random: Random): boolean {
  const command = nextCommand(referee, { random });
  if (command) stepAndCommit(referee, command, 0);
  return command !== null;
}
