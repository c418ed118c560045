import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { ACCOUNT_LIMITS } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import { refuseAccount } from './refusal.ts';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 16 MB a hash. Each hash names its own cost, so this can be raised. */
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };
const MOST_MEMORY = 2 ** 28;
const KEY_BYTES = 32;
/** Node has four threads for this and for files. Two at once also leave a small machine a core for its tables. */
const AT_ONCE = 2;
const MOST_WAITING = 64;

let running = 0;
const waiting: (() => void)[] = [];

async function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  if (running < AT_ONCE) running += 1;
  else if (waiting.length < MOST_WAITING) await new Promise<void>((resolve) => waiting.push(resolve));
  else refuse('unavailable');
  try {
    return await new Promise((resolve, reject) => {
      const options = { ...cost, maxmem: MOST_MEMORY };
      // Keyboards differ in how they compose the same letters.
      scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
        error ? reject(error) : resolve(key),
      );
    });
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}

function format(salt: Buffer, key: Buffer): string {
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

export function requireFitPassword(password: string): void {
  const { shortestPassword, longestPassword } = ACCOUNT_LIMITS;
  const { length } = [...password];
  if (length < shortestPassword || length > longestPassword)
    refuseAccount('bad-password', shortestPassword, longestPassword);
}

export async function hashPassword(password: string): Promise<string> {
  requireFitPassword(password);
  const salt = randomBytes(16);
  return format(salt, await derive(password, salt, COST));
}

const NOBODYS = format(randomBytes(16), randomBytes(KEY_BYTES));

/** With no hash it takes as long to say no, so that its time does not tell which ids exist. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = (hash ?? NOBODYS).split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64url'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
