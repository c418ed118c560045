import type { Picture } from '../../../schema/kinds.ts';

interface Download {
  image: HTMLImageElement | null;
  done: Promise<void>;
}

const downloads = new Map<string, Download>();

function resolve(url: string): { href: string; isRemote: boolean } | null {
  try {
    const { href, origin, protocol } = new URL(url, document.baseURI);
    return /^https?:$/.test(protocol) ? { href, isRemote: origin !== location.origin } : null;
  } catch {
    return null;
  }
}

/** Every card asks at every change, so each URL is parsed only once. */
const addresses = new Map<string, ReturnType<typeof resolve>>();

/** Where a picture is fetched from, or null if it may not be. */
export function addressOf({ url }: Picture, allowsRemote: boolean): string | null {
  if (!addresses.has(url)) addresses.set(url, resolve(url));
  const address = addresses.get(url);
  return address && (allowsRemote || !address.isRemote) ? address.href : null;
}

/**
 * Fetches a picture once for the life of the page. One that fails is not asked for again, since a second request, made
 * as its card is drawn, would tell the picture's host which card that was.
 */
export function loadPicture(picture: Picture, allowsRemote: boolean): Promise<void> {
  const address = addressOf(picture, allowsRemote);
  if (address === null) return Promise.resolve();
  const known = downloads.get(address);
  if (known) return known.done;
  const image = new Image();
  const download: Download = {
    image: null,
    done: new Promise((finish) => {
      image.onerror = () => finish();
      image.onload = () => {
        download.image = image;
        finish();
      };
    }),
  };
  // WebGL refuses a picture from elsewhere that was fetched in any other way. It also sends no cookies to other sites.
  image.crossOrigin = 'anonymous';
  image.referrerPolicy = 'no-referrer';
  image.src = address;
  downloads.set(address, download);
  return download.done;
}

/** The picture, if it has arrived. This never starts a request. */
export function loadedPicture(picture: Picture | null | undefined, allowsRemote: boolean): HTMLImageElement | null {
  const address = picture ? addressOf(picture, allowsRemote) : null;
  return (address !== null && downloads.get(address)?.image) || null;
}
