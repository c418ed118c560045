import type { Admission } from '../../schema/api.ts';
import { type Challenge, LOBBY_BEAT_SECONDS, type Member, type OnlineMember } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import { matchMaker } from '../colyseus.ts';
import type { Person } from '../match/ports.ts';
import { type LobbyAuth, type LobbyPage, LobbyRoom, tell } from './lobby-room.ts';
import { Roster } from './roster.ts';
import { newId } from './rows.ts';

export interface LobbyConnectionsOptions {
  rateScale: number;
  memberOf(player: string): Promise<Member | undefined>;
  challengesOf(player: string): Promise<Challenge[]>;
  endedLogins(): Promise<Set<string>>;
  /** Closes these logins' sockets at this process's tables. */
  leaveTables(logins: Set<string>): void;
  /** Renames a player at this process's tables. */
  renameAtTables(person: Person): void;
  report(error: unknown): void;
}

/** What processes tell each other. Only the roster and a new name are sent in full: the rest say what to read from the database. */
type LobbyEvent =
  | { type: 'hello' }
  | { type: 'members'; members: OnlineMember[] }
  | { type: 'member'; player: string; member: OnlineMember | null }
  | { type: 'changed'; players: string[] }
  | { type: 'renamed'; person: Person }
  | { type: 'logins-ended' };

const ROOM = 'lobby';
const TOPIC = 'baize:lobby';
const BEAT_SECONDS = 3;
/** Changes within so many milliseconds are sent as one list. */
const LIST_DELAY = 100;

/** The lobby's sockets: who is online at any process, and what each page here must be told. */
export class LobbyConnections {
  readonly #options: LobbyConnectionsOptions;
  readonly #room: LobbyRoom;
  readonly #process = newId();
  readonly #roster = new Roster();
  readonly #heartbeat = setInterval(() => this.#beat(), BEAT_SECONDS * 1000);
  readonly #stale = new Set<string>();
  #beats = 0;
  #listing: NodeJS.Timeout | undefined;
  /** Reads run one at a time, so that an older answer never overwrites a newer one. */
  #queue: Promise<void> = Promise.resolve();
  #isClosed = false;

  private constructor(options: LobbyConnectionsOptions, room: LobbyRoom) {
    this.#options = options;
    this.#room = room;
    room.host({
      rateScale: options.rateScale,
      report: options.report,
      moved: (page) => this.#moved(page),
      left: (player) => this.#report(player, this.#roster.memberAt(this.#process, player)),
    });
  }

  static async open(options: LobbyConnectionsOptions): Promise<LobbyConnections> {
    matchMaker.defineRoomType(ROOM, LobbyRoom);
    const room = matchMaker.getLocalRoomById((await matchMaker.handleCreateRoom(ROOM, {})).roomId);
    if (!(room instanceof LobbyRoom)) throw new Error('The new room is not in this process.');
    const connections = new LobbyConnections(options, room);
    await matchMaker.presence.subscribe(TOPIC, connections.#receive);
    connections.#publish({ type: 'hello' });
    return connections;
  }

  async admit(auth: LobbyAuth): Promise<Pick<Admission, 'reservation'>> {
    const { listing } = this.#room;
    const { sessionId } = await matchMaker.reserveSeatFor(listing, {}, auth).catch(() => refuse('unavailable'));
    const { name, roomId, processId, publicAddress } = listing;
    return { reservation: { sessionId, room: { name, roomId, processId, publicAddress } } };
  }

  isOnline(player: string): boolean {
    return this.#roster.has(player);
  }

  /** These players' names, pictures or challenges have changed. */
  changed(players: string[]): void {
    if (players.length > 0) this.#publish({ type: 'changed', players });
  }

  /** Takes a player's new name to the lobby and to every table in memory. Any other learns it when they come. */
  renamed(person: Person): void {
    this.#publish({ type: 'renamed', person });
  }

  /** Has every process close the sockets of the logins that have ended. It resolves once this one has. */
  loginsEnded(): Promise<void> {
    this.#publish({ type: 'logins-ended' });
    return this.#queue;
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    this.#publish({ type: 'members', members: [] });
    this.#isClosed = true;
    clearTimeout(this.#listing);
    await this.#queue;
    await Promise.resolve(matchMaker.presence.unsubscribe(TOPIC, this.#receive)).catch(this.#options.report);
  }

  /** This process handles its own events directly, so that it keeps working while Redis is down. */
  #publish(event: LobbyEvent): void {
    if (this.#isClosed) return;
    Promise.resolve(matchMaker.presence.publish(TOPIC, [this.#process, event])).catch(this.#options.report);
    this.#handle(this.#process, event);
  }

  readonly #receive = ([process, event]: [string, LobbyEvent]): void => {
    if (process !== this.#process && !this.#isClosed) this.#handle(process, event);
  };

  #handle(process: string, event: LobbyEvent): void {
    switch (event.type) {
      case 'hello':
        return this.#reportAll();
      case 'members':
        return this.#roster.replace(process, event.members) ? this.#listSoon() : undefined;
      case 'member':
        this.#roster.update(process, event.player, event.member);
        return this.#listSoon();
      case 'changed':
        for (const player of event.players) this.#refresh(player);
        return;
      case 'renamed':
        this.#options.renameAtTables(event.person);
        return this.#refresh(event.person.id);
      case 'logins-ended':
        return this.#dismissEnded();
    }
  }

  #moved(page: LobbyPage): void {
    if (page.isLooking) tell(page, 'online', this.#roster.online);
    this.#refresh(page.player);
  }

  #refresh(player: string): void {
    if (this.#stale.has(player) || this.#room.pagesOf(player).length === 0) return;
    this.#stale.add(player);
    this.#enqueue(async () => {
      this.#stale.delete(player);
      this.#report(player, await this.#options.memberOf(player));
      const challenges = await this.#options.challengesOf(player);
      for (const page of this.#room.pagesOf(player)) tell(page, 'challenges', challenges);
    });
  }

  #report(player: string, known: Member | undefined): void {
    const pages = this.#room.pagesOf(player);
    const member = known && pages.length > 0 ? { ...known, isPlaying: pages.some((page) => page.isPlaying) } : null;
    const before = this.#roster.memberAt(this.#process, player) ?? null;
    if (JSON.stringify(member) !== JSON.stringify(before)) this.#publish({ type: 'member', player, member });
  }

  #reportAll(): void {
    const members = this.#roster.membersAt(this.#process);
    if (members.length > 0) this.#publish({ type: 'members', members });
  }

  #listSoon(): void {
    this.#listing ??= setTimeout(() => {
      this.#listing = undefined;
      const looking = this.#room.pages.filter(({ isLooking }) => isLooking);
      if (looking.length === 0) return;
      const { online } = this.#roster;
      for (const page of looking) tell(page, 'online', online);
    }, LIST_DELAY);
  }

  #dismissEnded(): void {
    this.#enqueue(async () => {
      const logins = await this.#options.endedLogins();
      if (logins.size === 0) return;
      for (const page of this.#room.pages) if (logins.has(page.login)) this.#room.dismiss(page, 'logged-out');
      this.#options.leaveTables(logins);
    });
  }

  #beat(): void {
    this.#beats += 1;
    this.#reportAll();
    if (this.#roster.beat()) this.#listSoon();
    // The command line resets a password without telling anyone.
    this.#dismissEnded();
    if (this.#beats % (LOBBY_BEAT_SECONDS / BEAT_SECONDS) === 0)
      for (const page of this.#room.pages) tell(page, 'beat', null);
  }

  #enqueue(read: () => Promise<void>): void {
    if (!this.#isClosed) this.#queue = this.#queue.then(read).catch(this.#options.report);
  }
}
