import { Layers } from '../../schema/layers.ts';
import { LIMITS } from '../../schema/limits.ts';
import type { RowChange } from '../../schema/replay.ts';
import { runWatched } from '../plugins/watchdog.ts';
import { Referee } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import type { HistoryEntry } from '../store/history.ts';
import type { Viewer } from '../table/audience.ts';
import { Ledger } from '../table/ledger.ts';
import type { Display, FullView } from '../table/projection.ts';
import { fullViewOf, NO_DISPLAY, project } from '../table/projection.ts';
import { SeededRandom } from '../table/random.ts';
import type { Change, SecretArgument, SecretText } from '../table/records.ts';
import { Table } from '../table/table.ts';
import { SLICE_MILLISECONDS } from '../time-slices.ts';
import { StepRecorder } from './step-recorder.ts';

/** Nothing is shuffled in a replay, but a table must have one. */
const NO_CHANCE = new SeededRandom('');

const emptyTable = (): Table => new Table(new Ledger(), NO_CHANCE);

/** Makes a saved entry the ledger's draft. */
function advance({ ledger }: Table, { isSnapshot, diff }: HistoryEntry): void {
  ledger.commit();
  ledger.write(() => (isSnapshot ? ledger.replaceAll(diff) : ledger.apply(diff)));
}

/**
 * Saves hold no display, so it takes the rules. If they have changed, gone or failed, the cards are shown without it.
 * The rules have a table of their own, since stopping them may leave it half changed.
 */
export class Displays {
  #game: Game | undefined;
  readonly #table = emptyTable();

  constructor(game: Game | undefined) {
    this.#game = game;
  }

  /** Goes through the first of these entries, as many as fit in a time slice. */
  async next(entries: readonly HistoryEntry[]): Promise<Display[]> {
    const game = this.#game;
    if (!game) return entries.map(() => NO_DISPLAY);
    const displays: Display[] = [];
    const readSlice = (): void => {
      const end = performance.now() + SLICE_MILLISECONDS;
      for (const entry of entries) {
        advance(this.#table, entry);
        if (this.#table.about.gameVersion !== game.definition.version) throw new Error('The rules have changed.');
        displays.push({ ...NO_DISPLAY, ...new Referee(game, this.#table).reading });
        if (performance.now() >= end) return;
      }
    };
    await runWatched(readSlice, LIMITS.pluginMilliseconds).catch(() => {
      this.#game = undefined;
    });
    return displays;
  }
}

/** One player's view of a game, entry by entry, as they saw it or with every card shown. */
export class Viewpoint {
  readonly #player: string;
  readonly #showsAll: boolean;
  readonly #recorder = new StepRecorder();
  readonly #wasShared = new Map<string, boolean>();
  readonly #layers = new Layers(this.#recorder);
  readonly #table = emptyTable();
  #viewer: Viewer = null;
  #shown: FullView | undefined;

  constructor(player: string, showsAll: boolean) {
    this.#player = player;
    this.#showsAll = showsAll;
  }

  /** The rows that the next entry changes. */
  step({ isSnapshot, diff }: HistoryEntry, display: Display): RowChange[] {
    const table = this.#table;
    const layers = this.#layers;
    advance(table, { isSnapshot, diff: this.#showsAll ? diff.map((change) => this.#layOpen(change)) : diff });
    const viewer = table.seats.find((seat) => seat.player === this.#player)?.id ?? null;
    const fullView = fullViewOf(table, display);
    const overlays = new Map([[viewer, layers.overlay]]);
    project(fullView, { shared: layers.shared, overlays }, this.#shown);
    if (viewer !== this.#viewer) {
      layers.clearOverlay();
      project(fullView, { shared: null, overlays });
    }
    this.#viewer = viewer;
    this.#shown = fullView;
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
