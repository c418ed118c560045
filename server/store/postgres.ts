import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import { migrateDatabase } from './migrations/index.ts';

const CONNECTIONS = 10;
const CONNECT_TIMEOUT = 3000;
/** For one query or transaction. */
const QUERY_TIMEOUT = 5000;
/** Shorter than a lease, so that a process that stalls in a transaction has lost its locks by the time it lapses. */
const IDLE_TIMEOUT = 'set local idle_in_transaction_session_timeout = 4000';
/** Kysely's own number, so that it also keeps out an older Baize. */
const MIGRATION_LOCK = 'select pg_advisory_xact_lock(3853314791062309107)';

/** Opens a PostgreSQL database and brings it up to date. `isPatient` lets a query take as long as it needs. */
export async function openPostgres(url: string, { isPatient = false } = {}): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Error('--database takes a URL like postgres://user:password@host/baize');
  const migrating = databaseOn(newPool(url), MIGRATION_LOCK);
  try {
    await migrateDatabase(migrating);
  } catch (error) {
    // Not the URL, which may hold a password. A refusal at several addresses has a code and no message.
    const cause = error instanceof Error ? error.message || ('code' in error && error.code) : error;
    throw new Error(`Cannot open the PostgreSQL database: ${cause}`, { cause: error });
  } finally {
    await migrating.destroy();
  }
  return isPatient ? databaseOn(newPool(url)) : databaseOn(withDeadlines(newPool(url)), IDLE_TIMEOUT);
}

/**
 * Begins each transaction with a statement. That is where settings and locks go, since PgBouncer refuses them among a
 * connection's parameters, and would lend those of a session to other clients.
 */
class Driver extends PostgresDriver {
  readonly #opening: string;

  constructor(pool: pg.Pool, opening: string) {
    super({ pool });
    this.#opening = opening;
  }

  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const isolation = settings.isolationLevel ? `isolation level ${settings.isolationLevel}` : '';
    await connection.executeQuery(
      CompiledQuery.raw(`begin ${isolation} ${settings.accessMode ?? ''}; ${this.#opening}`),
    );
  }

  // Only a broken connection fails to roll back. PostgreSQL then does it, and this error would hide the first.
  override rollbackTransaction(connection: Parameters<PostgresDriver['rollbackTransaction']>[0]): Promise<void> {
    return super.rollbackTransaction(connection).catch(() => {});
  }
}

/** Kysely would hold its migration lock in the session. `MIGRATION_LOCK` takes its place. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

function databaseOn(pool: pg.Pool, opening = ''): Database {
  const dialect = new PostgresDialect({ pool });
  dialect.createDriver = () => new Driver(pool, opening);
  dialect.createAdapter = () => new Adapter();
  return new Kysely({ dialect });
}

function newPool(url: string): pg.Pool {
  const types = new pg.TypeOverrides();
  // As SQLite gives them. Times and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'baize',
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    keepAlive: true,
    types,
  });
  // A broken connection fails its query and leaves the pool. Unheard, its event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    client.on('error', () => {});
    if (client instanceof pg.Client) endWhenDismissed(client);
  });
  return pool;
}

/** PostgreSQL says that it is ending a connection (57P) before it does. In between, the pool would give it to the next write. */
function endWhenDismissed(client: pg.Client): void {
  client.connection.on('errorMessage', ({ code }: pg.DatabaseError) => {
    if (code?.startsWith('57P')) void client.end();
  });
}

/** Cuts a connection that is kept too long. The driver's own timeout would put it back in the pool, still hanging. */
function withDeadlines(pool: pg.Pool): pg.Pool {
  const deadlines = new WeakMap<object, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const cut = (): void => void (client instanceof pg.Client && client.connection.stream.destroy());
    deadlines.set(client, setTimeout(cut, QUERY_TIMEOUT));
  });
  pool.on('release', (_, client) => clearTimeout(deadlines.get(client)));
  return pool;
}
