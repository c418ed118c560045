import { type Audience, NOBODY, noteSightings } from '../table/audience.ts';
import { withdrawStaleConsent } from '../table/consent.ts';
import { checkDraft, checkReadable } from '../table/invariants.ts';
import type { Display } from '../table/projection.ts';
import type { Diff } from '../table/records.ts';
import { blamingPlugin } from './failure.ts';
import type { Referee } from './referee.ts';

/** What a command came to. Nothing of it stands until the referee accepts it and the ledger commits. */
export interface Step<Effects> {
  /** The records that changed. Empty where the referee makes no checks, since nothing is saved there. */
  diff: Diff;
  display: Display;
  /** What the command returned: whatever should follow once it is saved. */
  effects: Effects;
  /** The seats that saw a face for the first time. */
  lookers: Audience;
  /** When the timers were counted down, if they were. */
  countedAt: number | null;
}

/**
 * The one way that a table changes, on a server, in a test and in a bot's playouts. It does no input or output. If
 * it throws, the table is as it was.
 *
 * `command` checks and changes the table, by the referee's `start`, `play` and `fire` or by hand. `now` is in
 * milliseconds, or null to leave the rules unasked: for a change that they cannot see, or while they are paused.
 */
export function step<Effects>(referee: Referee, command: () => Effects, now: number | null): Step<Effects> {
  const { table, purpose } = referee;
  const isChecked = purpose === 'checked';
  try {
    return table.ledger.write(() => {
      if (isChecked && now !== null) referee.state.requireUnchanged();
      table.hasUsedChance = false;
      const effects = command();
      const display = now === null ? referee.display : referee.ask(now);
      const lookers = purpose === 'playout' ? NOBODY : noteSightings(table);
      return { diff: isChecked ? checked(referee) : [], display, effects, lookers, countedAt: now };
    });
  } catch (error) {
    referee.rollBack();
    throw error;
  }
}

function checked({ table, hasRules }: Referee): Diff {
  withdrawStaleConsent(table);
  const diff = table.ledger.diff();
  const check = (): void => {
    checkDraft(table);
    checkReadable(diff);
  };
  // Without rules, only the framework can have broken the table.
  if (hasRules) blamingPlugin(check);
  else check();
  return diff;
}

/** A step that nobody saves, so it stands at once. */
export function stepAndCommit<Effects>(referee: Referee, command: () => Effects, now: number | null): Effects {
  const done = step(referee, command, now);
  referee.accept(done);
  referee.table.ledger.commit();
  return done.effects;
}
