import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { Elsewhere, type Leases } from '../cluster/leases.ts';
import { matchMaker } from '../colyseus.ts';
import { Match, type Opening } from '../match/match.ts';
import type { Surroundings } from '../match/ports.ts';
import { guard, guardSoon } from '../plugins/guard.ts';
import type { Plugin, Plugins } from '../plugins/load.ts';
import type { Game } from '../rules/game.ts';
import { type Lease, StaleCopy } from '../store/fence.ts';
import type { Saves } from '../store/saves.ts';
import { SeededRandom } from '../table/random.ts';
import { Thinker } from '../thinking/thinker.ts';
import { TableRoom } from './table-room.ts';

export interface TablesOptions {
  saves: Saves;
  plugins: Plugins;
  log: Logger;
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

/** One stay of a table in memory. */
interface Stay {
  code: string;
  lease?: Lease | undefined;
  /** Its game's module. */
  file?: string | undefined;
  /** What is in memory may not be what is saved, so nothing more is written. */
  isStale: boolean;
  room?: TableRoom;
}

const ROOM = 'table';

/** The tables in this process: each is loaded when someone asks for it, into one room, and leaves memory when idle. */
export class LoadedTables {
  readonly #options: TablesOptions;
  readonly #stays = new Map<string, { stay: Stay; loading: Promise<LoadedTable> }>();
  readonly #thinker = new Thinker((err) => this.#options.log.error({ err }, 'search fault'));
  #generators = 0;
  #isClosed = false;

  constructor(options: TablesOptions) {
    this.#options = options;
    matchMaker.defineRoomType(ROOM, TableRoom);
  }

  get size(): number {
    return this.#stays.size;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  get rooms(): TableRoom[] {
    return [...this.#stays.values()].flatMap(({ stay }) => stay.room ?? []);
  }

  async create({ game, file }: Plugin, opening: Opening): Promise<void> {
    await this.#load(opening.code, (stay) => {
      stay.file = file;
      return Match.create(game, opening, this.#surroundings(stay));
    });
  }

  /** It throws a `Refusal`, or `Elsewhere` if another process has the table. */
  async open(code: string): Promise<LoadedTable> {
    const table = await (this.#stays.get(code)?.loading ?? this.#load(code, (stay) => this.#revive(stay)));
    if (table.closing) return table.closing.then(() => this.open(code));
    table.idle.refresh();
    return table;
  }

  async unload(code: string): Promise<void> {
    const { stay, loading } = this.#stays.get(code) ?? {};
    const table = await loading?.catch(() => undefined);
    if (!stay || !table) return;
    table.closing ??= (async (): Promise<void> => {
      clearTimeout(table.idle);
      table.room.stopListening();
      await table.match.close();
      await table.room.disconnect();
      await this.#forget(stay);
    })();
    await table.closing;
  }

  /** Unloads every table without another write or reply, since other processes may have them by now. */
  abandonAll(): void {
    for (const { stay } of this.#stays.values()) this.#abandon(stay);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#stays.keys()].map((code) => this.unload(code)));
    await this.#thinker.close();
  }

  async #revive(stay: Stay): Promise<Match> {
    const { saves, plugins, log } = this.#options;
    const gameNamed = (id: string): Game | undefined => {
      stay.file = plugins.get(id)?.file;
      return plugins.get(id)?.game;
    };
    try {
      const save = (await saves.load(stay.code)) ?? refuse('no-such-table');
      return await Match.revive(save, gameNamed, this.#surroundings(stay));
    } catch (error) {
      if (error instanceof Refusal && error.reason === 'damaged-save')
        log.error({ table: stay.code.slice(0, 4), cause: error.message }, 'damaged save');
      throw error;
    }
  }

  #load(code: string, makeMatch: (stay: Stay) => Promise<Match>): Promise<LoadedTable> {
    if (this.#isClosed) throw new Elsewhere(null);
    const stay: Stay = { code, isStale: false };
    const loading = this.#house(stay, makeMatch).catch(async (error: unknown) => {
      await this.#forget(stay);
      throw error;
    });
    this.#stays.set(code, { stay, loading });
    return loading;
  }

  async #house(stay: Stay, makeMatch: (stay: Stay) => Promise<Match>): Promise<LoadedTable> {
    const { leases, rateScale, idleMilliseconds } = this.#options;
    const { code } = stay;
    stay.lease = await leases?.claim(code);
    const match = await makeMatch(stay);
    const { roomId } = await matchMaker.handleCreateRoom(ROOM, {});
    const room = matchMaker.getLocalRoomById(roomId);
    if (!(room instanceof TableRoom)) throw new Error('The new room is not in this process.');
    const idle = setTimeout(() => room.clients.length === 0 && void this.unload(code), idleMilliseconds);
    const table: LoadedTable = { match, room, idle };
    room.host({
      match,
      rateScale,
      report: (error) => this.#report(code, error),
      onEmpty: () => table.closing ?? idle.refresh(),
    });
    stay.room = room;
    return table;
  }

  async #forget({ code, lease }: Stay): Promise<void> {
    if (lease) await this.#options.leases?.release(lease);
    this.#stays.delete(code);
  }

  /** Its players reconnect and send their commands again, and the save's receipts tell which were taken. */
  #abandon(stay: Stay): void {
    if (stay.isStale) return;
    stay.isStale = true;
    stay.room?.hangUp();
    void this.unload(stay.code);
  }

  #write(stay: Stay, write: () => Promise<void>): Promise<void> {
    if (!stay.lease) return write();
    if (stay.isStale) return Promise.reject(new StaleCopy('The table is leaving this process.'));
    return write().catch((error: unknown) => {
      if (error instanceof StaleCopy) this.#abandon(stay);
      throw error;
    });
  }

  #surroundings(stay: Stay): Surroundings {
    const { saves, botPace, seed } = this.#options;
    const { code, lease } = stay;
    return {
      botPace,
      save: (commit) => this.#write(stay, () => saves.append(commit, lease)),
      erase: async (): Promise<void> => {
        await this.#write(stay, () => saves.erase(code, lease));
        // After the farewells. Until it has gone from memory, its closed match refuses everyone.
        setTimeout(() => void this.unload(code), 50);
      },
      now: () => performance.now(),
      after(milliseconds, run) {
        const timer = setTimeout(run, milliseconds);
        return () => clearTimeout(timer);
      },
      guard: (run) => guard(run, stay.file),
      guardSoon: (run) => guardSoon(run, stay.file),
      think: (inquiry) => this.#thinker.think(inquiry, stay.file),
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
