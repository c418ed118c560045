import type { HostVerb, Settings } from '../../schema/commands.ts';
import { refusal, refuse } from '../../schema/refusal.ts';
import { returnCards, spaceSeats } from '../referee/seating.ts';
import { resolveSetup } from '../referee/setup.ts';
import { isPublic } from '../table/audience.ts';
import { handOutChips } from '../table/mats.ts';
import type { Seat } from '../table/table.ts';
import { actorFor } from './by-hand.ts';
import type { Connection } from './connections.ts';
import { seatOfPlayer } from './connections.ts';
import type { Effect } from './effects.ts';
import { FORGET_UNDO } from './effects.ts';
import { distinctName, isChallenge, keepAHost, vacate } from './seats.ts';
import type { Handlers, MatchState } from './state.ts';

/** So that a reload does not let a guest, hosting for that moment, take the table over. */
const HOST_GRACE = 120_000;
const REMOVED_KEPT = 200;

/** Refuses someone who only hosts in the host's absence, until that has lasted a while. */
export function requireSettledHost(match: MatchState, host: Seat): void {
  if (host.id !== match.table.about.host && match.environment.now() - match.connections.hostSeenAt < HOST_GRACE)
    refuse('host-away');
}

/** Refuses to take a challenge's game away from any of these players while they are there to finish it. */
export function requireNoOpponent(match: MatchState, host: Seat, among: readonly Seat[]): void {
  const { table } = match;
  if (!isChallenge(match) || table.play.phase !== 'playing' || match.pause) return;
  const opponent = among.find(({ id }) => id !== host.id && match.isHere(id));
  if (opponent) refuse('challenge-on', opponent.name);
}

/** The host, and the seat that they act on. */
function hostAndSeat(match: MatchState, from: Connection, id: string): [host: Seat, seat: Seat] {
  const host = match.hostOf(from);
  const seat = match.table.seat(id) ?? refuse('no-such-seat');
  if (seat.id === match.table.about.host) requireSettledHost(match, host);
  return [host, seat];
}

export function requireAway(match: MatchState, seat: Seat): void {
  if (match.isHere(seat.id)) refuse('present', seat.name);
}

export function spectatorOf(match: MatchState, id: string): Connection | undefined {
  return match.connections.watchers(match.table).find((connection) => connection.id === id);
}

export const HOSTING: Handlers<Exclude<HostVerb, 'resume' | 'deleteTable'>> = {
  setUp(match, from, { type: _, game: _same, ...wish }) {
    const { table } = match;
    match.hostOf(from);
    if (match.referee.isPlaying) refuse('not-now');
    const setup = resolveSetup(match.game, wish, table.about.setup);
    const players = table.seats.filter((seat) => seat.player !== null).length;
    if (players > setup.seats - setup.bots) refuse('bad-setup', { text: ['setup.seated', players] });
    table.updateAbout({ setup });
    if (table.play.phase === 'waiting') spaceSeats(table, match.game.definition);
  },

  configure(match, from, { type: _, ...wish }) {
    const { table } = match;
    const host = match.hostOf(from);
    if (wish.chipsEach) actorFor(match, host).mainArea('addArea');
    if (wish.showsHands) {
      requireSettledHost(match, host);
      requireNoOpponent(match, host, table.seats);
    }
    const old = table.about.settings;
    const wished = Object.entries(wish).filter(([, value]) => value !== undefined);
    const settings: Settings = { ...old, ...Object.fromEntries(wished) };
    const watchers = match.connections.watchers(table);
    table.updateAbout({ settings });
    if (settings.isLocked && !old.isLocked) table.updateAbout({ watchers: watchers.map(({ person }) => person.id) });
    if (Boolean(settings.showsHands) !== Boolean(old.showsHands))
      table.log({ text: settings.showsHands ? ['log.hands-shown', host.name] : 'log.hands-hidden' });
    const effects: Effect[] = [];
    if (wish.chipsEach) {
      handOutChips(table, table.seats);
      // An undo could take away a mat from under its new chips.
      effects.push(FORGET_UNDO);
    }
    if (!settings.allowsSpectators)
      effects.push({ type: 'dismiss', connections: watchers, cause: refusal('no-spectators') });
    return effects;
  },

  removePlayer(match, from, { id }) {
    const { table } = match;
    const host = match.hostOf(from);
    const spectator = spectatorOf(match, id);
    // Whoever set a screen up stays welcome, and is often the host.
    if (spectator?.isScreen) return [{ type: 'dismiss', connections: [spectator], cause: refusal('removed') }];
    const own = spectator ? seatOfPlayer(table, spectator.person.id)?.id : id;
    const [, seat] = own === undefined ? [] : hostAndSeat(match, from, own);
    const player = spectator?.person.id ?? seat?.player ?? refuse('no-such-seat');
    if (player === host.player) refuse('onto-itself');
    if (seat) {
      requireNoOpponent(match, host, [seat]);
      vacate(match, seat, 'removed');
    }
    table.updateAbout({ removedPlayers: [...table.about.removedPlayers.slice(1 - REMOVED_KEPT), player] });
    table.log({ text: ['log.removed', host.name, seat?.name ?? spectator?.person.name ?? ''] });
    const dismissal: Effect = { type: 'dismiss', connections: match.connections.of(player), cause: refusal('removed') };
    return seat ? [FORGET_UNDO, dismissal] : [dismissal];
  },

  giveSeat(match, from, command) {
    const { table } = match;
    const [host, seat] = hostAndSeat(match, from, command.seat);
    const [seated] = match.connections.at(table, command.to);
    const recipient = seated ?? spectatorOf(match, command.to) ?? refuse('gone');
    if (recipient.isScreen) refuse('screen');
    requireAway(match, seat);
    const own = seatOfPlayer(table, recipient.person.id);
    // Nobody changes hands in a refereed game that has begun.
    if (own && !(seated && (match.game.definition.isDropIn || table.play.phase === 'waiting'))) refuse('seated');
    const hostId = table.about.host;
    if (own) vacate(match, own, 'removed');
    const name = distinctName(table, recipient.person.name, seat.id);
    // The recipient was not asked, so a game that is already lost is not theirs until they move in it.
    table.updateSeat(seat.id, { name, player: recipient.person.id, bot: null, isAbsent: true });
    if (hostId === seat.id || hostId === own?.id) table.updateAbout({ host: own?.id === host.id ? seat.id : host.id });
    keepAHost(table);
    table.log({ text: ['log.gave-seat', host.name, seat.name, recipient.person.name] });
    return own ? [FORGET_UNDO] : [{ type: 'stopWatching', connection: recipient }];
  },

  returnCards(match, from, command) {
    const [host, seat] = hostAndSeat(match, from, command.seat);
    if (!match.game.definition.isDropIn) refuse('not-offered');
    if (seat !== host) requireAway(match, seat);
    returnCards(match.table, seat.id);
    match.table.log({ text: ['log.returned', host.name, seat.name] });
    return [FORGET_UNDO];
  },

  standIn(match, from, command) {
    const { table } = match;
    const seat = table.seat(command.seat);
    // Someone who has gone from a game holds everyone up, so any player may do this for them.
    if (seat && match.referee.isPlaying && !match.isHere(seat.id)) match.seatOf(from);
    else match.hostOf(from);
    if (!seat) refuse('no-such-seat');
    if (match.game.definition.isDropIn || seat.bot !== null) refuse('not-now');
    requireAway(match, seat);
    table.updateSeat(seat.id, { bot: table.about.setup.bot });
    table.log({ text: ['log.stand-in', seat.name] });
  },

  passHost(match, from, command) {
    const [host, seat] = hostAndSeat(match, from, command.seat);
    requireSettledHost(match, host);
    if (seat.player === null) refuse('no-such-seat');
    match.table.updateAbout({ host: seat.id });
    match.table.log({ text: ['log.new-host', seat.name] });
  },

  breakLock(match, from, { id }) {
    const { table } = match;
    const host = match.hostOf(from);
    const holder = table.seat(match.locks.held.get(id)?.seat ?? null);
    const object = table.find(id);
    if (!holder || (object && !isPublic(object.area, 'backs'))) refuse('gone');
    table.log({ text: ['log.broke-lock', host.name, holder.name] });
    return [{ type: 'unlock', id }];
  },
};
