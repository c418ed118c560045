import { LIMITS } from '../../schema/limits.ts';
import { Refusal, refusal } from '../../schema/refusal.ts';
import { subsets } from '../rules/melds.ts';
import type { Offer } from '../rules/offers.ts';
import { isText } from '../rules/text.ts';
import type { Card } from '../table/card.ts';
import type { Random } from '../table/random.ts';
import { readableBy } from '../table/secret-text.ts';
import { amountsOf, isInRange } from './amounts.ts';
import { blamingPlugin } from './failure.ts';
import { tableCard } from './objects.ts';

/** An offer, with the cards or the amount that it takes. */
export interface Move {
  offer: Offer;
  cards: Card[];
  amount?: number | undefined;
}

type Picking = NonNullable<Offer['pick']>;

/** How many sets are drawn by chance before the valid ones are looked for in order. */
const DRAWS = 20;

export function isRestricted({ valid, sets }: Picking): boolean {
  return valid !== undefined || sets !== undefined;
}

function isValid({ valid }: Picking, cards: readonly Card[]): boolean {
  return !valid || blamingPlugin(() => valid([...cards])) === true;
}

/** The sets that a pick allows, until `LIMITS.subsets` have been tried. It returns whether that was all of them. */
export function* setsOf(pick: Picking): Generator<Card[], boolean> {
  const { min, max, sets } = pick;
  if (sets) {
    for (const set of sets) if (set.length >= min && set.length <= max) yield set.map(tableCard);
    return true;
  }
  let tried = 0;
  for (const set of subsets(pick.cards.map(tableCard), min, max)) {
    if (++tried > LIMITS.subsets) return false;
    if (isValid(pick, set)) yield set;
  }
  return true;
}

/** False for a pick that is known to allow no set at all. */
export function isPossible({ pick }: Offer): boolean {
  return !pick || !isRestricted(pick) || setsOf(pick).next().value !== true;
}

/** The moves that an offer allows: an amount's as `amountsOf` gives them, and a pick's as `setsOf` does. */
export function* movesOf(offer: Offer): Generator<Move> {
  const { pick, amount: range, stops } = offer;
  if (pick) for (const cards of setsOf(pick)) yield { offer, cards };
  else if (range) for (const amount of amountsOf(range, stops)) yield { offer, cards: [], amount };
  else yield { offer, cards: [] };
}

/** One legal move of an offer, by chance. It is null only for a pick in which no valid set could be found. */
export function sampleMove(offer: Offer, random: Random): Move | null {
  const { pick, amount } = offer;
  if (!pick && !amount) return { offer, cards: [] };
  for (let drawn = 0; pick && !pick.sets && drawn < DRAWS; drawn++) {
    const cards = anyOf(pick.cards, pick.min, pick.max, random).map(tableCard);
    if (isValid(pick, cards)) return { offer, cards };
  }
  const moves = [...movesOf(offer)];
  return moves.length > 0 ? random.pick(moves) : null;
}

/** Some of the items, as many as a `pick` allows. */
export function anyOf<Item>(items: readonly Item[], min: number, max: number, random: Random): Item[] {
  const count = min + random.int(max - min + 1);
  return random.shuffle(items).slice(0, count);
}

/** Why its offer does not allow a move, or null if it does. */
export function faultOf({ offer, cards, amount }: Move): Refusal | null {
  const { pick, amount: range, seat } = offer;
  if (range && (amount === undefined || !isInRange(range, amount))) {
    const { text } = refusal(range.step === 1 ? 'bad-amount' : 'bad-step', range.min, range.max, range.step);
    return new Refusal('bad-amount', text);
  }
  if (!pick) return null;
  const count = new Set(cards.filter((card) => pick.cards.includes(card))).size;
  if (count !== cards.length || count < pick.min || count > pick.max) return badPick(pick);
  const isPicked = (set: Card[]): boolean => set.length === count && set.every((card) => cards.includes(card));
  if (pick.sets && [...setsOf(pick)].some(isPicked)) return null;
  const verdict = blamingPlugin(() => pick.valid?.([...cards]) ?? !pick.valid);
  if (isText(verdict)) return new Refusal('bad-set', readableBy(seat.id, verdict));
  return verdict === true && !pick.sets ? null : refusal('bad-set');
}

export function badPick({ min, max }: Picking): Refusal {
  return refusal('bad-pick', min === max ? min : `${min}–${max}`);
}
