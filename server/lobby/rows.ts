import { randomBytes } from 'node:crypto';
import type { Challenge } from '../../schema/lobby.ts';
import type { Database } from '../store/database.ts';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

declare module '../store/database.ts' {
  interface Schema {
    /** It has a `login` and a `password`, or an `issuer` and a `subject`. `portrait_webp` is base 64. */
    accounts: {
      player: string;
      login: string | null;
      password: string | null;
      issuer: string | null;
      subject: string | null;
      picture: string;
      portrait: string | null;
      portrait_webp: string | null;
      created_at: number;
    };
    results: { id: string; game: string; is_against_bots: Flag };
    /** With neither a `player` nor a `bot_name`, its player was deleted. */
    result_seats: {
      result: string;
      place: number;
      player: string | null;
      bot_name: string | null;
      is_challenger: Flag;
      is_winner: Flag;
      has_forfeited: Flag;
      score: number | null;
      chips: number | null;
      finished_at: number;
    };
    /** Running totals of `result_seats`. A guest's are kept too, and listed once they sign up. */
    standings: {
      player: string;
      board: string;
      is_listed: Flag;
      is_unplayed: Flag;
      wins: number;
      losses: number;
      chips: number | null;
    };
    challenges: {
      id: string;
      challenger: string;
      challenged: string;
      game: string;
      state: Challenge['state'];
      code: string | null;
      expires_at: number;
    };
    /** A token bucket, as the time at which it is full again. */
    attempts: { hash: string; expires_at: number };
    /** A visit to the sign-in provider that is under way. `login` is the hash of the token that began it. */
    sign_ins: { state: string; login: string; verifier: string; nonce: string; redirect: string; expires_at: number };
    /** Tokens just deleted, whose sockets every process must close. */
    ended_logins: { hash: string; expires_at: number };
    /** Tokens that a change of password ended, so that their browsers can be told why. */
    revoked_logins: { hash: string; expires_at: number };
    /** `login` made it, and the login `used_by` has used it. `hash` is that of its secret. */
    device_links: { login: string; hash: string; used_by: string | null; expires_at: number };
    /** What a request that may be repeated was answered. `body` is null while it is under way. */
    answers: { hash: string; body: string | null; expires_at: number };
  }
}

export function flag(isSet: boolean): Flag {
  return isSet ? 1 : 0;
}

export function newId(): string {
  return randomBytes(16).toString('base64url');
}

/**
 * Makes other transactions about these players wait for this one, and returns those who exist. An update locks a row
 * in both databases, and taking them in order keeps two transactions from each waiting for the other.
 */
export async function lockPlayers(transaction: Database, players: readonly string[]): Promise<Set<string>> {
  const found = new Set<string>();
  for (const id of players.toSorted()) {
    const { numUpdatedRows } = await transaction
      .updateTable('players')
      .set((row) => ({ name: row.ref('name') }))
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) found.add(id);
  }
  return found;
}

const EXPIRING = [
  'challenges',
  'attempts',
  'sign_ins',
  'ended_logins',
  'revoked_logins',
  'device_links',
  'answers',
] as const;

/** Nothing relies on this but the size of the database: whoever reads one of these rows checks its time. */
export async function sweepExpired(db: Database): Promise<void> {
  for (const table of EXPIRING) await db.deleteFrom(table).where('expires_at', '<', Date.now()).execute();
}
