import { BOT_PACE, type BotMove } from '../bots/ask.ts';
import { Evaluator } from '../bots/evaluator.ts';
import { PAST_STEPS } from '../bots/memory.ts';
import { BotPlayer, SEARCH_WORK } from '../bots/player.ts';
import { isSearch, ownBot } from '../referee/bot-names.ts';
import type { Move } from '../referee/moves.ts';
import { Referee } from '../referee/referee.ts';
import { tableFor } from '../referee/seating.ts';
import type { FullSetup } from '../referee/setup.ts';
import { stepAndCommit } from '../referee/step.ts';
import { nextTimer } from '../referee/timers.ts';
import type { Game } from '../rules/game.ts';
import { type Random, SeededRandom } from '../table/random.ts';
import { checkSearch } from './check-search.ts';
import { describeOffer } from './headless.ts';

/** A seat that means to move in `due` milliseconds. A search is put off until it is sure to be first. */
interface Intent {
  seat: number;
  due: number;
  move: BotMove | 'search';
}

/** One game among bots, on a clock of its own: whichever bot or timer is due first goes next. */
export class BotGame {
  readonly referee: Referee;
  /** Each move, and the key of each timer that fired. */
  readonly history: (Move | string)[] = [];
  readonly #bots: readonly string[];
  readonly #searches: readonly boolean[];
  readonly #random: Random;
  readonly #players: BotPlayer[];
  /** By seat, how long timers have kept its move waiting. */
  #waited: number[] = [];

  /** `bots` has a name for each seat. */
  constructor(game: Game, setup: FullSetup, bots: readonly string[], seed: string, isChecked: boolean) {
    const table = tableFor(game, 'TEST', setup, new SeededRandom(`table ${seed}`));
    this.referee = new Referee(game, table, { purpose: isChecked ? 'checked' : 'unchecked' });
    this.#searches = bots.map((bot) => isSearch(game, bot));
    const searches = this.#searches.includes(true);
    table.ledger.pastKept = searches ? PAST_STEPS : 0;
    table.isLogged = isChecked || searches;
    this.#bots = bots;
    this.#random = new SeededRandom(`bots ${seed}`);
    this.#players = bots.map(() => new BotPlayer(this.#random, SEARCH_WORK));
  }

  get isOver(): boolean {
    return this.referee.table.play.phase === 'over';
  }

  /** Deals, makes the next move or fires the next timer. It returns false if none of them can be done. */
  step(): boolean {
    const { referee } = this;
    if (!referee.isPlaying) {
      // Before the deal, so that no move waits for it.
      if (this.#searches.includes(true)) Evaluator.of(referee.game, referee.table.about.setup).trainFully();
      return this.#after(0, () => referee.start());
    }
    const timer = nextTimer(referee);
    const intents = this.#intents();
    for (const { seat, due, move } of intents) {
      if (timer && timer.remaining <= due) break;
      const chosen = move === 'search' ? this.#ask(seat) : move;
      if (!chosen) continue;
      this.history.push(chosen);
      this.#waited = [];
      return this.#after(due, () => referee.play(chosen));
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
    const { referee } = this;
    stepAndCommit(referee, command, (referee.countedAt ?? 0) + milliseconds);
    if (referee.purpose === 'checked') checkSearch(referee);
    return true;
  }

  #ask(seat: number, bot = this.#bots[seat] ?? 'random'): BotMove | null {
    const { referee } = this;
    return this.#players[seat]?.choose(referee, referee.t.seat(seat).id, bot) ?? null;
  }

  /** As on a server, a search is as quick as the game's `normal` bot: a call must not come late. */
  #paceOf(seat: number): number {
    const { game, offers, timers } = this.referee;
    const isRace = timers.length > 0 || offers.some((offer) => offer.seat.index !== seat);
    return (isRace && ownBot(game, 'normal') ? this.#ask(seat, 'normal')?.after : undefined) ?? BOT_PACE;
  }

  /** Soonest first, and in random order where they tie. */
  #intents(): Intent[] {
    let offered = 0;
    for (const { seat } of this.referee.offers) offered |= 1 << seat.index;
    const intents: Intent[] = [];
    for (let seat = 0; seat < this.#bots.length; seat++) {
      const move = offered & (1 << seat) && (this.#searches[seat] ? 'search' : this.#ask(seat));
      if (!move) continue;
      const after = move === 'search' ? this.#paceOf(seat) : move.after;
      intents.push({ seat, due: Math.max(after - (this.#waited[seat] ?? 0), 0), move });
    }
    return intents.length > 1 ? this.#random.shuffle(intents).sort((a, b) => a.due - b.due) : intents;
  }
}
