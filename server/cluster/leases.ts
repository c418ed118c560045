import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from '../store/database.ts';
import type { Lease } from '../store/fence.ts';

declare module '../store/database.ts' {
  interface Schema {
    /** The running processes. Deleting one ends all its leases. */
    processes: { id: string; renewed_at: Date };
    leases: Lease & { process: string };
  }
}

const RENEWAL = 1000;
const NOW = sql<Date>`now()`;
/**
 * By the database's clock, which is the only one that all processes share. Nobody could renew while it was down, so
 * the time counts from its start at the earliest.
 */
const HAS_LAPSED = sql<boolean>`greatest(renewed_at, pg_postmaster_start_time()) < now() - interval '5 seconds'`;

/** A table is not this process's to load. `owner` is null if it has none just now, so that a new claim may succeed. */
export class Elsewhere extends Error {
  readonly owner: string | null;

  constructor(owner: string | null) {
    super('The table lives on another process.');
    this.owner = owner;
  }
}

/**
 * Which process has which table. They are kept in PostgreSQL, where a save can check them in its own transaction, so
 * they outlast Redis. A process renews all of its own at once, and loses them all at once.
 */
export class Leases {
  readonly process = randomUUID();
  /** Whether the last renewal reached the database. */
  isCurrent = true;
  /** Called when this process finds that another has ended its leases. */
  onLost: () => void = () => {};
  readonly #db: Database;
  readonly #log: Logger;
  #timer: NodeJS.Timeout | undefined;
  #renewing: Promise<void> | undefined;

  constructor(db: Database, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  async start(): Promise<void> {
    await this.#db.deleteFrom('processes').where(HAS_LAPSED).execute();
    await this.#register();
    this.#timer = setInterval(() => {
      this.#renewing ??= this.#renew().finally(() => {
        this.#renewing = undefined;
      });
    }, RENEWAL);
  }

  /** Takes a table's lease, or throws `Elsewhere`. */
  async claim(code: string): Promise<Lease> {
    const lease = { code, fence: randomUUID() };
    const { numAffectedRows } = await sql`insert into leases (code, process, fence)
      select ${code}, id, ${lease.fence} from processes where id = ${this.process}
      on conflict (code) do update set fence = excluded.fence where leases.process = excluded.process`.execute(
      this.#db,
    );
    if (numAffectedRows) return lease;
    throw new Elsewhere(await this.ownerOf(code));
  }

  /** The other process that has a table, if any. One that has lapsed is deleted first. */
  async ownerOf(code: string): Promise<string | null> {
    const owner = this.#db
      .selectFrom('leases')
      .select('process')
      .where('code', '=', code)
      .where('process', '!=', this.process);
    await this.#db.deleteFrom('processes').where('id', '=', owner).where(HAS_LAPSED).execute();
    return (await owner.executeTakeFirst())?.process ?? null;
  }

  /** If it fails the lease stays with this process, which loads the table again when another asks for it. */
  async release({ code, fence }: Lease): Promise<void> {
    const release = this.#db.deleteFrom('leases').where('code', '=', code).where('fence', '=', fence);
    await release.execute().catch(() => {});
  }

  /** If it fails the leases lapse. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#renewing;
    const leave = this.#db.deleteFrom('processes').where('id', '=', this.process);
    await leave.execute().catch(() => {});
  }

  async #register(): Promise<void> {
    await this.#db.insertInto('processes').values({ id: this.process, renewed_at: NOW }).execute();
  }

  async #renew(): Promise<void> {
    try {
      const renewal = this.#db.updateTable('processes').set({ renewed_at: NOW }).where('id', '=', this.process);
      if (!(await renewal.executeTakeFirst()).numUpdatedRows) {
        this.#log.warn('this process stalled past its lease, and gives up its tables');
        this.onLost();
        await this.#register();
      }
      if (!this.isCurrent) this.#log.info('PostgreSQL is back');
      this.isCurrent = true;
    } catch (err) {
      if (this.isCurrent) this.#log.error({ cause: String(err) }, 'PostgreSQL is away');
      this.isCurrent = false;
    }
  }
}
