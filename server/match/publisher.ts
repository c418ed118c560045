import type { RowSink } from '../../schema/rows.ts';
import type { Viewer } from '../table/audience.ts';
import { type FullView, fullViewOf, NO_DISPLAY, project, projectObject } from '../table/projection.ts';
import { draftScope } from '../table/scope.ts';
import { hasOverlay, playersAmong, seatOf } from './connections.ts';
import type { MatchState } from './state.ts';

const OBJECTS_AT_ONCE = 200;

/** Keeps the output in step with a match. */
export class Publisher {
  readonly #match: MatchState;
  readonly #overlays = new Map<Viewer, RowSink>();
  #shown: FullView | undefined;

  constructor(match: MatchState) {
    this.#match = match;
  }

  get fullView(): FullView {
    const { table, referee, connections, locks, history, pause } = this.#match;
    const { offers, countdowns } = NO_DISPLAY;
    const display = pause ? { ...referee.display, offers, countdowns } : referee.display;
    const { seats, host, spectators, screens } = connections.roster(table);
    const [undoRequest, undoer] = [history.request, history.takeBacks.seat];
    return fullViewOf(table, display, {
      seats,
      host,
      spectators,
      screens,
      locks: locks.held,
      undoRequest,
      undoer,
      pause,
    });
  }

  /** Sends what the ledger's draft has changed, and whatever else differs from the last time. */
  publish(): void {
    const { table, locks, connections, environment } = this.#match;
    locks.sweep(table, connections.all);
    const { fullView } = this;
    if (fullView.facts.seats !== this.#shown?.facts.seats) this.#showOverlays(fullView);
    project(fullView, { shared: environment.output, overlays: this.#overlays }, this.#shown);
    this.#shown = fullView;
    environment.output.flush();
    const { turn, seats } = fullView.facts;
    const awaited = turn.filter((seat) => seats.some(({ id, isConnected }) => id === seat && !isConnected));
    environment.awaiting?.(playersAmong(table, awaited));
  }

  /** Writes a large draft's objects a few at a time, since making their instances at once would hold up other tables. */
  async writeAhead(): Promise<void> {
    const { table, environment } = this.#match;
    for (const [count, object] of draftScope(table, []).objects.entries()) {
      if (count % OBJECTS_AT_ONCE === 0) await environment.giveWay();
      projectObject({ shared: environment.output, overlays: new Map() }, object, null);
    }
    await environment.giveWay();
  }

  /** It comes before the projection, so that a connection that has lost its seat is sent nothing more of it. */
  #showOverlays(fullView: FullView): void {
    const { table, connections, environment } = this.#match;
    const unwatched = new Set(this.#overlays.keys());
    for (const connection of connections.all) {
      const viewer = seatOf(table, connection)?.id ?? null;
      if (!this.#overlays.has(viewer)) {
        const overlay = environment.output.addOverlay(viewer);
        this.#overlays.set(viewer, overlay);
        project(fullView, { shared: null, overlays: new Map([[viewer, overlay]]) });
      }
      unwatched.delete(viewer);
      connection.viewer = viewer;
      connection.peer.show(hasOverlay(table, connection) ? viewer : undefined);
    }
    for (const viewer of unwatched) {
      environment.output.removeOverlay(viewer);
      this.#overlays.delete(viewer);
    }
  }
}
