import { Hono } from 'hono';
import { z } from 'zod';
import { line, name } from '../../schema/fields.ts';
import type { Account, AccountInfo, Login } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import { type Proof, readId } from '../lobby/accounts.ts';
import { requireFitPassword } from '../lobby/passwords.ts';
import { refuseAccount } from '../lobby/refusal.ts';
import { answerOnce } from './idempotency.ts';
import {
  addressOf,
  bodyOfAtMost,
  type Call,
  type Env,
  loginOf,
  personOf,
  type Routes,
  readJson,
  tokenOf,
} from './request.ts';
import type { Services } from './services.ts';

const password = z.string().max(1000);
const credentials = z.strictObject({ id: line(200), password });
const newAccount = credentials.extend({ name: name.optional() });
const newProfile = z.strictObject({ name: name.optional(), picture: line(80).optional() });
const newPassword = z.strictObject({ old: password, password });
const deletion = z.strictObject({ password: password.optional() });
const signInStart = z.strictObject({ redirect: line(2000).pipe(z.url({ protocol: /^https?$/ })) });
const signInFinish = z.strictObject({ query: z.string() });

/** The account of whoever asks. No route takes another's, so none can be made to show or change it. */
export async function accountOf(call: Call, services: Services): Promise<Account> {
  return (await services.lobby.accounts.of((await personOf(call, services)).id)) ?? refuseAccount('no-account');
}

export function accountRoutes(services: Services): Routes {
  const { accounts, attempts, challenges, connections, signIns, provider, isSignUpOpen } = services.lobby;

  async function guestOf(call: Call): Promise<string> {
    const { id } = await personOf(call, services);
    return (await accounts.of(id)) ? refuseAccount('has-account') : id;
  }

  async function loginResponse(call: Call, player: string, token = tokenOf(call) ?? ''): Promise<Response> {
    // A new login may have ended the oldest.
    await connections.loginsEnded();
    return call.json({ token, account: (await accounts.of(player)) ?? refuseAccount('no-account') } satisfies Login);
  }

  /** Wrong passwords are limited here as they are at login, since a page may have been left open. */
  function confirmPassword(call: Call, { id, player }: Account, typed: string): Promise<Proof> {
    const check = async (): Promise<Proof> => (await accounts.prove(player, typed)) ?? refuseAccount('wrong-password');
    return attempts.guess(id ?? refuseAccount('no-password'), addressOf(call), check);
  }

  async function logoutResponse(call: Call, player: string): Promise<Response> {
    await challenges.dropAll(player);
    await connections.loginsEnded();
    return call.json({ ok: true });
  }

  return new Hono<Env>()
    .get('/account', async (call) => {
      return call.json({
        account: (await accounts.of((await personOf(call, services)).id)) ?? null,
        isSignUpOpen,
        provider: provider ? { name: provider.name, preset: provider.preset } : null,
      } satisfies AccountInfo);
    })
    .post('/account', bodyOfAtMost(), async (call) => {
      const player = await guestOf(call);
      if (!isSignUpOpen) refuseAccount('sign-up-closed');
      const { id, password, name } = await readJson(call, newAccount);
      // Or asking which ids are taken would be free.
      await attempts.spend('logIns', addressOf(call));
      await accounts.requireFreeId(id);
      requireFitPassword(password);
      await attempts.spend('signUps', addressOf(call));
      await accounts.signUp(player, id, password, name);
      return loginResponse(call, player);
    })
    .patch('/account', bodyOfAtMost(), async (call) => {
      const account = await accountOf(call, services);
      const { name, picture } = await readJson(call, newProfile);
      await attempts.spend('accountChanges', account.player);
      if (picture !== undefined) await accounts.setPicture(account, picture);
      if (name !== undefined) {
        await services.players.rename({ id: account.player, name });
        connections.renamed({ id: account.player, name });
      }
      connections.changed([account.player]);
      return call.json(await accountOf(call, services));
    })
    .delete('/account', bodyOfAtMost(), async (call) => {
      const account = await accountOf(call, services);
      const { password = '' } = await readJson(call, deletion);
      const who = account.id === null ? account : await confirmPassword(call, account, password);
      // Its challenges would go with it, and the other players not be told.
      await challenges.dropAll(account.player);
      await accounts.erase(who);
      return logoutResponse(call, account.player);
    })
    .put('/account/password', answerOnce(services), bodyOfAtMost(), async (call) => {
      const account = await accountOf(call, services);
      const { old, password } = await readJson(call, newPassword);
      requireFitPassword(password);
      await attempts.spend('accountChanges', account.player);
      await accounts.setPassword(await confirmPassword(call, account, old), password, loginOf(call));
      await connections.loginsEnded();
      return call.json({ ok: true });
    })
    .post('/account/login', bodyOfAtMost(), async (call) => {
      const { id, password } = await readJson(call, credentials);
      await attempts.spend('logIns', addressOf(call));
      const check = async (): Promise<Proof> =>
        (await accounts.prove(await accounts.playerWith({ id }), password)) ?? refuseAccount('wrong-login');
      const proof = await attempts.guess(readId(id), addressOf(call), check);
      return loginResponse(call, proof.player, await accounts.logIn(proof));
    })
    .delete('/account/login', async (call) => {
      const { player } = await accountOf(call, services);
      await accounts.logOut(loginOf(call));
      return logoutResponse(call, player);
    })
    .post('/account/provider/begin', bodyOfAtMost(), async (call) => {
      await guestOf(call);
      const { redirect } = await readJson(call, signInStart);
      await attempts.spend('logIns', addressOf(call));
      return call.json({ url: await (signIns ?? refuse('not-found')).begin(loginOf(call), redirect) });
    })
    .post('/account/provider/finish', bodyOfAtMost(), async (call) => {
      const guest = await guestOf(call);
      const { query } = await readJson(call, signInFinish);
      const identity = await (signIns ?? refuse('not-found')).finish(loginOf(call), new URLSearchParams(query));
      if (!(await accounts.playerWith(identity))) {
        if (!isSignUpOpen) refuseAccount('sign-up-closed');
        await attempts.spend('signUps', addressOf(call));
        const { name, webp } = await identity.profile();
        await accounts.signUpAs(guest, identity, name, webp);
      }
      const player = (await accounts.playerWith(identity)) ?? refuseAccount('has-account');
      return loginResponse(call, player, player === guest ? undefined : await accounts.logIn({ player }));
    })
    .get('/portraits/:id{[\\w-]+}', async (call) => {
      const webp = (await accounts.portrait(call.req.param('id'))) ?? refuse('not-found');
      const headers = { 'content-type': 'image/webp', 'cache-control': 'private, max-age=86400' };
      return call.body(new Uint8Array(webp), 200, headers);
    });
}
