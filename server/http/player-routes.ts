import { Hono } from 'hono';
import { z } from 'zod';
import { LANGUAGES } from '../../locales/index.ts';
import type { PlayerInfo } from '../../schema/api.ts';
import { line, name } from '../../schema/fields.ts';
import { RATES } from '../../schema/limits.ts';
import type { LinkedLogin } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import { makeDeviceLink, redeemDeviceLink } from '../lobby/device-links.ts';
import { beginLogin } from '../lobby/logins.ts';
import { refuseAccount } from '../lobby/refusal.ts';
import { lockPlayers } from '../lobby/rows.ts';
import { readCode } from '../room/codes.ts';
import { moveTemplates } from '../store/templates.ts';
import { readGuestCookie, writeGuestCookie } from './guest-cookie.ts';
import { guestName } from './guest-name.ts';
import {
  addressOf,
  bodyOfAtMost,
  type Call,
  type Env,
  loginOf,
  personOf,
  type Routes,
  readJson,
  tokenOf,
} from './request.ts';
import type { Services } from './services.ts';

const arrival = z.object({
  name: name.optional(),
  language: z.enum(LANGUAGES).catch('en'),
  usesCookie: z.boolean().optional(),
});
const link = z.strictObject({ secret: line(200) });
const merger = z.strictObject({ guest: line(200), table: line(200).optional() });

/** Who is at a browser, and how they get to another. */
export function playerRoutes(services: Services): Routes {
  const { db, players, tables, saves, limits } = services;
  const { accounts, attempts, connections } = services.lobby;

  async function identify(call: Call, body: z.infer<typeof arrival>): Promise<PlayerInfo & { id: string }> {
    const bearer = tokenOf(call);
    if (bearer !== undefined) return { ...(await personOf(call, services)), token: bearer };
    const token = body.usesCookie ? readGuestCookie(call) : undefined;
    const remembered = token && (await players.byToken(token));
    if (token && remembered) return { ...remembered, token };
    limits.spend(RATES.newPlayers, addressOf(call));
    return players.create(body.name ?? guestName(body.language));
  }

  return new Hono<Env>()
    .post('/players', bodyOfAtMost(), async (call) => {
      const body = await readJson(call, arrival);
      const { id, token, name: before } = await identify(call, body);
      const name = body.name ?? before;
      if (name !== before) {
        await players.rename({ id, name });
        connections.renamed({ id, name });
      }
      if (body.usesCookie && !(await accounts.of(id))) writeGuestCookie(call, token);
      return call.json({ name, token } satisfies PlayerInfo);
    })
    .post('/players/link', async (call) => {
      await attempts.spend('accountChanges', (await personOf(call, services)).id);
      return call.json({ secret: await makeDeviceLink(db, loginOf(call)) });
    })
    .put('/players/link', bodyOfAtMost(), async (call) => {
      const present = await personOf(call, services);
      const { secret } = await readJson(call, link);
      await attempts.spend('logIns', addressOf(call));
      const player = await redeemDeviceLink(db, secret, loginOf(call));
      const token =
        player === present.id
          ? (tokenOf(call) ?? '')
          : await db.transaction().execute(async (transaction) => {
              await lockPlayers(transaction, [player]);
              return beginLogin(transaction, player);
            });
      await connections.loginsEnded();
      return call.json({ token, account: (await accounts.of(player)) ?? null } satisfies LinkedLogin);
    })
    .post('/players/merge', bodyOfAtMost(), async (call) => {
      const recipient = await personOf(call, services);
      const { guest: token, table } = await readJson(call, merger);
      await attempts.spend('accountChanges', recipient.id);
      const guest = (await players.byToken(token)) ?? refuse('not-found');
      if (guest.id === recipient.id) return call.json({ ok: true });
      if (await accounts.of(guest.id)) refuseAccount('not-a-guest');
      for (const { code } of await saves.tablesOf(guest.id))
        if (table === undefined || code === readCode(table)) await tables.handOver(code, guest.id, recipient);
      if (table === undefined) await moveTemplates(db, guest.id, recipient.id);
      return call.json({ ok: true });
    });
}
