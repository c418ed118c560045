import type { PlayVerb } from '../../schema/commands.ts';
import { refuse } from '../../schema/refusal.ts';
import { type Answer, moveOf } from '../referee/offers.ts';
import type { Seat } from '../table/table.ts';
import { actorFor } from './by-hand.ts';
import type { Connection } from './connections.ts';
import type { Effect } from './effects.ts';
import { FORGET_UNDO } from './effects.ts';
import { isChallenge } from './seats.ts';
import type { Handlers, MatchState } from './state.ts';

/** People and bots both move by this. */
export function choose({ referee }: MatchState, seat: string, id: string, answer: Answer): Effect[] {
  referee.play(moveOf(referee.offerById(seat, id), answer));
  return [{ type: 'played', seat }];
}

export const PLAYING: Handlers<Exclude<PlayVerb, 'hint'>> = {
  start(match, from) {
    match.hostOf(from);
    if (match.referee.isPlaying) refuse('not-now');
    noteAbsences(match);
    match.referee.start();
    return [FORGET_UNDO, { type: 'hurry', isHurried: false }];
  },

  choose(match, from, command) {
    const seat = match.seatOf(from);
    if (seat.isAbsent) match.table.updateSeat(seat.id, { isAbsent: false });
    return choose(match, seat.id, command.offer, command);
  },

  skip(match, from) {
    match.seatOf(from);
    if (!match.referee.isPlaying || match.table.seats.some((seat) => seat.bot === null && !seat.isOut))
      refuse('not-now');
    return [{ type: 'hurry', isHurried: true }];
  },

  undo(match, from) {
    const seat = match.seatOf(from);
    if (match.history.takeBacks.seat === seat.id) return takeBack(match, seat);
    if (whoMustAgree(match, seat).length > 0) refuse('needs-consent');
    return undo(match, seat, from);
  },

  askUndo(match, from) {
    const seat = match.seatOf(from);
    const { history } = match;
    const waitingFor = whoMustAgree(match, seat);
    if (waitingFor.length === 0) return undo(match, seat, from);
    return [
      { type: 'askUndo', request: { seat: seat.id, moves: history.since(seat.id).length, move: '', waitingFor } },
    ];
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
    if (!agrees && !isWithdrawn) match.table.log({ text: ['log.refused-undo', seat.name] });
    return [{ type: 'askUndo', request: agrees ? { ...request, waitingFor } : null }];
  },
};

/** Notes who is away as a game starts, so that nobody loses a game that they never played. */
function noteAbsences(match: MatchState): void {
  const { table } = match;
  for (const seat of table.seats) {
    const isAbsent = seat.player !== null && !match.isHere(seat.id);
    if (isAbsent && isChallenge(match)) refuse('opponent-away', seat.name);
    if (isAbsent !== (seat.isAbsent ?? false)) table.updateSeat(seat.id, { isAbsent });
  }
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

function undo(match: MatchState, seat: Seat, from: Connection): Effect[] {
  const actor = actorFor(match, seat, from);
  const entries = match.history.since(seat.id);
  const changes = entries.flatMap((entry) => entry.inverse);
  for (const [name, id] of changes) {
    const object = name === 'cards' ? match.table.cards.get(id) : match.table.find(id);
    if (object) actor.requireFree('pile' in object && object.pile ? object.pile : object);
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
  return [{ type: 'forgetUndo', moves: entries.length }];
}
