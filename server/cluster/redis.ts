import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Logger } from 'pino';

type Options = Exclude<ConstructorParameters<typeof RedisPresence>[0], number | string | unknown[] | undefined>;
type Listing = ReturnType<RedisDriver['createInstance']>;

const RETRY = 250;
const TIMEOUT = 2000;

/**
 * Colyseus does not await its writes to Redis, so a rejection would end the process. Here a write is dropped while
 * Redis is down, and a read still rejects. Subscriptions come back by themselves.
 */
export class ResilientPresence extends RedisPresence {
  #isAway = false;

  /** Resolves once connected. */
  async watch(log: Logger): Promise<void> {
    for (const client of [this.pub, this.sub]) client.on('error', () => {});
    await Promise.all([once(this.pub, 'ready'), once(this.sub, 'ready')]);
    this.sub.on('reconnecting', () => {
      if (!this.#isAway) log.error('Redis is away');
      this.#isAway = true;
    });
    this.sub.on('ready', () => {
      log.info('Redis is back');
      this.#isAway = false;
      const topics = this.subscriptions.eventNames().map(String);
      if (topics.length > 0) this.sub.subscribe(...topics).catch(() => {});
    });
  }

  override subscribe(topic: string, callback: (message: unknown) => void): Promise<this> {
    return super.subscribe(topic, callback).catch(() => this);
  }

  override unsubscribe(topic: string, callback?: (message: unknown) => void): Promise<this> {
    return super.unsubscribe(topic, callback).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    this.pub.disconnect();
    this.sub.disconnect();
  }
}

/** The list of rooms is for Colyseus's own tools. The leases say where a table is, so no room waits to be listed. */
export class ResilientDriver extends RedisDriver {
  // biome-ignore lint/complexity/useLiteralKeys: the driver keeps its client private, and hears none of its errors.
  readonly #client = this['_client'].on('error', () => {});

  override createInstance(values?: Parameters<RedisDriver['createInstance']>[0]): Listing {
    const listing = super.createInstance(values);
    const save = listing.save.bind(listing);
    const remove = listing.remove.bind(listing);
    listing.save = async () => void save().catch(() => {});
    listing.remove = () => remove().catch(() => 0);
    return listing;
  }

  override cleanup(processId: string): Promise<void> {
    return super.cleanup(processId).catch(() => {});
  }

  override async shutdown(): Promise<void> {
    this.#client.disconnect();
  }
}

export async function openRedis(
  url: string,
  log: Logger,
): Promise<{ presence: ResilientPresence; driver: ResilientDriver }> {
  const options = optionsOf(url);
  const presence = new ResilientPresence({ ...options, enableOfflineQueue: false });
  try {
    await presence.watch(log);
  } catch (error) {
    presence.shutdown();
    const cause = error instanceof Error ? error.message || ('code' in error && error.code) : error;
    throw new Error(`Cannot reach Redis at ${options.host}:${options.port}: ${cause}`, { cause: error });
  }
  return { presence, driver: new ResilientDriver(options) };
}

function optionsOf(text: string): Options {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname))
    throw new Error('--redis takes a URL like redis://:password@host:6379');
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    ...(url.protocol === 'rediss:' && { tls: {} }),
    retryStrategy: () => RETRY,
    commandTimeout: TIMEOUT,
    maxRetriesPerRequest: 0,
    // Its own attempt is not caught if Redis goes away again in the middle of it.
    autoResubscribe: false,
  };
}
