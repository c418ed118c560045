import { LRUCache } from 'lru-cache';
import { Referee } from '../referee/referee.ts';
import { newTable } from '../referee/seating.ts';
import { stepAndCommit } from '../referee/step.ts';
import type { Game } from '../rules/game.ts';
import { ONLY } from '../table/records.ts';
import { QuickRandom } from './guess.ts';
import type { Knowledge } from './knowledge.ts';
import { playOn, playoutBot } from './playouts.ts';

/** For each seat, its figures by feature. */
type Features = number[][];

interface Example {
  figures: Features;
  /** Each seat's share of the win that followed. */
  shares: number[];
}

const TRAINING = { games: 400, moves: 10_000, movesPerGame: 3000, examples: 1000, movesPerStep: 20, tries: 5 };
/** One position in so many becomes an example. */
const EXAMPLE_EVERY = 8;
/** One move in so many is made at random, so that it sees bad positions too. */
const SLIP_EVERY = 8;
/** A game with a score sheet is judged by its points, and so many games show whether those are good or bad. */
const SCORED_GAMES = 5;
const FEATURES = 32;
const PASSES = 6;
const EVALUATORS_KEPT = 16;

const evaluators = new WeakMap<Game, LRUCache<string, Evaluator>>();

/**
 * Tells who is ahead in an unfinished game, so that a playout can stop early. It learns, from games of its
 * own, what a seat's counts of cards and the numbers on its plate are worth: whether a score is good or bad, say.
 */
export class Evaluator {
  /** The game is played in deals, so a playout runs to the end of one. */
  hasDeals = false;
  readonly #features = new Map<string, number>();
  readonly #game: Game;
  readonly #setup: Knowledge['setup'];
  #training: Iterator<void> | null = null;
  #tries = 0;
  #weights: number[] = [];
  #isReady = false;
  /** How many more games were won with a high score than with a low one. */
  #highWins = 0;

  private constructor(game: Game, setup: Knowledge['setup']) {
    this.#game = game;
    this.#setup = setup;
  }

  /** There is one for each set-up of a game. It knows no real table, so they can all share it. */
  static of(game: Game, { options, seats }: Knowledge['setup']): Evaluator {
    const known = evaluators.get(game) ?? new LRUCache<string, Evaluator>({ max: EVALUATORS_KEPT });
    const key = JSON.stringify([options, seats]);
    const evaluator = known.get(key) ?? new Evaluator(game, { options, seats, bots: 0, bot: 'random' });
    evaluators.set(game, known.set(key, evaluator));
    return evaluator;
  }

  /** It is trained, and found something that tells winners from losers. */
  get isUseful(): boolean {
    return this.#isReady && this.#weights.some((weight) => weight !== 0);
  }

  /** 1 if points are good, and -1 if they are bad. */
  get scoreSign(): number {
    return this.#highWins < 0 ? -1 : 1;
  }

  /** Trains for about a millisecond, and says whether there is more to do. */
  train(): boolean {
    if (this.#isReady || this.#tries > TRAINING.tries) return false;
    // Taken away while it runs: if the rules throw or are stopped, the next call starts again.
    const training = this.#training ?? this.#learn();
    this.#training = null;
    this.#isReady = training.next().done ?? false;
    this.#training = training;
    return !this.#isReady;
  }

  trainFully(): void {
    while (this.train());
  }

  /** Each seat's chance of winning from here. */
  chancesIn(referee: Referee): number[] {
    return chances(this.#figuresOf(referee), this.#weights);
  }

  #figuresOf({ table, hud, t }: Referee): Features {
    const figures: Features = table.seats.map(() => []);
    const note = (seat: string | null | undefined, name: string, value: number): void => {
      this.#admit(name);
      const feature = this.#features.get(name);
      const row = figures[table.seats.findIndex(({ id }) => id === seat)];
      if (row && feature !== undefined && Number.isFinite(value)) row[feature] = value;
    };
    for (const { id, isOut, score } of t.seats) {
      note(id, 'out', Number(isOut));
      note(id, 'score', score);
    }
    for (const { id, owner, count } of table.areas.values()) {
      if (owner !== null) note(owner, `area ${id.slice(0, id.indexOf(':'))}`, count);
    }
    for (const { more, label, value } of hud) {
      if (more?.seat && typeof value === 'number')
        note(more.seat, `hud ${typeof label === 'string' ? label : label[0]}`, value);
    }
    return figures;
  }

  #admit(name: string): void {
    if (!this.#features.has(name) && this.#features.size < FEATURES) this.#features.set(name, this.#features.size);
  }

  *#learn(): Generator<void> {
    this.#tries += 1;
    if (this.#game.rules.search?.value) return;
    const random = new QuickRandom();
    const examples: Example[] = [];
    const bot = playoutBot(this.#game);
    for (let games = 0, moves = 0; games < TRAINING.games && moves < TRAINING.moves; games++) {
      const referee = new Referee(this.#game, newTable(this.#game, '', this.#setup, random), { purpose: 'playout' });
      stepAndCommit(referee, () => referee.start(), 0);
      const positions: Features[] = [];
      const firstDeal = dealOf(referee);
      const play = (): boolean => playOn(referee, { random, bot: random.int(SLIP_EVERY) > 0 ? bot : undefined });
      for (let left = TRAINING.movesPerGame; left > 0 && play(); left--) {
        if (referee.isPlaying && random.int(EXAMPLE_EVERY) === 0) positions.push(this.#figuresOf(referee));
        if (++moves % TRAINING.movesPerStep === 0) yield;
      }
      const shares = sharesOf(referee);
      const scores = scoresOf(referee) ?? [];
      const edge = scores.reduce((sum, score, seat) => sum + score * ((shares[seat] ?? 0) - 1 / scores.length), 0);
      if (shares.some((share) => share > 0)) this.#highWins += Math.sign(edge);
      this.hasDeals ||= dealOf(referee) !== firstDeal;
      if (referee.table.ledger.get('sheet', ONLY) && Math.abs(this.#highWins) >= SCORED_GAMES) return;
      if (shares.some((share) => share > 0)) examples.push(...positions.map((figures) => ({ figures, shares })));
      yield;
    }
    this.#weights = yield* weigh(random.shuffle(examples).slice(0, TRAINING.examples), this.#features.size);
  }
}

/** Each seat's part of the win: 0 for all while the game goes on. */
export function sharesOf({ table }: Referee): number[] {
  const winners = table.play.result?.winners ?? [];
  return table.seats.map(({ id }) => (winners.includes(id) ? 1 / winners.length : 0));
}

/** Each seat's score, if the game has given any. */
export function scoresOf({ table, t }: Referee): number[] | undefined {
  const final = table.play.result?.scores;
  if (final) return table.seats.map(({ id }) => final[id] ?? 0);
  return table.ledger.get('sheet', ONLY) && t.seats.map(({ score }) => score);
}

/** A number that grows when a deal is scored or the cards are gathered. */
export function dealOf({ table, gatherings }: Referee): number {
  return gatherings + (table.ledger.get('sheet', ONLY)?.deals.at(-1)?.number ?? 0);
}

function chances(figures: Features, weights: readonly number[]): number[] {
  const merits = figures.map((row) => weights.reduce((sum, weight, feature) => sum + weight * (row[feature] ?? 0), 0));
  const best = Math.max(...merits);
  const odds = merits.map((merit) => Math.exp(merit - best));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** A conditional logit, by Newton's method on one weight at a time, so that figures of any scale converge alike. */
function* weigh(examples: readonly Example[], features: number): Generator<void, number[]> {
  const weights = Array.from({ length: features }, () => 0);
  for (let step = 0; step < PASSES * features; step++) {
    const feature = step % features;
    let slope = 0;
    let curve = 0;
    for (const [done, { figures, shares }] of examples.entries()) {
      const expected = chances(figures, weights);
      const values = figures.map((row) => row[feature] ?? 0);
      const mean = values.reduce((sum, value, seat) => sum + value * (expected[seat] ?? 0), 0);
      for (const [seat, value] of values.entries()) {
        slope += (shares[seat] ?? 0) * (value - mean);
        curve += (expected[seat] ?? 0) * (value - mean) ** 2;
      }
      if (done % 500 === 0) yield;
    }
    // The 1 keeps a figure that always decides the game from running to infinity.
    if (curve > 1e-6) weights[feature] = (weights[feature] ?? 0) + slope / (curve + 1);
  }
  return weights;
}
