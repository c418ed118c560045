import type { CommandOf, Verb } from '../../schema/commands.ts';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { moveByHand } from '../referee/by-hand.ts';
import { sees } from '../table/audience.ts';
import { Card } from '../table/card.ts';
import { raise } from '../table/move.ts';
import { readableBy } from '../table/secret-text.ts';
import type { Placed, Seat } from '../table/table.ts';
import { Actor } from '../table/verbs/actor.ts';
import type { Connection } from './connections.ts';
import type { Effect } from './effects.ts';
import type { Handlers, MatchState } from './state.ts';

export function actorFor(match: MatchState, seat: Seat, from?: Connection): Actor {
  const { locks } = match;
  if (!match.referee.isPlaying) refuse('not-now');
  return new Actor(match.table, seat, {
    isHost: match.isHost(seat),
    rival(id) {
      const lock = locks.held.get(id);
      return lock?.connection === from ? undefined : lock?.seat;
    },
    forbid: (object) => forbid(match, seat, object),
  });
}

function forbid({ referee }: MatchState, seat: Seat, object: Placed | undefined): never {
  // The rules could explain a closed card by its face, so they are asked only about one that the player sees.
  const why = object instanceof Card && sees(seat.id, object) ? referee.explain(seat.id, object) : undefined;
  const { turn } = referee.display;
  if (turn.length > 0 && !turn.includes(seat.id)) refuse('not-your-turn');
  if (why === undefined) refuse('not-offered');
  throw new Refusal('not-offered', readableBy(seat.id, why));
}

export function byHand(match: MatchState, from: Connection, command: CommandOf<Verb>): Effect[] {
  const actor = actorFor(match, match.seatOf(from), from);
  const looked = moveByHand(match.referee, actor, command);
  const letGo =
    command.type === 'dropAll' ? command.moves : command.type === 'drop' || command.type === 'take' ? [command] : [];
  const effects = letGo.map(({ id }): Effect => ({ type: 'unlock', id, holder: from }));
  if (looked) effects.push({ type: 'look', ...looked });
  if (!actor.isPrivate) effects.push(undoable(actor, actor.needsConsent));
  return effects;
}

/** The move in the draft as one to take back, in the words that everyone can read in the log. */
export function undoable({ table: { ledger }, seat }: Actor, needsConsent: boolean): Effect {
  const [line] = [...ledger.changed('log').keys()].flatMap((id) => ledger.get('log', id) ?? []);
  return { type: 'undoable', seat: seat.id, needsConsent, move: line ? readableBy(null, line.text) : '' };
}

export const HOLDING: Handlers<'grab' | 'release'> = {
  grab(match, from, { id }) {
    const actor = actorFor(match, match.seatOf(from), from);
    const object = actor.hold(id, true);
    const { area } = object;
    if (!area.isHand && area.record.free !== true && area.record.free.length === 0) actor.circumstances.forbid(object);
    raise(object);
    return [{ type: 'lock', id, lock: { connection: from, seat: actor.seat.id, area: area.id } }];
  },

  release(match, from, { id }) {
    const actor = actorFor(match, match.seatOf(from), from);
    actor.requireFree(actor.see(id));
    return [{ type: 'unlock', id, holder: from }];
  },
};
