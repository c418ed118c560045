import { BOT_PACE, type BotMove } from '../bots/ask.ts';
import { PAST_STEPS } from '../bots/memory.ts';
import { BotPlayer, SEARCH_MOVES } from '../bots/player.ts';
import { isSearch } from '../referee/bot-names.ts';
import type { Move } from '../referee/moves.ts';
import { Referee } from '../referee/referee.ts';
import { tableFor } from '../referee/seating.ts';
import type { FullSetup } from '../referee/setup.ts';
import { stepAndCommit } from '../referee/step.ts';
import { nextTimer } from '../referee/timers.ts';
import type { Game } from '../rules/game.ts';
import { type Random, SeededRandom } from '../table/random.ts';
import { describeOffer } from './headless.ts';

/** A seat that means to move in `due` milliseconds. A search is put off until it is sure to be first. */
interface Intent {
  seat: number;
  due: number;
  move(): BotMove | null;
}

/** One game among bots, on a clock of its own: whichever bot or timer is due first goes next. */
export class BotGame {
  readonly referee: Referee;
  /** Each move, and the key of each timer that fired. */
  readonly history: (Move | string)[] = [];
  readonly #bots: readonly string[];
  readonly #random: Random;
  readonly #players: BotPlayer[];
  /** By seat, how long timers have kept its move waiting. */
  #waited: number[] = [];

  /** `bots` has a name for each seat. */
  constructor(game: Game, setup: FullSetup, bots: readonly string[], seed: string, isChecked: boolean) {
    const table = tableFor(game, 'TEST', setup, new SeededRandom(`table ${seed}`));
    this.referee = new Referee(game, table, { purpose: isChecked ? 'checked' : 'unchecked' });
    const searches = bots.some((bot) => isSearch(game, bot));
    table.ledger.pastKept = searches ? PAST_STEPS : 0;
    table.isLogged = isChecked || searches;
    this.#bots = bots;
    this.#random = new SeededRandom(`bots ${seed}`);
    this.#players = bots.map(() => new BotPlayer(this.#random, SEARCH_MOVES));
  }

  get isOver(): boolean {
    return this.referee.table.play.phase === 'over';
  }

  /** Deals, makes the next move or fires the next timer. It returns false if none of them can be done. */
  step(): boolean {
    const { referee } = this;
    if (!referee.isPlaying) {
      return this.#after(0, () => referee.start());
    }
    const timer = nextTimer(referee);
    const intents = this.#intents();
    for (const { due, move: decide } of intents) {
      const move = timer && timer.remaining <= due ? null : decide();
      if (!move) continue;
      this.history.push(move);
      this.#waited = [];
      return this.#after(due, () => referee.play(move));
    }
    if (!timer) return false;
    const waited = this.#waited;
    this.#waited = [];
    for (const { seat } of intents) this.#waited[seat] = (waited[seat] ?? 0) + timer.remaining;
    this.history.push(timer.key);
    return this.#after(timer.remaining, () => referee.fire(timer.key));
  }

  /** An entry of `history`, in words. */
  describe(entry: Move | string): string {
    if (typeof entry === 'string') return `timer "${entry}"`;
    const { offer, cards, amount = [] } = entry;
    const words = [describeOffer(this.referee, offer), cards.map(({ kind }) => kind.id), amount];
    return `seat ${offer.seat.index}: ${words.flat().join(' ')}`;
  }

  #after(milliseconds: number, command: () => void): true {
    stepAndCommit(this.referee, command, (this.referee.countedAt ?? 0) + milliseconds);
    return true;
  }

  /** Soonest first, and in random order where they tie. */
  #intents(): Intent[] {
    const { referee } = this;
    const { offers } = referee;
    const intents: Intent[] = [];
    for (const [seat, { id }] of referee.table.seats.entries()) {
      if (!offers.some((offer) => offer.seat.id === id)) continue;
      const bot = this.#bots[seat] ?? 'random';
      const ask = (): BotMove | null => this.#players[seat]?.choose(referee, id, bot) ?? null;
      const dueAfter = (after: number): number => Math.max(after - (this.#waited[seat] ?? 0), 0);
      if (isSearch(referee.game, bot)) {
        intents.push({ seat, due: dueAfter(BOT_PACE), move: ask });
      } else {
        const move = ask();
        if (move) intents.push({ seat, due: dueAfter(move.after), move: () => move });
      }
    }
    return intents.length > 1 ? this.#random.shuffle(intents).sort((a, b) => a.due - b.due) : intents;
  }
}
