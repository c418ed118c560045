import type { Settings, Setup, Verb } from './commands.ts';
import type { Point, RowStyle, Size } from './geometry.ts';
import type { CardKind, Picture } from './kinds.ts';
import type { Notices, OwnNotices } from './notices.ts';
import type { Piece } from './things.ts';

/** A taken seat. */
export interface SeatView {
  id: string;
  name: string;
  /** True also while a bot stands in for the seat's player. */
  isBot: boolean;
  isConnected: boolean;
  /** Out of the game that is being played. */
  isOut: boolean;
  /** Where round the table it is, clockwise from 0 to 7. */
  place: number;
  /** Partners have the same number. */
  team: number | null;
  /** How many games it has won at this table, if any. */
  wins?: number;
}

/** How an area arranges its cards. In `fan` and `row`, a card's `position.x` only gives its order. */
export type Layout = 'free' | 'pile' | 'fan' | 'row' | 'grid';

/**
 * How a `fan` or a `row` is drawn, if not across its own place. A `column` runs downwards. Every seat's `trick` lies in the
 * middle, towards that seat. A `tray` is a panel over the table. `rows` sets out the rows that are made in play.
 */
export type AreaStyle = 'column' | 'trick' | 'won' | 'tray' | 'rows';

/** An area that the viewer knows of. */
export interface AreaView {
  id: string;
  owner: string | null;
  isShared: boolean;
  isHidden: boolean;
  /** Who sees its faces, where that is neither everyone nor its owner alone. */
  seenBy: 'others' | 'team' | null;
  size: Size;
  name: string;
  layout: Layout;
  /** What may be done here by hand: everything, or the verbs listed. */
  free: true | Verb[];
  /** Its owner's screen shows it sorted, whatever its order. */
  sortBy: 'suit' | 'rank' | null;
  /** Added by a player, who may change or remove it. */
  isAdded: boolean;
  /** The seat that may take one card from it blind. */
  heldOutTo: string | null;
  style?: AreaStyle;
  /** It is not drawn while it is empty, unless an offer names it. */
  hidesEmpty?: boolean;
  /** Only this many of its last cards are spread out, and the rest lie squared under them. */
  spread?: number;
}

/** What cards, piles and things have in common. */
export interface PlacedView {
  id: string;
  area: string;
  position: Point;
  z: number;
  /** The seat that holds it. */
  lockedBy: string | null;
}

/** A label and a number on a card, which everyone sees. */
export interface Mark {
  label: string;
  value: number;
}

/** A card outside any pile. */
export interface CardView extends PlacedView {
  isOpened: boolean;
  /** Null when the viewer may not see the face. With `isOpened` false, the card is known to the viewer all the same. */
  kind: string | null;
  /** Degrees clockwise. */
  rotation: number;
  /** Public writing on its back. */
  label: string | null;
  /** A key of the view's `backs`, or null for the standard back. */
  back: string | null;
  marks: Mark[];
  /** The row that it lies in. */
  row: string | null;
  /** It is all that is left of a closed pile, and has been neither moved nor turned since. */
  isLastOfPile: boolean;
}

/** Cards that lie open in order and move as one. Its `position` is its first card's. */
export interface RowView extends PlacedView {
  style: RowStyle;
  /** Ids of the view's `cards`, from the first and lowest to the last and highest. */
  cards: string[];
}

/** A pile, of which only the count and the top card travel. */
export interface PileView extends PlacedView {
  count: number;
  top: { isOpened: boolean; kind: string | null } | null;
  /** The top card's back. */
  back: string | null;
  /** Its deck's name, where a table has several decks to tell apart. */
  name: string | null;
  /** Grows by one with each shuffle or cut. */
  shuffles: number;
}

/** A counter, die, stack of chips, marker, note or score pad. */
export interface ThingView extends PlacedView {
  piece: Piece;
}

/** How a player makes a move. */
export type Gesture = 'drag' | 'tap' | 'press' | 'pick';

/** How much a button stands out. */
export type ButtonStyle = 'primary' | 'quiet' | 'buzzer';

/** A move that the viewer may make now. Offers with the same gesture, card and target are a prompt. */
export interface OfferView {
  id: string;
  gesture: Gesture;
  label: string;
  card?: string;
  /** For a drag of several cards: all of them, with `card` first. */
  cards?: string[];
  /** The id of an area, a card, a row or a seat. The cards of a `pick` may be dragged there. */
  target?: string;
  /** For a `pick`: choose from `min` to `max` of these cards. */
  pick?: { cards: string[]; min: number; max: number };
  /** For a `pick` that allows only some sets: all of them, unless they are too many to list. */
  sets?: string[][];
  /** For a `press` that takes a number: `max`, or `min` and any number of steps below that. */
  amount?: { min: number; max: number; step: number };
  /** Amounts with names of their own, from the least. */
  stops?: { label: string; value: number }[];
  /** The title of the prompt that it belongs to. Buttons with the same title are one prompt. */
  prompt?: string;
  /** The seat that it stands for in a prompt. */
  seat?: string;
  /** For a button whose label has parts: what stays the same when they change. */
  key?: string;
  style?: ButtonStyle;
}

/**
 * How much a line of the HUD stands out. `good` and `bad` are banners in green and red. `buzzer` holds the place of a
 * buzzer that is not live.
 */
export type HudStyle = 'banner' | 'good' | 'bad' | 'big' | 'alert' | 'buzzer';

/** A line of the game's display: on a seat's plate if it has a `seat`, else for the whole table. */
export interface HudView {
  label: string;
  value?: string;
  seat?: string;
  style?: HudStyle;
  /** Makes it a lane of a track, on which `value` is the way to this number. */
  outOf?: number;
}

/** A timer that the players can see. */
export interface CountdownView {
  label: string;
  seat?: string;
  /** Its whole length in milliseconds. */
  duration: number;
  /** When it ends, by this client's `Date.now()`. */
  endsAt: number;
}

/** A line of the log, as this viewer may read it. */
export interface LogView {
  id: number;
  message: string;
  type: 'move' | 'chat' | 'look';
  /** The kinds of the cards that it names, null for each that is unseen. */
  cards: (string | null)[];
  /** Who acted. */
  seat?: string;
  /** Who was shown the cards. */
  to?: string;
  /** Its cards were shown to those who can read them. */
  isShown?: true;
}

/** How a game ended. `scores` and `chips` (won or lost in this game) are by seat id. */
export interface Result {
  winners: string[];
  scores?: Record<string, number>;
  chips?: Record<string, number>;
}

/** Before the first game, during one, or after one. A table with no start and no end is always `playing`. */
export type Phase = 'waiting' | 'playing' | 'over';

/** Everything that one viewer may know of a table, as plain JSON. Parts that did not change keep their identity. */
export interface TableView extends Notices, OwnNotices {
  code: string;
  game: string;
  /** My seat; null for a spectator. */
  me: string | null;
  seats: SeatView[];
  areas: AreaView[];
  cards: CardView[];
  piles: PileView[];
  rows: RowView[];
  things: ThingView[];
  /** Mine only. */
  offers: OfferView[];
  result: Result | null;
  phase: Phase;
  /** The seats that the game waits for. */
  turn: string[];
  hud: HudView[];
  countdowns: CountdownView[];
  log: LogView[];
  /** The seat that hosts: the table's own host or, while they are away, someone present. */
  host: string | null;
  /** `claims` is a seat that a spectator says is theirs, until the host has answered. */
  spectators: { id: string; name: string; claims?: string }[];
  /** The shared screens, which show only what everyone may see. */
  screens: { id: string; name: string }[];
  /** In the waiting room, the seats in the order of play, taken or not. Otherwise there are none. */
  chairs: { seat: string | null; team: number | null }[];
  settings: Settings;
  setup: Required<Omit<Setup, 'preset'>> & Pick<Setup, 'preset'>;
  /** Why nothing can be played. Only the host gets the `detail`: the error, with its file and line. */
  pause: { message: string; detail: string | null } | null;
  /** A request to take back `moves` moves, the seats that have yet to agree, and the log's words for the first `move`. */
  undoRequest: { seat: string; moves: number; move: string; waitingFor: string[] } | null;
  /** Every kind at the table that is not a standard one, whether or not a card of it is showing. */
  kinds: Record<string, CardKind>;
  backs: Record<string, Picture>;
}

/** The answer to a command. A `peek` or `search` brings `faces`, top first; a `hint`, an `offer` with its `cards` or `amount`. */
export type Reply =
  | { ok: true; faces?: string[]; offer?: string; cards?: string[]; amount?: number }
  | { ok: false; reason: string; message: string };
