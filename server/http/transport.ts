import type { IncomingMessage, Server } from 'node:http';
import type { Writable } from 'node:stream';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { LIMITS, RATES } from '../../schema/limits.ts';
import { Bucket } from '../room/bucket.ts';
import type { AccessControl } from './access-control.ts';
import { isWellFormed } from './frames.ts';

export interface TransportOptions {
  access: AccessControl;
  rateScale: number;
  isCluster: boolean;
}

const FRAME_EVENTS: (string | symbol)[] = ['message', 'ping', 'pong'];
const FLOOD_PAUSE = 1000;
/** A socket that is silent for so long is pinged. Twice as long ends it, and its locks. */
const SILENCE = 4200;
/** The limit is on a command as JSON. Packed, a list of short fractions is over twice as long. */
const FRAME_BYTES = 3 * LIMITS.messageBytes;

/** Colyseus's WebSocket transport, with a check of who connects and of what they send. */
export class GuardedTransport extends WebSocketTransport {
  constructor(server: Server, { access, rateScale, isCluster }: TransportOptions) {
    const verifyClient = (
      { req }: { req: IncomingMessage },
      answer: (isOk: boolean, status?: number) => void,
    ): void => {
      // In a cluster the page may be any process's. A socket is of no use without a reservation, which needs a token.
      if (!isCluster && !access.isOwnOrigin(req)) return answer(false, 403);
      const address = access.addressOf(req);
      if (access.sockets.add(address, req.socket)) return answer(true);
      access.warn('too many sockets', { address });
      answer(false, 429);
    };
    // The stock check pings every socket at once, which with thousands of them holds up every table.
    super({ server, verifyClient, maxPayload: FRAME_BYTES, pingInterval: 0 });
    this.wss.prependListener('connection', (socket, request) => {
      guardFrames(socket, new Bucket(RATES.frames, rateScale));
      joinWrites(socket, request.socket);
    });
  }

  /** Ends the sockets that are left, without waiting for their clients to agree. */
  terminate(): void {
    for (const socket of this.wss.clients) socket.terminate();
  }
}

/** Frames that are sent together, such as a patch and the reply after it, go out in one write. */
function joinWrites(socket: WebSocket, stream: Writable): void {
  const send = socket.send.bind(socket);
  const uncork = (): void => stream.uncork();
  socket.send = (...args: unknown[]): void => {
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(uncork);
    }
    Reflect.apply(send, socket, args);
  };
}

/** Ends a socket that has gone silent. Call what it returns whenever the socket is heard from. */
function watchSilence(socket: WebSocket): () => void {
  let isPinged = false;
  const timer = setTimeout(() => {
    if (isPinged) return socket.terminate();
    isPinged = true;
    socket.ping();
    timer.refresh();
  }, SILENCE).unref();
  socket.once('close', () => clearTimeout(timer));
  return () => {
    isPinged = false;
    timer.refresh();
  };
}

/** A room listens to its socket directly, so `emit` is the only place to intercept a frame. */
function guardFrames(socket: WebSocket, frames: Bucket): void {
  const emit = socket.emit.bind(socket);
  const hear = watchSilence(socket);
  socket.emit = (event: string | symbol, ...args: unknown[]): boolean => {
    if (!FRAME_EVENTS.includes(event)) return emit(event, ...args);
    hear();
    // Not reading from a flooder loses none of its commands, and holds up nobody else.
    if (!frames.take() && !socket.isPaused) {
      socket.pause();
      setTimeout(() => socket.resume(), FLOOD_PAUSE).unref();
    }
    const [frame] = args;
    const isReadable = event !== 'message' || (Buffer.isBuffer(frame) && isWellFormed(frame));
    try {
      if (isReadable && socket.bufferedAmount <= LIMITS.unsentBytes) return emit(event, ...args);
    } catch {
      // Colyseus throws on some frames, such as one whose type is "constructor", and that would end the process.
    }
    socket.terminate();
    return false;
  };
}
