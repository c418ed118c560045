import { once } from 'node:events';
import { request as httpRequest, type IncomingHttpHeaders } from 'node:http';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

// A server's routes and sockets without the client, for sending what the client never would.

export interface Asking {
  token?: string;
  headers?: Record<string, string>;
  /** A string or buffer goes as it is, anything else as JSON. */
  body?: unknown;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
  /** Empty unless the answer is JSON. */
  json: Record<string, string>;
}

/** `path` is sent exactly as it is given. */
export function ask(url: string, method: string, path: string, { token, headers, body }: Asking = {}): Promise<Answer> {
  const payload = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const options = {
    method,
    path,
    agent: false,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(payload !== undefined && { 'content-length': Buffer.byteLength(payload) }),
      ...headers,
    },
  };
  return new Promise((resolve, reject) => {
    const sent = httpRequest(url, options, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      const { statusCode: status = 0, headers } = response;
      const text = bytes.toString();
      const isJson = text && headers['content-type']?.includes('json') && !headers['content-encoding'];
      resolve({ status, headers, bytes, text, json: isJson ? JSON.parse(text) : {} });
    });
    sent.on('error', reject).end(payload);
  });
}

export function askToJoin(url: string, code: string, asking: Asking): Promise<Answer> {
  return ask(url, 'POST', `/api/tables/${code}/join`, { body: { sender: 'raw' }, ...asking });
}

/** Where a player's socket to a table is awaited. */
export async function reserve(
  url: string,
  code: string,
  token: string,
  sender = 'raw',
  spectate = false,
): Promise<string> {
  const { room, sessionId } = JSON.parse(
    (await askToJoin(url, code, { token, body: { sender, spectate } })).text,
  ).reservation;
  return `${url.replace('http', 'ws')}${room.processId}/${room.roomId}?sessionId=${sessionId}`;
}

const JOIN_ROOM = 10;

/** Resolves once the socket has been sent its table, and rejects if the upgrade is refused. It closes with the test. */
export async function openSocket(
  address: string,
  headers: Record<string, string> = {},
  onFrame = (_frame: Buffer) => {},
): Promise<WebSocket> {
  const socket = new WebSocket(address, { headers });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket
    .on('error', () => {})
    .on('message', onFrame)
    .send(Buffer.from([JOIN_ROOM]));
  await once(socket, 'message');
  return socket;
}
