import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { PATIENCE } from '../../schema/limits.ts';
import { securityHeaders } from './headers.ts';
import type { Routes } from './request.ts';
import { GuardedTransport, type TransportOptions } from './transport.ts';

function explain(error: unknown, port: number, host: string | undefined): unknown {
  const notHere = `This machine has no address "${host}". Give --host one of its own, or leave it out.`;
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
    EAI_AGAIN: notHere,
  };
  const message = error instanceof Error && 'code' in error && messages[String(error.code)];
  return message ? new Error(message, { cause: error }) : error;
}

/** The server's one port: HTTP, and the sockets that are upgraded from it. */
export class Listener {
  readonly #server: Server;
  readonly #transport: GuardedTransport;
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(app: Routes, options: TransportOptions) {
    const answer = getRequestListener(app.fetch);
    const headers = securityHeaders(options.isCluster);
    const timeouts = {
      headersTimeout: PATIENCE.headers * 1000,
      requestTimeout: PATIENCE.request * 1000,
      keepAliveTimeout: PATIENCE.keepAlive * 1000,
      connectionsCheckingInterval: 5000,
    };
    // Colyseus's own matchmaking routes are open to anyone, so they are never attached: seats come from our routes.
    this.#server = createServer(timeouts, (request, response) => {
      for (const [name, value] of headers) response.setHeader(name, value);
      const answered = new Promise((resolve) => response.once('close', resolve));
      this.#underWay.add(answered);
      void answered.then(() => this.#underWay.delete(answered));
      void answer(request, response);
    });
    // This ends a download that nobody reads. An upgraded socket has its pings instead.
    this.#server.timeout = PATIENCE.request * 1000;
    this.#server.on('connection', (socket) => options.access.admits(socket) || socket.destroy());
    this.#transport = new GuardedTransport(this.#server, options);
  }

  /** Resolves with the port. */
  async listen(port: number, host: string | undefined): Promise<number> {
    await once(this.#server.listen(port, host), 'listening').catch((error: unknown) => {
      throw explain(error, port, host);
    });
    const address = this.#server.address();
    return typeof address === 'object' && address ? address.port : port;
  }

  /** Takes no new connection, and gives the requests under way a few seconds to be answered. */
  async drain(): Promise<void> {
    this.#transport.shutdown();
    const late = once(AbortSignal.timeout(PATIENCE.drain * 1000), 'abort');
    await Promise.race([Promise.all(this.#underWay), late]);
    this.#server.closeAllConnections();
  }

  /** Call it once the rooms have closed theirs. */
  endSockets(): void {
    this.#transport.terminate();
  }
}
