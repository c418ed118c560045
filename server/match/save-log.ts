import { Refusal, refuse } from '../../schema/refusal.ts';
import type { Step } from '../referee/step.ts';
import { ONLY } from '../table/records.ts';
import type { Table } from '../table/table.ts';
import { playersAmong } from './connections.ts';
import type { Effect } from './effects.ts';
import { findEffect } from './effects.ts';
import { finishedGame } from './forfeits.ts';
import type { Commit, Environment, Save } from './ports.ts';
import type { MatchState } from './state.ts';

/** A snapshot follows so many entries, or more text than the last one had. Either bounds the work of loading a table. */
const SNAPSHOT_AFTER = { entries: 250, leastLength: 200_000 };

/** Writes a table's steps to its save, each as a diff or as a snapshot. */
export class SaveLog {
  readonly #environment: Environment;
  #seq: number;
  /** How much more may be written before the next snapshot. */
  #room: number;

  constructor({ seq, diffs }: Save, environment: Environment) {
    this.#environment = environment;
    this.#seq = seq;
    // A table that was loaded from more than a snapshot writes one next.
    this.#room = diffs.length > 1 ? -1 : SNAPSHOT_AFTER.leastLength;
  }

  /** It throws a `Refusal` unless the step is durable. */
  async append({ table, referee, isReadOnly }: MatchState, { diff, display, effects }: Step<Effect[]>): Promise<void> {
    const renamed = findEffect(effects, 'rename')?.person;
    if (diff.length === 0 && !renamed) return;
    if (isReadOnly) refuse('paused');
    const seq = this.#seq + 1;
    const isSnapshotDue = seq % SNAPSHOT_AFTER.entries === 1 || this.#room < 0;
    const commit = commitOf(table, { seq, diff, renamed }, !referee.game.definition.isDropIn, isSnapshotDue);
    const turn = playersAmong(table, display.turn);
    if (turn.length > 0) commit.turn = turn;
    const length = await this.#stored(this.#environment.save(commit));
    this.#room = commit.type === 'diff' ? this.#room - length : Math.max(length, SNAPSHOT_AFTER.leastLength);
    this.#seq = seq;
  }

  erase(): Promise<void> {
    return this.#stored(this.#environment.erase());
  }

  #stored<Value>(writing: Promise<Value>): Promise<Value> {
    return writing.catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      this.#environment.report(error);
      return refuse('not-saved', error instanceof Error ? error.message.slice(0, 100) : 'unknown cause');
    });
  }
}

function commitOf(
  table: Table,
  { seq, diff, renamed }: Pick<Commit, 'seq' | 'diff' | 'renamed'>,
  isRefereed: boolean,
  isSnapshotDue: boolean,
): Commit {
  const { ledger, about, play, seats } = table;
  const before = ledger.changed('play').has(ONLY) ? ledger.changed('play').get(ONLY) : play;
  const hasStarted = isRefereed && play.games > (before?.games ?? 0);
  const type = hasStarted ? 'start' : isSnapshotDue ? 'snapshot' : 'diff';
  const commit: Commit = { code: about.code, seq, type, diff: type === 'diff' ? diff : ledger.snapshot() };
  if (haveSeatsChanged(table)) {
    commit.seated = {
      game: about.game,
      players: seats.flatMap(({ player }) => player ?? []),
      names: seats.map(({ name }) => name),
    };
  }
  if (play.phase === 'over' && (hasStarted || before?.phase === 'playing')) commit.finished = finishedGame(table);
  if (renamed) commit.renamed = renamed;
  return commit;
}

/** A seat's chips change with every game, and the list of a player's tables does not show them. */
function haveSeatsChanged({ ledger, about }: Table): boolean {
  if ((ledger.changed('about').get(ONLY) ?? about).game !== about.game) return true;
  for (const [id, before] of ledger.changed('seats')) {
    const seat = ledger.get('seats', id);
    if (seat?.player !== before?.player || seat?.name !== before?.name || seat?.index !== before?.index) return true;
  }
  return false;
}
