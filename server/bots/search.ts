import { anyOf } from '../referee/moves.ts';
import type { Referee } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import { SeededRandom } from '../table/random.ts';
import { Evaluator, sharesOf } from './evaluator.ts';
import type { Choice, Knowledge, Option } from './knowledge.ts';
import { guessCards, imagine, playAtRandom, playChoice, QuickRandom } from './playouts.ts';

interface Candidate extends Choice {
  total: number;
  tries: number;
}

/** How much of its budget a search has used after so many playouts: 1 is all of it. */
export type Budget = (playouts: number) => number;

/** How many moves a playout runs before the evaluator is asked, and how many when there is no evaluator to ask. */
const HORIZON = 24;
const LONGEST_PLAYOUT = 400;
/** How many of the ways to make a `pick` are tried on one guess of the cards. */
const PICKS_TRIED = 6;
/** The part of the budget that goes on finding which cards are worth picking. */
const PICKING = 0.6;

/** The only choice, if there is no more than one; undefined if there is something to think about. */
export function forcedChoice({ options }: Knowledge): Choice | null | undefined {
  const [{ pick } = { pick: null }] = options;
  if (options.length === 0) return null;
  const isForced = options.length === 1 && (!pick || pick.min === pick.slots.length);
  return isForced ? { option: 0, slots: pick?.slots ?? [] } : undefined;
}

/**
 * Monte Carlo search over a seat's information set. It guesses the unseen cards, tries every move on that same guess
 * with the same luck afterwards, and drops the worse half of the moves as its budget runs down.
 */
export class Search {
  readonly #game: Game;
  readonly #knowledge: Knowledge;
  readonly #budget: Budget;
  readonly #evaluator: Evaluator;
  readonly #random: SeededRandom;
  readonly #chance = new QuickRandom();
  readonly #players = new QuickRandom();
  #candidates: Candidate[];
  #playouts = 0;

  constructor(game: Game, knowledge: Knowledge, seed: string, budget: Budget) {
    this.#game = game;
    this.#knowledge = knowledge;
    this.#budget = budget;
    this.#evaluator = Evaluator.of(game, knowledge.setup);
    this.#random = new SeededRandom(seed);
    const choices = knowledge.options.map(({ pick }, option) => this.#candidate(option, this.#anyPick(pick)));
    this.#candidates = this.#random.shuffle(choices);
  }

  /** The best choice so far. */
  get best(): Choice | null {
    const [best] = ranked(this.#candidates);
    return best ? { option: best.option, slots: best.slots } : null;
  }

  /** Pauses after each playout, so that whoever runs it can keep time. */
  *run(): Generator<void> {
    const picks = [...this.#knowledge.options.entries()].filter(([, { pick }]) => pick && pick.min < pick.slots.length);
    for (const [place, [option, { pick }]] of picks.entries()) {
      if (pick) yield* this.#choosePicks(option, pick, (PICKING * (place + 1)) / picks.length);
    }
    for (let stages = Math.ceil(Math.log2(this.#candidates.length)); stages > 0 && this.#spent < 1; stages--) {
      const until = this.#spent + (1 - this.#spent) / stages;
      while (this.#spent < until) yield* this.#compare(this.#candidates);
      this.#candidates = ranked(this.#candidates).slice(0, Math.ceil(this.#candidates.length / 2));
    }
  }

  get #spent(): number {
    return this.#budget(this.#playouts);
  }

  #candidate(option: number, slots: number[]): Candidate {
    return { option, slots, total: 0, tries: 0 };
  }

  #anyPick(pick: Option['pick']): number[] {
    return pick ? anyOf(pick.slots, pick.min, pick.max, this.#random) : [];
  }

  /** There are too many sets of cards to try each, so a card is credited with how the random sets that held it did. */
  *#choosePicks(option: number, pick: NonNullable<Option['pick']>, until: number): Generator<void> {
    const cards = new Map(pick.slots.map((slot) => [slot, this.#candidate(option, [slot])]));
    while (this.#spent < until) {
      const sets = Array.from({ length: PICKS_TRIED }, () => this.#candidate(option, this.#anyPick(pick)));
      yield* this.#compare(sets);
      for (const { slots, total, tries } of sets) {
        for (const card of slots.flatMap((slot) => cards.get(slot) ?? [])) {
          card.total += total;
          card.tries += tries;
        }
      }
    }
    const order = ranked([...cards.values()]).flatMap(({ slots }) => slots);
    const counts = new Set([pick.min, Math.round((pick.min + pick.max) / 2), pick.max]);
    const sets = [...counts].flatMap((count) => [
      order.slice(0, count),
      ...(count > 0 && count < order.length ? [order.slice(0, count + 1).toSpliced(count - 1, 1)] : []),
    ]);
    const others = this.#candidates.filter((candidate) => candidate.option !== option);
    this.#candidates = [...sets.map((slots) => this.#candidate(option, slots)), ...others];
  }

  /** Credits each candidate with how much better it did than the rest on one guess, which takes out the guess's luck. */
  *#compare(candidates: readonly Candidate[]): Generator<void> {
    const cards = guessCards(this.#knowledge, this.#random);
    const luck = this.#random.int(2 ** 31);
    const results = new Map<Candidate, number>();
    for (const candidate of candidates) {
      if (this.#spent >= 1) break;
      this.#playouts += 1;
      this.#players.restart(~luck);
      const value = this.#playOut(imagine(this.#game, this.#knowledge, cards, this.#chance.restart(luck)), candidate);
      if (value !== null) results.set(candidate, value);
      yield;
    }
    const mean = [...results.values()].reduce((sum, value) => sum + value, 0) / results.size;
    for (const [candidate, value] of results) {
      candidate.total += value - mean;
      candidate.tries += 1;
    }
  }

  #playOut(referee: Referee, choice: Choice): number | null {
    const seat = referee.table.seats.findIndex(({ id }) => id === this.#knowledge.seat);
    const evaluator = this.#evaluator.isUseful ? this.#evaluator : null;
    try {
      if (!playChoice(referee, this.#knowledge, choice)) return null;
      for (let left = evaluator ? HORIZON : LONGEST_PLAYOUT; left > 0 && playAtRandom(referee, this.#players); )
        left -= 1;
      if (!referee.isPlaying) return sharesOf(referee)[seat] ?? 0;
      return evaluator?.chanceOf(referee, seat) ?? 1 / referee.table.seats.length;
    } catch {
      // A guess may be a position that the rules could never have reached, and they owe it nothing.
      return null;
    }
  }
}

function ranked(candidates: readonly Candidate[]): Candidate[] {
  const merit = ({ total, tries }: Candidate): number => (tries > 0 ? total / tries : -1);
  return candidates.toSorted((a, b) => merit(b) - merit(a));
}

/** Searches to the end of a number of playouts, so that the same seed gives the same choice on any machine. */
export function searchNow(game: Game, knowledge: Knowledge, seed: string, playouts: number): Choice | null {
  const forced = forcedChoice(knowledge);
  if (forced !== undefined) return forced;
  const evaluator = Evaluator.of(game, knowledge.setup);
  while (evaluator.train());
  const search = new Search(game, knowledge, seed, (done) => done / playouts);
  Array.from(search.run());
  return search.best;
}
