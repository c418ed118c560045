import { faultOf } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import type { Referee } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import { candidatesFor, choiceOf, forcedChoice, signatureInGuess, WAIT } from './candidates.ts';
import { Evaluator } from './evaluator.ts';
import { guessCards, imagine, QuickRandom } from './guess.ts';
import { Inference } from './inference.ts';
import type { Choice, Knowledge, Verdict } from './knowledge.ts';
import { type Learned, renumbered } from './memory.ts';
import { askInPlayout, playoutBot } from './playouts.ts';
import { Prospects, type Result } from './prospects.ts';

interface Candidate {
  choice: Choice;
  /** One for each guess so far. */
  results: Result[];
}

/** How much of its budget a search has used after simulating so many moves: 1 is all of it. */
export type Budget = (moves: number) => number;

/** The part of the budget after which no more observations are read. */
const READING = 0.4;
/** What it costs, in moves, to lay out a guess. */
const GUESS_COST = 12;
/** What a lead of one standard deviation in the score is worth beside a win. */
const LEAD_WEIGHT = 0.3;
/** By how many standard errors a move must beat that of the game's own bot to be preferred to it. */
const PROOF = 1.5;
/** After so many guesses, a move that is `HOPELESS` standard errors behind the best, or never differs from it, is dropped. */
const FEWEST_GUESSES = 16;
const HOPELESS = 2.5;

/**
 * Monte Carlo search over a seat's information set. It guesses the unseen cards, tries every move on that same guess
 * with the same luck afterwards, and drops the worse half of the moves as its budget runs down.
 */
export class Search {
  readonly #game: Game;
  readonly #knowledge: Knowledge;
  readonly #budget: Budget;
  readonly #prospects: Prospects;
  readonly #random: QuickRandom;
  readonly #chance = new QuickRandom();
  readonly #players = new QuickRandom();
  readonly #learned: Learned = { read: 0, clues: [] };
  #candidates: Candidate[] = [];
  /** The choice of the game's own bot, which stays in the running until another is shown to be better. */
  #favourite: Candidate | undefined;
  #moves = 0;

  constructor(game: Game, knowledge: Knowledge, seed: string, budget: Budget) {
    this.#game = game;
    this.#knowledge = knowledge;
    this.#budget = budget;
    this.#prospects = new Prospects(game, knowledge);
    this.#random = new QuickRandom(seed);
  }

  /** The best choice so far, or null if the rules have failed before it could list any. */
  get verdict(): Verdict | null {
    const favourite = this.#favourite;
    const [best] = this.#ranked();
    const { mean, error } = best && favourite ? this.#gain(best, favourite) : { mean: 1, error: 0 };
    const chosen = mean > PROOF * error ? best : favourite;
    return chosen ? { ...chosen.choice, learned: this.#learned } : null;
  }

  /** Pauses after each playout, so that whoever runs it can keep time. */
  *run(): Generator<void> {
    const favourite = this.#botsChoice();
    this.#candidates = candidatesFor(this.#knowledge, favourite, this.#random).map((choice) => ({
      choice,
      results: [],
    }));
    this.#favourite = favourite && this.#candidates[0];
    yield* this.#read();
    for (let stages = Math.ceil(Math.log2(this.#candidates.length)); stages > 0 && this.#spent < 1; stages--) {
      const until = this.#spent + (1 - this.#spent) / stages;
      while (this.#spent < until && this.#candidates.length > 1) yield* this.#compare();
      const better = this.#ranked().slice(0, Math.ceil(this.#candidates.length / 2));
      this.#candidates = this.#candidates.filter((each) => each === this.#favourite || better.includes(each));
    }
  }

  get #spent(): number {
    return this.#budget(this.#moves + this.#prospects.moves);
  }

  #guess(): Referee {
    const knowledge = this.#knowledge;
    const cards = guessCards(knowledge, [...knowledge.clues, ...this.#learned.clues], this.#random);
    this.#moves += GUESS_COST;
    return imagine(this.#game, knowledge, cards, this.#chance);
  }

  #botsChoice(): Choice | undefined {
    const bot = this.#game.rules.bots?.normal ?? playoutBot(this.#game);
    if (!bot) return undefined;
    const move = unlessItThrows(() => askInPlayout(this.#guess(), this.#knowledge.seat, bot, this.#random));
    if (move === null) return WAIT;
    return move && choiceOf(this.#knowledge, move);
  }

  *#read(): Generator<void> {
    for (const observation of this.#knowledge.observations) {
      if (this.#spent >= READING) return;
      const inference = new Inference(this.#game, observation, this.#random);
      this.#learned.clues.push(...inference.clues().flatMap((clue) => renumbered(clue, observation.slotsNow)));
      this.#learned.read += 1;
      this.#moves += GUESS_COST + inference.moves;
      yield;
    }
  }

  /** Plays every candidate out on one guess. It counts only if all of them could be, so that none gains by its luck. */
  *#compare(): Generator<void> {
    const referee = this.#guess();
    const luck = this.#random.int(2 ** 31);
    const results = new Map<Candidate, Result>();
    for (const candidate of this.#candidates) {
      this.#chance.restart(luck);
      const result = this.#spent < 1 && unlessItThrows(() => this.#playOut(referee, candidate.choice, ~luck));
      referee.rollBack();
      yield;
      if (!result) return;
      results.set(candidate, result);
    }
    for (const [candidate, result] of results) candidate.results.push(result);
    const [best] = this.#ranked();
    if (!best || best.results.length % FEWEST_GUESSES !== 0) return;
    this.#candidates = this.#candidates.filter((each) => {
      const { mean, error } = this.#gain(best, each);
      return each === best || mean < HOPELESS * error;
    });
    if (this.#favourite && !this.#candidates.includes(this.#favourite)) this.#favourite = undefined;
  }

  /** Undefined if the guess of the cards does not allow the move. */
  #playOut(referee: Referee, { option, slots, amount }: Choice, luck: number): Result | undefined {
    const { seat, options } = this.#knowledge;
    const random = this.#players.restart(luck);
    if (option === null) return this.#prospects.after(referee, null, random);
    const offer = referee.offers.find(
      (each) => each.seat.id === seat && signatureInGuess(each) === options[option]?.signature,
    );
    const move = offer && {
      offer,
      amount,
      cards: slots.map((slot) => tableCard(referee.table.cards.get(String(slot)))),
    };
    return move && !faultOf(move) ? this.#prospects.after(referee, move, random) : undefined;
  }

  /** From the best. Of equals, the earlier comes first. */
  #ranked(): Candidate[] {
    const [first] = this.#candidates;
    const gains = new Map(this.#candidates.map((each) => [each, this.#gain(each, first ?? each).mean]));
    return this.#candidates.toSorted((a, b) => (gains.get(b) ?? 0) - (gains.get(a) ?? 0));
  }

  /** How much better one candidate did than another on the same guesses, and the standard error of that. */
  #gain(one: Candidate, other: Candidate): { mean: number; error: number } {
    const weight = LEAD_WEIGHT / (this.#prospects.spread || 1);
    const gains = one.results.map(({ win, lead }, guess) => {
      const rival = other.results[guess] ?? { win, lead };
      return win - rival.win + weight * (lead - rival.lead);
    });
    if (gains.length === 0) return { mean: 0, error: 0 };
    const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
    const squares = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0);
    return { mean, error: gains.length > 1 ? Math.sqrt(squares / (gains.length - 1) / gains.length) : Math.abs(mean) };
  }
}

/** A guess may be a position that the rules could never have reached, and they owe it nothing. */
function unlessItThrows<Value>(run: () => Value): Value | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

/** Searches until it has simulated so many moves, so that the same seed gives the same choice on any machine. */
export function searchNow(game: Game, knowledge: Knowledge, seed: string, moves: number): Verdict {
  const learned = { read: 0, clues: [] };
  const forced = forcedChoice(knowledge);
  if (forced) return { ...forced, learned };
  const evaluator = Evaluator.of(game, knowledge.setup);
  while (evaluator.train());
  const search = new Search(game, knowledge, seed, (done) => done / moves);
  Array.from(search.run());
  return search.verdict ?? { ...WAIT, learned };
}
