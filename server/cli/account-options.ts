import { Option } from 'commander';
import type { AccountOptions } from '../lobby/lobby.ts';
import { type ProviderSettings, providerFrom } from '../lobby/provider.ts';
import { notEmpty } from './options.ts';

export interface AccountFlags extends Partial<ProviderSettings> {
  signUp: 'open' | 'closed';
}

/** The flags of `serve` that are about accounts. */
export function accountOptions(): Option[] {
  const text = (flags: string, meaning: string): Option => new Option(flags, meaning).argParser(notEmpty);
  return [
    new Option('--sign-up <state>', 'whether players can make accounts').choices(['open', 'closed']).default('open'),
    text('--oidc <provider>', 'sign-in by OpenID Connect: "kakao", "google", "discord", or the URL of an issuer'),
    text('--oidc-client-id <id>', "this server's id at the provider"),
    text('--oidc-client-secret <secret>', 'its secret, if it has one'),
    text('--oidc-issuer <url>', "in place of the preset's issuer"),
    text('--oidc-name <name>', 'what players know the provider as'),
    text('--oidc-scope <scopes>', 'what to ask it for (default: the preset\'s, or "openid profile")'),
    text('--oidc-picture-domains <domains>', 'where its pictures may be copied from, between commas'),
  ];
}

export function readAccountFlags({ signUp, oidc, ...settings }: AccountFlags): AccountOptions {
  if (oidc === undefined && Object.keys(settings).some((flag) => flag.startsWith('oidc')))
    throw new Error('The --oidc-… flags need --oidc, which names the provider.');
  return {
    isSignUpOpen: signUp === 'open',
    provider: oidc === undefined ? undefined : providerFrom({ ...settings, oidc }),
  };
}
