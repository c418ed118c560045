import { once } from 'node:events';
import { existsSync, type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { createServer } from 'node:http';
import { isIP } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { type DevAnswer, devAction } from '../../schema/dev.ts';
import { Refusal, refusal, refuse, refused } from '../../schema/refusal.ts';
import { PLUGIN_PICTURES } from '../decks/plugin-pictures.ts';
import { securityHeaders } from '../http/headers.ts';
import { pageRoutes } from '../http/page.ts';
import { bodyOfAtMost, type Env, type Routes, readJson } from '../http/request.ts';
import { Workbench } from './workbench.ts';

export interface DevOptions {
  /** The game's module, or a folder with a `game.ts`. */
  path: string;
  port: number;
  host: string;
  pageDir?: string;
  /** Told of each loading of the rules, with what is wrong with them. */
  onLoad?(fault: string | null): void;
}

const PAGE = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../dist/page' : '../../page', import.meta.url),
);
/** Shorter than the page's patience. */
const LONGEST_WAIT = 20_000;
/** An editor's save is several events. */
const SETTLING = 60;
const FOLDER_DEPTH = 2;

function devApp(workbench: Workbench, pageDir: string): Routes {
  return new Hono<Env>()
    .use(async (call, next) => {
      for (const [name, value] of securityHeaders(false)) call.header(name, value);
      // Another site's page must not reach this one, not even by pointing a name of its own at this address.
      const { hostname, origin } = new URL(call.req.url);
      const isOwnName = hostname === 'localhost' || isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
      if (!isOwnName || (call.req.header('origin') ?? origin) !== origin) refuse('wrong-origin');
      await next();
    })
    .get('/', (call) => call.redirect('dev'))
    .get('/api/dev', async (call) => {
      return call.json(await workbench.view(Number(call.req.query('after')), AbortSignal.timeout(LONGEST_WAIT)));
    })
    .post('/api/dev', bodyOfAtMost(), async (call) => {
      const outcome = await workbench.act(await readJson(call, devAction));
      return call.json({ outcome, view: await workbench.view() } satisfies DevAnswer);
    })
    .get('/api/pictures/:id', (call) => {
      const bytes = PLUGIN_PICTURES.get(call.req.param('id')) ?? refuse('not-found');
      return call.body(Buffer.from(bytes), 200, { 'content-type': 'image/webp' });
    })
    .all('/api/*', () => refuse('not-found'))
    .route('/', pageRoutes(pageDir))
    .onError((error, call) => {
      if (!(error instanceof Refusal)) console.error(error);
      return call.json(refused(error instanceof Refusal ? error : refusal('unavailable')), 400);
    });
}

/** Folder by folder, since a recursive watch would take in `node_modules`. */
function watchFolder(folder: string, onChange: () => void, depth = FOLDER_DEPTH): FSWatcher[] {
  const inner = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => depth > 0 && entry.isDirectory() && !/^\.|^node_modules$|^baize-data$/.test(entry.name),
  );
  return [
    watch(folder, (_, name) => /^\.|~$|\.(log|test\.ts)$/.test(name ?? '') || onChange()).on('error', onChange),
    ...inner.flatMap(({ name }) => watchFolder(join(folder, name), onChange, depth - 1)),
  ];
}

/** Serves one game to its author. It shares no route and no table with `serve`, and saves nothing. */
export async function dev(options: DevOptions): Promise<{ port: number; close(): Promise<void> }> {
  const path = resolve(options.path);
  const file = existsSync(path) && statSync(path).isDirectory() ? join(path, 'game.ts') : path;
  if (!existsSync(file)) throw new Error(`There is no game at ${file}. "baize new DIR" makes one.`);
  const workbench = new Workbench(file);
  const server = createServer(getRequestListener(devApp(workbench, options.pageDir ?? PAGE).fetch));
  await once(server.listen(options.port, options.host), 'listening');
  const reload = async (): Promise<void> => {
    const fault = await workbench.reload();
    options.onLoad?.(fault);
  };
  let settling: NodeJS.Timeout | undefined;
  const watchers = watchFolder(dirname(file), () => {
    clearTimeout(settling);
    settling = setTimeout(reload, SETTLING);
  });
  await reload();
  const address = server.address();
  return {
    port: typeof address === 'object' && address ? address.port : options.port,
    async close() {
      clearTimeout(settling);
      for (const watcher of watchers) watcher.close();
      server.close().closeAllConnections();
      await workbench.close();
    },
  };
}
