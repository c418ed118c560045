import { z } from 'zod';
import type { GameInfo } from './api.ts';
import { setup } from './commands.ts';
import type { Outcome } from './protocol.ts';
import type { RowChange } from './replay.ts';

/** What the page of `baize dev` can ask for: `POST api/dev`. */
export const devAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('send'), seat: z.string(), command: z.unknown() }),
  z.object({ type: z.literal('bot'), seat: z.string() }),
  z.object({ type: z.literal('go'), step: z.int().min(0) }),
  z.object({ type: z.literal('restart'), setup }),
]);

export type DevAction = z.infer<typeof devAction>;

/** `GET api/dev`, which with `?after=REVISION` waits for another. */
export interface DevView {
  revision: number;
  /** Null until the rules have loaded once. */
  game: GameInfo | null;
  /** What each seat is sent. There are none until a game has been set up. */
  seats: { id: string; rows: RowChange[] }[];
  /** The game's state, as JSON text. */
  state: string;
  /** The seats' secrets and the questions and steps that are waiting, a line for each. */
  beyondState: string[];
  step: number;
  steps: number;
  /** The position, as the source of a test. Null once the game is over, or while the rules are at fault. */
  test: string | null;
  /** What the rules did wrong, with its file and line. */
  fault: string | null;
  /** Why the last reload could not keep the position. */
  lost: string | null;
}

export interface DevAnswer {
  outcome: Outcome;
  view: DevView;
}
