import { createHash, randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Person } from '../match/ports.ts';
import type { Database, Schema } from './database.ts';
import { VISIT_PRECISION } from './visits.ts';

type Seen = { players: { seen_at: number } };

/** A token is 256 random bits, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Who the players are, guests included, and the tokens by which they come back. */
export class Players {
  readonly #db: Kysely<Schema & Seen>;

  constructor(db: Database) {
    this.#db = db.withTables<Seen>();
  }

  async create(name: string): Promise<Person & { token: string }> {
    const id = randomBytes(12).toString('base64url');
    return this.#db.transaction().execute(async (transaction) => {
      const now = Date.now();
      await transaction.insertInto('players').values({ id, name, created_at: now, seen_at: now }).execute();
      return { id, name, token: await new Players(transaction).issueToken(id) };
    });
  }

  async issueToken(player: string): Promise<string> {
    const token = randomBytes(32).toString('base64url');
    await this.#db
      .insertInto('tokens')
      .values({ hash: hashToken(token), player, created_at: Date.now() })
      .execute();
    return token;
  }

  /** Whoever shows a token has been seen. */
  async byToken(token: string): Promise<Person | undefined> {
    const player = await this.#db
      .selectFrom('tokens')
      .innerJoin('players', 'players.id', 'tokens.player')
      .select(['players.id', 'players.name', 'seen_at'])
      .where('hash', '=', hashToken(token))
      .executeTakeFirst();
    if (!player) return undefined;
    const { seen_at, ...person } = player;
    if (Date.now() - seen_at < VISIT_PRECISION) return person;
    // A prune may have come between. On a full disk the write fails, and players must still get in.
    const isThere = await this.markSeen([person.id]).catch(() => true);
    return isThere ? person : undefined;
  }

  /** Returns whether any of them exists. */
  async markSeen(ids: readonly string[]): Promise<boolean> {
    const update = this.#db.updateTable('players').set({ seen_at: Date.now() }).where('id', 'in', ids);
    return (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;
  }

  async rename({ id, name }: Person): Promise<void> {
    await this.#db.updateTable('players').set({ name }).where('id', '=', id).execute();
  }
}
