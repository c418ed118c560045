import { signal } from '@preact/signals';
import type { Account, AccountInfo, LinkedLogin, Login } from '../../../schema/lobby.ts';
import { request } from '../../net/http.ts';
import { LivePlayer } from '../../net/player.ts';
import { route, SERVER_URL, urlOf } from '../session/address.ts';
import { currentPlayer, restorePlayer, switchPlayer } from '../session/player.ts';
import { reasonOf } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { remember } from '../session/storage.ts';
import { discardToken, tokens } from '../session/tokens.ts';
import { type FormerGuest, formerGuest, logins } from './arrival.ts';

/** Null for a guest, and until `readAccount` has answered. */
export const account = signal<Account | null>(null);

/** Calls a route as whoever is at this browser. It rejects with a message in their language. */
export async function ask<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
  return request<Answer>(await currentPlayer(), method, path, body);
}

function setAccount(mine: Account | null): void {
  account.value = mine;
  isSignedIn.value = mine !== null;
}

export async function readAccount(): Promise<AccountInfo> {
  const { token } = await currentPlayer();
  const info = await ask<AccountInfo>('GET', 'account').catch(async (error: unknown) => {
    if (reasonOf(error) !== 'unknown-token') throw error;
    await forgetLogin(token);
    return null;
  });
  // The answer may be about a player who has since logged in or out.
  if (!info || token !== (await currentPlayer()).token) return readAccount();
  setAccount(info.account);
  return info;
}

/** Null if the guest has no seat and no template. */
async function belongingsOf(guest: LivePlayer): Promise<FormerGuest | null> {
  const [tables, templates] = await Promise.all([guest.tables(), request<unknown[]>(guest, 'GET', 'templates')]);
  if (tables.length + templates.length === 0) return null;
  return { token: guest.token, name: guest.name, tables: tables.length, templates: templates.length };
}

/** The guests whom this browser has been, and who still have something. */
export async function earlierGuests(): Promise<FormerGuest[]> {
  const present = await currentPlayer();
  const look = async (token: string): Promise<FormerGuest | null> => {
    const earlier = await LivePlayer.connect(SERVER_URL, { token });
    return (await request<AccountInfo>(earlier, 'GET', 'account')).account ? null : belongingsOf(earlier);
  };
  // The server may not know every token.
  const others = tokens().filter((token) => token !== present.token);
  const guests = await Promise.all(others.map((token) => look(token).catch(() => null)));
  return guests.filter((guest) => guest !== null);
}

/** Becomes another player. A guest's seat at `table` comes along first, or joining it would take a second. */
async function applyLogin({ token, account: mine }: LinkedLogin, table?: string): Promise<void> {
  const before = await currentPlayer();
  const isOther = token !== before.token;
  const leavesGuest = isOther && !isSignedIn.peek();
  // The login stands if this fails, and the seat is then among what is offered.
  if (leavesGuest && table)
    await request({ ...before, token }, 'POST', 'players/merge', { guest: before.token, table }).catch(() => {});
  await switchPlayer(token);
  setAccount(mine);
  if (isOther) logins.value += 1;
  if (leavesGuest) formerGuest.value = await belongingsOf(before).catch(() => null);
}

/** Being logged in already is no fault: an earlier try got through, though its answer did not. */
async function unlessLoggedIn(error: unknown): Promise<void> {
  if (reasonOf(error) !== 'has-account') throw error;
  await readAccount();
  await restorePlayer();
}

export function tableAt(path: string): string | undefined {
  return /^t\/([^/?]+)/.exec(path)?.[1];
}

export function signUp(id: string, password: string, name: string): Promise<void> {
  return ask<Login>('POST', 'account', { id, password, name }).then(applyLogin, unlessLoggedIn);
}

export async function logIn(id: string, password: string): Promise<void> {
  await applyLogin(await ask('POST', 'account/login', { id, password }), tableAt(route.peek().path));
}

/**
 * Uses a link from another browser. A guest's link does not displace an account, and one from a chat app does not displace
 * a guest who has played here either. Such a player takes the link's seat at `table`, and is offered the rest. A guest who is
 * displaced may be someone else, so none of their seats is touched without asking.
 */
export async function continueAs(secret: string, table: string | undefined, isFromChatApp: boolean): Promise<void> {
  const { account: mine } = await readAccount();
  const present = await currentPlayer();
  const stays = mine !== null || (isFromChatApp && (await belongingsOf(present)) !== null);
  const linked = await ask<LinkedLogin>('PUT', 'players/link', { secret });
  if (!stays || linked.account || linked.token === present.token) return applyLogin(linked);
  if (table) await ask('POST', 'players/merge', { guest: linked.token, table });
  formerGuest.value = await belongingsOf(await LivePlayer.connect(SERVER_URL, { token: linked.token }));
}

export async function leaveForProvider(): Promise<void> {
  const { url } = await ask<{ url: string }>('POST', 'account/provider/begin', { redirect: urlOf('lobby/callback') });
  remember('left-from', route.peek().path + location.search);
  location.assign(url);
}

export function returnFromProvider(query: URLSearchParams, table?: string): Promise<void> {
  const finishing = ask<Login>('POST', 'account/provider/finish', { query: query.toString() });
  return finishing.then((login) => applyLogin(login, table), unlessLoggedIn);
}

export async function changeLooks(looks: { name?: string; picture?: string }): Promise<void> {
  const changed = await ask<Account>('PATCH', 'account', looks);
  (await currentPlayer()).name = changed.name;
  setAccount(changed);
}

let leaving: { token: string; done: Promise<unknown> } | undefined;

/** Becomes a guest when the login with this token has ended. Further calls for that token share the first. */
export async function forgetLogin(token: string): Promise<void> {
  if (leaving?.token !== token) {
    leaving = { token, done: restorePlayer() };
    setAccount(null);
  }
  await leaving.done;
}

async function endLogin(path: string, body?: object): Promise<void> {
  const { token } = await currentPlayer();
  await ask('DELETE', path, body).catch((error: unknown) => {
    // An earlier try got through.
    if (reasonOf(error) !== 'unknown-token') throw error;
  });
  discardToken(token);
  await forgetLogin(token);
}

export function logOut(): Promise<void> {
  return endLogin('account/login');
}

export function deleteAccount(password: string): Promise<void> {
  return endLogin('account', { password });
}
