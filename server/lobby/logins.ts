import { ACCOUNT_LIMITS } from '../../schema/lobby.ts';
import type { Database } from '../store/database.ts';
import { Players } from '../store/players.ts';

/** Longer than a seat that was reserved just before can wait to be taken. */
const REMEMBERED = 60_000;

/** A player's logins, each the hash of a token, the latest first. */
export async function loginsOf(db: Database, player: string): Promise<string[]> {
  const tokens = db.selectFrom('tokens').select('hash').where('player', '=', player).orderBy('created_at', 'desc');
  return (await tokens.execute()).map(({ hash }) => hash);
}

/** Deletes tokens, and records that in the database, which is all that the command line shares with a server. */
export async function endLogins(transaction: Database, logins: string[]): Promise<void> {
  if (logins.length === 0) return;
  await transaction.deleteFrom('tokens').where('hash', 'in', logins).execute();
  await transaction
    .insertInto('ended_logins')
    .values(logins.map((hash) => ({ hash, expires_at: Date.now() + REMEMBERED })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Ends logins because the password has changed, and keeps that reason for when their browsers come back. */
export async function revokeLogins(transaction: Database, logins: string[]): Promise<void> {
  if (logins.length === 0) return;
  await endLogins(transaction, logins);
  const expires_at = Date.now() + ACCOUNT_LIMITS.revokedDays * 86_400_000;
  await transaction
    .insertInto('revoked_logins')
    .values(logins.map((hash) => ({ hash, expires_at })))
    .execute();
}

export async function isRevoked(db: Database, login: string): Promise<boolean> {
  const revoked = db.selectFrom('revoked_logins').select('hash').where('hash', '=', login);
  return Boolean(await revoked.where('expires_at', '>', Date.now()).executeTakeFirst());
}

export async function endedLogins(db: Database): Promise<Set<string>> {
  const rows = await db.selectFrom('ended_logins').select('hash').where('expires_at', '>', Date.now()).execute();
  return new Set(rows.map(({ hash }) => hash));
}

/** Returns a new token. At the limit, the oldest login makes room for it. */
export async function beginLogin(transaction: Database, player: string): Promise<string> {
  await endLogins(transaction, (await loginsOf(transaction, player)).slice(ACCOUNT_LIMITS.logins - 1));
  return new Players(transaction).issueToken(player);
}
