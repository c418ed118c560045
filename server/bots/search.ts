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
import { Meter } from './meter.ts';
import { askInPlayout, playoutBot } from './playouts.ts';
import { Prospects, type Result } from './prospects.ts';

interface Candidate {
  choice: Choice;
  /** One for each guess so far. */
  results: Result[];
}

/** How much of its budget a search has used after so much work, as a `Meter` counts it: 1 is all of it. */
export type Budget = (work: number) => number;

/** The part of the budget after which no more observations are read. */
const READING = 0.4;
/** What a lead of one standard deviation in the score is worth beside a win. */
const LEAD_WEIGHT = 0.3;
/** Fewer guesses prove nothing, and more seldom change the choice. */
const GUESSES = { min: 8, max: 64 };
/** A move is dropped when it is so many standard errors behind the best, or behind the favourite. */
const HOPELESS = { best: 2.5, favourite: 0.5 };

/** By how many standard errors a move must beat the favourite. The fewer the guesses, the more the bot is trusted. */
const proofAfter = (guesses: number): number => Math.max(6 / Math.sqrt(guesses), 1);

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
  readonly #meter = new Meter();
  readonly #chance = new QuickRandom();
  readonly #players = new QuickRandom();
  readonly #learned: Learned = { read: 0, clues: [] };
  #candidates: Candidate[] = [];
  /** The choice of the game's own bot, which stays in the running until another is shown to be better. */
  #favourite: Candidate | undefined;
  /** On how many guesses all the candidates have been played out. */
  #guesses = 0;

  constructor(game: Game, knowledge: Knowledge, seed: string, budget: Budget) {
    this.#game = game;
    this.#knowledge = knowledge;
    this.#budget = budget;
    this.#prospects = new Prospects(game, knowledge, this.#meter);
    this.#random = new QuickRandom(seed);
  }

  /** The best choice so far, or null if the rules have failed before it could list any. */
  get verdict(): Verdict | null {
    const favourite = this.#favourite;
    const [best] = this.#ranked();
    const chosen = best && favourite && !this.#outdoes(best, favourite) ? favourite : best;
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
    // A few guesses would only put noise in the place of the bot's judgement.
    if (favourite && !this.#canAffordProof(favourite) && !this.#prospects.shorten()) return;
    for (let stages = Math.ceil(Math.log2(this.#candidates.length)); stages > 0 && this.#spent < 1; stages--) {
      const until = this.#spent + (1 - this.#spent) / stages;
      while (this.#spent < until && this.#candidates.length > 1 && this.#guesses < GUESSES.max) yield* this.#compare();
      const better = this.#ranked().slice(0, Math.ceil(this.#candidates.length / 2));
      this.#candidates = this.#candidates.filter((each) => each === this.#favourite || better.includes(each));
    }
  }

  get #spent(): number {
    return this.#budget(this.#meter.work);
  }

  #guess(): Referee {
    const knowledge = this.#knowledge;
    const cards = guessCards(knowledge, [...knowledge.clues, ...this.#learned.clues], this.#random);
    this.#meter.chargeGuess(knowledge);
    return imagine(this.#game, knowledge, cards, this.#chance);
  }

  #botsChoice(): Choice | undefined {
    const bot = this.#game.rules.bots?.normal ?? playoutBot(this.#game);
    if (!bot) return undefined;
    const move = unlessItThrows(() =>
      askInPlayout(this.#guess(), this.#knowledge.seat, bot, { random: this.#random, meter: this.#meter }),
    );
    if (move === null) return WAIT;
    return move && choiceOf(this.#knowledge, move);
  }

  *#read(): Generator<void> {
    for (const observation of this.#knowledge.observations) {
      if (this.#spent >= READING) return;
      const inference = new Inference(this.#game, observation, this.#random, this.#meter);
      this.#learned.clues.push(...inference.clues().flatMap((clue) => renumbered(clue, observation.slotsNow)));
      this.#learned.read += 1;
      yield;
    }
  }

  /** Judges by what one playout costs. */
  #canAffordProof(choice: Choice): boolean {
    const referee = this.#guess();
    const before = this.#spent;
    unlessItThrows(() => this.#playOut(referee, choice, this.#random.int(2 ** 31)));
    const after = this.#spent;
    return after + (after - before) * this.#candidates.length * GUESSES.min <= 1;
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
    this.#guesses += 1;
    if (this.#guesses >= GUESSES.min) this.#dropHopeless();
  }

  /** A move that has never differed from the best or the favourite is dropped too, unless the game has no bot to trust. */
  #dropHopeless(): void {
    const [best] = this.#ranked();
    const keepsTies = !playoutBot(this.#game);
    const isNear = (each: Candidate, other: Candidate | undefined, errors: number): boolean => {
      if (!other || other === each) return true;
      const { mean, error } = this.#gain(other, each);
      return mean < errors * error || (keepsTies && mean === 0);
    };
    const favourite = this.#favourite;
    this.#candidates = this.#candidates.filter(
      (each) => isNear(each, best, HOPELESS.best) && isNear(each, favourite, HOPELESS.favourite),
    );
    if (favourite && !this.#candidates.includes(favourite)) this.#favourite = undefined;
  }

  #outdoes(one: Candidate, favourite: Candidate): boolean {
    const { mean, error } = this.#gain(one, favourite);
    return this.#guesses >= GUESSES.min && mean > proofAfter(this.#guesses) * error;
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

/** Searches until it has done so much work, so that the same seed gives the same choice on any machine. */
export function searchNow(game: Game, knowledge: Knowledge, seed: string, work: number): Verdict {
  const learned = { read: 0, clues: [] };
  const forced = forcedChoice(knowledge);
  if (forced) return { ...forced, learned };
  Evaluator.of(game, knowledge.setup).trainFully();
  const search = new Search(game, knowledge, seed, (done) => done / work);
  Array.from(search.run());
  return search.verdict ?? { ...WAIT, learned };
}
