import { signal } from '@preact/signals';
import type { Account, AccountInfo, Login } from '../../../schema/lobby.ts';
import { request } from '../../net/http.ts';
import { route, urlOf } from '../session/address.ts';
import { currentPlayer, restorePlayer, switchPlayer } from '../session/player.ts';
import { reasonOf } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { remember } from '../session/storage.ts';
import { discardToken } from '../session/tokens.ts';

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

/** Returns whether the player is still the same one, with the same seats. */
async function applyLogin({ token, account: mine }: Login): Promise<boolean> {
  const guest = (await currentPlayer()).token;
  await switchPlayer(token);
  setAccount(mine);
  return token === guest;
}

export async function signUp(id: string, password: string, name: string): Promise<void> {
  await applyLogin(await ask('POST', 'account', { id, password, name }));
}

export async function logIn(id: string, password: string): Promise<void> {
  await applyLogin(await ask('POST', 'account/login', { id, password }));
}

export async function leaveForProvider(): Promise<void> {
  const { url } = await ask<{ url: string }>('POST', 'account/provider/begin', { redirect: urlOf('lobby/callback') });
  remember('left-from', route.peek().path);
  location.assign(url);
}

/** Resolves with whether the player kept their seats. */
export async function returnFromProvider(query: URLSearchParams): Promise<boolean> {
  return applyLogin(await ask('POST', 'account/provider/finish', { query: query.toString() }));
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
  await ask('DELETE', path, body);
  discardToken(token);
  await forgetLogin(token);
}

export function logOut(): Promise<void> {
  return endLogin('account/login');
}

export function deleteAccount(password: string): Promise<void> {
  return endLogin('account', { password });
}
