import type { Move } from '../referee/moves.ts';
import type { Referee } from '../referee/referee.ts';
import { step } from '../referee/step.ts';
import type { Game } from '../rules/game.ts';
import type { Random } from '../table/random.ts';
import { dealOf, Evaluator, scoresOf, sharesOf } from './evaluator.ts';
import type { Knowledge } from './knowledge.ts';
import type { Meter } from './meter.ts';
import { playOn, playoutBot } from './playouts.ts';

/** How a playout went for the seat's team: its chance of winning, and how far its score is ahead of the others'. */
export interface Result {
  win: number;
  lead: number;
}

/**
 * After which numbers of moves a position is judged, in playouts of full length and in shortened ones. What was learned
 * is rough, and leans on the early ones, which are freer of luck. An author's `value` is given time for a turn to end.
 */
const CHECKPOINTS = { learned: { full: [1, 4, 8, 16], short: [1, 4] }, given: { full: [8, 16], short: [8] } };
const LONGEST_PLAYOUT = 300;
/** A seat that waits does so until its offers are gone, or for this many of the others' moves. */
const LONGEST_WAIT = 8;

/** Plays a seat's moves out on imagined tables, and says how well each did. */
export class Prospects {
  readonly #meter: Meter;
  readonly #game: Game;
  readonly #seat: string;
  readonly #evaluator: Evaluator;
  readonly #leads = { count: 0, sum: 0, squares: 0 };
  readonly #checkpoints: typeof CHECKPOINTS.given | undefined;
  #length: 'full' | 'short' = 'full';

  constructor(game: Game, { seat, setup }: Knowledge, meter: Meter) {
    this.#meter = meter;
    this.#game = game;
    this.#seat = seat;
    this.#evaluator = Evaluator.of(game, setup);
    const { isUseful, hasDeals } = this.#evaluator;
    if (game.rules.search?.value) this.#checkpoints = CHECKPOINTS.given;
    else if (isUseful && !hasDeals) this.#checkpoints = CHECKPOINTS.learned;
  }

  /** Makes the playouts shorter, and says whether it could: those that must reach the end of a deal cannot be. */
  shorten(): boolean {
    this.#length = 'short';
    return this.#checkpoints !== undefined;
  }

  /** The standard deviation of the leads so far, which gives any game's points a common scale. */
  get spread(): number {
    const { count, sum, squares } = this.#leads;
    return count > 0 ? Math.sqrt(Math.max(squares / count - (sum / count) ** 2, 0)) : 0;
  }

  /** What follows from a move, or from waiting. It leaves the playout in the referee's draft. */
  after(referee: Referee, move: Move | null, random: Random): Result {
    const stops = this.#checkpoints?.[this.#length] ?? [LONGEST_PLAYOUT];
    const players = { bot: playoutBot(this.#game), random, meter: this.#meter };
    const deal = dealOf(referee);
    const playsOn = (idle?: string): boolean =>
      referee.isPlaying && dealOf(referee) === deal && playOn(referee, players, idle);
    const result = { win: 0, lead: 0 };
    let played = 1;
    if (move) step(referee, () => referee.play(move), 0);
    else while (played < LONGEST_WAIT && playsOn(this.#seat) && this.#isAsked(referee)) played += 1;
    this.#meter.chargeStep(referee);
    for (const stop of stops) {
      while (played < stop && playsOn()) played += 1;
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
