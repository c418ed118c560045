import { Hono } from 'hono';
import { z } from 'zod';
import type { ServerInfo } from '../../schema/api.ts';
import { setup } from '../../schema/commands.ts';
import { id } from '../../schema/fields.ts';
import { PROTOCOL } from '../../schema/protocol.ts';
import { Refusal } from '../../schema/refusal.ts';
import { render } from '../../schema/text.ts';
import { refusePast } from './address-limits.ts';
import { answerOnce } from './idempotency.ts';
import { allowNewTable, typedPassword } from './password.ts';
import { addressOf, bodyOfAtMost, type Env, languageOf, loginOf, personOf, type Routes, readJson } from './request.ts';
import type { Services } from './services.ts';

const newTable = z.strictObject({ ...setup.shape, game: id, password: typedPassword });
const joinRequest = z.object({
  spectate: z.boolean().optional(),
  screen: z.boolean().optional(),
  sender: z.string().min(1).max(32),
  protocol: z.int().optional(),
});

export function tableRoutes(services: Services): Routes {
  const { tables, saves, plugins, access, log } = services;
  return new Hono<Env>()
    .get('/server', (call) => {
      return call.json({
        games: Array.from(plugins.values(), ({ info }) => info),
        needsPassword: services.password !== undefined,
        networkUrl: access.networkUrlFor(call.env.incoming),
      } satisfies ServerInfo);
    })
    .get('/tables', async (call) => call.json(await saves.tablesOf((await personOf(call, services)).id)))
    .post('/tables', answerOnce(services), bodyOfAtMost(), async (call) => {
      const host = await personOf(call, services);
      const { game, password, ...setup } = await readJson(call, newTable);
      allowNewTable(call, services, password);
      const code = await tables.create(game, { setup, players: [host], language: languageOf(call) });
      log.info({ table: code.slice(0, 4), game }, 'table made');
      return call.json({ code });
    })
    .get('/tables/:code/away', async (call) => {
      return call.json(await tables.awaySeats(call.req.param('code'), (await personOf(call, services)).id));
    })
    .post('/tables/:code/join', bodyOfAtMost(), async (call) => {
      const person = await personOf(call, services);
      const { spectate = false, screen = false, sender, protocol } = await readJson(call, joinRequest);
      // A page of the first release names no protocol, and has no words for this refusal but those that it is sent.
      const isPage = call.req.header('user-agent')?.startsWith('Mozilla/');
      if ((protocol ?? (isPage ? 1 : PROTOCOL)) !== PROTOCOL)
        throw new Refusal('outdated', render('refusal.outdated', { language: languageOf(call) }));
      // The socket would be refused too, but a page is never told why that was.
      if (access.sockets.isFull(addressOf(call))) refusePast('too-many-connections');
      const login = loginOf(call);
      const arrival = { person, isWatching: spectate || screen, isScreen: screen, sender, login };
      return call.json(await tables.admit(call.req.param('code'), arrival));
    });
}
