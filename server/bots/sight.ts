import type { CardArea } from '../table/area.ts';
import { sees } from '../table/audience.ts';
import type { Card } from '../table/card.ts';
import { type Diff, ONLY, type Records } from '../table/records.ts';
import type { Table } from '../table/table.ts';

/** Where a card lies, and its kind if the seat knows it. */
export interface Slot extends Omit<Records['cards'], 'kind' | 'id' | 'seenBy'> {
  kind: string | null;
}

/**
 * One position as a seat sees it, as plain data. It is the same for any two tables that the seat cannot tell apart, so
 * it has no card's key or id, and nothing in an order that a secret could have set.
 */
export interface Sight {
  seat: string;
  /** Every record that is not a card. */
  records: Diff;
  slots: Slot[];
  /** The kinds that the seat cannot place, sorted, by the deck whose back they have. */
  unseen: Map<string, string[]>;
  /** What holds cards behind other seats' screens, and how many cards that is in all. */
  screened: { holders: { id: string; isOpened: boolean }[]; count: number };
}

function areasInOrder({ areas }: Table): CardArea[] {
  return [...areas.values()].sort((a, b) => a.record.order - b.record.order);
}

/** The cards whose backs a seat sees, in the order of its sight's slots. */
export function cardsInSight(table: Table, seat: string): Card[] {
  return areasInOrder(table).flatMap((area) => (sees(seat, area, 'backs') ? area.cards : []));
}

export function knownKind(seat: string, card: Card): string | null {
  return card.record.seenBy & card.table.seatBit(seat) || sees(seat, card) ? card.kind.id : null;
}

/** `state` is the game's, as JSON text. */
export function sightOf(table: Table, seat: string, state: string | undefined): Sight {
  const slots = cardsInSight(table, seat).map((card) => slotFor(seat, card));
  const holders = areasInOrder(table)
    .filter((area) => !sees(seat, area, 'backs'))
    .map((area) => ({ id: area.pile?.id ?? area.id, isOpened: area.record.facing !== 'down' }));
  return {
    seat,
    records: publicRecords(table, seat, state),
    slots,
    unseen: unseenKinds(table, slots),
    screened: { holders, count: table.cards.size - slots.length },
  };
}

/** Decks without a back of their own look alike, so the first of them stands for all. */
function deckByBack({ ledger }: Table, deck: string): string {
  if (ledger.get('decks', deck)?.back) return deck;
  return [...ledger.all('decks')].find(([, { back }]) => !back)?.[0] ?? deck;
}

function slotFor(seat: string, card: Card): Slot {
  const { x, y, z, holder, rotation, label, deck, marks, knownTo, isReversed } = card.record;
  const { table, area, pile } = card;
  // How a covered card faces, or one in another's hand, is not to be seen either.
  const isOpened = !sees(seat, area) ? area.isHand : ((!card.row && pile?.stack.at(-1)) || card).isOpened;
  return {
    x,
    y,
    z: pile ? pile.stack.indexOf(card) : z,
    holder,
    rotation,
    label: card.isUncovered ? label : null,
    marks: card.isUncovered ? marks : undefined,
    knownTo: (knownTo ?? 0) & table.seatBit(seat) || undefined,
    isReversed: sees(seat, card) ? isReversed : undefined,
    isOpened,
    deck: deckByBack(table, deck),
    kind: knownKind(seat, card),
  };
}

function unseenKinds(table: Table, slots: readonly Slot[]): Map<string, string[]> {
  const unseen = new Map<string, string[]>();
  for (const [id, { kinds }] of table.ledger.all('decks')) {
    const deck = deckByBack(table, id);
    unseen.set(deck, [...(unseen.get(deck) ?? []), ...kinds].sort());
  }
  for (const { deck, kind } of slots) {
    const kinds = unseen.get(deck) ?? [];
    if (kind !== null && kinds.includes(kind)) kinds.splice(kinds.indexOf(kind), 1);
  }
  return unseen;
}

function publicRecords(table: Table, seat: string, state: string | undefined): Diff {
  const { ledger, about, play } = table;
  const records: Diff = [
    [
      'about',
      ONLY,
      { ...about, code: '', removedPlayers: [], watchers: undefined, challenger: undefined, latecomers: undefined },
    ],
    ['play', ONLY, play],
    ['state', ONLY, state ?? null],
    ['agenda', ONLY, ledger.get('agenda', ONLY) ?? null],
    ['sheet', ONLY, ledger.get('sheet', ONLY) ?? null],
    ['secrets', seat, ledger.get('secrets', seat) ?? null],
  ];
  for (const { id, ...record } of table.seats) records.push(['seats', id, { ...record, player: null }]);
  for (const id of [...ledger.all('kinds').keys()].sort()) records.push(['kinds', id, ledger.get('kinds', id) ?? null]);
  for (const area of areasInOrder(table)) {
    const isSeen = sees(seat, area, 'backs');
    records.push(['areas', area.id, area.record]);
    for (const { id, record, isFixed } of area.piles) {
      if (isSeen || isFixed) records.push(['piles', id, { ...record, shuffles: 0 }]);
    }
    for (const { id, record } of isSeen ? area.things : []) records.push(['things', id, record]);
  }
  return records;
}
