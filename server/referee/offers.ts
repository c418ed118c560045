import { LIMITS } from '../../schema/limits.ts';
import type { OfferDetails, OfferRow } from '../../schema/rows.ts';
import type { Offer } from '../rules/offers.ts';
import { isText } from '../rules/text.ts';
import { CardArea } from '../table/area.ts';
import { sees } from '../table/audience.ts';
import { Card } from '../table/card.ts';
import { CardPile } from '../table/pile.ts';
import type { Display } from '../table/projection.ts';
import { readableBy } from '../table/secret-text.ts';
import { badPick, faultOf, isRestricted, type Move, setsOf } from './moves.ts';
import { tableArea, tableCard } from './objects.ts';

/** An offer as its seat may read it. It throws if the offer names something that the seat cannot point at. */
export function offerRow(offer: Offer): OfferRow {
  const { seat, gesture, label, card, effect } = offer;
  if (!isText(label) || typeof effect !== 'function') throw new TypeError('An offer needs a label and an effect.');
  const target = targetId(offer) ?? 0;
  const row: OfferRow = [gesture, readableBy(seat.id, label), card ? offerCardId(seat.id, tableCard(card)) : 0, target];
  const details = detailsOf(offer);
  if (Object.keys(details).length > 0) row[4] = details;
  return row;
}

function detailsOf({ seat, cards, pick, amount, stops, prompt, choice, style }: Offer): OfferDetails {
  const idOf = (card: unknown): string => offerCardId(seat.id, tableCard(card));
  const details: OfferDetails = {};
  if (cards) details.cards = cards.map(idOf);
  if (pick) {
    const ids = pick.cards.map(idOf).sort();
    const sets = isRestricted(pick) ? listedSets(pick, (card) => ids.indexOf(idOf(card))) : null;
    details.pick = { cards: ids, min: pick.min, max: pick.max };
    if (sets) details.sets = sets;
  }
  if (amount) details.amount = amount;
  if (stops) details.stops = [...stops];
  if (prompt) details.prompt = readableBy(seat.id, prompt);
  if (typeof choice === 'object') details.seat = choice.id;
  if (style) details.style = style;
  return details;
}

/** Null if they are too many. They are sorted, since the order in which the rules found them may tell of a face. */
function listedSets(pick: NonNullable<Offer['pick']>, placeOf: (card: Card) => number): number[][] | null {
  const sets: number[][] = [];
  const search = setsOf(pick);
  for (let next = search.next(); sets.length <= LIMITS.sets; next = search.next()) {
    if (next.done) return next.value ? sets.sort() : null;
    sets.push(next.value.map(placeOf).sort((a, b) => a - b));
  }
  return null;
}

function targetId({ seat, target, onto }: Offer): string | undefined {
  const aim = target ? tableArea(target) : onto;
  if (aim instanceof Card) return offerCardId(seat.id, aim);
  const area = aim instanceof CardPile ? aim.area : aim;
  if (area instanceof CardArea && !sees(seat.id, area, 'backs'))
    throw new Error(`An offer names "${area.id}", which its seat cannot see.`);
  return aim && 'id' in aim ? aim.id : undefined;
}

/** A pile's top card goes by the pile's id. */
export function offerCardId(seat: string, card: Card): string {
  if (!sees(seat, card.area, 'backs'))
    throw new Error(`An offer names a card in "${card.area.id}", which its seat cannot see.`);
  if (!card.isUncovered) throw new Error(`An offer names a covered card in "${card.area.id}".`);
  return card.row ? card.id : (card.pile?.id ?? card.id);
}

/** What a player says besides which offer they take. */
export interface Answer {
  cards?: readonly string[] | undefined;
  amount?: number | undefined;
}

/** The move that an answer makes of an offer, or a refusal if the offer does not allow it. */
export function moveOf(offer: Offer, { cards: ids = [], amount }: Answer): Move {
  const { pick, seat } = offer;
  const named = new Map(pick?.cards.map(tableCard).map((card) => [offerCardId(seat.id, card), card]));
  const move = { offer, cards: ids.flatMap((id) => named.get(id) ?? []), amount: offer.amount && amount };
  const fault = pick && move.cards.length !== ids.length ? badPick(pick) : faultOf(move);
  if (fault) throw fault;
  return move;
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
