import { setFlagsFromString } from 'node:v8';
import { PATIENCE } from '../../schema/limits.ts';
import { createLog } from '../log.ts';
import { type RunningServer, type ServeOptions, serve } from '../serve.ts';
import { exitSoon } from './exit.ts';
import { welcome } from './welcome.ts';

/** Runs a server until the process ends: starts it, prints its URLs, and drains it on a signal. */
export async function run(options: Omit<ServeOptions, 'log'>, logLevel: string): Promise<RunningServer> {
  // A closed terminal, or a log on a full disk, must not end the games.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // What a move leaves for the next is soon garbage, but V8 would learn to make it in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const log = createLog(logLevel, process.stderr);
  const server = await serve({ ...options, log });

  // A game's own timers and promises run outside every move, and there its tables refuse to change.
  const { tables } = server.services;
  process.on('unhandledRejection', (err) => {
    log.error({ err }, 'unhandled rejection');
    tables.pauseFor(err);
  });
  process.on('uncaughtException', (err: unknown) => {
    // Baize throws only errors, so anything else is a game's, though it has no stack to say which.
    if (tables.pauseFor(err) || !(err instanceof Error)) return log.error({ err }, 'a game threw outside a move');
    // After a throw of our own nothing is certain, and every move is saved.
    log.fatal({ err }, 'uncaught exception');
    process.exit(1);
  });

  let isStopping = false;
  const stop = async (signal: string): Promise<void> => {
    // Ctrl-C under npm arrives twice.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'stopping');
    const deadline = setTimeout(
      () => {
        log.error('stopped before the drain had ended');
        process.exit(1);
      },
      2 * PATIENCE.drain * 1000,
    );
    await server.close();
    clearTimeout(deadline);
    log.info('stopped');
    exitSoon(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(signal));

  console.log(welcome({ ...options, port: server.port }, process.stdout.isTTY));
  log.info({ port: server.port, games: [...options.plugins.keys()] }, 'listening');
  return server;
}
