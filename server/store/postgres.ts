import { CompiledQuery, Kysely, PostgresDialect, PostgresDriver } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import { migrateDatabase } from './migrations/index.ts';

const CONNECTIONS = 10;
const CONNECT_TIMEOUT = 3000;
/** For one query or transaction. */
const QUERY_TIMEOUT = 5000;
/** Shorter than a lease, so that a process that stalls in a transaction has lost its locks by the time it lapses. */
const IDLE_IN_TRANSACTION = 4000;

/** Opens a PostgreSQL database and brings it up to date. `isPatient` lets a query take as long as it needs. */
export async function openPostgres(url: string, { isPatient = false } = {}): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Error('--database takes a URL like postgres://user:password@host/baize');
  const patient = databaseOn(newPool(url), QuietRollbacks);
  try {
    await migrateDatabase(patient);
  } catch (error) {
    await patient.destroy();
    // Not the URL, which may hold a password. A refusal at several addresses has a code and no message.
    const cause = error instanceof Error ? error.message || ('code' in error && error.code) : error;
    throw new Error(`Cannot open the PostgreSQL database: ${cause}`, { cause: error });
  }
  if (isPatient) return patient;
  await patient.destroy();
  return databaseOn(withDeadlines(newPool(url)), TimedTransactions);
}

class QuietRollbacks extends PostgresDriver {
  // Only a broken connection fails to roll back. PostgreSQL then does it, and this error would hide the first.
  override rollbackTransaction(connection: Parameters<PostgresDriver['rollbackTransaction']>[0]): Promise<void> {
    return super.rollbackTransaction(connection).catch(() => {});
  }
}

class TimedTransactions extends QuietRollbacks {
  // PgBouncer refuses a timeout among a connection's parameters, and would lend a session's `set` to other clients.
  override async beginTransaction(
    ...[connection, settings]: Parameters<PostgresDriver['beginTransaction']>
  ): Promise<void> {
    const isolation = settings.isolationLevel ? `isolation level ${settings.isolationLevel}` : '';
    const timeout = `set local idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION}`;
    await connection.executeQuery(CompiledQuery.raw(`begin ${isolation} ${settings.accessMode ?? ''}; ${timeout}`));
  }
}

function databaseOn(pool: pg.Pool, Driver: typeof PostgresDriver): Database {
  const dialect = new PostgresDialect({ pool });
  dialect.createDriver = () => new Driver({ pool });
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
