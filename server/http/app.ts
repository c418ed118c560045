import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { routePath } from 'hono/route';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { RATES } from '../../schema/limits.ts';
import { Refusal, refusal, refuse, refused } from '../../schema/refusal.ts';
import { accountRoutes } from './account-routes.ts';
import { deckRoutes } from './deck-routes.ts';
import { slowGuesses } from './guesses.ts';
import { lobbyRoutes } from './lobby-routes.ts';
import { pageRoutes } from './page.ts';
import { requireSeatOrPassword } from './password.ts';
import { playerRoutes } from './player-routes.ts';
import { previewTags } from './preview.ts';
import { pushRoutes } from './push-routes.ts';
import { replayRoutes } from './replay-routes.ts';
import { addressOf, type Env, type Routes } from './request.ts';
import type { Services } from './services.ts';
import { tableRoutes } from './table-routes.ts';

const STATUS: Record<string, ContentfulStatusCode> = {
  malformed: 400,
  'bad-setup': 400,
  'unknown-token': 401,
  'not-found': 404,
  'no-such-game': 404,
  'no-such-table': 404,
  'too-large': 413,
  rate: 429,
  slowed: 429,
  unavailable: 503,
  'not-saved': 503,
};

/** Applies the address's rate limit and the origin check to every request. */
function checkAccess({ access, limits, log }: Services): MiddlewareHandler<Env> {
  return async (call, next) => {
    const { incoming } = call.env;
    const { method, path } = call.req;
    const address = access.addressOf(incoming);
    call.set('address', address);
    const isFile = !path.startsWith('/api/') || path.startsWith('/api/pictures/');
    limits.spend(isFile ? RATES.files : RATES.requests, address);
    if (!isFile && !access.isOwnOrigin(incoming)) refuse('wrong-origin');
    await next();
    // The route's pattern, never the path or the query, which may hold a code.
    if (log.isLevelEnabled('debug'))
      log.debug({ method, route: routePath(call), status: call.res.status, address }, 'request');
  };
}

/** What the client is told of an error that is not a refusal. */
function causeOf(error: Error): Refusal {
  const isWrite = 'code' in error && /^(SQLITE_(FULL|IOERR|READONLY|BUSY)|ENOSPC)/.test(String(error.code));
  return isWrite ? refusal('not-saved', error.message.slice(0, 100)) : refusal('unavailable');
}

export function createApp(services: Services, pageDir: string): Routes {
  return new Hono<Env>()
    .get('/healthz', (call) => (services.isReady() ? call.json({ ok: true }) : call.json({ ok: false }, 503)))
    .use(checkAccess(services))
    .get('/api/*', compress())
    .post('/api/tables/:code/join', compress())
    .use('/api/tables/:code/*', slowGuesses(services))
    .on(['POST', 'PUT', 'PATCH'], '/api/*', requireSeatOrPassword(services))
    .route('/api', playerRoutes(services))
    .route('/api', tableRoutes(services))
    .route('/api', replayRoutes(services))
    .route('/api', deckRoutes(services))
    .route('/api', accountRoutes(services))
    .route('/api', lobbyRoutes(services))
    .route('/api', pushRoutes(services))
    .all('/api/*', () => refuse('not-found'))
    .route(
      '/',
      pageRoutes(pageDir, (call) => previewTags(call, services)),
    )
    .onError((error, call) => {
      const cause = error instanceof Refusal ? error : causeOf(error);
      const where = { route: routePath(call), address: addressOf(call) };
      if (cause.reason === 'rate') services.access.warn('past a limit', where);
      // A client that hangs up halfway through its body is no fault of the server's.
      if (cause !== error && !call.env.incoming.readableAborted)
        services.log.error({ err: error, ...where }, 'request failed');
      return call.json({ ...refused(cause), message: cause.message }, STATUS[cause.reason] ?? 403);
    });
}
