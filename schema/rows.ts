import type { CardFields } from './card-fields.ts';
import type { CardKind, Picture } from './kinds.ts';
import type { Notices, OwnNotices } from './notices.ts';
import type { Text } from './text.ts';
import type {
  AreaView,
  CardView,
  Gesture,
  HudView,
  LogView,
  OfferView,
  PileView,
  RowView,
  SeatView,
  TableView,
  ThingView,
} from './view.ts';

type Flat<View> = Omit<View, 'id' | 'position'> & { x: number; y: number };

/** `marks` is JSON text, or null for none. */
export type CardRow = CardFields &
  Pick<CardView, 'area' | 'lockedBy' | 'isOpened' | 'kind' | 'back' | 'row' | 'isLastOfPile'> & {
    marks: string | null;
  };
export type PileRow = Flat<Omit<PileView, 'top'>> & { isOpened: boolean; kind: string | null };

/** `free` is `*` or verbs between commas. `order` is where it is listed, and what a drag calls it. */
export type AreaRow = Omit<AreaView, 'id' | 'size' | 'free'> & {
  width: number;
  height: number;
  free: string;
  order: number;
};

/** The rows that change with most moves are tuples, which keeps their field names off the wire. */
export type OfferRow = [gesture: Gesture, label: Text, card: string | 0, target: string | 0, more?: OfferDetails];

/** `sets` gives each card by its place in `pick.cards`. */
export interface OfferDetails extends Pick<OfferView, 'cards' | 'pick' | 'amount' | 'seat' | 'style'> {
  sets?: number[][];
  stops?: { label: Text; value: number }[];
  prompt?: Text;
}

export type HudRow = [label: Text, value: Text | number | null, more?: Pick<HudView, 'seat' | 'style' | 'outOf'>];
export type LogRow = [text: Text, more?: Partial<Pick<LogView, 'type' | 'seat' | 'to' | 'isShown'>>];

export interface CountdownRow {
  label: Text;
  seat?: string;
  duration: number;
  remaining: number;
}

/** The facts of which a table has one each. */
export interface Facts
  extends Pick<
    TableView,
    | 'code'
    | 'game'
    | 'me'
    | 'phase'
    | 'result'
    | 'turn'
    | 'host'
    | 'spectators'
    | 'screens'
    | 'chairs'
    | 'settings'
    | 'setup'
  > {
  seats: SeatView[];
  countdowns: CountdownRow[];
  undoRequest: { seat: string; moves: number; move: Text; waitingFor: string[] } | null;
  pause: { text: Text; detail: string | null } | null;
}

/** Notices travel among the facts. One that has been withdrawn is null. */
export type NoticeRows = Notices<Text> & OwnNotices;

/** One viewer's projection as it travels: rows by collection and id, with words not yet in any language. */
export interface Rows {
  areas: AreaRow;
  cards: CardRow;
  piles: PileRow;
  rows: Omit<RowView, 'id'>;
  things: Omit<ThingView, 'id'>;
  kinds: CardKind;
  backs: Picture;
  /** By the id of a card or a pile, the kind that this viewer sees and others do not. `Layers` puts it in its row. */
  faces: string | { known: string };
  offers: OfferRow;
  hud: HudRow;
  log: LogRow;
  facts: Facts[keyof Facts] | NonNullable<NoticeRows[keyof NoticeRows]>;
}

export type Collection = keyof Rows;

/** In a slot, a collection goes by its place here. */
export const COLLECTIONS: readonly Collection[] = [
  'offers',
  'log',
  'faces',
  'hud',
  'facts',
  'cards',
  'piles',
  'rows',
  'things',
  'areas',
  'kinds',
  'backs',
];

export type Slot = [collection: number, id: string, row: Rows[Collection]];

/** Whatever is told a projection, a row at a time. Rows that it already has may be put again. */
export interface RowSink {
  put<C extends Collection>(collection: C, id: string, row: Rows[C]): void;
  delete(collection: Collection, id: string): void;
}

/** Colyseus looks a map's keys up in a plain object, where a kind of card called `constructor` would already be. */
export function keyOfRow(id: string): string {
  return id in Object.prototype ? `\0${id}` : id;
}

export function idOfRow(key: string): string {
  return key.startsWith('\0') ? key.slice(1) : key;
}
