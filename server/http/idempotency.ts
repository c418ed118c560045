import type { MiddlewareHandler } from 'hono';
import { ACCOUNT_LIMITS } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import { hashToken } from '../store/players.ts';
import { type Env, loginOf, personOf } from './request.ts';
import type { Services } from './services.ts';

/** A request that is still unanswered after this long is taken to have died with its process. */
const UNDER_WAY = 120_000;

/**
 * For a route that would do a thing twice: a request whose `Idempotency-Key` has succeeded before, at any process, gets
 * the same answer. Answers are stored, so a route that answers with a token must not use it.
 */
export function answerOnce(services: Services): MiddlewareHandler<Env> {
  const { db } = services;
  return async (call, next) => {
    const key = call.req.header('idempotency-key');
    if (key === undefined) return next();
    await personOf(call, services);
    const hash = hashToken(`${loginOf(call)} ${call.req.path} ${key}`);
    const begun = { body: null, expires_at: Date.now() + UNDER_WAY };
    const isFirst = await db
      .insertInto('answers')
      .values({ hash, ...begun })
      .onConflict((conflict) => conflict.column('hash').doUpdateSet(begun).where('answers.expires_at', '<', Date.now()))
      .returning('hash')
      .executeTakeFirst();
    if (!isFirst) {
      const earlier = await db.selectFrom('answers').select('body').where('hash', '=', hash).executeTakeFirst();
      return call.body(earlier?.body ?? refuse('unavailable'), 200, { 'content-type': 'application/json' });
    }
    await next();
    const expires_at = Date.now() + ACCOUNT_LIMITS.answerSeconds * 1000;
    const ending = call.res.ok
      ? db
          .updateTable('answers')
          .set({ body: await call.res.clone().text(), expires_at })
          .where('hash', '=', hash)
      : db.deleteFrom('answers').where('hash', '=', hash);
    // What was done stands, so its answer goes out even if it cannot be kept.
    await ending.execute().catch((err: unknown) => services.log.error({ err }, 'answer not kept'));
  };
}
