import type { MiddlewareHandler } from 'hono';
import { LRUCache } from 'lru-cache';
import { RATES } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import { readCode } from '../room/codes.ts';
import { refusePast } from './address-limits.ts';
import { addressOf, type Env, personOf } from './request.ts';
import type { Services } from './services.ts';

const VISITS_KEPT = 2000;

/**
 * Slows wrong guesses on every route with a `:code`. An address that has used its guesses up is told nothing about any
 * code, right or wrong, except where it is plainly not guessing: the player has a seat there, or the address has
 * lately been there.
 */
export function slowGuesses(services: Services): MiddlewareHandler<Env> {
  const { db, limits } = services;
  const recentVisits = new LRUCache<string, true>({ max: VISITS_KEPT });

  async function isTable(code: string): Promise<boolean> {
    return Boolean(await db.selectFrom('commits').select('seq').where('code', '=', code).limit(1).executeTakeFirst());
  }

  async function hasSeat(player: string, code: string): Promise<boolean> {
    const seats = db.selectFrom('seats').select('code').where('player', '=', player).where('code', '=', code);
    return Boolean(await seats.executeTakeFirst());
  }

  return async (call, next) => {
    const address = addressOf(call);
    const code = readCode(call.req.param('code') ?? '') ?? '';
    const visit = `${address} ${code}`;
    const player = await personOf(call, services);
    // Looked up first, so that nothing is awaited between the check of the bucket and the taking from it.
    const isRight = await isTable(code);
    const guesses = limits.bucket(RATES.wrongGuesses, address);
    if (guesses.isEmpty && !recentVisits.has(visit) && !(await hasSeat(player.id, code)))
      refusePast('too-many-guesses');
    if (!isRight) {
      recentVisits.delete(visit);
      guesses.take();
      refuse('no-such-table');
    }
    recentVisits.set(visit, true);
    await next();
  };
}
