import type { Outcome } from '../../schema/protocol.ts';
import type { Refused } from '../../schema/refusal.ts';
import { nextTimer } from '../referee/timers.ts';
import { type Advice, Advisor, type Answer } from './advisor.ts';
import type { Edit } from './effects.ts';
import { choose } from './playing.ts';
import type { MatchState } from './state.ts';

/** A bot's next move. */
interface Plan {
  /** The bot and the offers that it is for. */
  key: string;
  cancel?: () => void;
}

/** What the scheduler needs of the command path. Both methods wait in the queue, and run under the watchdog. */
interface CommandRunner {
  change(edit: Edit): Promise<Outcome>;
  read<Value>(read: () => Value): Promise<Value | Refused>;
}

/** How long to wait before trying a move again that could not be saved. */
const RETRY = 1000;
/** What the host's choice multiplies a bot's time by. */
const PACES = { slow: 1.8, normal: 1, fast: 0.4 };

/** Makes the moves that nobody sends: timers' and bots'. Both stop while the table is paused or nobody is connected. */
export class Scheduler {
  readonly #match: MatchState;
  readonly #runner: CommandRunner;
  #advisor: Advisor;
  readonly #plans = new Map<string, Plan>();
  /** By seat, the hint that is being worked out. */
  readonly #hints = new Map<string, Promise<Advice | null>>();
  #cancelTimer: (() => void) | undefined;
  /** Nothing is tried before this time. */
  #retryAt = 0;

  constructor(match: MatchState, runner: CommandRunner) {
    this.#match = match;
    this.#runner = runner;
    this.#advisor = new Advisor(match);
  }

  /** Call it after each change. */
  update(): void {
    const { referee, pause, connections, environment } = this.#match;
    this.#advisor.keepPast();
    if (!referee.isPlaying || pause || connections.all.size === 0) return this.stop();
    referee.countedAt ??= environment.now();
    const timer = nextTimer(referee);
    this.#cancelTimer?.();
    this.#cancelTimer = timer ? this.#submitAt(referee.countedAt + timer.remaining, this.#fireTimer) : undefined;
    for (const { id, bot } of referee.table.seats) if (bot !== null || this.#plans.has(id)) this.#updatePlan(id, bot);
  }

  stop(): void {
    this.#match.referee.countedAt = null;
    this.#cancelTimer?.();
    for (const plan of this.#plans.values()) plan.cancel?.();
    this.#plans.clear();
  }

  /** What the bots remember is of no use in another game. */
  forgetBots(): void {
    this.#advisor = new Advisor(this.#match);
  }

  /** The strongest bot's move, or null if it has none. A seat that asks again meanwhile shares the one search. */
  hint(seat: string): Promise<Advice | null> {
    const hint =
      this.#hints.get(seat) ??
      this.#runner
        .read(() => this.#advisor.ask(seat, 'hard'))
        // A search that cannot run gives nothing here, since a random hint would mislead.
        .then((answer) => ('ok' in answer ? null : (answer.later?.() ?? answer.atOnce)))
        .then((advice) => advice ?? null)
        .finally(() => this.#hints.delete(seat));
    this.#hints.set(seat, hint);
    return hint;
  }

  readonly #fireTimer: Edit = () => {
    const { referee, environment } = this.#match;
    const timer = nextTimer(referee);
    if (!timer || referee.countedAt === null || referee.countedAt + timer.remaining > environment.now() + 1) return [];
    referee.fire(timer.key);
    return [{ type: 'played', seat: null }];
  };

  #updatePlan(seat: string, bot: string | null): void {
    const offers = this.#advisor.offersOf(seat);
    const key = [bot, this.#match.isHurried, offers].join();
    if (this.#plans.get(seat)?.key === key) return;
    this.#plans.get(seat)?.cancel?.();
    this.#plans.delete(seat);
    if (bot !== null && offers !== '') void this.#plan(seat, bot, { key });
  }

  async #plan(seat: string, bot: string, plan: Plan): Promise<void> {
    const { environment, referee, isHurried } = this.#match;
    const askedAt = environment.now();
    const isCurrent = (): boolean => this.#plans.get(seat) === plan;
    this.#plans.set(seat, plan);
    const answer = await this.#runner.read(() => (isCurrent() ? this.#advisor.ask(seat, bot) : { atOnce: null }));
    const { atOnce, later }: Answer = 'ok' in answer ? { atOnce: null } : answer;
    const searched = await later?.();
    const advice = searched === undefined ? atOnce : searched;
    if (!isCurrent()) return;
    // A bot that waits is asked again after the next change.
    if (!advice) return void this.#plans.delete(seat);
    const pace = isHurried ? 0 : environment.botPace * PACES[referee.table.about.settings.botPace ?? 'normal'];
    plan.cancel = this.#submitAt(askedAt + advice.after * pace, () => {
      if (!isCurrent()) return [];
      this.#plans.delete(seat);
      return choose(this.#match, seat, advice.offer, advice);
    });
  }

  /** Returns a function that cancels it. */
  #submitAt(time: number, edit: Edit): () => void {
    const { now, after } = this.#match.environment;
    return after(Math.max(time - now(), this.#retryAt - now(), 0), async () => {
      const outcome = await this.#runner.change(edit);
      if (outcome.ok || outcome.reason === 'disconnected') return;
      // It is still due, and trying again at once would spin.
      this.#retryAt = now() + RETRY;
      this.update();
    });
  }
}
