import type { PlayVerb } from '../../schema/commands.ts';
import { refuse } from '../../schema/refusal.ts';
import { type Answer, moveOf } from '../referee/offers.ts';
import type { Effect } from './effects.ts';
import { FORGET_UNDO } from './effects.ts';
import { isChallenge } from './seats.ts';
import type { Handlers, MatchState } from './state.ts';
import { UNDOING } from './undoing.ts';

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

  ...UNDOING,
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
