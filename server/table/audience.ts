import type { CardArea } from './area.ts';
import type { Card } from './card.ts';
import { copyOfCard } from './records.ts';
import type { Table } from './table.ts';

/** A seat's id, or null for a spectator. */
export type Viewer = string | null;

/** Those who may see something: a bit for each seat by its index, one for all spectators, and one for shared screens. */
export type Audience = number;

export const NOBODY: Audience = 0;
export const SPECTATORS: Audience = 1 << 8;
const SCREENS: Audience = 1 << 9;
export const EVERYONE: Audience = 2 * SCREENS - 1;

/** The `faces` of open cards, or only their `backs`: that the area is there, and what lies where in it. */
export type Side = 'faces' | 'backs';

/** The one rule of who sees what. */
export function audienceOf(subject: CardArea | Card, side: Side = 'faces'): Audience {
  if ('key' in subject) {
    if (side === 'backs') return audienceOf(subject.area, side);
    const known = subject.record.knownTo ?? NOBODY;
    return subject.isUncovered ? (subject.isOpened ? audienceOf(subject.area) : NOBODY) | known : NOBODY;
  }
  const { table, owner, record } = subject;
  if (side === 'faces' ? record.isShared : !record.isHidden) return EVERYONE;
  if (record.isHidden) return table.seatBit(owner);
  const spectators = subject.isHand && table.about.settings.showsHands ? SPECTATORS : NOBODY;
  if (record.seenBy === 'others') return (table.seated & ~table.seatBit(owner)) | spectators;
  return (record.seenBy === 'team' ? table.teamOf(owner) : table.seatBit(owner)) | spectators;
}

export function bitOf(table: Table, viewer: Viewer): Audience {
  return viewer === null ? SPECTATORS : table.seatBit(viewer);
}

export function sees(viewer: Viewer, subject: CardArea | Card, side: Side = 'faces'): boolean {
  return (audienceOf(subject, side) & bitOf(subject.table, viewer)) !== 0;
}

/** Whether every seat and spectator sees it. */
export function isPublic(subject: CardArea | Card, side: Side = 'faces'): boolean {
  return audienceOf(subject, side) === EVERYONE;
}

/** Records that these seats have seen a card, and returns those that had not. */
export function markSeen(card: Card, seats: Audience): Audience {
  const fresh = seats & ~card.record.seenBy;
  if (fresh === NOBODY) return NOBODY;
  const record = copyOfCard(card.record);
  record.seenBy |= seats;
  card.rewrite(record);
  return fresh;
}

/** Records who now sees the faces that the draft has moved or uncovered. Returns the seats that saw a new one. */
export function noteSightings(table: Table): Audience {
  const { ledger, seated } = table;
  let lookers = NOBODY;
  const note = (card: Card | undefined): void => {
    if (card) lookers |= markSeen(card, audienceOf(card) & seated);
  };
  if (ledger.changed('seats').size > 0) table.cards.forEach(note);
  for (const [key, before] of ledger.changed('cards')) {
    note(table.cards.get(key));
    if (before) note(table.piles.get(before.holder)?.stack.at(-1));
  }
  for (const id of ledger.changed('piles').keys()) note(table.piles.get(id)?.stack.at(-1));
  return lookers;
}
