import type { Admission } from '../../schema/api.ts';
import { type Challenge, LOBBY_BEAT_SECONDS, type Member, type OnlineMember } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import { matchMaker } from '../colyseus.ts';
import { LobbyRoom, type Pass, tell, type Visitor } from './lobby-room.ts';
import { Roster } from './roster.ts';
import { newId } from './rows.ts';

export interface PresenceOptions {
  rateScale: number;
  memberOf(player: string): Promise<Member | undefined>;
  challengesOf(player: string): Promise<Challenge[]>;
  endedLogins(): Promise<Set<string>>;
  /** Closes these logins' sockets at this process's tables. */
  leaveTables(logins: Set<string>): void;
  report(error: unknown): void;
}

/** What processes tell each other. Only the roster travels whole: the rest says what to read from the database. */
type News =
  | { type: 'hello' }
  | { type: 'members'; members: OnlineMember[] }
  | { type: 'member'; player: string; member: OnlineMember | null }
  | { type: 'changed'; players: string[] }
  | { type: 'logins-ended' };

const ROOM = 'lobby';
const TOPIC = 'baize:lobby';
const BEAT_SECONDS = 3;
/** A crowd that arrives together is sent one list, not one for each of them. */
const LIST_DELAY = 100;

/** The live part of the lobby: who is online at any process, and what each page here must be told. */
export class Presence {
  readonly #options: PresenceOptions;
  readonly #room: LobbyRoom;
  readonly #process = newId();
  readonly #roster = new Roster();
  readonly #beating = setInterval(() => this.#beat(), BEAT_SECONDS * 1000);
  readonly #stale = new Set<string>();
  #beats = 0;
  #listing: NodeJS.Timeout | undefined;
  /** Reads take turns, so that an older answer never overwrites a newer one. */
  #reading: Promise<void> = Promise.resolve();
  #isClosed = false;

  private constructor(options: PresenceOptions, room: LobbyRoom) {
    this.#options = options;
    this.#room = room;
    room.host({
      rateScale: options.rateScale,
      report: options.report,
      moved: (visitor) => this.#moved(visitor),
      left: (player) => this.#report(player, this.#roster.memberAt(this.#process, player)),
    });
  }

  static async open(options: PresenceOptions): Promise<Presence> {
    matchMaker.defineRoomType(ROOM, LobbyRoom);
    const room = matchMaker.getLocalRoomById((await matchMaker.handleCreateRoom(ROOM, {})).roomId);
    if (!(room instanceof LobbyRoom)) throw new Error('The new room is not in this process.');
    const presence = new Presence(options, room);
    await matchMaker.presence.subscribe(TOPIC, presence.#receive);
    presence.#publish({ type: 'hello' });
    return presence;
  }

  async admit(pass: Pass): Promise<Pick<Admission, 'reservation'>> {
    const { listing } = this.#room;
    const { sessionId } = await matchMaker.reserveSeatFor(listing, {}, pass).catch(() => refuse('unavailable'));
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

  /** Has every process close the sockets of the logins that have ended. It resolves once this one has. */
  loginsEnded(): Promise<void> {
    this.#publish({ type: 'logins-ended' });
    return this.#reading;
  }

  async close(): Promise<void> {
    clearInterval(this.#beating);
    this.#publish({ type: 'members', members: [] });
    this.#isClosed = true;
    clearTimeout(this.#listing);
    await this.#reading;
    await Promise.resolve(matchMaker.presence.unsubscribe(TOPIC, this.#receive)).catch(this.#options.report);
  }

  /** This process hears its own news at once, and not by way of Redis, so that it goes on working without. */
  #publish(news: News): void {
    if (this.#isClosed) return;
    Promise.resolve(matchMaker.presence.publish(TOPIC, [this.#process, news])).catch(this.#options.report);
    this.#hear(this.#process, news);
  }

  readonly #receive = ([process, news]: [string, News]): void => {
    if (process !== this.#process && !this.#isClosed) this.#hear(process, news);
  };

  #hear(process: string, news: News): void {
    switch (news.type) {
      case 'hello':
        return this.#reportAll();
      case 'members':
        return this.#roster.replace(process, news.members) ? this.#listSoon() : undefined;
      case 'member':
        this.#roster.update(process, news.player, news.member);
        return this.#listSoon();
      case 'changed':
        for (const player of news.players) this.#refresh(player);
        return;
      case 'logins-ended':
        return this.#dismissEnded();
    }
  }

  #moved(visitor: Visitor): void {
    if (visitor.isLooking) tell(visitor, 'online', this.#roster.online);
    this.#refresh(visitor.player);
  }

  #refresh(player: string): void {
    if (this.#stale.has(player) || this.#room.pagesOf(player).length === 0) return;
    this.#stale.add(player);
    this.#inTurn(async () => {
      this.#stale.delete(player);
      this.#report(player, await this.#options.memberOf(player));
      const challenges = await this.#options.challengesOf(player);
      for (const visitor of this.#room.pagesOf(player)) tell(visitor, 'challenges', challenges);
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
      const looking = this.#room.visitors.filter(({ isLooking }) => isLooking);
      if (looking.length === 0) return;
      const { online } = this.#roster;
      for (const visitor of looking) tell(visitor, 'online', online);
    }, LIST_DELAY);
  }

  #dismissEnded(): void {
    this.#inTurn(async () => {
      const logins = await this.#options.endedLogins();
      if (logins.size === 0) return;
      for (const visitor of this.#room.visitors)
        if (logins.has(visitor.login)) this.#room.dismiss(visitor, 'logged-out');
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
      for (const visitor of this.#room.visitors) tell(visitor, 'beat', null);
  }

  #inTurn(read: () => Promise<void>): void {
    if (!this.#isClosed) this.#reading = this.#reading.then(read).catch(this.#options.report);
  }
}
