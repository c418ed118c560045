import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Schema } from './database.ts';
import type { SqliteConnection, SqliteTransaction } from './sqlite-connection.ts';

class WholeMigrations extends SqliteAdapter {
  // SQLite has it, though Kysely says not. Without it, a crash could leave half a migration.
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** One caller's use of the connection. It keeps others out only while it is in a transaction. */
class Session implements DatabaseConnection {
  readonly #connection: SqliteConnection;
  #transaction: SqliteTransaction | null = null;

  constructor(connection: SqliteConnection) {
    this.#connection = connection;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, changes } = await (this.#transaction ?? this.#connection).query<Row>(sql, parameters);
    return changes === undefined ? { rows } : { rows, numAffectedRows: BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('A streamed query would stay in progress, and keep other writes from committing.');
  }

  async begin(): Promise<void> {
    this.#transaction = await this.#connection.begin();
  }

  async end(how: 'commit' | 'rollBack'): Promise<void> {
    this.#transaction?.[how]();
    this.#transaction = null;
  }
}

/** Kysely over one connection. Destroying it calls `close`. */
export class SqliteDatabase extends Kysely<Schema> {
  /** For a statement that is too frequent to go through Kysely. */
  readonly direct: SqliteConnection;

  constructor(connection: SqliteConnection, close: () => Promise<void>) {
    super({ dialect: sqliteDialect(connection, close) });
    this.direct = connection;
  }
}

function sqliteDialect(connection: SqliteConnection, close: () => Promise<void>): Dialect {
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Session(connection),
    beginTransaction: (session: Session) => session.begin(),
    commitTransaction: (session: Session) => session.end('commit'),
    rollbackTransaction: (session: Session) => session.end('rollBack'),
    releaseConnection: async () => {},
    destroy: close,
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new WholeMigrations(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
