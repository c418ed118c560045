import { Hono } from 'hono';
import { z } from 'zod';
import { line, parseOrRefuse } from '../../schema/fields.ts';
import { whereabouts } from '../lobby/lobby-room.ts';
import { readRanking } from '../lobby/ranking.ts';
import { readHistory } from '../lobby/results.ts';
import { accountOf } from './account-routes.ts';
import { answerOnce } from './idempotency.ts';
import { allowNewTable, typedPassword } from './password.ts';
import { bodyOfAtMost, type Env, languageOf, loginOf, type Routes, readJson } from './request.ts';
import type { Services } from './services.ts';

const id = line(80).min(1);
const paging = z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) });
const ranking = paging.extend({ game: id.optional(), bots: z.stringbool().default(false) });
const newChallenge = z.strictObject({ to: id, game: id, password: typedPassword });

const CHALLENGE = '/challenges/:id{[\\w-]+}';

export function lobbyRoutes(services: Services): Routes {
  const { db, lobby } = services;
  const { attempts, challenges, connections } = lobby;
  return new Hono<Env>()
    .post('/lobby/join', bodyOfAtMost(), async (call) => {
      const { player } = await accountOf(call, services);
      return call.json(
        await connections.admit({ ...(await readJson(call, whereabouts)), player, login: loginOf(call) }),
      );
    })
    .get('/ranking', async (call) => {
      const { player } = await accountOf(call, services);
      const { game = null, bots, page } = parseOrRefuse(ranking, call.req.query());
      return call.json(await readRanking(db, { game, isAgainstBots: bots }, page, player));
    })
    .get('/account/history', async (call) => {
      const { player } = await accountOf(call, services);
      return call.json(await readHistory(db, player, parseOrRefuse(paging, call.req.query()).page));
    })
    .post('/challenges', bodyOfAtMost(), async (call) => {
      const { player } = await accountOf(call, services);
      const { to, game, password } = await readJson(call, newChallenge);
      // The challenger is the table's host, so they answer for making it.
      allowNewTable(call, services, password);
      await attempts.spend('challenges', player);
      return call.json(await challenges.make(player, to, game, languageOf(call)));
    })
    .post(`${CHALLENGE}/accept`, answerOnce(services), async (call) => {
      const { player } = await accountOf(call, services);
      return call.json(await challenges.accept(call.req.param('id'), player, languageOf(call)));
    })
    .post(`${CHALLENGE}/decline`, async (call) => {
      await challenges.decline(call.req.param('id'), (await accountOf(call, services)).player);
      return call.json({ ok: true });
    })
    .delete(CHALLENGE, async (call) => {
      await challenges.withdraw(call.req.param('id'), (await accountOf(call, services)).player);
      return call.json({ ok: true });
    });
}
