import type { Rate } from './limits.ts';

/** Sizes. `docs/accounts.md` lists each with its meaning. */
export const ACCOUNT_LIMITS = {
  shortestId: 2,
  longestId: 32,
  shortestPassword: 8,
  longestPassword: 128,
  logins: 20,
  lobbyConnections: 16,
  listedOnline: 200,
  challengesSent: 5,
  challengeSeconds: 60,
  signInSeconds: 600,
  linkSeconds: 300,
  answerSeconds: 600,
  revokedDays: 90,
  portraitBytes: 2_000_000,
  pageSize: 20,
} as const;

/** Rates that all processes share. The server multiplies each by `BAIZE_RATE_SCALE`. */
export const ACCOUNT_RATES = {
  guessesAtIdFromAddress: { burst: 5, perSecond: 1 / 30 },
  // It fills faster than one address can empty it, so that one stranger cannot lock a player out.
  guessesAtId: { burst: 30, perSecond: 1 / 10 },
  guessesFromAddress: { burst: 50, perSecond: 1 / 5 },
  signUps: { burst: 40, perSecond: 1 / 60 },
  logIns: { burst: 60, perSecond: 1 / 5 },
  accountChanges: { burst: 20, perSecond: 1 / 5 },
  challenges: { burst: 10, perSecond: 1 / 6 },
} as const satisfies Record<string, Rate>;

export const PICTURES = ['fox', 'owl', 'cat', 'frog'] as const;

/** One of the built-in pictures. */
export type BuiltInPicture = (typeof PICTURES)[number];

/** What any signed-in player may know of another. */
export interface Member {
  /** Opaque, and not the id with which they log in. */
  player: string;
  name: string;
  /** A built-in picture, or the id of one at `api/portraits/ID`. */
  picture: string;
}

/** What only a player may know of their own account. */
export interface Account extends Member {
  /** Null for an account from the sign-in provider, which has no password either. */
  id: string | null;
  /** The picture that came from the provider, whether or not it is the chosen one. */
  portrait: string | null;
}

/** `GET api/account` */
export interface AccountInfo {
  /** Null for a guest. */
  account: Account | null;
  isSignUpOpen: boolean;
  provider: { name: string; preset: string | null } | null;
}

/** The answer to a sign-up, a log-in or a sign-in. The token is the caller's own, unless they are now another player. */
export interface Login {
  token: string;
  account: Account;
}

/** `PUT api/players/link`: the player who made the link, who may be a guest. */
export interface LinkedLogin {
  token: string;
  account: Account | null;
}

export interface OnlineMember extends Member {
  isPlaying: boolean;
}

/** Who is here, the free ones first. `count` includes any beyond the limit of the list. */
export interface Online {
  members: OnlineMember[];
  count: number;
}

export interface Challenge {
  id: string;
  from: Member;
  to: Member;
  game: string;
  state: 'open' | 'starting' | 'accepted' | 'declined';
  /** Its table, once it is accepted. */
  code: string | null;
  millisecondsLeft: number;
}

/** What a page tells the lobby's room, on joining and whenever it changes. */
export interface Whereabouts {
  isPlaying: boolean;
  /** Only a page that shows who is online is sent that list. */
  isLooking: boolean;
}

/** What the lobby's room sends, by type. */
export interface LobbyMessages {
  online: Online;
  challenges: Challenge[];
  /** Shows a page that the connection is alive. */
  beat: null;
  /** The last message to a connection that should not come back. */
  farewell: 'logged-out' | 'replaced';
}

/** Seconds between two `beat` messages. */
export const LOBBY_BEAT_SECONDS = 15;

export interface Standing extends Member {
  /** Equal wins and losses share a rank. */
  rank: number;
  wins: number;
  losses: number;
  chips: number | null;
}

/** `GET api/ranking?game=ID&bots=true&page=1` */
export interface Ranking {
  standings: Standing[];
  mine: Standing | null;
  pages: number;
}

export interface PastSeat {
  /** Null for a player who has since deleted their account. */
  name: string | null;
  /** Null for a guest or a bot. */
  picture: string | null;
  isMe: boolean;
  isBot: boolean;
  isChallenger: boolean;
  isWinner: boolean;
  /** They gave the game up, which is a loss even if nobody won. */
  hasForfeited: boolean;
  score: number | null;
  chips: number | null;
}

export interface PastGame {
  id: string;
  game: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  isAgainstBots: boolean;
  seats: PastSeat[];
}

/** `GET api/account/history?page=1`, the latest first. */
export interface History {
  games: PastGame[];
  pages: number;
}
