import { LIMITS } from '../../schema/limits.ts';
import type { Outcome } from '../../schema/protocol.ts';
import { Refusal, type Refused, refusal, refused } from '../../schema/refusal.ts';
import { moveInPlaceOf } from '../bots/player.ts';
import { PluginFailure } from '../referee/failure.ts';
import { Referee } from '../referee/referee.ts';
import { type Step, step } from '../referee/step.ts';
import type { Game } from '../rules/game.ts';
import type { Table } from '../table/table.ts';
import type { Edit } from './effects.ts';
import { carryOut, type Effect, findEffect } from './effects.ts';
import type { Environment, Save } from './ports.ts';
import { Publisher } from './publisher.ts';
import { Queue } from './queue.ts';
import { SaveLog } from './save-log.ts';
import { Scheduler } from './scheduler.ts';
import { MatchState } from './state.ts';
import { noteLapse } from './undoing.ts';

/** A step of more changes than this lets other tables go before it is saved, and while it is published. */
const LARGE_DIFF = 200;

/** What every change to a live table goes through, whether a player, a bot or a timer makes it. */
export class CommandPath {
  readonly match: MatchState;
  readonly publisher: Publisher;
  readonly scheduler: Scheduler;
  readonly saveLog: SaveLog;
  readonly #queue: Queue;
  /** What the game has done wrong outside a step, until the table is paused for it. */
  #fault: PluginFailure | null = null;
  #isClosed = false;

  constructor(table: Table, game: Game, save: Save, environment: Environment) {
    this.match = new MatchState(this.#newReferee(game, table, environment), environment);
    this.publisher = new Publisher(this.match);
    this.scheduler = new Scheduler(this.match, {
      change: (change) => this.inTurn(() => this.apply(change)),
      read: (read) => this.inTurn(() => this.guard(read)),
    });
    this.#queue = new Queue(environment.giveWay);
    this.saveLog = new SaveLog(save, environment);
  }

  /** Runs a task when all before it have ended. It never rejects: a failure comes back as what the sender is told. */
  inTurn<Value>(task: () => Value | Promise<Value>): Promise<Value | Refused> {
    return this.#queue.add(async () => {
      if (this.#isClosed) return refused(refusal('disconnected'));
      try {
        return await task();
      } catch (error) {
        return this.#recover(error);
      }
    });
  }

  /** One whole change, to be made in turn: step, save, publish. One that `isQuiet` does not concern the rules. */
  async apply(change: Edit, isQuiet = false): Promise<Outcome> {
    const { match } = this;
    const { referee, environment } = match;
    const now = isQuiet || match.pause ? null : environment.now();
    const done = await this.guard(() => step(referee, () => noteLapse(match, change() ?? []), now));
    try {
      if (referee.unfinished) await this.#finish(referee.unfinished);
      if (done.diff.length > LARGE_DIFF) await environment.giveWay();
      await this.saveLog.append(match, done);
    } catch (error) {
      referee.rollBack();
      throw error;
    }
    if (done.diff.length > LARGE_DIFF) await this.publisher.writeAhead();
    this.#publish(done);
    const faces = findEffect(done.effects, 'look')?.faces;
    return faces ? { ok: true, faces } : { ok: true };
  }

  /** The same, under another game's referee, which stays if the change does. */
  async applyFor(game: Game, change: Edit): Promise<Outcome> {
    const { match } = this;
    const { referee, table, environment } = match;
    match.referee = this.#newReferee(game, table, environment);
    this.scheduler.forgetBots();
    try {
      return await this.apply(change);
    } catch (error) {
      match.referee = referee;
      throw error;
    }
  }

  /** Runs what may call the game's code, under the watchdog. */
  guard<Value>(run: () => Value): Promise<Value> | Value {
    const { referee, environment } = this.match;
    return referee.hasRules ? environment.guard(run) : run();
  }

  /** Pauses the table for what its game has done outside a step. */
  fail(failure: PluginFailure): void {
    if (this.#fault || this.match.pause) return;
    this.#fault = failure;
    void this.inTurn(() => this.#requireNoFault());
  }

  /** Call it in turn. Whatever comes later is refused. */
  close(): void {
    this.#isClosed = true;
    this.scheduler.stop();
  }

  #newReferee(game: Game, table: Table, environment: Environment): Referee {
    return new Referee(game, table, {
      isAway: (seat) => !this.match.isHere(seat),
      isPresent: (player) => this.match.connections.of(player).some(({ isScreen }) => !isScreen),
      moveFor: moveInPlaceOf,
      onFault: (failure) => this.fail(failure),
      firstOfferId: environment.newRandom().int(36 ** 4),
    });
  }

  /** Gives an `async` effect a moment, so that one which fails at once takes its move back with it. */
  async #finish(effect: Promise<void>): Promise<void> {
    await new Promise<void>((resolve) => {
      const cancel = this.match.environment.after(LIMITS.pluginMilliseconds, resolve);
      void effect.then(cancel).then(resolve);
    });
    this.#requireNoFault();
  }

  #requireNoFault(): void {
    const fault = this.#fault;
    this.#fault = null;
    if (fault) throw fault;
  }

  /** The step is saved, so it stands whatever happens here. */
  #publish(done?: Step<Effect[]>): void {
    const { match } = this;
    try {
      if (done) {
        match.referee.accept(done);
        for (const effect of done.effects) carryOut(match, effect, done);
      }
      this.publisher.publish();
    } catch (error) {
      match.environment.report(error);
    }
    match.table.ledger.commit();
    if (!this.#isClosed) this.scheduler.update();
  }

  /** What the sender is told. A game's failure also pauses the table. */
  #recover(error: unknown): Refused {
    const { match } = this;
    const cause =
      error instanceof Refusal ? error : refusal(error instanceof PluginFailure ? 'plugin-failed' : 'unavailable');
    if (cause !== error) {
      match.environment.report(error);
      match.referee.recover();
    }
    if (error instanceof PluginFailure) match.pause = { text: cause.text, detail: error.message };
    this.#publish();
    return refused(cause);
  }
}
