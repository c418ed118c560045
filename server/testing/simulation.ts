import { checkGame } from '../referee/check-game.ts';
import { type FullSetup, resolveSetup, usualSeats } from '../referee/setup.ts';
import { sum } from '../rules/deals.ts';
import type { Game } from '../rules/game.ts';
import type { AnyShape, Shape } from '../rules/shape.ts';
import { BotGame } from './bot-game.ts';
import { Sample } from './statistics.ts';

/** What to simulate. Each is also a flag of `baize simulate`. */
export interface SimulationOptions<S extends Shape = AnyShape> {
  /** 100 by default. */
  games?: number;
  /** The games' own seeds are `SEED:0`, `SEED:1` and so on. Give one of those to start from that game. */
  seed?: string | number;
  /** By default as many as `bots`, or the game's usual number if they are too few and divide it. */
  seats?: number;
  preset?: string;
  options?: Partial<S['options']>;
  /** Repeated to fill the seats, and moved round one seat with each game. All are `random` by default. */
  bots?: readonly string[];
  /** False skips the checks after each move, for speed. The games are the same. */
  checks?: boolean;
  /** A game that has had this many moves and timers is taken never to end: 100,000 by default. */
  maxMoves?: number;
}

/** A game that did not finish. */
export interface SimulationFailure {
  /** The rules threw or broke the table; nothing could happen; or it did not end. */
  type: 'crash' | 'stall' | 'endless';
  message: string;
  /** As `seed`, with the other options unchanged, it plays this game first. */
  seed: string;
  /** Its moves and timers in words, numbered: all, or the last 200. */
  moves: string[];
}

/** What came of a simulation. */
export interface SimulationReport {
  /** How many were played: fewer than were asked for once five have proved endless. */
  games: number;
  finished: number;
  errors: number;
  /** The moves of all games, not counting timers. */
  moves: number;
  /** For each place in `bots`, the games that it won or tied for. */
  wins: number[];
  /** For each place in `bots`, its mean score, and the margin of error of that at 95%. Only if the game gives scores. */
  scores?: number[];
  scoreMargins?: number[];
  /** The moves of each finished game. */
  lengths: number[];
  /** The first game to fail with each message, up to ten. */
  failures: SimulationFailure[];
}

const MOVES_KEPT = 200;
const FAILURES_KEPT = 10;
/** Each takes seconds, and tells no more than the first. */
const ENDLESS_GAMES = 5;

/** Games among bots, played one step at a time so that whoever runs it can show progress or stop a loop. */
export class Simulation {
  readonly report: SimulationReport;
  readonly bots: readonly string[];
  readonly games: number;
  readonly #game: Game;
  readonly #setup: FullSetup;
  readonly #seed: string;
  readonly #first: number;
  readonly #checks: boolean;
  readonly #maxMoves: number;
  readonly #scores: Sample[];
  #current: BotGame | null = null;
  #endless = 0;

  constructor(game: Game, wish: SimulationOptions<Shape>) {
    const { games = 100, seed = 1, bots, preset, checks = true, maxMoves = 100_000 } = wish;
    if (game.definition.isDropIn) throw new Error(`${game.definition.name} has no end and no bots to simulate.`);
    for (const [name, count] of Object.entries({ games, maxMoves })) {
      if (!Number.isSafeInteger(count) || count < 1) throw new RangeError(`${name} must be a whole number from 1 up.`);
    }
    const wanted = wish.seats ?? (bots && seatsFor(game, bots.length));
    const setup = resolveSetup(game, { preset, options: { ...wish.options }, seats: wanted });
    const { seats } = setup;
    this.bots = bots ?? Array.from({ length: seats }, () => 'random');
    if (this.bots.length === 0 || this.bots.length > seats)
      throw new RangeError(`${seats} seats take from 1 to ${seats} bots, not ${this.bots.length}.`);
    for (const bot of this.bots) resolveSetup(game, { bot });
    const [, base = String(seed), first = 0] = /^(.*):(\d{1,9})$/.exec(String(seed)) ?? [];
    this.games = games;
    this.#game = game;
    this.#setup = setup;
    this.#seed = base;
    this.#first = Number(first);
    this.#checks = checks;
    this.#maxMoves = maxMoves;
    this.#scores = this.bots.map(() => new Sample());
    const wins = this.bots.map(() => 0);
    this.report = { games: 0, finished: 0, errors: 0, moves: 0, wins, lengths: [], failures: [] };
  }

  get isDone(): boolean {
    return this.report.games >= this.games || this.#endless >= ENDLESS_GAMES;
  }

  step(): void {
    this.#current ??= this.#newGame();
    const game = this.#current;
    try {
      if (!game.step()) return this.fail('stall', whyStalled(game));
    } catch (error) {
      return this.fail('crash', error instanceof Error ? error.message : String(error));
    }
    if (game.isOver) this.#finish(game);
    else if (game.history.length >= this.#maxMoves)
      this.fail('endless', `The game has not ended after ${this.#maxMoves} moves.`);
  }

  /** Gives up the game in hand. */
  fail(type: SimulationFailure['type'], message: string): void {
    const game = this.#current;
    const { report } = this;
    if (!game) return;
    if (report.failures.length < FAILURES_KEPT && report.failures.every((known) => known.message !== message)) {
      const skipped = Math.max(game.history.length - MOVES_KEPT, 0);
      const moves = game.history
        .slice(skipped)
        .map((entry, place) => `${skipped + place + 1}. ${game.describe(entry)}`);
      report.failures.push({ type, message, seed: this.#gameSeed, moves });
    }
    if (type === 'endless') this.#endless += 1;
    report.errors += 1;
    this.#close(game);
  }

  get #number(): number {
    return this.#first + this.report.games;
  }

  get #gameSeed(): string {
    return `${this.#seed}:${this.#number}`;
  }

  /** The place in `bots` that plays a seat in the game in hand. */
  #placeOf(seat: number): number {
    return ((seat + this.#number) % this.#setup.seats) % this.bots.length;
  }

  #newGame(): BotGame {
    const bots = Array.from({ length: this.#setup.seats }, (_, seat) => this.bots[this.#placeOf(seat)] ?? 'random');
    return new BotGame(this.#game, this.#setup, bots, this.#gameSeed, this.#checks);
  }

  #finish(game: BotGame): void {
    const { report } = this;
    const { seats, play } = game.referee.table;
    const won = seats.filter(({ id }) => play.result?.winners.includes(id)).map(({ index }) => this.#placeOf(index));
    report.wins = report.wins.map((wins, place) => wins + Number(won.includes(place)));
    const scores = play.result?.scores;
    if (scores) {
      for (const [place, sample] of this.#scores.entries()) {
        const own = seats.filter(({ index }) => this.#placeOf(index) === place);
        sample.add(sum(own, ({ id }) => scores[id] ?? 0) / own.length);
      }
      report.scores = this.#scores.map(({ mean }) => mean);
      report.scoreMargins = this.#scores.map(({ margin }) => margin);
    }
    report.finished += 1;
    report.lengths.push(this.#close(game));
  }

  #close({ history }: BotGame): number {
    const moves = history.filter((entry) => typeof entry !== 'string').length;
    this.report.moves += moves;
    this.report.games += 1;
    this.#current = null;
    return moves;
  }
}

/** A seat for each bot or, if that is too few, the usual number where every bot can have as many of them. */
function seatsFor({ definition }: Game, bots: number): number {
  const usual = usualSeats(definition);
  return bots < definition.seats.min && (bots === 0 || usual % bots === 0) ? usual : bots;
}

function whyStalled({ referee }: BotGame): string {
  return referee.offers.length === 0
    ? 'No seat has an offer and no timer is running, but the game has no result.'
    : 'Every bot with an offer waits and no timer is running, but the game has no result.';
}

/** Has bots play whole games with no server, and checks every move. The same options give the same report. */
export function simulate<S extends Shape>(
  game: Game<S>,
  options: NoInfer<SimulationOptions<S>> = {},
): SimulationReport {
  const simulation = new Simulation(checkGame(game), options);
  while (!simulation.isDone) simulation.step();
  return simulation.report;
}
