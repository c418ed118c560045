import type { Timer } from '../rules/table.ts';
import type { Ledger } from '../table/ledger.ts';
import type { Display } from '../table/projection.ts';
import { turnOf } from './flow.ts';
import type { Referee, RefereeOptions } from './referee.ts';

/** Running timers lose `elapsed` milliseconds, new ones start, and those no longer declared go. */
export function countDown(ledger: Ledger, declared: readonly Timer[], elapsed: number): void {
  if (declared.length === 0 && ledger.all('timers').size === 0) return;
  const durations = new Map(declared.map(({ key, duration }) => [key, duration]));
  for (const key of ledger.all('timers').keys()) if (!durations.has(key)) ledger.set('timers', key, null);
  for (const [key, duration] of durations) {
    const remaining = ledger.get('timers', key);
    const left = remaining === undefined ? duration : Math.max(Math.min(remaining - elapsed, duration), 0);
    ledger.set('timers', key, Math.round(left));
  }
}

/** The timer that ends soonest, as of the last count. */
export function nextTimer({ table }: Referee): { key: string; remaining: number } | null {
  let next: { key: string; remaining: number } | null = null;
  for (const [key, remaining] of table.ledger.all('timers')) {
    if (!next || remaining < next.remaining) next = { key, remaining };
  }
  return next;
}

export function countdownsOf(ledger: Ledger, timers: readonly Timer[]): Display['countdowns'] {
  return timers.flatMap(({ key, label, seat, duration }) => {
    const remaining = ledger.get('timers', key) ?? duration;
    return label === undefined ? [] : { label, duration, remaining, ...(seat && { seat: seat.id }) };
  });
}

/** It starts with a control character, so that it is no key of a game's. */
export function turnKey(seat: string): string {
  return `\u0001${seat}`;
}

/**
 * The host's limit on a turn, for each seat that the game's own timers do not count down for. Where the rules name no
 * turn it is not shown, since who has offers may be a secret.
 */
export function turnTimers(referee: Referee, own: readonly Timer[], moveFor: RefereeOptions['moveFor']): Timer[] {
  const { table, t } = referee;
  const { turnSeconds } = table.about.settings;
  if (turnSeconds === 0 || !moveFor) return [];
  const turn = turnOf(referee);
  const hasClock = (id: string): boolean => own.some(({ seat }) => seat?.id === id);
  const waitedFor = t.seats.filter(
    (seat) =>
      !seat.isBot &&
      !hasClock(seat.id) &&
      (turn?.includes(seat) ?? true) &&
      referee.offers.some((offer) => offer.seat === seat),
  );
  return waitedFor.map((seat) => ({
    key: turnKey(seat.id),
    duration: turnSeconds * 1000,
    ...(turn && { label: 'timer.turn', seat }),
    effect: (): void => {
      const move = moveFor(referee, seat.id);
      if (!move) return;
      table.log({ text: ['log.timed-out', seat.name] });
      referee.play(move);
    },
  }));
}
