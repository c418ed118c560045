import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Call, Env, Routes } from './request.ts';

/** Serves the built page: its files, and `index.html` for every path that is not a file's, with more tags in its head. */
export function pageRoutes(folder: string, tagsFor?: (call: Call) => Promise<string>): Routes {
  if (!existsSync(join(folder, 'index.html')))
    return new Hono<Env>().get('*', (call) =>
      call.text('The page is not built. Run "npm run build", and restart.', 503),
    );
  const files = serveStatic({ root: folder, precompressed: true });
  return new Hono<Env>()
    .get('*', async (call, next) => {
      if (!/\.\w+$/.test(call.req.path)) return next();
      // Nothing here is large enough to fetch in parts, and the library throws on a range that runs backwards.
      if (call.req.header('range') !== undefined) call.req.raw.headers.delete('range');
      call.header(
        'cache-control',
        call.req.path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'public, max-age=3600',
      );
      return (await files(call, async () => {})) ?? call.text('Not found', 404, { 'cache-control': 'no-store' });
    })
    .get('*', async (call) => {
      const page = await readFile(join(folder, 'index.html'), 'utf8');
      // Relative, so that the server need not know the path at which a proxy serves it.
      const base = '../'.repeat(call.req.path.split('/').length - 2) || './';
      const head = `<base href="${base}">\n    ${(await tagsFor?.(call)) ?? ''}`;
      return call.html(
        page.replace(/<base href="\/" ?\/?>/, () => head),
        200,
        {
          'cache-control': 'no-cache',
        },
      );
    });
}
