import type { RowChange } from '../../schema/replay.ts';
import { replaceRows } from '../match/replace-rows.ts';
import { guard } from '../plugins/guard.ts';
import type { Game } from '../rules/game.ts';
import { type Display, Referee } from '../rules/referee.ts';
import type { HistoryEntry } from '../store/history.ts';
import { project, type Truth } from '../table/project.ts';
import type { Change, SecretArgument, SecretText } from '../table/records.ts';
import { draftScope } from '../table/scope.ts';
import type { Table } from '../table/table.ts';
import { follow } from './follow.ts';
import { StepRecorder } from './step-recorder.ts';
import { SLICE_MILLISECONDS } from './time-slices.ts';

const NO_DISPLAY: Display = { turn: [], hud: [], countdowns: [] };
const NOBODY = { host: null, spectators: [], undoRequest: null, pause: null, locks: new Map(), offers: new Map() };

/**
 * Saves hold no display, so it takes the rules. If they have changed, gone or failed, the cards are shown without it.
 * The rules have a table of their own, since stopping them may leave it half changed.
 */
export class Displays {
  #game: Game | undefined;
  #table: Table | null = null;

  constructor(game: Game | undefined) {
    this.#game = game;
  }

  /** Goes through the first of these entries, as many as fit in a time slice: a guard for each would cost more than the rules. */
  next(entries: readonly HistoryEntry[]): Display[] {
    const game = this.#game;
    if (!game) return entries.map(() => NO_DISPLAY);
    const displays: Display[] = [];
    try {
      guard(() => {
        const end = performance.now() + SLICE_MILLISECONDS;
        for (const entry of entries) {
          this.#table = follow(this.#table, entry);
          if (this.#table.about.gameVersion !== game.definition.version) throw new Error('The rules have changed.');
          displays.push(new Referee(game, this.#table).display());
          if (performance.now() >= end) return;
        }
      });
    } catch {
      this.#game = undefined;
    }
    return displays;
  }
}

/** One player's view of a game, entry by entry, as they saw it or with every card shown. */
export class Viewpoint {
  readonly #player: string;
  readonly #showsAll: boolean;
  readonly #recorder = new StepRecorder();
  readonly #wasShared = new Map<string, boolean>();
  #table: Table | null = null;
  #viewer: string | null = null;

  constructor(player: string, showsAll: boolean) {
    this.#player = player;
    this.#showsAll = showsAll;
  }

  /** The rows that the next entry changes. */
  step({ isSnapshot, diff }: HistoryEntry, display: Display): RowChange[] {
    const shown = this.#showsAll ? diff.map((change) => this.#layOpen(change)) : diff;
    const table = follow(this.#table, { isSnapshot, diff: shown });
    const viewer = table.seats.find((seat) => seat.player === this.#player)?.id ?? null;
    const seats = table.seats.map(({ id, name, bot, isOut, place }) => {
      return { id, name, isBot: bot !== null, isConnected: true, isOut, place };
    });
    const truth: Truth = { ...display, ...NOBODY, table, seats };
    if (table === this.#table && viewer === this.#viewer)
      project(truth, viewer, this.#recorder, draftScope(truth, null, []));
    else replaceRows(this.#recorder, (rows) => project(truth, viewer, rows));
    this.#table = table;
    this.#viewer = viewer;
    return this.#recorder.takeStep().map((change) => this.#asDrawn(change));
  }

  /** The same record with no secrets, so that the one projection serves for it too. */
  #layOpen(change: Change): Change {
    const [name, id, record] = change;
    if (name === 'cards' && record) return [name, id, { ...record, isOpened: true }];
    if (name === 'log' && record) return [name, id, { ...record, text: told(record.text) }];
    if (name !== 'areas' || !record) return change;
    this.#wasShared.set(id, record.isShared);
    return [name, id, { ...record, isShared: true, isHidden: false }];
  }

  /** A hand that was laid open is still drawn as a hand. */
  #asDrawn(change: RowChange): RowChange {
    const [collection, id, row] = change;
    const isArea = collection === 'areas' && typeof row === 'object' && row !== null && 'isShared' in row;
    return isArea ? [collection, id, { ...row, isShared: this.#wasShared.get(id) ?? row.isShared }] : change;
  }
}

function told(text: SecretText): SecretText {
  if (typeof text === 'string') return text;
  const [template, ...parts] = text;
  const tell = (part: SecretArgument): SecretArgument =>
    typeof part !== 'object' ? part : 'card' in part ? { card: part.card } : { text: told(part.text) };
  return [template, ...parts.map(tell)];
}
