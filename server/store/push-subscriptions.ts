import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Language } from '../../locales/index.ts';
import type { Database } from './database.ts';

/** How to reach one browser. It belongs to a login, and ends with it. */
export interface Subscription {
  login: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  language: Language;
  /** Who the push service is told that the sender is. */
  contact: string;
}

declare module './database.ts' {
  interface Schema {
    /** One row: the pair by which push services know this server. */
    push_keys: { id: number; public_key: string; private_key: string };
    push_subscriptions: Subscription;
  }
}

/** The server's keys, which are made when they are first wanted. */
export async function pushKeys(db: Database): Promise<VapidKeys> {
  const keys = db.selectFrom('push_keys').select(['public_key as publicKey', 'private_key as privateKey']);
  const kept = await keys.executeTakeFirst();
  if (kept) return kept;
  const { publicKey, privateKey } = generateVAPIDKeys();
  await db
    .insertInto('push_keys')
    .values({ id: 1, public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return keys.executeTakeFirstOrThrow();
}

/** It replaces the login's earlier one, and that of whoever used this browser before. */
export async function subscribe(db: Database, subscription: Subscription): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('push_subscriptions').where('endpoint', '=', subscription.endpoint).execute();
    await transaction
      .insertInto('push_subscriptions')
      .values(subscription)
      .onConflict((conflict) => conflict.column('login').doUpdateSet(subscription))
      .execute();
  });
}

export async function unsubscribe(db: Database, login: string): Promise<void> {
  await db.deleteFrom('push_subscriptions').where('login', '=', login).execute();
}

/** A player's subscriptions, each with the table's game. There are none unless the player has a seat there. */
export function subscriptionsAt(
  db: Database,
  code: string,
  player: string,
): Promise<(Subscription & { game: string })[]> {
  return db
    .selectFrom('seats')
    .innerJoin('tokens', 'tokens.player', 'seats.player')
    .innerJoin('push_subscriptions', 'push_subscriptions.login', 'tokens.hash')
    .selectAll('push_subscriptions')
    .select('seats.game')
    .where('seats.code', '=', code)
    .where('seats.player', '=', player)
    .execute();
}
