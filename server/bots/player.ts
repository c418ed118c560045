import { LRUCache } from 'lru-cache';
import { effortOf, ownBot } from '../referee/bot-names.ts';
import { blamingPlugin } from '../referee/failure.ts';
import { type Move, sampleMove } from '../referee/moves.ts';
import type { Referee } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import type { Random } from '../table/random.ts';
import { askBot, BOT_PACE, type BotMove } from './ask.ts';
import { type Decision, decisionFor, isConsidered } from './knowledge.ts';
import { Memory } from './memory.ts';
import { searchNow } from './search.ts';

/** A search's budget where it must repeat, as a `Meter` counts it: less than the server has time for. */
export const SEARCH_WORK = 2000;

const WHIMS_KEPT = 500;
/** The built-in `easy` makes one move in so many at random. */
const SLIP_EVERY = 2;

/** Plays by any of a game's bots. Between moves it keeps its own chance, the answers of `whim`, and each seat's memory. */
export class BotPlayer {
  readonly random: Random;
  readonly #budget: number;
  readonly #memories = new Map<string, Memory>();
  #whims: LRUCache<string, number> | undefined;

  /** A search holds its thread until it has done `budget` of work. With none, the game's `normal` or chance stands in. */
  constructor(random: Random, budget = 0) {
    this.random = random;
    this.#budget = budget;
  }

  /** A seed for one search. */
  newSeed(): string {
    return String(this.random.int(2 ** 32));
  }

  whim = (key: string): number => {
    this.#whims ??= new LRUCache({ maxSize: WHIMS_KEPT, sizeCalculation: () => 1 });
    const whim = this.#whims.get(key) ?? this.random.int(2 ** 30) / 2 ** 30;
    this.#whims.set(key, whim);
    return whim;
  };

  /** The bot that makes the named one's next move: itself, unless it is the built-in `easy`. */
  moverFor(game: Game, name: string): string {
    if (name !== 'easy' || ownBot(game, name)) return name;
    return this.random.int(SLIP_EVERY) === 0 ? 'random' : 'normal';
  }

  decisionFor(referee: Referee, seat: string): Decision {
    const memory = this.#memories.get(seat) ?? new Memory(seat);
    this.#memories.set(seat, memory);
    return decisionFor(referee, seat, memory);
  }

  /** What the named bot does in a seat now, if anything. */
  choose(referee: Referee, seat: string, wanted: string): BotMove | null {
    const { game } = referee;
    const name = this.moverFor(game, wanted);
    const effort = effortOf(game, name);
    if (effort * this.#budget > 0) return this.#search(referee, seat, effort * this.#budget);
    const bot = ownBot(game, effort > 0 ? 'normal' : name);
    if (bot) return askBot(referee, seat, bot, name, this);
    const offers = referee.offers.filter((offer) => offer.seat.id === seat && isConsidered(offer));
    const move = offers.length > 0 ? sampleMove(this.random.pick(offers), this.random) : null;
    return move && { offer: move.offer, cards: move.cards, amount: move.amount, after: BOT_PACE };
  }

  #search(referee: Referee, seat: string, budget: number): BotMove | null {
    const { knowledge, keep, moveOf } = this.decisionFor(referee, seat);
    const verdict = blamingPlugin(() => searchNow(referee.game, knowledge, this.newSeed(), budget));
    keep(verdict.learned);
    const move = moveOf(verdict);
    return move && { ...move, after: BOT_PACE };
  }
}

/** The move of a player whose time is up: the table's own bot's or, if that would wait, any. */
export function moveInPlaceOf(referee: Referee, seat: string): Move | null {
  const { random, about } = referee.table;
  const player = new BotPlayer(random);
  return player.choose(referee, seat, about.setup.bot) ?? player.choose(referee, seat, 'random');
}
