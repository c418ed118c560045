import type { Command, CommandOf, Verb } from '../../schema/commands.ts';
import { refuse } from '../../schema/refusal.ts';
import { isVerb } from '../table/verbs/index.ts';
import { byHand, HOLDING } from './by-hand.ts';
import type { Connection } from './connections.ts';
import type { Effect } from './effects.ts';
import { findEffect } from './effects.ts';
import { HOSTING } from './hosting.ts';
import { PLAYING } from './playing.ts';
import type { Ticket } from './receipts.ts';
import { writeReceipt } from './receipts.ts';
import { CLAIMS } from './seat-claims.ts';
import { SEATS } from './seats.ts';
import type { Handlers, MatchState } from './state.ts';

/** The rest change no record, and are the match's own business. */
type Stepped = Exclude<Command['type'], 'hint' | 'resume' | 'deleteTable'>;
type Handled = Exclude<Stepped, Verb>;

const HANDLERS: Handlers<Handled> = { ...HOLDING, ...PLAYING, ...SEATS, ...HOSTING, ...CLAIMS };

/** Whether it changes nothing that a game's rules go by, so that they need not be asked again. */
export function isQuiet({ type }: Command): boolean {
  return type === 'chat' || type in HOLDING;
}

/** Changes the table as a command says, and leaves a receipt. */
export function handle(match: MatchState, from: Connection, command: CommandOf<Stepped>, ticket: Ticket): Effect[] {
  if (match.pause && (isVerb(command) || command.type in PLAYING || command.type === 'grab')) refuse('paused');
  const effects = (isVerb(command) ? byHand(match, from, command) : dispatch(match, from, command.type, command)) ?? [];
  // A lock ends with its connection, so a grab that is sent again has to take effect again.
  if (!(command.type in HOLDING)) writeReceipt(match.table.ledger, from, ticket, findEffect(effects, 'look')?.faces);
  return effects;
}

function dispatch<Type extends Handled>(
  match: MatchState,
  from: Connection,
  type: Type,
  command: CommandOf<Type>,
): Effect[] | undefined {
  return HANDLERS[type](match, from, command);
}
