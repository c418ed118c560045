import * as oidc from 'openid-client';
import type { Logger } from 'pino';
import { isVisible } from '../../schema/fields.ts';
import { LIMITS } from '../../schema/limits.ts';
import { ACCOUNT_LIMITS } from '../../schema/lobby.ts';
import type { Database } from '../store/database.ts';
import type { Identity } from './accounts.ts';
import { copyPortrait } from './portrait.ts';
import { isLoopback, type Provider } from './provider.ts';
import { refuseAccount } from './refusal.ts';
import { describeFault } from './sign-in-fault.ts';

/** Someone whom the provider has vouched for. */
export interface SignedIn extends Identity {
  /** Their name and picture, as far as they can be had. Only a first sign-in needs them. */
  profile(): Promise<{ name?: string; webp?: Buffer }>;
}

const TIMEOUT_SECONDS = 10;

function textIn(claim: unknown): string | undefined {
  return typeof claim === 'string' && claim.trim() !== '' ? claim : undefined;
}

function asName(claim: unknown): string {
  const letters = [...(textIn(claim) ?? '').replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim()];
  return letters.slice(0, LIMITS.nameLength).join('').trim();
}

/**
 * Sign-ins through an OpenID Connect provider. The provider sends the browser back to the page, and the page hands
 * over what it brought with its own token. So a `state` is good once, and only in the browser that asked for it.
 */
export class SignIns {
  readonly #db: Database;
  readonly #provider: Provider;
  readonly #log: Logger;
  #discovering: Promise<oidc.Configuration> | undefined;

  constructor(db: Database, provider: Provider, log: Logger) {
    this.#db = db;
    this.#provider = provider;
    this.#log = log;
  }

  /** Returns where to send the browser. The provider, not this server, knows which `redirect` is registered. */
  async begin(login: string, redirect: string): Promise<string> {
    const configuration = await this.#configuration();
    const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
    const expires_at = Date.now() + ACCOUNT_LIMITS.signInSeconds * 1000;
    await this.#db.insertInto('sign_ins').values({ state, login, verifier, nonce, redirect, expires_at }).execute();
    return oidc.buildAuthorizationUrl(configuration, {
      redirect_uri: redirect,
      scope: this.#provider.scope,
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    }).href;
  }

  /** `query` is what the provider added to the redirect. */
  async finish(login: string, query: URLSearchParams): Promise<SignedIn> {
    const begun = await this.#db
      .deleteFrom('sign_ins')
      .where((row) => row.and({ state: query.get('state')?.replaceAll('\0', '') ?? '', login }))
      .where('expires_at', '>', Date.now())
      .returningAll()
      .executeTakeFirst();
    if (!begun) refuseAccount('sign-in-stale');
    if (query.get('error') === 'access_denied') refuseAccount('sign-in-cancelled');

    const configuration = await this.#configuration();
    const checks = { pkceCodeVerifier: begun.verifier, expectedState: begun.state, expectedNonce: begun.nonce };
    const tokens = await oidc
      .authorizationCodeGrant(configuration, new URL(`?${query}`, begun.redirect), checks)
      .catch((error: unknown) => this.#fail(error));
    const claims = tokens.claims() ?? this.#fail(new Error('The provider sent no ID token.'));
    return {
      issuer: claims.iss,
      subject: claims.sub,
      profile: async () => {
        const skip = (error: unknown): undefined => this.#note(error, 'a new account goes without part of its profile');
        // Kakao puts them in the ID token. Others keep them for the user info endpoint.
        const isWhole = (claims.nickname ?? claims.name) && claims.picture;
        const more = isWhole
          ? {}
          : await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub).catch(skip);
        const { nickname, name, preferred_username, picture }: Record<string, unknown> = { ...more, ...claims };
        const url = textIn(picture);
        return {
          name: [nickname, name, preferred_username].map(asName).find(isVisible),
          webp: url === undefined ? undefined : await copyPortrait(url, this.#provider).catch(skip),
        };
      },
    };
  }

  /** Asked at the first sign-in, and again after a failure: a provider that is down must not keep the server from starting. */
  #configuration(): Promise<oidc.Configuration> {
    const { issuer, clientId, clientSecret } = this.#provider;
    const url = new URL(issuer);
    const authenticate: oidc.ClientAuth = (server, ...rest) => {
      if (clientSecret === undefined) return oidc.None()(server, ...rest);
      const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
      return (takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(clientSecret)(server, ...rest);
    };
    const options = { timeout: TIMEOUT_SECONDS, execute: isLoopback(url) ? [oidc.allowInsecureRequests] : [] };
    this.#discovering ??= oidc.discovery(url, clientId, undefined, authenticate, options).catch((error: unknown) => {
      this.#discovering = undefined;
      return this.#fail(error);
    });
    return this.#discovering;
  }

  #fail(error: unknown): never {
    this.#note(error, 'sign-in failed');
    refuseAccount('sign-in-failed', this.#provider.name);
  }

  #note(error: unknown, message: string): undefined {
    this.#log.warn(describeFault(error, this.#provider), message);
  }
}
