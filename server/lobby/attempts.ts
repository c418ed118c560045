import { sql } from 'kysely';
import { ACCOUNT_RATES } from '../../schema/lobby.ts';
import type { Database } from '../store/database.ts';
import { hashToken } from '../store/players.ts';
import { refuseAccount } from './refusal.ts';

type RateName = keyof typeof ACCOUNT_RATES;

/** Token buckets in the database, so that neither a restart nor another process gives anyone fresh tries. */
export class Attempts {
  readonly #db: Database;
  readonly #scale: number;

  constructor(db: Database, scale: number) {
    this.#db = db;
    this.#scale = scale;
  }

  /** Takes a token or refuses, in one statement. It returns a function that gives the token back. */
  async spend(name: RateName, key: string): Promise<() => Promise<void>> {
    const { burst, perSecond } = ACCOUNT_RATES[name];
    const step = Math.floor(1000 / (perSecond * this.#scale));
    const now = Date.now();
    const latest = now + Math.floor(step * (Math.max(burst * this.#scale, 1) - 1));
    // People type passwords into the field for the id.
    const hash = hashToken(`${name} ${key}`);
    const fullAt = sql.ref('attempts.expires_at');
    const taken = await this.#db
      .insertInto('attempts')
      .values({ hash, expires_at: now + step })
      .onConflict((conflict) =>
        conflict
          .column('hash')
          .doUpdateSet({ expires_at: sql`case when ${fullAt} > ${now} then ${fullAt} else ${now} end + ${step}` })
          .where('attempts.expires_at', '<=', latest),
      )
      .returning('hash')
      .executeTakeFirst();
    if (!taken) {
      const bucket = await this.#db.selectFrom('attempts').selectAll().where('hash', '=', hash).executeTakeFirst();
      refuseAccount('slowed', Math.max(1, Math.ceil((Number(bucket?.expires_at ?? 0) - latest) / 1000)));
    }
    return async () => {
      await this.#db
        .updateTable('attempts')
        .set((row) => ({ expires_at: row('expires_at', '-', step) }))
        .where('hash', '=', hash)
        .execute();
    };
  }

  /** Checks a password. Tokens are taken first, so that guesses sent together all count, and returned on success. */
  async guess<Value>(id: string, address: string, check: () => Promise<Value>): Promise<Value> {
    const refunds = [
      await this.spend('guessesFromAddress', address),
      await this.spend('guessesAtIdFromAddress', `${address} ${id}`),
      await this.spend('guessesAtId', id),
    ];
    const value = await check();
    for (const refund of refunds) await refund();
    return value;
  }
}
