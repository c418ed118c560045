import { refuse } from '../../schema/refusal.ts';
import type { OfferRow } from '../../schema/rows.ts';
import type { Offer } from '../rules/game.ts';
import { isText } from '../rules/text.ts';
import { sees } from '../table/audience.ts';
import type { Card } from '../table/card.ts';
import type { Display } from '../table/projection.ts';
import { readableBy } from '../table/secret-text.ts';
import { tableArea, tableCard } from './context.ts';

/** An offer, with the cards for a `pick`. */
export interface Move {
  offer: Offer;
  cards: Card[];
}

/** An offer as its seat may read it. It throws if the offer names something that the seat cannot point at. */
export function offerRow({ seat, gesture, label, card, target, pick, style, effect }: Offer): OfferRow {
  if (!isText(label) || typeof effect !== 'function') throw new TypeError('An offer needs a label and an effect.');
  if (target && !sees(seat.id, tableArea(target), 'backs'))
    throw new Error(`An offer names "${target.id}", which its seat cannot see.`);
  const row: OfferRow = [
    gesture,
    readableBy(seat.id, label),
    card ? offerCardId(seat.id, tableCard(card)) : 0,
    target?.id ?? 0,
  ];
  if (pick)
    row[4] = { pick: { ...pick, cards: pick.cards.map((each) => offerCardId(seat.id, tableCard(each))).sort() } };
  if (style) row[4] = { style };
  return row;
}

/** A pile's top card goes by the pile's id. */
export function offerCardId(seat: string, card: Card): string {
  if (!sees(seat, card.area, 'backs'))
    throw new Error(`An offer names a card in "${card.area.id}", which its seat cannot see.`);
  if (!card.isUncovered) throw new Error(`An offer names a covered card in "${card.area.id}".`);
  return card.pile?.id ?? card.id;
}

/** The cards that these ids name, or a refusal if they are not a choice that the offer allows. */
export function pickedCards({ pick, seat }: Offer, ids: readonly string[] = []): Card[] {
  if (!pick) return [];
  const cards = pick.cards.map(tableCard);
  const picked = [...new Set(ids)].flatMap((id) => cards.find((card) => offerCardId(seat.id, card) === id) ?? []);
  if (picked.length !== ids.length || picked.length < pick.min || picked.length > pick.max) {
    refuse('bad-pick', pick.min === pick.max ? pick.min : `${pick.min}–${pick.max}`);
  }
  return picked;
}

type Listed = Map<string, { row: OfferRow; index: number }>;

/** Gives each offer an id that lasts while the offer does, and is never used again. */
export class OfferIds {
  /** The index of the offer that has just been chosen, whose like is a new offer. */
  spent = -1;
  /** Counted by seat, or the gaps would tell a seat how many offers the others have. */
  readonly #last = new Map<string, number>();
  readonly #first: number;

  constructor(first: number) {
    this.#first = first;
  }

  list(offers: readonly Offer[], previous: Display['offers']): Display['offers'] {
    const seats = new Map<string, Listed>();
    // Most seats have offers only on their turn, and then there is nothing to compare with.
    const reusable = new Map<string, Map<string, string[]> | undefined>();
    for (const [index, offer] of offers.entries()) {
      const seat = offer.seat.id;
      const row = offerRow(offer);
      const listed: Listed = seats.get(seat) ?? new Map();
      if (listed.size === 0) reusable.set(seat, this.#idsByRow(previous.get(seat)));
      const id = reusable.get(seat)?.get(JSON.stringify(row))?.shift() ?? this.#newId(seat);
      seats.set(seat, listed.set(id, { row, index }));
    }
    this.spent = -1;
    return seats;
  }

  #idsByRow(listed: ReturnType<Display['offers']['get']>): Map<string, string[]> | undefined {
    if (!listed) return undefined;
    const ids = new Map<string, string[]>();
    for (const [id, { row, index }] of listed) {
      const key = JSON.stringify(row);
      if (index !== this.spent) ids.set(key, [...(ids.get(key) ?? []), id]);
    }
    return ids;
  }

  #newId(seat: string): string {
    const id = (this.#last.get(seat) ?? this.#first) + 1;
    this.#last.set(seat, id);
    return id.toString(36);
  }
}
