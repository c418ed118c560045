import type { Point } from '../../schema/geometry.ts';
import { type CardKind, type Picture, STANDARD_KINDS } from '../../schema/kinds.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { CardArea } from './area.ts';
import { isPublic } from './audience.ts';
import type { Card } from './card.ts';
import { dissolveIfThin, moveCards } from './move.ts';
import { CardPile } from './pile.ts';
import type { Table } from './table.ts';

/** Cards that belong together: they share a back, and are gathered into one pile. `kinds` has an entry a card. */
export interface Deck {
  name: string;
  back: Picture | null;
  kinds: readonly CardKind[];
}

/** Puts a new deck in an area, closed and shuffled. */
export function addDeck(table: Table, { name, back, kinds }: Deck, area: CardArea, position?: Point): Card[] {
  const { ledger, random } = table;
  const id = table.newId();
  const own = new Map(kinds.filter((kind) => STANDARD_KINDS.get(kind.id) !== kind).map((kind) => [kind.id, kind]));
  for (const kind of own.values()) ledger.set('kinds', kind.id, kind);
  const ids = kinds.map((kind) => kind.id);
  ledger.set('decks', id, { name, back, kinds: ids });
  if (own.size > 0 || back) {
    const backs = Array.from(ledger.all('decks').values(), (deck) => deck.back);
    const bytes = Buffer.byteLength(JSON.stringify([...ledger.all('kinds').values(), backs]));
    if (bytes > LIMITS.kindBytes) refuse('too-large', LIMITS.kindBytes);
  }
  table.hasUsedChance = true;
  return table.addCards(random.shuffle(ids), id, area, position);
}

/** Takes a card or a pile off the table. What its deck is known to hold changes only by what everyone has seen. */
export function putAway(object: Card | CardPile): void {
  const { table } = object;
  const cards = object instanceof CardPile ? object.cards : [object];
  for (const card of cards) {
    const deck = table.ledger.get('decks', card.record.deck);
    if (!deck) continue;
    const kind = card.kind.id;
    const seenBy = table.seats.filter(({ id }) => card.record.seenBy & table.seatBit(id)).map(({ id }) => id);
    const isKnown = isPublic(card) || (seenBy.length > 0 && seenBy.length === table.seats.length);
    const change = isKnown
      ? { kinds: deck.kinds.toSpliced(deck.kinds.indexOf(kind), 1) }
      : { putAway: [...(deck.putAway ?? []), { kind, seenBy }] };
    table.ledger.set('decks', card.record.deck, { ...deck, ...change });
  }
  const pile = object instanceof CardPile ? null : object.pile;
  table.forget(object);
  if (pile) dissolveIfThin(pile);
  forgetEmptyDecks(table);
}

function forgetEmptyDecks({ ledger }: Table): void {
  const decks = new Set(Array.from(ledger.all('cards').values(), (card) => card.deck));
  if (decks.size === ledger.all('decks').size) return;
  for (const id of [...ledger.all('decks').keys()]) if (!decks.has(id)) ledger.set('decks', id, null);
  const kinds = new Set([...ledger.all('decks').values()].flatMap((deck) => deck.kinds));
  for (const id of [...ledger.all('kinds').keys()]) if (!kinds.has(id)) ledger.set('kinds', id, null);
}

/** Brings these cards together in an area, closed and shuffled. */
export function gather(cards: readonly Card[], area: CardArea, position?: Point): void {
  const mixed = area.table.random.shuffle(cards);
  moveCards(mixed, area, { isOpened: false, position });
  const [first] = mixed;
  if (first?.pile) first.pile.shuffle();
  else if (area.layout !== 'free') area.shuffle();
  else first?.anonymize({ id: area.table.newId() });
  area.table.hasUsedChance = true;
}

/** Captions the pile that a whole deck has just made, if there are other decks to tell it from. */
export function nameDeckPile([card]: readonly Card[]): void {
  const decks = card?.table.ledger.all('decks');
  const name = card && decks?.get(card.record.deck)?.name;
  if (name && decks && decks.size > 1) card.pile?.update({ name });
}

/** The table's cards, deck by deck. */
export function cardsByDeck(table: Table): Map<string, Card[]> {
  const decks = new Map<string, Card[]>(Array.from(table.ledger.all('decks').keys(), (id) => [id, []]));
  for (const card of table.cards.values()) decks.get(card.record.deck)?.push(card);
  return decks;
}
