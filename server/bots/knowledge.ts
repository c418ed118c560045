import { isRestricted, type Move, movesOf } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import type { Referee } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import type { Offer } from '../rules/offers.ts';
import type { CardArea } from '../table/area.ts';
import { sees } from '../table/audience.ts';
import { Card } from '../table/card.ts';
import type { Diff, Records } from '../table/records.ts';
import { ONLY } from '../table/records.ts';
import { readableBy } from '../table/secret-text.ts';
import type { Table } from '../table/table.ts';

/** Where a card lies, and its kind if the seat knows it. */
export interface Slot extends Omit<Records['cards'], 'kind' | 'id' | 'seenBy'> {
  kind: string | null;
}

/** One of the seat's offers. Cards go by their place in `slots`. */
export interface Option {
  signature: string;
  amount?: number | undefined;
  /** For an offer that allows only some sets, each is an option of its own, in which all the slots must be picked. */
  pick: { slots: number[]; min: number; max: number } | null;
}

/** An option's place in `options`, with the slots for a `pick`. */
export interface Choice {
  option: number;
  slots: number[];
}

/**
 * All that a search is given: what one seat knows, as plain data. It is the same for any two tables that the seat
 * cannot tell apart, so it has no card's key or id, no log, and nothing in an order that a secret could have set.
 */
export interface Knowledge {
  seat: string;
  setup: Records['about']['setup'];
  /** Every record that is not a card. */
  records: Diff;
  slots: Slot[];
  /** The kinds that the seat cannot place, sorted, by the deck whose back they have. */
  unseen: Map<string, string[]>;
  /** What holds cards behind other seats' screens, and how many cards that is in all. */
  screened: { holders: { id: string; isOpened: boolean }[]; count: number };
  options: Option[];
}

/** A seat's knowledge, and the way back from a choice among its options to the table's own objects. */
export interface Decision {
  knowledge: Knowledge;
  moveOf(choice: Choice): Move | null;
}

/** A search that someone waits for. */
export interface SearchRequest {
  game: Game;
  knowledge: Knowledge;
  seed: string;
  /** False once the table has moved on. */
  isWanted(): boolean;
}

/** Tells a seat's offers apart by what it sees of them. */
export function signatureOf(
  { seat, gesture, label, card, target, onto }: Offer,
  slotOf: (card: Card) => number,
): string {
  const aim = onto instanceof Card ? slotOf(onto) : onto && 'id' in onto ? onto.id : target?.id;
  return JSON.stringify([gesture, card && slotOf(tableCard(card)), aim, readableBy(seat.id, label)]);
}

export function isConsidered(offer: Offer): boolean {
  return offer.style !== 'quiet';
}

export function decisionFor(referee: Referee, seat: string): Decision {
  const { table } = referee;
  const areas = [...table.areas.values()].sort((a, b) => a.record.order - b.record.order);
  const cards = areas.filter((area) => sees(seat, area, 'backs')).flatMap((area) => area.cards);
  const places = new Map(cards.map((card, place) => [card, place]));
  const slotOf = (card: Card): number => places.get(card) ?? -1;
  const slots = cards.map((card) => slotFor(seat, card));
  const offers = referee.offers
    .filter((offer) => offer.seat.id === seat && isConsidered(offer))
    .flatMap((offer) => {
      const isOpen = offer.pick && !isRestricted(offer.pick);
      const moves: Move[] = isOpen ? [{ offer, cards: [] }] : [...movesOf(offer)];
      return moves.map(({ cards, amount }) => {
        const pick = isOpen ? offer.pick : offer.pick && { cards, min: cards.length, max: cards.length };
        return { offer, amount, pick, signature: signatureOf(offer, slotOf) };
      });
    })
    .sort((a, b) => Number(a.signature > b.signature) - Number(a.signature < b.signature));
  const holders = areas
    .filter((area) => !sees(seat, area, 'backs'))
    .map((area) => ({ id: area.pile?.id ?? area.id, isOpened: area.record.facing !== 'down' }));
  return {
    knowledge: {
      seat,
      setup: table.about.setup,
      records: publicRecords(referee, seat, areas),
      slots,
      unseen: unseenKinds(table, slots),
      screened: { holders, count: table.cards.size - cards.length },
      options: offers.map(({ signature, amount, pick }) => ({
        signature,
        amount,
        pick: pick
          ? { min: pick.min, max: pick.max, slots: pick.cards.map((card) => slotOf(tableCard(card))).sort() }
          : null,
      })),
    },
    moveOf(choice) {
      const { offer, amount } = offers[choice.option] ?? {};
      return offer ? { offer, amount, cards: choice.slots.flatMap((slot) => cards[slot] ?? []) } : null;
    },
  };
}

/** Decks without a back of their own look alike, so the first of them stands for all. */
function deckByBack({ ledger }: Table, deck: string): string {
  if (ledger.get('decks', deck)?.back) return deck;
  return [...ledger.all('decks')].find(([, { back }]) => !back)?.[0] ?? deck;
}

function slotFor(seat: string, card: Card): Slot {
  const { x, y, z, holder, rotation, label, seenBy, deck, marks, knownTo, isReversed } = card.record;
  const { table, area, pile } = card;
  const isKnown = sees(seat, card) || (seenBy & table.seatBit(seat)) !== 0;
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
    kind: isKnown ? card.kind.id : null,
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

function publicRecords({ table, state }: Referee, seat: string, areas: readonly CardArea[]): Diff {
  const { ledger, about, play } = table;
  const records: Diff = [
    ['about', ONLY, { ...about, code: '', removedPlayers: [], watchers: undefined, challenger: undefined }],
    ['play', ONLY, play],
    ['state', ONLY, JSON.stringify(state.value) ?? null],
    ['agenda', ONLY, ledger.get('agenda', ONLY) ?? null],
    ['sheet', ONLY, ledger.get('sheet', ONLY) ?? null],
    ['secrets', seat, ledger.get('secrets', seat) ?? null],
  ];
  for (const { id, ...record } of table.seats) records.push(['seats', id, { ...record, player: null }]);
  for (const id of [...ledger.all('kinds').keys()].sort()) records.push(['kinds', id, ledger.get('kinds', id) ?? null]);
  for (const area of areas) {
    const isSeen = sees(seat, area, 'backs');
    records.push(['areas', area.id, area.record]);
    for (const { id, record, isFixed } of area.piles) {
      if (isSeen || isFixed) records.push(['piles', id, { ...record, shuffles: 0 }]);
    }
    for (const { id, record } of isSeen ? area.things : []) records.push(['things', id, record]);
  }
  return records;
}
