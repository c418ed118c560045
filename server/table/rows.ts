import { CARD_FIELD_NAMES, type CardFields } from '../../schema/card-fields.ts';
import { backId } from '../../schema/kinds.ts';
import type { AreaRow, CardRow, HudRow, LogRow, PileRow, Rows } from '../../schema/rows.ts';
import type { CardArea } from './area.ts';
import { sees, type Viewer } from './audience.ts';
import type { Card } from './card.ts';
import type { CardPile } from './pile.ts';
import type { HudLine } from './projection.ts';
import type { Records } from './records.ts';
import { readableBy } from './secret-text.ts';
import type { Thing } from './thing.ts';

export function areaRow({ record: { facing: _, free, seenBy, ...area } }: CardArea): AreaRow {
  return { ...area, seenBy: seenBy ?? null, free: free === true ? '*' : free.join() };
}

/** `kind` is null unless everyone sees the face. */
export function cardRow(card: Card, lockedBy: string | null, kind: string | null): CardRow {
  const row: Omit<CardRow, keyof CardFields> & Partial<Record<keyof CardFields, unknown>> = {
    area: card.area.id,
    lockedBy,
    isOpened: kind !== null,
    kind,
    back: backOf(card),
    row: card.row?.id ?? null,
    isLastOfPile: card.record.isLastOfPile ?? false,
    marks: card.record.marks ? JSON.stringify(card.record.marks) : null,
  };
  for (const name of CARD_FIELD_NAMES) row[name] = card.record[name];
  if (card.row) Object.assign(row, card.position, { z: card.row.z });
  return row as CardRow;
}

export function pileRow(pile: CardPile, lockedBy: string | null, kind: string | null): PileRow {
  const { area, x, y, z, shuffles, name = null } = pile.record;
  const back = backOf(pile.stack.at(-1));
  return { area, x, y, z, lockedBy, shuffles, name, count: pile.count, isOpened: kind !== null, kind, back };
}

export function rowRow({ area, position, z, style = 'row', stack }: CardPile, lockedBy: string | null): Rows['rows'] {
  return { area: area.id, position, z, lockedBy, style, cards: stack.map((card) => card.id) };
}

/** For a viewer who sees a face that not everyone does. */
export function faceRow(card: Card, viewer: Viewer): Rows['faces'] {
  const isOpenToThem = card.isOpened && (!card.record.knownTo || sees(viewer, card.area));
  return isOpenToThem ? card.face : { known: card.face };
}

export function thingRow({ area, position, z, piece }: Thing, lockedBy: string | null): Rows['things'] {
  return { area: area.id, position, z, lockedBy, piece };
}

export function logRow({ text, ...more }: Records['log'], viewer: Viewer): LogRow {
  return more.type ? [readableBy(viewer, text), more] : [readableBy(viewer, text)];
}

export function hudRow({ label, value, more }: HudLine, viewer: Viewer): HudRow {
  const shown = value === null || typeof value === 'number' ? value : readableBy(viewer, value);
  return more ? [readableBy(viewer, label), shown, more] : [readableBy(viewer, label), shown];
}

/** Decks without a back of their own are not told apart. */
function backOf(card: Card | undefined): string | null {
  if (card?.kind.back) return backId(card.kind.back);
  return card?.table.ledger.get('decks', card.record.deck)?.back ? card.record.deck : null;
}
