import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Admission } from '../schema/api.ts';
import { matchMaker } from './colyseus.ts';
import { readCode } from './room/codes.ts';
import type { TablesOptions } from './room/loaded-tables.ts';
import type { Visit } from './room/table-room.ts';
import { Tables } from './room/tables.ts';
import type { Database } from './store/database.ts';
import { Players } from './store/players.ts';
import { recordVisit, VISIT_PRECISION } from './store/visits.ts';

/** Tables that record their use in the database, where `baize prune` sees it from another process. */
export class VisitedTables extends Tables {
  readonly #db: Database;
  readonly #log: Logger;
  /** By room id: its table, and whoever has come to it. */
  readonly #rooms = new Map<string, { code: string; players: Set<string> }>();
  readonly #timer = setInterval(() => this.#renewVisits().catch((err) => this.#warn(err)), VISIT_PRECISION).unref();

  constructor(db: Database, options: TablesOptions) {
    super(options);
    this.#db = db;
    this.#log = options.log;
  }

  override async admit(code: string, visit: Visit): Promise<Admission> {
    await this.#record(code);
    const admission = await super.admit(code, visit);
    const { roomId } = admission.reservation.room;
    const room = this.#rooms.get(roomId) ?? { code, players: new Set<string>() };
    room.players.add(visit.person.id);
    this.#rooms.set(roomId, room);
    return admission;
  }

  override async template(code: string, player: string): ReturnType<Tables['template']> {
    await this.#record(code);
    return super.template(code, player);
  }

  override close(): Promise<void> {
    clearInterval(this.#timer);
    this.#rooms.clear();
    return super.close();
  }

  /** Before a table is loaded, so that a prune either spares it or has already deleted it. It opens on a full disk too. */
  async #record(typed: string): Promise<void> {
    const code = readCode(typed);
    if (code) await recordVisit(this.#db, code).catch((err) => this.#warn(err));
  }

  /** A screen may show a table for weeks with no move and no request. */
  async #renewVisits(): Promise<void> {
    const known = [...this.#rooms.keys()];
    const open = new Set((await matchMaker.query()).map(({ roomId }) => roomId));
    for (const roomId of known) if (!open.has(roomId)) this.#rooms.delete(roomId);
    for (const { code, players } of this.#rooms.values()) {
      await this.#record(code);
      await new Players(this.#db).markSeen([...players]);
      await setImmediate();
    }
  }

  #warn(err: unknown): void {
    this.#log.error({ err }, 'visit not recorded');
  }
}
