import { setTimeout as sleep } from 'node:timers/promises';
import type { Admission, AwaySeat } from '../../schema/api.ts';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { Elsewhere } from '../cluster/leases.ts';
import { requestFrom, serveRequests } from '../cluster/rpc.ts';
import { matchMaker } from '../colyseus.ts';
import type { Opening } from '../match/match.ts';
import type { Person } from '../match/ports.ts';
import type { TableContents } from '../table/contents.ts';
import { newCode, readCode } from './codes.ts';
import { type LoadedTable, LoadedTables, type TablesOptions } from './loaded-tables.ts';
import type { Visit } from './table-room.ts';

/** What may be asked of a table, and the answer. Both are plain JSON, since they may pass between processes. */
interface Requests {
  admit: [Visit, Admission];
  addContents: [{ player: string; contents: TableContents }, unknown];
  template: [string, { game: string; contents: TableContents }];
  awaySeats: [string, AwaySeat[]];
  handOver: [{ guest: string; recipient: Person }, unknown];
  unload: [null, unknown];
}

type TableRequest<Name extends keyof Requests = keyof Requests> = {
  name: Name;
  code: string;
  input: Requests[Name][0];
};
type Handlers = {
  [Name in keyof Requests]: (table: LoadedTable, input: Requests[Name][0], code: string) => Promise<Requests[Name][1]>;
};

/** How long to wait for a table to have an owner: enough for a dead one's lease to lapse. */
const OWNER_TIMEOUT = 8000;
const RETRY = 50;

/** The server's tables, in whichever process each lives. The methods throw a `Refusal` if they cannot do as asked. */
export class Tables {
  readonly #options: TablesOptions;
  readonly #loaded: LoadedTables;
  readonly #handlers: Handlers = {
    admit: (table, visit) => this.#admit(table, visit),
    addContents: ({ match }, { player, contents }) => match.addContents(player, contents),
    template: async ({ match }, player) => ({ game: match.gameId, contents: await match.template(player) }),
    awaySeats: ({ match }, player) => match.awaySeats(player),
    handOver: ({ match }, { guest, recipient }) => match.handOver(guest, recipient),
    unload: (_table, _input, code) => this.#loaded.unload(code),
  };

  constructor(options: TablesOptions) {
    const { leases, log } = options;
    this.#options = options;
    this.#loaded = new LoadedTables(options);
    if (!leases) return;
    leases.onLost = () => this.#loaded.abandonAll();
    void serveRequests(
      leases.process,
      (request: TableRequest) => this.#runHere(request),
      (err) => log.error({ err }, 'request from another process failed'),
    );
  }

  /** How many are in this process's memory. */
  get size(): number {
    return this.#loaded.size;
  }

  /** Makes and saves a table, and returns its code. */
  async create(gameId: string, opening: Omit<Opening, 'code'>): Promise<string> {
    const { plugins } = this.#options;
    const plugin = plugins.get(gameId) ?? refuse('no-such-game', gameId, [...plugins.keys()].join(', '));
    const code = newCode();
    await this.#loaded.create(plugin, { ...opening, code }).catch((error: unknown) => {
      if (error instanceof Elsewhere) refuse('unavailable');
      throw error;
    });
    return code;
  }

  admit(code: string, visit: Visit): Promise<Admission> {
    return this.#run('admit', code, visit);
  }

  async addContents(code: string, player: string, contents: TableContents): Promise<void> {
    await this.#run('addContents', code, { player, contents });
  }

  template(code: string, player: string): Promise<{ game: string; contents: TableContents }> {
    return this.#run('template', code, player);
  }

  awaySeats(code: string, player: string): Promise<AwaySeat[]> {
    return this.#run('awaySeats', code, player);
  }

  async handOver(code: string, guest: string, recipient: Person): Promise<void> {
    await this.#run('handOver', code, { guest, recipient });
  }

  /** Renames a player at the tables in this process's memory. */
  rename(person: Person): void {
    for (const room of this.#loaded.rooms) room.rename(person);
  }

  /** Takes a table out of memory. Whoever is at it reconnects, and so loads it again. */
  async unload(code: string): Promise<void> {
    if (await this.#options.leases?.ownerOf(code)) await this.#run('unload', code, null);
    else await this.#loaded.unload(code);
  }

  /** Pauses the tables, in this process, of the game whose code threw this. It is false if that was no game's code. */
  pauseFor(error: unknown): boolean {
    return this.#loaded.pauseFor(error);
  }

  /** Dismisses the connections, to this process only, that came by these logins. */
  endLogins(logins: ReadonlySet<string>): void {
    for (const room of this.#loaded.rooms) room.endLogins(logins);
  }

  close(): Promise<void> {
    return this.#loaded.close();
  }

  async #run<Name extends keyof Requests>(
    name: Name,
    typed: string,
    input: Requests[Name][0],
  ): Promise<Requests[Name][1]> {
    const request = { name, code: readCode(typed) ?? refuse('no-such-table'), input };
    const forward = (error: unknown): Promise<Requests[Name][1]> =>
      error instanceof Elsewhere && error.owner ? requestFrom(error.owner, request) : Promise.reject(error);
    const deadline = performance.now() + OWNER_TIMEOUT;
    while (!this.#loaded.isClosed && performance.now() < deadline) {
      try {
        return await this.#runHere(request).catch(forward);
      } catch (error) {
        if (!(error instanceof Elsewhere)) throw error;
        await sleep(RETRY);
      }
    }
    return refuse('unavailable');
  }

  async #runHere<Name extends keyof Requests>({ name, code, input }: TableRequest<Name>): Promise<Requests[Name][1]> {
    const table = await this.#loaded.open(code);
    return this.#handlers[name](table, input, code).catch((error: unknown) => {
      // The table left memory before the request's turn came.
      throw table.closing && error instanceof Refusal && error.reason === 'disconnected' ? new Elsewhere(null) : error;
    });
  }

  async #admit({ match, room }: LoadedTable, visit: Visit): Promise<Admission> {
    await match.admit(visit);
    const { sessionId } = await matchMaker.reserveSeatFor(room.listing, {}, visit).catch(() => refuse('unavailable'));
    const { name, roomId, processId, publicAddress } = room.listing;
    const game = this.#options.plugins.get(match.gameId)?.info ?? null;
    return { reservation: { sessionId, room: { name, roomId, processId, publicAddress } }, game };
  }
}
