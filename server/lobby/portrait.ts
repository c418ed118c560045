import { ACCOUNT_LIMITS } from '../../schema/lobby.ts';
import type { Provider } from './provider.ts';

const TIMEOUT = 5000;
const SIDE = 192;
const MOST_PIXELS = 4096 * 4096;
const FORMATS = ['jpeg', 'png', 'webp', 'gif'];

/** Where to fetch a provider's picture, or null: users can set that claim, so it must not aim this server anywhere. */
export function portraitUrl(claim: string, { issuer, pictureDomains }: Provider): URL | null {
  if (!URL.canParse(claim)) return null;
  const url = new URL(claim);
  if (url.origin === new URL(issuer).origin) return url;
  const isListed = pictureDomains.some((domain) => `.${url.hostname}`.endsWith(`.${domain}`));
  if (!isListed || url.port !== '' || !['http:', 'https:'].includes(url.protocol)) return null;
  url.protocol = 'https:';
  return url;
}

async function download(url: URL): Promise<Buffer> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT) });
  if (!response.ok || !response.body) throw new Error(`The picture's server answered ${response.status}.`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const write = (chunk: Uint8Array): void => {
    size += chunk.length;
    if (size > ACCOUNT_LIMITS.portraitBytes) throw new Error('The picture is too large.');
    chunks.push(chunk);
  };
  await response.body.pipeTo(new WritableStream({ write }));
  return Buffer.concat(chunks);
}

/** A small copy of a picture, so that showing it tells the provider nothing of who is looking. */
export async function copyPortrait(claim: string, provider: Provider): Promise<Buffer> {
  const url = portraitUrl(claim, provider);
  if (!url) throw new Error('The picture is not at the issuer, nor under --oidc-picture-domains.');
  const { default: sharp } = await import('sharp');
  const picture = sharp(await download(url), { limitInputPixels: MOST_PIXELS });
  if (!FORMATS.includes((await picture.metadata()).format)) throw new Error('The picture is of an unknown type.');
  return picture.rotate().resize(SIDE, SIDE).webp().toBuffer();
}
