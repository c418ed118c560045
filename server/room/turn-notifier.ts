import type { Logger } from 'pino';
import { generateRequestDetails } from 'web-push';
import { translate } from '../../locales/translate.ts';
import { render } from '../../schema/text.ts';
import type { Plugins } from '../plugins/load.ts';
import type { Database } from '../store/database.ts';
import { pushKeys, type Subscription, subscriptionsAt, unsubscribe } from '../store/push-subscriptions.ts';

export interface PushOptions {
  /** For tests: the origin of a stand-in, which then takes the place of every real push service. */
  standIn?: string;
  /** How long a turn waits for its player before they are told, so that a reload sends nothing. */
  graceMilliseconds?: number;
}

/** Those of Chrome, Firefox, Safari and Edge. */
const PUSH_SERVICES = ['fcm.googleapis.com', 'push.services.mozilla.com', 'push.apple.com', 'notify.windows.com'];
const GRACE = 5000;
const TIMEOUT = 10_000;
/** How long the push service keeps a message for a device that is off. */
const KEPT_SECONDS = 24 * 3600;

/** A player chooses the endpoint, so it must not be able to aim this server anywhere else. */
export function isPushService(endpoint: string, standIn?: string): boolean {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password) return false;
  if (standIn !== undefined) return url.origin === standIn;
  const isListed = PUSH_SERVICES.some((domain) => `.${url.hostname}`.endsWith(`.${domain}`));
  return isListed && url.protocol === 'https:' && url.port === '';
}

/** Tells players of their turn by Web Push, when they have no page open at the table. */
export class TurnNotifier {
  readonly #db: Database;
  readonly #plugins: Plugins;
  readonly #log: Logger;
  readonly #options: PushOptions;
  readonly #closing = new AbortController();

  constructor(db: Database, plugins: Plugins, log: Logger, options: PushOptions = {}) {
    this.#db = db;
    this.#plugins = plugins;
    this.#log = log;
    this.#options = options;
  }

  accepts(endpoint: string): boolean {
    return isPushService(endpoint, this.#options.standIn);
  }

  /** Gives a function to call after each change of a loaded table, with the absent players whose turn it is. */
  follow(code: string): (players: readonly string[]) => void {
    const awaited = new Map<string, NodeJS.Timeout | undefined>();
    let isFirst = true;
    return (players) => {
      for (const [player, timer] of awaited) {
        if (players.includes(player)) continue;
        clearTimeout(timer);
        awaited.delete(player);
      }
      // Whoever is awaited as the table loads was told before it left memory.
      for (const player of players)
        if (!awaited.has(player)) awaited.set(player, isFirst ? undefined : this.#notifySoon(code, player));
      isFirst = false;
    };
  }

  close(): void {
    this.#closing.abort();
  }

  #notifySoon(code: string, player: string): NodeJS.Timeout {
    const notify = async (): Promise<void> => {
      this.#closing.signal.throwIfAborted();
      const subscriptions = await subscriptionsAt(this.#db, code, player);
      await Promise.all(subscriptions.map((each) => this.#send(each, code, each.game)));
    };
    // Not the whole error, which may hold an endpoint.
    const warn = (error: Error): void => {
      if (!this.#closing.signal.aborted) this.#log.warn({ cause: error.message }, 'notification not sent');
    };
    return setTimeout(() => notify().catch(warn), this.#options.graceMilliseconds ?? GRACE).unref();
  }

  async #send(
    { login, endpoint, p256dh, auth, language, contact }: Subscription,
    code: string,
    game: string,
  ): Promise<void> {
    const info = this.#plugins.get(game)?.info;
    if (!info || !this.accepts(endpoint)) return;
    const message = {
      title: translate(language, 'table.yourTurn'),
      body: render(info.name, { language, translations: info.translations }),
      path: `t/${code}`,
    };
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(message), {
      vapidDetails: { subject: contact, ...(await pushKeys(this.#db)) },
      TTL: KEPT_SECONDS,
      urgency: 'high',
    });
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: body && new Uint8Array(body),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    await response.body?.cancel();
    if ([404, 410].includes(response.status)) await unsubscribe(this.#db, login);
    else if (!response.ok) throw new Error(`${new URL(endpoint).hostname} answered ${response.status}.`);
  }
}
