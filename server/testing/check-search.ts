import { QuickRandom } from '../bots/guess.ts';
import { isConsidered } from '../bots/knowledge.ts';
import { askInPlayout } from '../bots/playouts.ts';
import { PluginFailure } from '../referee/failure.ts';
import type { Referee } from '../referee/referee.ts';
import { describeOffer } from './headless.ts';

/**
 * Tries the rules' `search` on the table as it lies, and throws if it fails. The search itself cannot report that,
 * since it only asks about guesses, which may be positions that the rules could never reach.
 */
export function checkSearch(referee: Referee): void {
  const { t, game, offers, timers } = referee;
  const { value, playout } = game.rules.search ?? {};
  if (value) {
    for (const seat of t.seats) {
      const worth = trying('value', () => value(t, seat));
      if (!Number.isFinite(worth))
        throw new Error(`search.value must give a finite number, and gave ${worth} for seat ${seat.index}.`);
    }
  }
  if (!playout) return;
  const considered = offers.filter(isConsidered);
  const seats = [...new Set(considered.map(({ seat }) => seat.id))];
  const random = new QuickRandom();
  const moves = seats.flatMap(
    (seat) => trying('playout', () => askInPlayout(referee, seat, playout, { random })) ?? [],
  );
  const [first] = considered;
  if (first && moves.length === 0 && timers.length === 0) {
    const offer = `seat ${first.seat.index} may ${describeOffer(referee, first)}`;
    throw new Error(`search.playout returned nothing, which is to wait, but nothing else can happen: ${offer}.`);
  }
}

function trying<Value>(part: string, run: () => Value): Value {
  try {
    return run();
  } catch (error) {
    const { message } = error instanceof PluginFailure ? error : new PluginFailure(error);
    throw new Error(`search.${part} failed: ${message}`, { cause: error });
  }
}
