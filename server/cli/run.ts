import { PATIENCE } from '../../schema/limits.ts';
import { createLog } from '../log.ts';
import { type RunningServer, type ServeOptions, serve } from '../serve.ts';
import { welcome } from './welcome.ts';

/** Runs a server until the process ends: starts it, prints its URLs, and drains it on a signal. */
export async function run(options: Omit<ServeOptions, 'log'>, logLevel: string): Promise<RunningServer> {
  // A closed terminal, or a log on a full disk, must not end the games.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const log = createLog(logLevel, process.stderr);
  const server = await serve({ ...options, log });

  // A plugin's stray promise has changed no table. After a stray throw nothing is certain, and every move is saved.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'uncaught exception');
    process.exit(1);
  });

  let isStopping = false;
  const stop = async (signal: string): Promise<void> => {
    // Ctrl-C under npm arrives twice.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'stopping');
    setTimeout(
      () => {
        log.error('stopped before the drain had ended');
        process.exit(1);
      },
      2 * PATIENCE.drain * 1000,
    );
    await server.close();
    log.info('stopped');
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(signal));

  console.log(welcome({ ...options, port: server.port }, process.stdout.isTTY));
  log.info({ port: server.port, games: [...options.plugins.keys()] }, 'listening');
  return server;
}
