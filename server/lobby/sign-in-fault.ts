import * as oidc from 'openid-client';
import type { Provider } from './provider.ts';

/** What the log says of a sign-in that failed. */
export interface SignInFault {
  cause: string;
  /** The provider's own code for it. */
  answer: string | undefined;
  advice: string | undefined;
}

function answerIn(error: unknown): string | undefined {
  if (error instanceof oidc.ResponseBodyError || error instanceof oidc.AuthorizationResponseError) return error.error;
  // A 401 with a challenge, whose body the library leaves unread.
  if (error instanceof oidc.WWWAuthenticateChallengeError) return error.cause[0]?.parameters.error ?? 'invalid_client';
  return undefined;
}

function adviceFor(cause: string, answer: string | undefined, { name, clientSecret }: Provider): string | undefined {
  if (answer === 'invalid_client')
    return clientSecret === undefined
      ? `${name} wants this app's client secret. Set BAIZE_OIDC_CLIENT_SECRET.`
      : `${name} does not accept this client id and secret. Check both.`;
  if (answer === 'invalid_scope') return `Allow the scopes in the app's settings at ${name}, or change --oidc-scope.`;
  if (cause.includes('"id_token"')) return `${name} sent no ID token. Switch on OpenID Connect in the app's settings.`;
  return undefined;
}

/** Only messages, and never the whole error, which may hold a code or a token. */
export function describeFault(error: unknown, provider: Provider): SignInFault {
  const detail = error instanceof oidc.ClientError && error.cause instanceof Error ? `: ${error.cause.message}` : '';
  const cause = error instanceof Error ? error.message + detail : String(error);
  const answer = answerIn(error)?.slice(0, 100);
  return { cause, answer, advice: adviceFor(cause, answer, provider) };
}
