import type { Setup } from './commands.ts';
import type { Language, Translations } from './text.ts';

/** The part of JSON Schema from which the form for a game's options is made. */
export interface OptionSchema {
  type?: string;
  title?: string;
  description?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  default?: unknown;
}

/** A game that the server has loaded. Its English texts are keys of its `translations`. */
export interface GameInfo {
  id: string;
  name: string;
  summary: string;
  genre?: Genre;
  seats: { min: number; max: number; usual: number };
  /** It has no start and no end, and players come and go. */
  isDropIn: boolean;
  /** Kinds to picture it by. */
  cover: { id: string; name: string }[];
  options: Record<string, OptionSchema>;
  /** The value of every option under each preset. The first is the default. */
  presets: Record<string, Record<string, unknown>>;
  /** The first is the default. */
  bots: string[];
  /** Its rules, in Markdown. */
  rulesPage: Partial<Record<Language, string>>;
  translations: Translations;
}

/** `GET api/server` */
export interface ServerInfo {
  games: GameInfo[];
  needsPassword: boolean;
  /** Where friends can open the page. Only a page at a loopback address is told, and only if they can. */
  networkUrl?: string | undefined;
}

/** `POST api/players`, with a bearer token to come back as the same player. */
export interface PlayerInfo {
  token: string;
  name: string;
}

/** What `create` takes. */
export interface NewTable extends Setup {
  game: string;
  /** The server's password, if it has one. */
  password?: string;
}

/** An entry of `GET api/tables`: a table where the player has a seat. */
export interface TableSummary {
  code: string;
  game: string;
  names: string[];
  /** Milliseconds since 1970. */
  playedAt: number;
  isMyTurn: boolean;
}

/** An entry of `GET api/tables/CODE/away`: a seat that a newcomer may claim as theirs. */
export interface AwaySeat {
  id: string;
  name: string;
}

/** `POST api/tables/CODE/join`. `game` is null if the server no longer has it. */
export interface Admission {
  reservation: { sessionId: string; room: { name: string; roomId: string; processId: string; publicAddress?: string } };
  game: GameInfo | null;
}

/** The kinds of game, in the order of the home page. */
export const GENRES = ['tricks', 'shedding', 'matching', 'counting', 'betting', 'solitaire'] as const;
export type Genre = (typeof GENRES)[number];

export const BOT_PACES = ['slow', 'normal', 'fast'] as const;
