import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { z } from 'zod';
import { LANGUAGES, type Language } from '../../locales/index.ts';
import { parseOrRefuse } from '../../schema/fields.ts';
import { LIMITS } from '../../schema/limits.ts';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { isRevoked } from '../lobby/logins.ts';
import type { Person } from '../match/ports.ts';
import { hashToken } from '../store/players.ts';
import type { Services } from './services.ts';

export type Env = { Bindings: HttpBindings; Variables: { address: string } };
export type Routes = Hono<Env>;
export type Call = Context<Env>;

/** Every route that reads a body goes behind one of these. */
export function bodyOfAtMost(maxSize: number = LIMITS.bodyBytes): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => refuse('too-large', maxSize) });
}

export async function readJson<Body>(call: Call, shape: z.ZodType<Body>): Promise<Body> {
  const text = await call.req.text();
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    refuse('malformed', 'the body is not JSON');
  }
  return parseOrRefuse(shape, body);
}

/** The client's address as limits count it, seen through any trusted proxy. */
export function addressOf(call: Call): string {
  return call.get('address');
}

/** The first language of the request's `Accept-Language` that Baize speaks. */
export function languageOf(call: Call): Language {
  const tags =
    call.req
      .header('accept-language')
      ?.toLowerCase()
      .match(/(?<=^|[, ])[a-z]+/g) ?? [];
  return tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag))[0] ?? 'en';
}

export function tokenOf(call: Call): string | undefined {
  return call.req.header('authorization')?.replace(/^Bearer ?/, '');
}

/** Names the request's login without holding its token. */
export function loginOf(call: Call): string {
  return hashToken(tokenOf(call) ?? '');
}

/** Whoever the request's bearer token belongs to, or a refusal. */
export async function personOf(call: Call, { db, players }: Services): Promise<Person> {
  const person = await players.byToken(tokenOf(call) ?? '');
  if (person) return person;
  if (await isRevoked(db, loginOf(call))) throw new Refusal('unknown-token', ['accountRefusal.password-changed']);
  return refuse('unknown-token');
}
