import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { loadPlugins } from '../../server/plugins/load.ts';
import { checkGame } from '../../server/referee/check-game.ts';
import { describeGame } from '../../server/referee/setup.ts';
import { serve } from '../../server/serve.ts';

/**
 * A real server in this process, on a free loopback port, with a fresh SQLite file. One runs at a time.
 * Options are those of `serve`, with `games` (more games, as objects) and `paths` (plugins to load).
 * Bots move at once unless `botPace` is given, and rates are raised unless `rateScale` is.
 */
export async function startServer(options = {}) {
  const data = options.data ?? mkdtempSync(join(tmpdir(), 'baize-'));
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const start = async ({ games = [], paths = [], ...rest }) => {
    const plugins = await loadPlugins(paths);
    for (const game of games)
      plugins.set(game.definition.id, { game: checkGame(game), info: describeGame(game), file: 'test' });
    return serve({ port: 0, host: '127.0.0.1', rateScale: 1000, botPace: 0, ...rest, data, plugins, log });
  };
  let running = await start(options);
  const { port } = running;
  const stop = async () => {
    await running?.close();
    running = null;
  };
  return {
    url: `http://127.0.0.1:${port}/`,
    port,
    data,
    /** What it has logged. */
    logs,
    get services() {
      return running.services;
    },
    /** Stops it and keeps its data. */
    stop,
    /** Starts it again on the same port and data, with some options changed. */
    async restart(changes = {}) {
      await stop();
      running = await start({ ...options, ...changes, port });
    },
    async close() {
      await stop();
      if (!options.data) rmSync(data, { recursive: true, force: true });
    },
  };
}
