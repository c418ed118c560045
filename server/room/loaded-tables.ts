import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { SearchThread } from '../bots/search-thread.ts';
import { Elsewhere, type Leases } from '../cluster/leases.ts';
import { matchMaker } from '../colyseus.ts';
import { Match, type Opening } from '../match/match.ts';
import type { Environment } from '../match/ports.ts';
import { blamedPlugins } from '../plugins/blame.ts';
import type { Plugin, Plugins } from '../plugins/load.ts';
import { guardFor } from '../plugins/watchdog.ts';
import { PluginFailure } from '../referee/failure.ts';
import type { Game } from '../rules/game.ts';
import { type Lease, StaleCopy } from '../store/fence.ts';
import type { Saves } from '../store/saves.ts';
import { SeededRandom } from '../table/random.ts';
import { StateWriter } from './state-writer.ts';
import { TableRoom } from './table-room.ts';
import type { TurnNotifier } from './turn-notifier.ts';

export interface TablesOptions {
  saves: Saves;
  plugins: Plugins;
  log: Logger;
  notifier: TurnNotifier;
  /** Null with SQLite, where every table is this process's. */
  leases: Leases | null;
  rateScale: number;
  /** How long a table with nobody at it stays in memory. */
  idleMilliseconds: number;
  botPace: number;
  /** For tests: every table's chance follows from it. */
  seed?: string | undefined;
}

export interface LoadedTable {
  match: Match;
  room: TableRoom;
  idle: NodeJS.Timeout;
  /** Set once it has begun to leave memory. */
  closing?: Promise<void>;
}

/** A table in memory, from the moment that it is asked for. */
interface Entry {
  code: string;
  lease?: Lease | undefined;
  /** The module of the game that it was loaded with. */
  file?: string | undefined;
  /** What is in memory may not be what is saved, so nothing more is written. */
  isStale: boolean;
  output: StateWriter;
  match?: Match;
  room?: TableRoom;
}

const ROOM = 'table';

/** The tables in this process: each is loaded when someone asks for it, into one room, and leaves memory when idle. */
export class LoadedTables {
  readonly #options: TablesOptions;
  readonly #entries = new Map<string, { entry: Entry; loading: Promise<LoadedTable> }>();
  readonly #searches = new SearchThread((err) => this.#options.log.error({ err }, 'search fault'));
  #generators = 0;
  #isClosed = false;

  constructor(options: TablesOptions) {
    this.#options = options;
    matchMaker.defineRoomType(ROOM, TableRoom);
  }

  get size(): number {
    return this.#entries.size;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  get rooms(): TableRoom[] {
    return [...this.#entries.values()].flatMap(({ entry }) => entry.room ?? []);
  }

  async create({ game, file }: Plugin, opening: Opening): Promise<void> {
    await this.#load(opening.code, (entry) => {
      entry.file = file;
      return Match.create(game, opening, this.#environment(entry));
    });
  }

  /** It throws a `Refusal`, or `Elsewhere` if another process has the table. */
  async open(code: string): Promise<LoadedTable> {
    const table = await (this.#entries.get(code)?.loading ?? this.#load(code, (entry) => this.#revive(entry)));
    if (table.closing) return table.closing.then(() => this.open(code));
    table.idle.refresh();
    return table;
  }

  async unload(code: string): Promise<void> {
    const { entry, loading } = this.#entries.get(code) ?? {};
    const table = await loading?.catch(() => undefined);
    if (!entry || !table) return;
    table.closing ??= (async (): Promise<void> => {
      clearTimeout(table.idle);
      table.room.stopListening();
      await table.match.close();
      await table.room.disconnect();
      await this.#forget(entry);
    })();
    await table.closing;
  }

  /** Pauses the tables of the game whose code threw this outside any move. It is false if that was no game's code. */
  pauseFor(error: unknown): boolean {
    const culprits = blamedPlugins(error, this.#options.plugins).map(({ file }) => file);
    for (const { entry } of this.#entries.values())
      if (culprits.includes(this.#fileOf(entry) ?? '')) entry.match?.fail(new PluginFailure(error));
    return culprits.length > 0;
  }

  /** Unloads every table without another write or reply, since other processes may have them by now. */
  abandonAll(): void {
    for (const { entry } of this.#entries.values()) this.#abandon(entry);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#entries.keys()].map((code) => this.unload(code)));
    await this.#searches.close();
  }

  async #revive(entry: Entry): Promise<Match> {
    const { saves, plugins, log } = this.#options;
    const gameNamed = (id: string): Game | undefined => {
      entry.file = plugins.get(id)?.file;
      return plugins.get(id)?.game;
    };
    try {
      const save = (await saves.load(entry.code)) ?? refuse('no-such-table');
      return await Match.revive(save, gameNamed, this.#environment(entry));
    } catch (error) {
      if (error instanceof Refusal && error.reason === 'damaged-save')
        log.error({ table: entry.code.slice(0, 4), cause: error.message }, 'damaged save');
      throw error;
    }
  }

  #load(code: string, makeMatch: (entry: Entry) => Promise<Match>): Promise<LoadedTable> {
    if (this.#isClosed) throw new Elsewhere(null);
    const entry: Entry = { code, isStale: false, output: new StateWriter() };
    const loading = this.#openRoom(entry, makeMatch).catch(async (error: unknown) => {
      await this.#forget(entry);
      throw error;
    });
    this.#entries.set(code, { entry, loading });
    return loading;
  }

  async #openRoom(entry: Entry, makeMatch: (entry: Entry) => Promise<Match>): Promise<LoadedTable> {
    const { leases, rateScale, idleMilliseconds } = this.#options;
    const { code } = entry;
    entry.lease = await leases?.claim(code);
    const match = await makeMatch(entry);
    const { roomId } = await matchMaker.handleCreateRoom(ROOM, {});
    const room = matchMaker.getLocalRoomById(roomId);
    if (!(room instanceof TableRoom)) throw new Error('The new room is not in this process.');
    const idle = setTimeout(() => room.clients.length === 0 && void this.unload(code), idleMilliseconds);
    const table: LoadedTable = { match, room, idle };
    room.host({
      match,
      output: entry.output,
      rateScale,
      report: (error) => this.#report(code, error),
      onEmpty: () => table.closing ?? idle.refresh(),
    });
    Object.assign(entry, { match, room });
    return table;
  }

  async #forget({ code, lease }: Entry): Promise<void> {
    if (lease) await this.#options.leases?.release(lease);
    this.#entries.delete(code);
  }

  /** Its players reconnect and send their commands again, and the save's receipts tell which were taken. */
  #abandon(entry: Entry): void {
    if (entry.isStale) return;
    entry.isStale = true;
    entry.room?.cutSockets();
    void this.unload(entry.code);
  }

  #write<Value>(entry: Entry, write: () => Promise<Value>): Promise<Value> {
    if (!entry.lease) return write();
    if (entry.isStale) return Promise.reject(new StaleCopy('The table is leaving this process.'));
    return write().catch((error: unknown) => {
      if (error instanceof StaleCopy) this.#abandon(entry);
      throw error;
    });
  }

  #fileOf({ match, file }: Entry): string | undefined {
    return match ? this.#options.plugins.get(match.gameId)?.file : file;
  }

  #environment(entry: Entry): Environment {
    const { saves, plugins, botPace, seed } = this.#options;
    const { code, lease } = entry;
    return {
      botPace,
      games: plugins,
      output: entry.output,
      awaiting: this.#options.notifier.follow(code),
      save: (commit) => this.#write(entry, () => saves.append(commit, lease)),
      erase: async (): Promise<void> => {
        await this.#write(entry, () => saves.erase(code, lease));
        // After the farewells. Until it has gone from memory, its closed match refuses everyone.
        setTimeout(() => void this.unload(code), 50);
      },
      now: () => performance.now(),
      after(milliseconds, run) {
        const timer = setTimeout(run, milliseconds);
        return () => clearTimeout(timer);
      },
      giveWay: setImmediate,
      guard: (run) => guardFor(this.#fileOf(entry))(run),
      search: (request) => this.#searches.search(request, this.#fileOf(entry)),
      newRandom: () =>
        new SeededRandom(seed === undefined ? randomBytes(32).toString('hex') : `${seed} ${this.#generators++}`),
      report: (error) => this.#report(code, error),
    };
  }

  /** A whole code is the key to its table, so the log has only its start. */
  #report(code: string, err: unknown): void {
    this.#options.log.error({ err, table: code.slice(0, 4) }, 'table fault');
  }
}
