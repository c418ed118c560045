import { recall, remember } from './storage.ts';

// A guest's token is their only key to their seats and templates. So `token` holds the present player's, and `guest`
// those of everyone who was here before, with spaces between them.

/** A refused token may still work: with the server's usual data folder, or at another server of the same origin. */
const REFUSED_KEPT = 20;

/** For a browser that blocks site data. */
let inMemory: string[] = [];

/** The tokens that this browser holds, in the order in which to try them. */
export function tokens(): string[] {
  const stored = `${recall('token') ?? ''} ${recall('guest') ?? ''}`.match(/\S+/g);
  return [...new Set(stored ?? inMemory)];
}

export function keepTokens(usable: string[], refused: string[] = []): void {
  inMemory = [...new Set([...usable, ...refused.slice(0, REFUSED_KEPT)])];
  const [present = null, ...earlier] = inMemory;
  remember('guest', earlier.join(' ') || null);
  remember('token', present);
}

/** Only for a login that this browser has itself ended. */
export function discardToken(ended: string): void {
  keepTokens(tokens().filter((token) => token !== ended));
}
