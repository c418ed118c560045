import type { CommandOf } from '../../schema/commands.ts';
import type { Outcome } from '../../schema/protocol.ts';
import { refuse } from '../../schema/refusal.ts';
import { changeGame } from '../referee/change-game.ts';
import type { CommandPath } from './command-path.ts';
import type { Connection } from './connections.ts';
import { FORGET_UNDO } from './effects.ts';
import { requireSettledHost } from './hosting.ts';
import { type Ticket, writeReceipt } from './receipts.ts';
import type { MatchState } from './state.ts';

/** Naming the game that has just ended leads back to its waiting room, where seats can be changed. */
export function isNextGame({ table }: MatchState, { game }: CommandOf<'setUp'>): boolean {
  return game !== undefined && (game !== table.about.game || table.play.phase === 'over');
}

/** A `setUp` that changes the game. A free table has no end, so it may be left at any time. */
export function setUpNextGame(
  path: CommandPath,
  from: Connection,
  { type: _, game: id = '', ...wish }: CommandOf<'setUp'>,
  ticket: Ticket,
): Promise<Outcome> {
  const { match } = path;
  const { games = new Map<string, never>() } = match.environment;
  const host = match.hostOf(from);
  if (match.pause) refuse('paused');
  if (match.game.definition.isDropIn) requireSettledHost(match, host);
  else if (match.referee.isPlaying) refuse('not-now');
  const { game } = games.get(id) ?? refuse('no-such-game', id, [...games.keys()].join(', '));
  return path.applyFor(game, () => {
    changeGame(match.referee, wish);
    writeReceipt(match.table.ledger, from, ticket, undefined);
    return [FORGET_UNDO, { type: 'hurry', isHurried: false }];
  });
}
