import type { SeatVerb } from '../../schema/commands.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refusal, refuse } from '../../schema/refusal.ts';
import { hasSeatLater } from '../referee/latecomers.ts';
import { addSeat, freeBotName, removeSeat, spaceSeats } from '../referee/seating.ts';
import { handOutChips } from '../table/mats.ts';
import type { Seat, Table } from '../table/table.ts';
import type { Arrival } from './connections.ts';
import { seatOf, seatOfPlayer } from './connections.ts';
import { FORGET_UNDO } from './effects.ts';
import { concede, forfeit, leaversOf } from './forfeits.ts';
import type { Person } from './ports.ts';
import type { Handlers, MatchState } from './state.ts';

/** Refuses someone who has no seat and may not watch. */
export function requireWelcome({ table, connections }: MatchState, { person, sender }: Arrival): void {
  const { settings, removedPlayers, watchers = [] } = table.about;
  // A connection that this one replaces may not yet be known to have dropped.
  const others = connections
    .watchers(table)
    .filter((other) => other.person.id !== person.id || other.sender !== sender);
  if (removedPlayers.includes(person.id)) refuse('removed');
  if (others.length >= LIMITS.spectators) refuse('too-many-spectators', LIMITS.spectators);
  if (!settings.allowsSpectators) refuse('no-spectators');
  if (settings.isLocked && !seatOfPlayer(table, person.id) && !watchers.includes(person.id)) refuse('table-locked');
}

/** Gives a person a seat of their own. It is never one that holds somebody else's cards. */
export function takeSeat(match: MatchState, person: Person): void {
  const { table, game } = match;
  const { settings, setup, removedPlayers } = table.about;
  if (removedPlayers.includes(person.id)) refuse('removed');
  if (settings.isLocked) refuse('table-locked');
  if (match.referee.isPlaying && !game.definition.isDropIn) refuse('started');
  if (table.seats.filter((seat) => seat.player !== null).length >= setup.seats - setup.bots) refuse('full');
  const name = distinctName(table, person.name);
  if (table.play.phase === 'over') {
    // The last game's state still counts on these seats, so a newcomer takes a bot's.
    const seat = table.seats.find(({ player }) => player === null) ?? refuse('full');
    table.updateSeat(seat.id, { name, player: person.id, bot: null, chips: 0 });
    keepAHost(table);
  } else {
    const id = addSeat(table, game.definition, { name, player: person.id, bot: null });
    handOutChips(
      table,
      table.seats.filter((seat) => seat.id === id),
    );
  }
  table.log({ text: ['log.joined', name] });
}

/** Puts a person in line for a seat at the next deal. Those in line who have gone lose their places. */
function waitForSeat(match: MatchState, { id, name }: Person): void {
  const { table, connections, referee } = match;
  const { settings, removedPlayers, latecomers = [] } = table.about;
  const others = latecomers.filter(({ player }) => player !== id && connections.of(player).length > 0);
  if (removedPlayers.includes(id)) refuse('removed');
  if (settings.isLocked) refuse('table-locked');
  if (isChallenge(match)) refuse('started');
  if (!hasSeatLater(referee, others.length)) refuse('full');
  table.updateAbout({ latecomers: [...others, { player: id, name }] });
}

/**
 * Parts a player from their seat for good. Once a refereed game has begun, a bot takes it over, and only a player who
 * left by their own choice forfeits.
 */
export function vacate(match: MatchState, seat: Seat, how: 'left' | 'removed'): void {
  const { table, game } = match;
  if (game.definition.isDropIn || table.play.phase === 'waiting') removeSeat(table, game.definition, seat.id);
  else {
    if (how === 'left') forfeit(table, seat);
    // What the bot wins is not announced in the name of whoever left. A finished game keeps its names.
    const name = match.referee.isPlaying && !game.rules.left ? freeBotName(table) : seat.name;
    table.updateSeat(seat.id, { name, player: null, bot: table.about.setup.bot, isLeft: true });
  }
  keepAHost(table);
}

/** Bots do not play with nobody there, so a game that every person has given up ends now, and their losses count. */
export function endIfAbandoned({ table, referee, connections, pause }: MatchState): void {
  const { seats } = table;
  if (!referee.isPlaying || pause || connections.all.size > 0 || seats.some(({ player }) => player !== null)) return;
  const left = seats.find((seat) => leaversOf(table, seat).length > 0);
  if (left) concede(table, left);
}

/** A refereed game's table that a challenge made. Its players are equals, though one of them hosts. */
export function isChallenge(match: MatchState): boolean {
  return match.table.about.challenger !== undefined && !match.isReadOnly && !match.game.definition.isDropIn;
}

export function keepAHost(table: Table): void {
  if (table.seat(table.about.host)?.player) return;
  const host = table.seats.find((seat) => seat.player !== null)?.id ?? null;
  const { settings } = table.about;
  // With nobody left who could unlock it, a locked table would be shut for ever.
  table.updateAbout({ host, settings: { ...settings, isLocked: settings.isLocked && host !== null } });
}

/** The name, with a number if another player's seat than `own` has it. */
export function distinctName(table: Table, name: string, own?: string): string {
  const taken = table.seats.filter(({ id, player }) => id !== own && player !== null).map((seat) => seat.name);
  let distinct = name;
  for (let number = 2; taken.includes(distinct); number += 1) distinct = `${name} (${number})`;
  return distinct;
}

export function renameSeat(table: Table, seat: Seat, wanted: string): void {
  const name = distinctName(table, wanted, seat.id);
  if (seat.name === name) return;
  table.updateSeat(seat.id, { name });
  table.log({ text: ['log.renamed', seat.name, name] });
}

export const SEATS: Handlers<SeatVerb> = {
  chat({ table }, from, { text }) {
    const seat = seatOf(table, from);
    table.log({
      text: ['log.chat', seat?.name ?? from.person.name, text],
      type: 'chat',
      ...(seat && { seat: seat.id }),
    });
  },

  rename(match, from, { name }) {
    const { table } = match;
    const seat = seatOfPlayer(table, from.person.id);
    if (seat) renameSeat(table, seat, name);
    return [{ type: 'rename', person: { id: from.person.id, name } }];
  },

  sit(match, from, { later }) {
    if (from.isScreen) refuse('screen');
    if (seatOf(match.table, from)) refuse('seated');
    const own = seatOfPlayer(match.table, from.person.id);
    if (own) match.table.updateSeat(own.id, { bot: null });
    else if (later && match.referee.isPlaying && !match.game.definition.isDropIn) waitForSeat(match, from.person);
    else takeSeat(match, from.person);
    return [{ type: 'stopWatching', connection: from }];
  },

  takeChair(match, from, { chair, seat: id }) {
    const { table } = match;
    const own = match.seatOf(from);
    const seat = table.seat(id ?? own.id) ?? refuse('no-such-seat');
    if (table.play.phase !== 'waiting') refuse('not-now');
    if (chair >= table.about.setup.seats) refuse('no-such-seat');
    const other = table.seats.find(({ index }) => index === chair);
    // Only the host moves anyone else.
    if (seat.id !== own.id || (other && other.id !== own.id)) match.hostOf(from);
    if (other) table.updateSeat(other.id, { index: seat.index });
    table.updateSeat(seat.id, { index: chair });
    spaceSeats(table, match.game.definition);
  },

  stand(match, from) {
    const seat = match.seatOf(from);
    vacate(match, seat, 'left');
    match.table.log({ text: ['log.left', seat.name] });
    const { table, connections } = match;
    const { settings, watchers = [] } = table.about;
    if (settings.isLocked) table.updateAbout({ watchers: [...watchers, from.person.id] });
    if (settings.allowsSpectators && connections.watchers(table).length <= LIMITS.spectators) return [FORGET_UNDO];
    const cause = refusal('no-spectators');
    return [FORGET_UNDO, { type: 'dismiss', connections: connections.of(from.person.id), cause, isAfterReply: true }];
  },
};
