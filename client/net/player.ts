import type { GameInfo, NewTable, PlayerInfo, ServerInfo, TableSummary } from '../../schema/api.ts';
import type { Language } from '../../schema/text.ts';
import { type Caller, request } from './http.ts';
import { LiveTable, type Table } from './table.ts';

/** Someone at a server. Methods reject with an Error that has a `reason`. */
export interface Player {
  /** Pass it to `connect` to come back as this player. Keep it as you would a password. */
  readonly token: string;
  readonly name: string;
  /** Makes a table and sits down at it as its host. */
  create(table: NewTable): Promise<Table>;
  /** Goes back to this player's seat at a table, or takes a free one, or watches. A shared `screen` only ever watches. */
  join(code: string, options?: { spectate?: boolean; screen?: boolean }): Promise<Table>;
  /** The games that the server has. */
  games(): Promise<GameInfo[]>;
  /** The tables where this player has a seat, the latest first. */
  tables(): Promise<TableSummary[]>;
}

/** Who comes to a server. */
export interface ConnectOptions {
  /** Without one, a returning player keeps theirs and a new one is given one. */
  name?: string;
  token?: string;
  /** The language of labels, messages and the log. English by default. */
  language?: Language;
}

/** The player as the page knows it: also a `Caller` for the routes that `Player` leaves out. */
export class LivePlayer implements Player, Caller {
  readonly url: string;
  readonly token: string;
  name: string;
  language: Language;

  private constructor(caller: Caller, info: PlayerInfo) {
    this.url = caller.url;
    this.language = caller.language;
    this.token = info.token;
    this.name = info.name;
  }

  /** With `usesCookie`, the server remembers a guest for this browser, and without a token comes back as them. */
  static async connect(
    url: string,
    { name, token, language = 'en' }: ConnectOptions = {},
    usesCookie?: boolean,
  ): Promise<LivePlayer> {
    const caller = { url: url.replace(/^ws/, 'http').replace(/\/*$/, '/'), token, language };
    return new LivePlayer(caller, await request<PlayerInfo>(caller, 'POST', 'players', { name, language, usesCookie }));
  }

  async create(table: NewTable): Promise<LiveTable> {
    const { code } = await request<{ code: string }>(this, 'POST', 'tables', table);
    return this.join(code);
  }

  join(code: string, { spectate = false, screen = false } = {}): Promise<LiveTable> {
    return LiveTable.join(this, code, { spectate, screen });
  }

  async games(): Promise<GameInfo[]> {
    return (await request<ServerInfo>(this, 'GET', 'server')).games;
  }

  tables(): Promise<TableSummary[]> {
    return request(this, 'GET', 'tables');
  }
}

/** Connects to the server at `url`, as a new guest or as the player whose token is given. */
export function connect(url: string, options?: ConnectOptions): Promise<Player> {
  return LivePlayer.connect(url, options);
}
