import type { Text } from './text.ts';

/** Rows of cells, from the top. A cell is the ids of the areas that lie side by side in it, and none for a gap. */
export type Arrangement = string[][][];

/** What is being asked, and of which seats. */
export interface Asking<Words = string> {
  title: Words;
  seats: string[];
}

/** A row of a score sheet or a summary. It has a value for each side, one for the whole row, or none. */
export interface ScoreLine<Words = string> {
  label: Words;
  values: (Words | number | null)[];
  /** The kinds of cards to picture beside it. */
  cards?: string[];
}

/** The scores of this game, deal by deal. */
export interface ScoreSheet<Words = string> {
  /** The seats of each column: a team, or one seat. */
  sides: string[][];
  /** The latest hundred. Their numbers count from 1. */
  deals: { number: number; label: Words; points: number[] }[];
  totals: number[];
  /** How the last deal came to its points. */
  summary: ScoreLine<Words>[];
  /** The last deal's summary does not open by itself. */
  isQuiet?: boolean;
}

/** A trick that has been taken, in the order of play. */
export interface TakenTrick {
  winner: string;
  cards: { kind: string; seat: string | null }[];
}

/** What a refereed game tells everyone besides its cards and its HUD. Each is absent where it does not apply. */
export interface Notices<Words = string> {
  /** Where the shared areas lie. Those that it leaves out find room by themselves. */
  layout?: { landscape: Arrangement; portrait: Arrangement };
  asking?: Asking<Words>;
  dealer?: string;
  /** The ids of the cards that the game points out, such as a winning hand. */
  highlight?: string[];
  sheet?: ScoreSheet<Words>;
  lastTrick?: TakenTrick;
  /** The game's own words for its result. */
  headline?: Words;
}

/** What a refereed game tells one seat alone. */
export interface OwnNotices {
  /** The ids of the cards of my hand as the game would have them shown, in groups with a gap between. */
  order?: string[][];
  /** Whether an `undo` would take back my last move. */
  canUndo?: boolean;
}

export const NOTICE_NAMES = ['layout', 'asking', 'dealer', 'highlight', 'sheet', 'lastTrick', 'headline'] as const;
export const OWN_NOTICE_NAMES = ['order', 'canUndo'] as const;

type Say = (text: Text) => string;

export function sayAsking({ title, seats }: Asking<Text>, say: Say): Asking {
  return { title: say(title), seats };
}

export function saySheet({ deals, summary, ...sheet }: ScoreSheet<Text>, say: Say): ScoreSheet {
  return {
    ...sheet,
    deals: deals.map((deal) => ({ ...deal, label: say(deal.label) })),
    summary: summary.map(({ label, values, ...line }) => ({
      ...line,
      label: say(label),
      values: values.map((value) => (value === null || typeof value === 'number' ? value : say(value))),
    })),
  };
}
