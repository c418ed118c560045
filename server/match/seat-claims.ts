import type { AwaySeat } from '../../schema/api.ts';
import type { ClaimVerb } from '../../schema/commands.ts';
import { refusal, refuse } from '../../schema/refusal.ts';
import type { Seat } from '../table/table.ts';
import { seatOfPlayer } from './connections.ts';
import { type Effect, FORGET_UNDO } from './effects.ts';
import { requireAway, requireSettledHost, spectatorOf } from './hosting.ts';
import type { Person } from './ports.ts';
import { distinctName, renameSeat, vacate } from './seats.ts';
import type { Handlers, MatchState } from './state.ts';

// One person may reach a table as several players: from another browser, or before and after logging in.

/** The seats that might be this player's from another browser. A claim is made while watching, so they must be free to. */
export function awaySeats(match: MatchState, player: string): AwaySeat[] {
  const { table } = match;
  const { settings, removedPlayers } = table.about;
  const mayWatch = settings.allowsSpectators && !settings.isLocked && !removedPlayers.includes(player);
  if (!mayWatch || match.isReadOnly || seatOfPlayer(table, player)) return [];
  return table.seats
    .filter((seat) => seat.player !== null && !match.isHere(seat.id))
    .map(({ id, name }) => ({ id, name }));
}

/** Passes a guest's seat to the player whom they have turned out to be. One who has a seat already keeps only that. */
export function handOver(match: MatchState, guest: string, recipient: Person): Effect[] {
  const { table, connections } = match;
  const seat = seatOfPlayer(table, guest);
  if (!seat || match.isReadOnly || table.about.removedPlayers.includes(recipient.id)) return [];
  const dismissal: Effect = { type: 'dismiss', connections: connections.of(guest), cause: refusal('replaced') };
  const own = seatOfPlayer(table, recipient.id);
  if (!own) {
    table.updateSeat(seat.id, { player: recipient.id });
    renameSeat(table, seat, recipient.name);
    return [dismissal];
  }
  if (table.about.host === seat.id) table.updateAbout({ host: own.id });
  vacate(match, seat, 'removed');
  table.log({ text: ['log.left', seat.name] });
  return [FORGET_UNDO, dismissal];
}

function requireClaimable(match: MatchState, id: string, { id: player }: Person): Seat {
  const seat = match.table.seat(id);
  if (!seat?.player) return refuse('no-such-seat');
  if (seatOfPlayer(match.table, player)) refuse('seated');
  requireAway(match, seat);
  return seat;
}

export const CLAIMS: Handlers<ClaimVerb> = {
  claimSeat(match, from, { seat, takesName = false }) {
    if (from.isScreen) refuse('screen');
    requireClaimable(match, seat, from.person);
    return [{ type: 'claim', connection: from, claim: { seat, takesName } }];
  },

  answerClaim(match, from, { id, agrees }) {
    const { table } = match;
    const host = match.hostOf(from);
    const connection = spectatorOf(match, id);
    if (!connection?.claim) return refuse('gone');
    const answered: Effect = { type: 'claim', connection, claim: undefined };
    if (!agrees) return [answered];
    const { person, claim } = connection;
    const seat = requireClaimable(match, claim.seat, person);
    if (seat.id === table.about.host) requireSettledHost(match, host);
    const name = claim.takesName ? seat.name : distinctName(table, person.name, seat.id);
    // As with any seat that is given, a game that is already lost is not theirs until they move in it.
    table.updateSeat(seat.id, { name, player: person.id, bot: null, isAbsent: true });
    table.log({ text: ['log.reclaimed', host.name, seat.name] });
    const effects: Effect[] = [answered, { type: 'stopWatching', connection }];
    return claim.takesName ? [...effects, { type: 'rename', person: { id: person.id, name } }] : effects;
  },
};
