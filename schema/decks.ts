import type { CardKind, Picture } from './kinds.ts';
import type { Rate } from './limits.ts';

/** What the deck reader takes. A table has its own, lower limit on cards. */
export const DECK_LIMITS = {
  uploadBytes: 64_000_000,
  unzippedBytes: 128_000_000,
  files: 2000,
  /** A spreadsheet or a list, as text. */
  textBytes: 4_000_000,
  /** A JSON save, or the XML inside a workbook. */
  saveBytes: 32_000_000,
  lines: 30_000,
  columns: 200,
  /** Of the values in a JSON, YAML or XML file. */
  nesting: 100,
  cards: 10_000,
  piles: 200,
  nameLength: 200,
  textLength: 2000,
  urlLength: 2000,
  pixels: 100_000_000,
  gridSide: 20,
  /** The longer side of a stored card, and of a stored sheet. */
  cardSide: 720,
  sheetSide: 4096,
  feltSide: 1600,
  tablePictureBytes: 40_000_000,
  seconds: 90,
  /** Being received or read at one time, by one process. */
  uploads: 12,
  /** An upload that falls behind this rate has stalled. Sending faster earns it no more than the pause. */
  uploadBytesPerSecond: 20_000,
  uploadPauseSeconds: 2,
  templates: 30,
} as const;

/** For each address: previews and imports, and what is done with templates. */
export const DECK_RATE: Rate = { burst: 60, perSecond: 0.5 };

export const ENCODINGS = [
  'UTF-8',
  'UTF-16',
  'UTF-16LE',
  'UTF-16BE',
  'Windows-1252',
  'CP949',
  'Shift_JIS',
  'GBK',
  'Big5',
  'EUC-JP',
  'Windows-1250',
  'Windows-1251',
  'Macintosh',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** What a column can be used for. The others become a card's `fields`. */
export const ROLES = ['name', 'count', 'text', 'picture'] as const;
export type Role = (typeof ROLES)[number];

/** Where a list's line can have its count. They stand in for a list's columns in the choice of the count column. */
export const LIST_ENDS = ['before', 'after'] as const;
export type ListEnd = (typeof LIST_ENDS)[number];

/** What a line of a list or a sheet can be taken for. A title, a total and a comment are headings too. */
export const LINE_KINDS = ['card', 'heading'] as const;
export type LineKind = (typeof LINE_KINDS)[number];

/** How the files were read, whether by a guess or by a choice. */
export interface Findings {
  format?: 'spreadsheet' | 'list' | 'records' | 'tts' | 'room' | 'pictures';
  encoding?: Encoding;
  separator?: string | null;
  headerLine?: number;
  /** Each column's header (or first value), and the column from 1 that has each role. */
  columns?: { labels: string[]; roles: Record<Role, number | null> };
  /** For a list with numbers: the end of the line that gave most counts, or null if none did. */
  listCount?: ListEnd | null;
  lines?: { number: number; text: string; kind: LineKind }[];
  sheets?: { names: string[]; chosen: string };
  /** The picture files that came along. */
  pictures: string[];
  back?: string;
}

export interface PilePreview {
  name: string;
  /** A sideboard: a pile of its own, outside the total. */
  isAside: boolean;
  back?: Picture;
  /** `standard` is the id of the standard kind that a card is, if it is one. */
  cards: (Omit<CardKind, 'id'> & { count: number; standard?: string })[];
}

/** `POST api/tables/CODE/decks/preview`. A picture's `url` is a key of `thumbnails`, unless it is remote. */
export interface DeckPreview {
  /** Stands for the same files in later requests, until one is refused as `upload-gone`. */
  upload: string;
  findings: Findings;
  piles: PilePreview[];
  distinct: number;
  total: number;
  warnings: string[];
  /** Why there are no cards. Other choices may mend it. */
  error: string | null;
  /** WebP in base 64. */
  thumbnails: Record<string, string>;
}

/** An entry of `GET api/templates`. */
export interface TemplateSummary {
  id: string;
  name: string;
  cards: number;
}

export function isRemote({ url }: Picture): boolean {
  return /^https?:\/\//i.test(url);
}

/** The hosts that a browser would ask for these pictures. */
export function remoteHosts(pictures: readonly (Picture | undefined)[]): string[] {
  const remote = pictures.filter((picture) => picture !== undefined).filter(isRemote);
  return [...new Set(remote.flatMap(({ url }) => hostOf(url) ?? []))].sort();
}

function hostOf(url: string): string | null {
  try {
    return new URL(url).host;
  } catch {
    return null;
  }
}
