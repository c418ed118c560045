import type { Refusal } from '../../schema/refusal.ts';
import type { Facts } from '../../schema/rows.ts';
import type { Text } from '../../schema/text.ts';
import type { Step } from '../referee/step.ts';
import type { Connection } from './connections.ts';
import type { Lock } from './locks.ts';
import type { Person } from './ports.ts';
import type { MatchState } from './state.ts';

/** What a command does besides changing records. It cannot be rolled back, so it waits until they are saved. */
export type Effect =
  | { type: 'lock'; id: string; lock: Lock }
  /** Whoever holds it, or only if `holder` does. */
  | { type: 'unlock'; id: string; holder?: Connection }
  /** A move by hand, which its seat may take back. */
  | { type: 'undoable'; seat: string; needsConsent: boolean; move: Text }
  /** A refereed move by a seat, or with null by a timer. */
  | { type: 'played'; seat: string | null }
  | { type: 'tookBack' }
  /** The last so many moves, or all, can no longer be taken back. */
  | { type: 'forgetUndo'; moves?: number }
  | { type: 'askUndo'; request: Facts['undoRequest']; hasAgreement?: boolean }
  | { type: 'hurry'; isHurried: boolean }
  | { type: 'dismiss'; connections: readonly Connection[]; cause: Refusal; isAfterReply?: boolean }
  | { type: 'stopWatching'; connection: Connection }
  | { type: 'claim'; connection: Connection; claim: Connection['claim'] }
  | { type: 'rename'; person: Person }
  /** The faces that the sender has looked at, which go into the reply. */
  | { type: 'look'; faces: string[] };

/** Changes a table's records inside a step. */
export type Edit = () => Effect[] | undefined;

export const FORGET_UNDO: Effect = { type: 'forgetUndo' };

export function findEffect<Type extends Effect['type']>(
  effects: readonly Effect[],
  type: Type,
): Extract<Effect, { type: Type }> | undefined {
  return effects.find((effect): effect is Extract<Effect, { type: Type }> => effect.type === type);
}

export function carryOut(match: MatchState, effect: Effect, { lookers }: Step<unknown>): void {
  const { table, locks, history, connections } = match;
  switch (effect.type) {
    case 'lock':
      return locks.take(effect.id, effect.lock);
    case 'unlock':
      return locks.release(effect.id, effect.holder);
    case 'played':
      history.forget();
      return history.takeBacks.note(match.referee, effect.seat);
    case 'tookBack':
      return history.takeBacks.drop();
    case 'undoable': {
      history.takeBacks.clear();
      const hasLooked = (lookers & table.seatBit(effect.seat)) !== 0;
      const needsConsent = effect.needsConsent || hasLooked || table.hasUsedChance;
      return history.add({ seat: effect.seat, move: effect.move, inverse: table.ledger.inverse(), needsConsent });
    }
    case 'forgetUndo':
      history.takeBacks.clear();
      return history.forget(effect.moves);
    case 'askUndo':
      history.request = effect.request;
      history.hasAgreement = effect.hasAgreement ?? history.hasAgreement;
      return;
    case 'hurry':
      match.isHurried = effect.isHurried;
      return;
    case 'dismiss': {
      const dismiss = (): void => connections.dismiss(effect.connections, effect.cause);
      return effect.isAfterReply ? void match.environment.after(0, dismiss) : dismiss();
    }
    case 'stopWatching':
      return connections.update(effect.connection, { isWatching: false });
    case 'claim':
      return connections.update(effect.connection, { claim: effect.claim });
    case 'rename':
      for (const connection of connections.of(effect.person.id))
        connections.update(connection, { person: effect.person });
      return;
  }
}
