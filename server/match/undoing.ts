import { Refusal, refuse } from '../../schema/refusal.ts';
import type { LogWord } from '../../schema/text.ts';
import type { Viewer } from '../table/audience.ts';
import type { Seat } from '../table/table.ts';
import { actorFor } from './by-hand.ts';
import type { Connection } from './connections.ts';
import { type Effect, findEffect } from './effects.ts';
import type { Handlers, MatchState } from './state.ts';

const NO_REQUEST: Effect = { type: 'askUndo', request: null };
const OVERTAKING: readonly Effect['type'][] = ['undoable', 'played', 'forgetUndo'];

export const UNDOING: Handlers<'undo' | 'askUndo' | 'answerUndo'> = {
  undo(match, from) {
    const seat = match.seatOf(from);
    if (match.history.takeBacks.seat === seat.id) return takeBack(match, seat);
    if (whoMustAgree(match, seat).length > 0) refuse('needs-consent');
    return undo(match, seat, from);
  },

  askUndo(match, from) {
    const seat = match.seatOf(from);
    const waitingFor = whoMustAgree(match, seat);
    if (waitingFor.length === 0) return undo(match, seat, from);
    const entries = match.history.since(seat.id);
    const request = { seat: seat.id, moves: entries.length, move: entries.at(-1)?.move ?? '', waitingFor };
    return [{ type: 'askUndo', request, hasAgreement: false }];
  },

  answerUndo(match, from, { agrees }) {
    const seat = match.seatOf(from);
    const { history } = match;
    const { request } = history;
    const isWithdrawn = !agrees && request?.seat === seat.id;
    if (!request || !(isWithdrawn || request.waitingFor.includes(seat.id))) refuse('not-now');
    const waitingFor = request.waitingFor.filter((other) => other !== seat.id);
    if (agrees && waitingFor.length === 0)
      return undo(match, match.table.seat(request.seat) ?? refuse('no-such-seat'), from);
    if (agrees) return [{ type: 'askUndo', request: { ...request, waitingFor }, hasAgreement: true }];
    match.table.log({ text: [isWithdrawn ? 'log.undo-withdrawn' : 'log.refused-undo', seat.name] });
    return [NO_REQUEST];
  },
};

/** Says in the log that a request has lapsed, if these effects end it unanswered. */
export function noteLapse(match: MatchState, effects: Effect[]): Effect[] {
  const { request } = match.history;
  const isOvertaken = request && effects.some(({ type }) => OVERTAKING.includes(type));
  return isOvertaken && !findEffect(effects, 'askUndo')
    ? [...effects, ...endRequest(match, 'log.undo-lapsed')]
    : effects;
}

/** A request does not wait for someone who has left. If those who are still here have all agreed, it is carried out. */
export function afterLeaving(match: MatchState, leaver: Viewer): Effect[] {
  const { request } = match.history;
  const asker = match.table.seat(request?.seat ?? null);
  if (!request || !asker || leaver === null || match.isHere(leaver)) return [];
  if (leaver === asker.id) return endRequest(match, 'log.undo-withdrawn');
  if (!request.waitingFor.includes(leaver)) return [];
  const waitingFor = request.waitingFor.filter((seat) => match.isHere(seat));
  if (waitingFor.length > 0) return [{ type: 'askUndo', request: { ...request, waitingFor } }];
  try {
    if (match.history.hasAgreement && !match.pause) return undo(match, asker);
  } catch (error) {
    // It is refused before anything changes, when one of the cards is being held.
    if (!(error instanceof Refusal)) throw error;
  }
  return endRequest(match, 'log.undo-unanswered');
}

function endRequest({ table, history }: MatchState, why: LogWord): Effect[] {
  const asker = table.seat(history.request?.seat ?? null);
  if (asker) table.log({ text: [why, asker.name] });
  return [NO_REQUEST];
}

/** Whose consent a seat's undo needs: the other players who are here or, if none is, all of them. */
function whoMustAgree(match: MatchState, seat: Seat): string[] {
  const entries = match.history.since(seat.id);
  if (entries.length === 1 && !entries[0]?.needsConsent) return [];
  const others = match.table.seats.filter(({ id, player }) => id !== seat.id && player !== null).map(({ id }) => id);
  const present = others.filter((id) => match.isHere(id));
  return present.length > 0 ? present : others;
}

function takeBack({ referee, history, table }: MatchState, seat: Seat): Effect[] {
  history.takeBacks.restore(referee);
  table.log({ text: ['log.undid', seat.name] });
  return [{ type: 'tookBack' }];
}

function undo(match: MatchState, seat: Seat, from?: Connection): Effect[] {
  const actor = actorFor(match, seat, from);
  const entries = match.history.since(seat.id);
  const changes = entries.flatMap((entry) => entry.inverse);
  for (const [name, id] of changes) {
    const object = name === 'cards' ? match.table.cards.get(id) : match.table.find(id);
    if (object) actor.requireFree(('pile' in object && object.pile) || object);
  }
  const { ledger } = match.table;
  ledger.apply(changes);
  match.table.renumberClashingAreas();
  // A hand may have been put in another order since, and its old ids would let others follow a card.
  const holders = new Set(Array.from(ledger.changed('cards').keys(), (key) => ledger.get('cards', key)?.holder));
  for (const area of match.table.areas.values()) {
    if (!area.isHand || !holders.has(area.id)) continue;
    for (const [place, card] of area.cards.entries()) card.update({ x: place + 1 });
    area.rearrange(area.cards);
  }
  match.table.log({ text: ['log.undid', seat.name] });
  return [{ type: 'forgetUndo', moves: entries.length }, NO_REQUEST];
}
