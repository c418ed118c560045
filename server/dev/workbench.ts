import { EventEmitter, once } from 'node:events';
import { basename, dirname } from 'node:path';
import type { Setup } from '../../schema/commands.ts';
import type { DevAction, DevView } from '../../schema/dev.ts';
import type { Outcome } from '../../schema/protocol.ts';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { RowBook } from '../../schema/replay.ts';
import type { RowSink } from '../../schema/rows.ts';
import { SEARCHES } from '../bots/search-thread.ts';
import { searchFor } from '../bots/timed-search.ts';
import type { Connection } from '../match/connections.ts';
import { Match } from '../match/match.ts';
import type { Commit, Environment, Peer } from '../match/ports.ts';
import { loadPlugin, type Plugin } from '../plugins/load.ts';
import { guardFor } from '../plugins/watchdog.ts';
import { Ledger } from '../table/ledger.ts';
import { type Diff, ONLY } from '../table/records.ts';
import { withSource } from './fault.ts';
import { positionTest } from './position-test.ts';
import { beyondState, carryOver, firstPosition, newRandom, tableAt } from './positions.ts';

/** An ordinary match, opened at one position, with a connection for each seat. */
interface OpenMatch {
  match: Match;
  seats: Map<string, Connection>;
}

const STEPS_KEPT = 2000;

// The page asks for each seat's whole view, so nothing is sent as it changes.
const NO_PEER: Peer = { show() {}, signal() {}, dismiss() {} };
const NO_ROWS: RowSink = { put() {}, delete() {} };

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The one table of `baize dev`. It keeps every position, and goes to one by opening a match from it, as from a save. */
export class Workbench {
  readonly #path: string;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #plugin: Plugin | null = null;
  #setup: Setup = {};
  #positions: Diff[] = [];
  #step = 0;
  #open: OpenMatch | null = null;
  /** Counts the matches opened. One that is no longer the latest changes nothing. */
  #opened = 0;
  #serial = 0;
  #revision = Date.now();
  #loadFault: string | null = null;
  #fault: string | null = null;
  #lost: string | null = null;
  #tail: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.#path = path;
  }

  /** Reads the rules again. If they do not load, the old ones stay. It resolves to what is wrong, if anything. */
  reload(): Promise<string | null> {
    return this.#inTurn(async () => {
      try {
        this.#plugin = await loadPlugin(this.#path);
        this.#loadFault = null;
        this.#lost = null;
        await this.#resume(this.#plugin);
        // The position that was kept would hide a fault in `setup` until the next deal.
        const { game, file } = this.#plugin;
        if (!this.#fault) await guardFor(file)(() => firstPosition(game, {}));
      } catch (error) {
        this.#loadFault = messageOf(error);
      }
      return this.#loadFault ?? this.#fault;
    });
  }

  act(action: DevAction): Promise<Outcome> {
    return this.#inTurn(async () => {
      const plugin = this.#plugin ?? refuse('paused');
      this.#lost = null;
      if (action.type === 'send') return this.#send(action.seat, action.command);
      if (action.type === 'bot') {
        const hint = await this.#send(action.seat, { type: 'hint' });
        if (!hint.ok) return hint;
        return this.#send(action.seat, { type: 'choose', offer: hint.offer, cards: hint.cards, amount: hint.amount });
      }
      if (action.type === 'restart') await this.#restart(plugin, action.setup);
      else {
        this.#step = Math.max(Math.min(action.step, this.#positions.length - 1), 0);
        await this.#resume(plugin);
      }
      return { ok: true };
    });
  }

  /** The table now or, if that is still `after`, when it next changes or `signal` aborts. */
  async view(after?: number, signal?: AbortSignal): Promise<DevView> {
    if (after === this.#revision) await once(this.#changes, 'change', { signal }).catch(() => {});
    await this.#tail;
    const revision = this.#revision;
    const [seats, test] = await Promise.all([this.#seatViews(), this.#test()]);
    const position = this.#positions[this.#step];
    const fault = this.#loadFault ?? this.#fault;
    const plugin = this.#plugin;
    return {
      revision,
      game: plugin?.info ?? null,
      seats,
      state: (position && new Ledger([position]).get('state', ONLY)) ?? 'null',
      beyondState: position ? beyondState(tableAt(position)) : [],
      step: this.#step,
      steps: this.#positions.length,
      test,
      fault: fault && withSource(fault, dirname(this.#path)),
      lost: this.#lost,
    };
  }

  async close(): Promise<void> {
    await this.#inTurn(() => this.#leave());
  }

  #seatViews(): Promise<DevView['seats']> {
    const open = this.#open;
    const viewOf = async (id: string): Promise<DevView['seats'][number]> => {
      const book = new RowBook();
      await open?.match.show(id, book);
      return { id, rows: book.rows };
    };
    return Promise.all(Array.from(open?.seats.keys() ?? [], viewOf));
  }

  async #test(): Promise<string | null> {
    const [dealt] = this.#positions;
    const position = this.#positions[this.#step];
    if (!this.#plugin || !dealt || !position || this.#fault) return null;
    const { game, file } = this.#plugin;
    try {
      return await guardFor(file)(() => positionTest(tableAt(position), tableAt(dealt), game, basename(file)));
    } catch {
      // The match runs the same rules on the same position, and reports what is wrong with them.
      return null;
    }
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.#tail.then(task).finally(() => this.#announce());
    this.#tail = done.catch(() => {});
    return done;
  }

  #announce(): void {
    this.#revision += 1;
    this.#changes.emit('change');
  }

  #send(seat: string, command: unknown): Promise<Outcome> {
    const { match, seats } = this.#open ?? refuse('paused');
    const serial = ++this.#serial;
    return match.send(seats.get(seat) ?? refuse('no-such-seat'), command, { serial, oldest: serial });
  }

  async #resume(plugin: Plugin): Promise<void> {
    const position = this.#positions[this.#step];
    if (!position) return this.#restart(plugin, {});
    try {
      this.#positions[this.#step] = await guardFor(plugin.file)(() => carryOver(position, plugin.game));
    } catch (error) {
      this.#lost = messageOf(error);
      return this.#restart(plugin, this.#setup).catch(() => this.#restart(plugin, {}));
    }
    await this.#openMatch(plugin);
  }

  async #restart(plugin: Plugin, setup: Setup): Promise<void> {
    try {
      this.#positions = [await guardFor(plugin.file)(() => firstPosition(plugin.game, setup))];
      this.#setup = setup;
    } catch (error) {
      if (error instanceof Refusal && error.reason === 'bad-setup') throw error;
      await this.#leave();
      this.#positions = [];
      this.#fault = messageOf(error);
    }
    this.#step = 0;
    await this.#openMatch(plugin);
  }

  async #leave(): Promise<void> {
    this.#opened += 1;
    await this.#open?.match.close();
    this.#open = null;
  }

  async #openMatch(plugin: Plugin): Promise<void> {
    const position = this.#positions[this.#step];
    if (!position) return;
    await this.#leave();
    this.#fault = null;
    const match = await Match.revive({ diffs: [position], seq: 1 }, () => plugin.game, this.#environment(plugin));
    const seats: OpenMatch['seats'] = new Map();
    for (const { id, name, player } of tableAt(position).seats) {
      const arrival = { person: { id: player ?? id, name }, isWatching: false, sender: `${id} ${this.#opened}` };
      seats.set(id, await match.connect(arrival, NO_PEER));
    }
    this.#open = { match, seats };
  }

  #keep({ type, diff }: Commit): void {
    const before = type === 'diff' ? (this.#positions[this.#step] ?? []) : [];
    const isMove = this.#open !== null && diff.some(([name]) => name !== 'timers' && name !== 'receipts');
    const position = new Ledger([before, diff]).snapshot().filter(([name]) => name !== 'receipts');
    if (isMove) {
      this.#positions = [...this.#positions.slice(0, this.#step + 1), position].slice(-STEPS_KEPT);
      this.#step = this.#positions.length - 1;
    } else this.#positions[this.#step] = position;
  }

  #environment({ file }: Plugin): Environment {
    const opened = this.#opened;
    return {
      botPace: 1,
      newRandom,
      output: { ...NO_ROWS, addOverlay: () => NO_ROWS, removeOverlay() {}, flush: () => this.#announce() },
      save: async (commit) => {
        if (opened === this.#opened) this.#keep(commit);
        return 0;
      },
      erase: async () => refuse('not-now'),
      now: () => performance.now(),
      after: (milliseconds, run) => {
        // A timer that ended in an earlier position would throw away the steps after it.
        if (this.#step < this.#positions.length - 1) return () => {};
        const timer = setTimeout(run, milliseconds);
        return () => clearTimeout(timer);
      },
      giveWay: async () => {},
      guard: guardFor(file),
      search: (request) => searchFor(request, request.effort * SEARCHES.milliseconds, guardFor(file)),
      report: (error) => {
        if (opened === this.#opened) this.#fault = messageOf(error);
      },
    };
  }
}
