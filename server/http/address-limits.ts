import { LRUCache } from 'lru-cache';
import type { Rate } from '../../schema/limits.ts';
import { Refusal, refusal, refuse } from '../../schema/refusal.ts';
import { Bucket } from '../room/bucket.ts';

/** Refuses as `rate`, which clients know to wait out, in words that say which limit it was. */
export function refusePast(limit: 'too-many-guesses' | 'too-many-connections'): never {
  throw new Refusal('rate', refusal(limit).text);
}

/** A token bucket for each rate and each key, which is usually an address. */
export class AddressLimits {
  readonly #scale: number;
  readonly #buckets = new Map<Rate, LRUCache<string, Bucket>>();

  constructor(scale: number) {
    this.#scale = scale;
  }

  /** Takes a token, or refuses. */
  spend(rate: Rate, key: string): void {
    if (!this.bucket(rate, key).take()) refuse('rate');
  }

  bucket(rate: Rate, key: string): Bucket {
    const buckets = this.#buckets.get(rate) ?? bucketsFor(rate, this.#scale);
    this.#buckets.set(rate, buckets);
    return buckets.memo(key);
  }
}

/** A bucket is forgotten once it has gone unused for long enough to be full again. */
function bucketsFor(rate: Rate, scale: number): LRUCache<string, Bucket> {
  return new LRUCache({
    ttl: new Bucket(rate, scale).refillMilliseconds,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    memoMethod: () => new Bucket(rate, scale),
  });
}
