import { effect, signal } from '@preact/signals';
import type { ServerInfo } from '../../../schema/api.ts';
import { Refusal } from '../../../schema/refusal.ts';
import { request } from '../../net/http.ts';
import { LivePlayer } from '../../net/player.ts';
import { SERVER_URL } from './address.ts';
import { language } from './preferences.ts';
import { keepTokens, tokens } from './tokens.ts';

/** Who is at this browser. Null until `currentPlayer` has answered. */
export const player = signal<LivePlayer | null>(null);

/** This browser's login has turned out to be ended by a change of password, and the player has yet to hear of it. */
export const wasRevoked = signal(false);

let connecting: Promise<LivePlayer> | null = null;

effect(() => {
  const chosen = language.value;
  if (player.value) player.value.language = chosen;
});

/** Null if the server does not know the token. Without one, it is the guest of the cookie or a new one. */
function connectAs(token?: string, name?: string): Promise<LivePlayer | null> {
  return LivePlayer.connect(SERVER_URL, { token, name, language: language.peek() }, true).catch((error: unknown) => {
    if (token === undefined || !(error instanceof Refusal) || error.reason !== 'unknown-token') throw error;
    if (error.text[0] === 'accountRefusal.password-changed') wasRevoked.value = true;
    return null;
  });
}

/** Becomes the first of this browser's players whom the server knows, and a new guest only if there is none. */
async function connect(name?: string, refused: string[] = []): Promise<LivePlayer> {
  const untried = (): string[] => tokens().filter((token) => !refused.includes(token));
  const [token] = untried();
  const connected = await connectAs(token, name);
  if (!connected) return connect(name, token === undefined ? refused : [...refused, token]);
  // Another tab may have logged in or made a guest meanwhile.
  if (untried()[0] !== token) return connect(name, refused);
  keepTokens([connected.token, ...untried()], refused);
  player.value = connected;
  return connected;
}

function reconnect(name?: string): Promise<LivePlayer> {
  connecting = connect(name).catch((error: unknown) => {
    connecting = null;
    throw error;
  });
  return connecting;
}

/** The player whom this browser remembers, or a new guest. */
export function currentPlayer(): Promise<LivePlayer> {
  return connecting ?? reconnect();
}

/** Becomes the player with this token, as after logging in. Whoever was here comes back when that login ends. */
export function switchPlayer(token: string): Promise<LivePlayer> {
  keepTokens([token, ...tokens()]);
  return reconnect();
}

/** Goes back to whoever was here before, once the server no longer knows the present player. */
export function restorePlayer(): Promise<LivePlayer> {
  return reconnect();
}

/** Takes up the player whom another tab has become. It stores nothing, or two tabs could answer each other for ever. */
export function followOtherTab(): void {
  const [token] = tokens();
  const present = player.peek();
  if (!present || token === undefined || token === present.token) return;
  connecting = connectAs(token)
    .catch(() => null)
    .then((connected) => {
      player.value = connected ?? present;
      return player.value;
    });
}

export function renamePlayer(name: string): Promise<LivePlayer> {
  return reconnect(name);
}

let asking: Promise<ServerInfo> | null = null;

export function serverInfo(): Promise<ServerInfo> {
  asking ??= request<ServerInfo>({ url: SERVER_URL, language: language.peek() }, 'GET', 'server').catch((error) => {
    asking = null;
    throw error;
  });
  return asking;
}
