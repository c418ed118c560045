import { z } from 'zod';
import type { AwaySeat } from '../../schema/api.ts';
import { anyCommand, type Setup } from '../../schema/commands.ts';
import { parseOrRefuse } from '../../schema/fields.ts';
import { LIMITS } from '../../schema/limits.ts';
import type { Outcome, SignalMessage } from '../../schema/protocol.ts';
import type { Refused } from '../../schema/refusal.ts';
import { Refusal, refusal, refuse, refused } from '../../schema/refusal.ts';
import type { RowSink } from '../../schema/rows.ts';
import type { PluginFailure } from '../referee/failure.ts';
import { newTable } from '../referee/seating.ts';
import type { Game } from '../rules/game.ts';
import type { Viewer } from '../table/audience.ts';
import { addContents, type TableContents } from '../table/contents.ts';
import { projectFor } from '../table/projection.ts';
import { contentsOf } from '../table/template.ts';
import type { Actor } from '../table/verbs/actor.ts';
import { mainAreaOf } from '../table/verbs/actor.ts';
import type { Advice } from './advisor.ts';
import { actorFor, undoable } from './by-hand.ts';
import { CommandPath } from './command-path.ts';
import { handle, isQuiet } from './commands.ts';
import type { Arrival, Connection } from './connections.ts';
import { seatOf, seatOfPlayer } from './connections.ts';
import type { Edit } from './effects.ts';
import { concede } from './forfeits.ts';
import { requireNoOpponent, requireSettledHost } from './hosting.ts';
import { isNextGame, setUpNextGame } from './next-game.ts';
import type { Environment, Peer, Person, Save } from './ports.ts';
import type { Ticket } from './receipts.ts';
import { earlierReply } from './receipts.ts';
import { reviveTable } from './revive.ts';
import { awaySeats, handOver } from './seat-claims.ts';
import { endIfAbandoned, renameSeat, requireWelcome, takeSeat } from './seats.ts';
import { relay } from './signals.ts';
import type { MatchState } from './state.ts';
import { afterLeaving } from './undoing.ts';

/** How a table begins. */
export interface Opening {
  code: string;
  setup: Setup;
  /** The first is the host. */
  players: Person[];
  /** The first player challenged the others, so the game starts at once. */
  isChallenge?: boolean;
  /** The language in which its bots are named. */
  language?: string;
  /** A template, in place of the game's own deck. */
  contents?: TableContents;
}

const COMMAND = z.compile(anyCommand);

function orThrow<Value extends { ok: true }>(outcome: Value | Refused): Value {
  if (outcome.ok) return outcome;
  throw new Refusal(outcome.reason, outcome.text);
}

/** A live table: the way in for everything that can happen to it. Each method waits its turn on the command path. */
export class Match {
  readonly #path: CommandPath;
  readonly #state: MatchState;
  #arrivals = 0;

  private constructor(path: CommandPath) {
    this.#path = path;
    this.#state = path.match;
  }

  /** Makes and saves a new table, or throws a `Refusal`. */
  static async create(game: Game, opening: Opening, environment: Environment): Promise<Match> {
    const { code, setup, players, isChallenge, language, contents } = opening;
    const { name, isDropIn } = game.definition;
    const table = newTable(game, code, setup, environment.newRandom());
    const main = mainAreaOf(table);
    if (contents && !(isDropIn && main)) refuse('bad-setup', { text: ['setup.noTemplate', { text: name }] });
    const match = new Match(new CommandPath(table, game, { diffs: [], seq: 0 }, environment));
    await match.#applyOrThrow(() => {
      if (language) table.updateAbout({ language });
      if (isChallenge) table.updateAbout({ challenger: players[0]?.id });
      for (const player of players) takeSeat(match.#state, player);
      if (isDropIn || isChallenge) match.#state.referee.start(contents && main && (() => addContents(main, contents)));
    });
    return match;
  }

  /** Opens a saved table. If its game is missing or cannot read it, it opens paused and is never written. */
  static async revive(save: Save, games: (id: string) => Game | undefined, environment: Environment): Promise<Match> {
    const { table, game, pause } = await reviveTable(save, games, environment);
    const match = new Match(new CommandPath(table, game, save, environment));
    match.#state.pause = pause;
    match.#state.isReadOnly = pause !== null;
    if (table.ledger.isChanged) await match.#applyOrThrow(() => [], true);
    return match;
  }

  get gameId(): string {
    return this.#state.table.about.game;
  }

  /** Gives a person their seat back, or a new one, or lets them watch. It throws a `Refusal` if they may not come. */
  async admit(arrival: Arrival): Promise<void> {
    const state = this.#state;
    const admitted = await this.#path.inTurn((): Outcome | Promise<Outcome> => {
      if (arrival.isWatching) requireWelcome(state, arrival);
      if (arrival.isWatching || seatOfPlayer(state.table, arrival.person.id)) return { ok: true };
      return this.#path.apply(() => void takeSeat(state, arrival.person));
    });
    orThrow(admitted);
  }

  /** Shows the table to someone who was admitted, and from then on every change. It throws a `Refusal` if it cannot. */
  async connect(arrival: Arrival, peer: Peer): Promise<Connection> {
    const state = this.#state;
    const { connections } = state;
    const { person, isScreen, sender } = arrival;
    // A latecomer's page comes back as a spectator's, and must still be given the seat that it waits for.
    const isWaiting = !isScreen && state.table.about.latecomers?.some(({ player }) => player === person.id);
    const isWatching = arrival.isWatching && !isWaiting;
    const connection: Connection = {
      id: `w${++this.#arrivals}`,
      person,
      sender,
      peer,
      isWatching,
      isScreen,
      viewer: null,
    };
    const outcome = await this.#path.inTurn(() => {
      const seat = seatOf(state.table, connection);
      if (!seat) requireWelcome(state, arrival);
      const replaced = refusal('replaced');
      connections.dismiss(
        connections.of(person.id).filter((other) => other.sender === sender),
        replaced,
      );
      if (seat)
        connections.dismiss(connections.at(state.table, seat.id).slice(0, 1 - LIMITS.connectionsPerSeat), replaced);
      connections.add(connection);
      return this.#path.apply(() => {
        if (!seat || state.isReadOnly) return;
        renameSeat(state.table, seat, person.name);
        if (seat.bot !== null) state.table.updateSeat(seat.id, { bot: null });
      });
    });
    // Once it is in, it is shown the table even if the rules or the save have just failed.
    if (!connections.all.has(connection)) orThrow(outcome);
    return connection;
  }

  /** The connection's locks end, and its seat stays. */
  async disconnect(connection: Connection): Promise<void> {
    const state = this.#state;
    await this.#path.inTurn(() => {
      if (connection.viewer === state.table.about.host) state.connections.hostSeenAt = state.environment.now();
      state.connections.delete(connection);
      return this.#path.apply(() => {
        endIfAbandoned(state);
        return afterLeaving(state, connection.viewer);
      });
    });
  }

  /** Resolves, never rejects, once the command is saved and patched or has been refused. */
  async send(from: Connection, input: unknown, ticket: Ticket): Promise<Outcome> {
    const state = this.#state;
    const outcome = await this.#path.inTurn<Outcome | { hint: Promise<Advice | null> }>(() => {
      if (!state.connections.all.has(from)) refuse('disconnected');
      const repeated = earlierReply(state.table.ledger, from, ticket);
      if (repeated) return repeated;
      const command = parseOrRefuse(COMMAND, input);
      if (command.type === 'hint') return this.#hint(from);
      if (command.type === 'resume') return this.#resume(from);
      if (command.type === 'deleteTable') return this.#delete(from);
      if (command.type === 'setUp' && isNextGame(state, command))
        return setUpNextGame(this.#path, from, command, ticket);
      return this.#path.apply(() => handle(state, from, command, ticket), isQuiet(command));
    });
    if (!('hint' in outcome)) return outcome;
    // The table's other commands do not wait for a search.
    const advice = await outcome.hint;
    if (!advice) return refused(refusal('not-now'));
    const { offer, cards, amount } = advice;
    return { ok: true, offer, cards, ...(amount !== undefined && { amount }) };
  }

  signal(from: Connection, message: SignalMessage): void {
    relay(this.#state, from, message);
  }

  /** Pauses the table for what its game's code has done on its own. */
  fail(failure: PluginFailure): void {
    this.#path.fail(failure);
  }

  /** Tells `sink` all that a viewer may see. */
  async show(viewer: Viewer, sink: RowSink): Promise<void> {
    await this.#path.inTurn(() => projectFor(viewer, this.#path.publisher.fullView, sink));
  }

  /** The seats that a newcomer might claim. */
  async awaySeats(player: string): Promise<AwaySeat[]> {
    return orThrow(await this.#path.inTurn(() => ({ ok: true as const, seats: awaySeats(this.#state, player) }))).seats;
  }

  /** Passes a guest's seat to the player whom they have logged in as, or throws a `Refusal`. */
  handOver(guest: string, recipient: Person): Promise<void> {
    return this.#applyOrThrow(() => handOver(this.#state, guest, recipient));
  }

  /** Follows a change of name that was made elsewhere, and is already stored. */
  async rename(person: Person): Promise<void> {
    const { table, connections, isReadOnly } = this.#state;
    await this.#path.inTurn(() => {
      const seat = seatOfPlayer(table, person.id);
      const present = connections.of(person.id);
      if (isReadOnly || (!seat && present.length === 0)) return;
      for (const connection of present) connections.update(connection, { person });
      return this.#path.apply(() => void (seat && renameSeat(table, seat, person.name)));
    });
  }

  /** Puts an imported deck on the table for a seated player, or throws a `Refusal`. */
  async addContents(player: string, contents: TableContents): Promise<void> {
    await this.#applyOrThrow(() => {
      if (this.#state.pause) refuse('paused');
      const actor = this.#actorOf(player);
      const isHostsAlone = contents.areas?.length || contents.felt || contents.chipsEach;
      if (isHostsAlone && !actor.circumstances.isHost) refuse('not-host');
      addContents(actor.mainArea('addDeck'), contents);
      if (contents.felt && contents.decks.length === 0) return [];
      actor.log('log.added-deck', { text: ['card.several', contents.decks.flatMap((deck) => deck.cards).length] });
      return [undoable(actor, true)];
    });
  }

  /** The table's set-up for a seated player, or throws a `Refusal`. */
  async template(player: string): Promise<TableContents> {
    const read = (): { ok: true; contents: TableContents } => {
      const actor = this.#actorOf(player);
      return { ok: true, contents: contentsOf(actor.mainArea('addDeck'), actor.seat.id) };
    };
    return orThrow(await this.#path.inTurn(read)).contents;
  }

  /** Finishes what is under way, saves where the timers stand, and takes nothing more. */
  async close(): Promise<void> {
    await this.#path.inTurn(() => this.#path.apply(() => []).finally(() => this.#path.close()));
  }

  async #applyOrThrow(change: Edit, isQuiet = false): Promise<void> {
    orThrow(await this.#path.inTurn(() => this.#path.apply(change, isQuiet)));
  }

  #actorOf(player: string): Actor {
    return actorFor(this.#state, seatOfPlayer(this.#state.table, player) ?? refuse('spectator'));
  }

  #hint(from: Connection): { hint: Promise<Advice | null> } {
    const seat = this.#state.seatOf(from);
    if (!this.#state.table.about.settings.allowsHints) refuse('no-hints');
    if (this.#state.pause) refuse('paused');
    return { hint: this.#path.scheduler.hint(seat.id) };
  }

  #resume(from: Connection): Promise<Outcome> {
    const state = this.#state;
    state.hostOf(from);
    if (state.isReadOnly) refuse('paused');
    if (!state.pause) refuse('not-now');
    state.pause = null;
    return this.#path.apply(() => []);
  }

  async #delete(from: Connection): Promise<Outcome> {
    const state = this.#state;
    const host = state.hostOf(from);
    requireSettledHost(state, host);
    requireNoOpponent(state, host, state.table.seats);
    const isUnderWay = state.referee.isPlaying && !state.pause && !state.game.definition.isDropIn;
    if (isUnderWay) await this.#path.apply(() => void concede(state.table, host));
    await this.#path.saveLog.erase();
    this.#path.close();
    // After the reply.
    state.environment.after(0, () => state.connections.dismiss([...state.connections.all], refusal('deleted')));
    return { ok: true };
  }
}
