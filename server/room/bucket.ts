import { TokenBucket } from 'limiter';
import type { Rate } from '../../schema/limits.ts';

/** A token bucket for one of the stated rates. It starts full. */
export class Bucket extends TokenBucket {
  constructor({ burst, perSecond }: Rate, scale: number) {
    super({ bucketSize: Math.max(burst * scale, 1), tokensPerInterval: perSecond * scale, interval: 'second' });
    this.content = this.bucketSize;
  }

  get isEmpty(): boolean {
    return this.getWaitTime(1) > 0;
  }

  /** How long it takes from empty to full. */
  get refillMilliseconds(): number {
    return Math.ceil((this.bucketSize / this.tokensPerInterval) * this.interval);
  }

  take(): boolean {
    return this.tryRemoveTokens(1);
  }
}
