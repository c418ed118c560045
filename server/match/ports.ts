import type { SignalMessage } from '../../schema/protocol.ts';
import type { Refusal } from '../../schema/refusal.ts';
import type { RowSink } from '../../schema/rows.ts';
import type { SearchRequest, Verdict } from '../bots/knowledge.ts';
import type { Guard } from '../referee/failure.ts';
import type { Game } from '../rules/game.ts';
import type { Viewer } from '../table/audience.ts';
import type { Random } from '../table/random.ts';
import type { Diff } from '../table/records.ts';

/** A player, as the server knows them. */
export interface Person {
  id: string;
  name: string;
}

/** The far end of a connection. */
export interface Peer {
  /** From the next patch on, it is sent this viewer's overlay and no other, or none at all. */
  show(viewer: Viewer | undefined): void;
  signal(message: SignalMessage): void;
  /** Ends the connection for good, and says why. */
  dismiss(cause: Refusal): void;
}

/** Where a table's projection goes: the public rows, and an overlay for each viewer. */
export interface Output extends RowSink {
  addOverlay(viewer: Viewer): RowSink;
  removeOverlay(viewer: Viewer): void;
  /** Sends what has changed since the last time, as one patch. */
  flush(): void;
}

/** How one game ended, for the ranking. */
export interface FinishedGame {
  game: string;
  /** Counts the games played at this table, from 1. */
  number: number;
  challenger: string | null;
  seats: {
    player: string | null;
    name: string;
    isWinner: boolean;
    hasForfeited: boolean;
    score: number | null;
    chips: number | null;
  }[];
}

/** One entry of a table's save, with what must be stored in the same transaction. */
export interface Commit {
  code: string;
  /** Counts from 1, without gaps. */
  seq: number;
  /** A `snapshot` holds every record. So does a `start`, which also begins the history of a refereed game. */
  type: 'diff' | 'snapshot' | 'start';
  diff: Diff;
  /** Who sits at the table now, if that has changed. */
  seated?: { game: string; players: string[]; names: string[] };
  /** The players whom the game now waits for, if any. */
  turn?: string[];
  finished?: FinishedGame;
  renamed?: Person;
}

/** A table's save: a snapshot and the diffs since, and the number of the last. */
export interface Save {
  diffs: Diff[];
  seq: number;
}

/** All that a match needs of the world. */
export interface Environment {
  output: Output;
  /** Resolves to the entry's stored length, once it is durable. */
  save(commit: Commit): Promise<number>;
  erase(): Promise<void>;
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** Returns a function that cancels it. */
  after(milliseconds: number, run: () => void): () => void;
  /** Resolves when other tables have had a turn. */
  giveWay(): Promise<unknown>;
  guard: Guard;
  /** The games that the host may change to. */
  games?: ReadonlyMap<string, { game: Game }>;
  /** Runs a bot's search away from the table, and never rejects. Without it, the game's `normal` bot or chance plays. */
  search?(request: SearchRequest): Promise<Verdict | null>;
  /** A new generator, unrelated to any other. */
  newRandom(): Random;
  /** Tells the server's owner of a fault. */
  report(error: unknown): void;
  /** Called after each change, with the players whose turn it is and who have no connection. */
  awaiting?(players: readonly string[]): void;
  /** Multiplies the time that bots take. */
  botPace: number;
}
