import { ACCOUNT_LIMITS } from '../../schema/lobby.ts';
import type { Database } from '../store/database.ts';
import { hashToken } from '../store/players.ts';
import { refuseAccount } from './refusal.ts';
import { newId } from './rows.ts';

/** Returns a secret with which one other browser can become this login's player. It replaces the login's last. */
export async function makeDeviceLink(db: Database, login: string): Promise<string> {
  const secret = newId();
  const link = { hash: hashToken(secret), used_by: null, expires_at: Date.now() + ACCOUNT_LIMITS.linkSeconds * 1000 };
  await db
    .insertInto('device_links')
    .values({ login, ...link })
    .onConflict((conflict) => conflict.column('login').doUpdateSet(link))
    .execute();
  return secret;
}

/** Returns the link's player. Only the first login to use it can use it again, as it must if the answer was lost. */
export async function redeemDeviceLink(db: Database, secret: string, login: string): Promise<string> {
  const link = await db
    .updateTable('device_links')
    .set({ used_by: login })
    .where('hash', '=', hashToken(secret))
    .where('expires_at', '>', Date.now())
    .where((row) => row.or([row('used_by', 'is', null), row('used_by', '=', login)]))
    .returning('login')
    .executeTakeFirst();
  const maker =
    link && (await db.selectFrom('tokens').select('player').where('hash', '=', link.login).executeTakeFirst());
  return maker?.player ?? refuseAccount('link-stale');
}
