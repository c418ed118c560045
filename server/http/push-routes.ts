import { Hono } from 'hono';
import { z } from 'zod';
import { refuse } from '../../schema/refusal.ts';
import { pushKeys, subscribe, unsubscribe } from '../store/push-subscriptions.ts';
import { bodyOfAtMost, type Env, languageOf, loginOf, personOf, type Routes, readJson } from './request.ts';
import type { Services } from './services.ts';

/** A browser's `PushSubscription`: a P-256 point of 65 bytes, and a secret of 16. */
const subscription = z.object({
  endpoint: z.url().max(2000),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
});

/** Push services want an HTTPS address or a mailbox, and a page on loopback has neither. */
const NO_CONTACT = 'mailto:nobody@example.org';

export function pushRoutes(services: Services): Routes {
  const { db, notifier } = services;
  return new Hono<Env>()
    .get('/push', async (call) => {
      await personOf(call, services);
      return call.json({ key: (await pushKeys(db)).publicKey });
    })
    .put('/push', bodyOfAtMost(), async (call) => {
      await personOf(call, services);
      const { endpoint, keys } = await readJson(call, subscription);
      if (!notifier.accepts(endpoint)) refuse('unknown-push-service');
      const origin = call.req.header('origin');
      const contact = origin?.startsWith('https://') ? origin : NO_CONTACT;
      await subscribe(db, {
        login: loginOf(call),
        endpoint: new URL(endpoint).href,
        ...keys,
        language: languageOf(call),
        contact,
      });
      return call.json({});
    })
    .delete('/push', async (call) => {
      await personOf(call, services);
      await unsubscribe(db, loginOf(call));
      return call.json({});
    });
}
