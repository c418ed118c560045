import { createHash, timingSafeEqual } from 'node:crypto';
import { unescape as unescapeQuery } from 'node:querystring';
import type { MiddlewareHandler } from 'hono';
import { except } from 'hono/combine';
import { z } from 'zod';
import { RATES } from '../../schema/limits.ts';
import { Refusal, refusal, refuse } from '../../schema/refusal.ts';
import { refusePast } from './address-limits.ts';
import { addressOf, type Call, type Env, personOf } from './request.ts';
import type { Services } from './services.ts';

/** The `password` field of a request that makes a table. */
export const typedPassword = z.string().max(1000).optional();

/** Of equal length whatever was typed, and the same for Hangul or accents however a keyboard composes them. */
function digest(password: string): Buffer {
  return createHash('sha256').update(password.normalize('NFC')).digest();
}

/** Refuses unless the server has no password or this is it. */
function requirePassword(call: Call, { password, limits, access }: Services, typed: string | undefined): void {
  if (password === undefined) return;
  if (!typed) refuse('password');
  const address = addressOf(call);
  const guesses = limits.bucket(RATES.wrongPasswords, address);
  // Before comparing: if the right password still got through, guessing would be no slower.
  if (guesses.isEmpty) refusePast('too-many-guesses');
  if (timingSafeEqual(digest(typed), digest(password))) return;
  guesses.take();
  access.warn('wrong server password', { address });
  throw new Refusal('password', refusal('wrong-server-password').text);
}

/** Every route that makes a table calls this first. It checks the password, and counts the table against its limit. */
export function allowNewTable(call: Call, services: Services, typed: string | undefined): void {
  requirePassword(call, services, typed);
  services.limits.spend(RATES.newTables, addressOf(call));
}

/** Where someone with neither the password nor a seat may write. A route that is not listed is closed to them. */
const OPEN_TO_STRANGERS = [
  // Their guest row, and their account with its logins.
  '/api/players',
  '/api/players/link',
  '/api/players/merge',
  '/api/account',
  '/api/account/password',
  '/api/account/login',
  '/api/account/provider/:step',
  // Held in memory only.
  '/api/lobby/join',
  // Invitations, from someone who gave the password.
  '/api/tables/:code/join',
  '/api/challenges/:id/:answer',
  // These take the password in their body, for `allowNewTable`.
  '/api/tables',
  '/api/templates/:id/tables',
  '/api/challenges',
];

/** The password of a request whose body is a file. A header holds only ASCII, so it is percent-encoded. */
function passwordHeader(call: Call): string {
  return unescapeQuery(call.req.header('baize-password') ?? '');
}

/** Keeps strangers from storing anything on a server that has a password. It refuses before a body is read. */
export function requireSeatOrPassword(services: Services): MiddlewareHandler<Env> {
  return except(OPEN_TO_STRANGERS, async (call, next) => {
    if (services.password === undefined) return next();
    const { id } = await personOf(call, services);
    const seats = services.db.selectFrom('seats').select('code').where('player', '=', id);
    if (await seats.limit(1).executeTakeFirst()) return next();
    const typed = passwordHeader(call);
    if (!typed) throw new Refusal('password', refusal('seat-or-password').text);
    requirePassword(call, services, typed);
    return next();
  });
}
