/** An OpenID Connect provider, and this server's registration with it. */
export interface Provider {
  /** On the button: "Continue with …". */
  name: string;
  preset: string | null;
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  scope: string;
  /** Pictures are copied only from the issuer's own origin, and from these domains and those under them. */
  pictureDomains: string[];
}

/** What the owner gave. `oidc` is a preset's name or an issuer's URL, and the rest override the preset. */
export interface ProviderSettings {
  oidc: string;
  oidcClientId?: string;
  oidcClientSecret?: string;
  oidcIssuer?: string;
  oidcName?: string;
  oidcScope?: string;
  oidcPictureDomains?: string;
}

const PRESETS = new Map<string, Pick<Provider, 'name' | 'issuer' | 'scope' | 'pictureDomains'>>([
  [
    'kakao',
    {
      name: 'Kakao',
      issuer: 'https://kauth.kakao.com',
      scope: 'openid profile_nickname profile_image',
      pictureDomains: ['kakaocdn.net', 'kakao.com'],
    },
  ],
  [
    'google',
    {
      name: 'Google',
      issuer: 'https://accounts.google.com',
      scope: 'openid profile',
      pictureDomains: ['googleusercontent.com'],
    },
  ],
  [
    'discord',
    {
      name: 'Discord',
      issuer: 'https://discord.com',
      scope: 'openid identify',
      pictureDomains: ['cdn.discordapp.com'],
    },
  ],
]);

export function isLoopback({ hostname }: URL): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
}

function listIn(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}

/** Throws an Error that names the flag at fault. It does not contact the provider. */
export function providerFrom(settings: ProviderSettings): Provider {
  const preset = PRESETS.get(settings.oidc);
  const issuer = settings.oidcIssuer ?? preset?.issuer ?? settings.oidc;
  if (!/^https?:\/\//.test(issuer) || !URL.canParse(issuer))
    throw new Error(`--oidc takes an issuer's URL or a preset (${[...PRESETS.keys()].join(', ')}), not "${issuer}".`);
  const url = new URL(issuer);
  if (url.protocol === 'http:' && !isLoopback(url))
    throw new Error(`The OpenID Connect issuer must be an https URL unless it is on this machine, not "${issuer}".`);
  if (!settings.oidcClientId) throw new Error('--oidc needs --oidc-client-id.');
  const scopes = listIn(settings.oidcScope ?? preset?.scope ?? 'openid profile');
  if (!scopes.includes('openid')) throw new Error('--oidc-scope must include "openid".');
  return {
    name: settings.oidcName ?? preset?.name ?? url.hostname,
    preset: preset ? settings.oidc : null,
    issuer,
    clientId: settings.oidcClientId,
    clientSecret: settings.oidcClientSecret,
    scope: scopes.join(' '),
    pictureDomains: settings.oidcPictureDomains
      ? listIn(settings.oidcPictureDomains.toLowerCase())
      : (preset?.pictureDomains ?? []),
  };
}
