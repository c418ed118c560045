import type { Move } from '../referee/moves.ts';
import type { Referee } from '../referee/referee.ts';
import { step } from '../referee/step.ts';
import type { Game } from '../rules/game.ts';
import type { Random } from '../table/random.ts';
import { dealOf, Evaluator, scoresOf, sharesOf } from './evaluator.ts';
import type { Knowledge } from './knowledge.ts';
import { playOn, playoutBot } from './playouts.ts';

/** How a playout went for the seat's team: its chance of winning, and how far its score is ahead of the others'. */
export interface Result {
  win: number;
  lead: number;
}

/** Where a position can be judged, it is after each of these numbers of moves. The early ones are freer of luck. */
const CHECKPOINTS = [1, 4, 8, 16];
const LONGEST_PLAYOUT = 300;
/** A seat that waits does so until its offers are gone, or for this many of the others' moves. */
const LONGEST_WAIT = 8;

/** Plays a seat's moves out on imagined tables, and says how well each did. */
export class Prospects {
  /** How many it has simulated. */
  moves = 0;
  readonly #game: Game;
  readonly #seat: string;
  readonly #evaluator: Evaluator;
  readonly #leads = { count: 0, sum: 0, squares: 0 };

  constructor(game: Game, { seat, setup }: Knowledge) {
    this.#game = game;
    this.#seat = seat;
    this.#evaluator = Evaluator.of(game, setup);
  }

  /** The standard deviation of the leads so far, which gives any game's points a common scale. */
  get spread(): number {
    const { count, sum, squares } = this.#leads;
    return count > 0 ? Math.sqrt(Math.max(squares / count - (sum / count) ** 2, 0)) : 0;
  }

  /** What follows from a move, or from waiting. It leaves the playout in the referee's draft. */
  after(referee: Referee, move: Move | null, random: Random): Result {
    const { isUseful, hasDeals } = this.#evaluator;
    const isCutShort = this.#game.rules.search?.value !== undefined || (isUseful && !hasDeals);
    const stops = isCutShort ? CHECKPOINTS : [LONGEST_PLAYOUT];
    const bot = playoutBot(this.#game);
    const deal = dealOf(referee);
    const goesOn = (): boolean => referee.isPlaying && dealOf(referee) === deal;
    const result = { win: 0, lead: 0 };
    let played = 1;
    this.moves += 1;
    if (move) step(referee, () => referee.play(move), 0);
    else
      while (played < LONGEST_WAIT && goesOn() && playOn(referee, random, bot, this.#seat) && this.#isAsked(referee))
        played += 1;
    for (const stop of stops) {
      for (; played < stop && goesOn() && playOn(referee, random, bot); played++) this.moves += 1;
      const { win, lead } = this.#judge(referee);
      result.win += win / stops.length;
      result.lead += lead / stops.length;
    }
    this.#leads.count += 1;
    this.#leads.sum += result.lead;
    this.#leads.squares += result.lead ** 2;
    return result;
  }

  #isAsked({ offers }: Referee): boolean {
    return offers.some(({ seat }) => seat.id === this.#seat);
  }

  #judge(referee: Referee): Result {
    const { t, table, isPlaying } = referee;
    const evaluator = this.#evaluator;
    const { search } = this.#game.rules;
    const teams = t.seats.map(({ team }) => team);
    const own = teams[table.seats.findIndex(({ id }) => id === this.#seat)];
    const ours = (figures: readonly number[]): number[] => figures.filter((_, seat) => teams[seat] === own);
    const merits = search?.value
      ? table.ledger.write(() => t.seats.map((seat) => search.value?.(t, seat) ?? 0))
      : scoresOf(referee)?.map((score) => score * evaluator.scoreSign);
    const lead = merits ? meanOf(ours(merits)) - meanOf(merits.filter((_, seat) => teams[seat] !== own)) : 0;
    // Where there is a better measure, an unfinished game counts as even.
    const isJudged = evaluator.isUseful && !search?.value && !(merits && evaluator.hasDeals);
    const shares = !isPlaying
      ? sharesOf(referee)
      : isJudged
        ? evaluator.chancesIn(referee)
        : teams.map(() => 1 / Math.max(teams.length, 2));
    return { win: ours(shares).reduce((sum, share) => sum + share, 0), lead: isJudged ? 0 : lead };
  }
}

function meanOf(numbers: readonly number[]): number {
  return numbers.length > 0 ? numbers.reduce((sum, number) => sum + number, 0) / numbers.length : 0;
}
