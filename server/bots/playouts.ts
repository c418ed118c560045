import { faultOf, sampleMove } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import { Referee } from '../referee/referee.ts';
import { stepAndCommit } from '../referee/step.ts';
import type { Game } from '../rules/game.ts';
import { Ledger } from '../table/ledger.ts';
import type { Random } from '../table/random.ts';
import { SeededRandom } from '../table/random.ts';
import type { Records } from '../table/records.ts';
import { Table } from '../table/table.ts';
import { type Choice, isConsidered, type Knowledge, type Slot, signatureOf } from './knowledge.ts';

/** A Weyl sequence through an integer hash: nothing to keep a secret with, but it starts again for free. */
export class QuickRandom extends SeededRandom {
  #count = 0;

  constructor() {
    super('');
  }

  restart(seed: number): this {
    this.#count = seed;
    return this;
  }

  override int(bound: number): number {
    if (!(bound >= 1)) return super.int(bound);
    this.#count = (this.#count + 0x9e3779b9) | 0;
    let word = Math.imul(this.#count ^ (this.#count >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return Math.floor((((word ^ (word >>> 16)) >>> 0) / 2 ** 32) * bound);
  }
}

/** One way that the cards may lie, as far as the seat knows. A card's key is its slot. */
export function guessCards({ slots, unseen, screened }: Knowledge, random: Random): Records['cards'][] {
  const pools = new Map(Array.from(unseen, ([deck, kinds]) => [deck, random.shuffle(kinds)]));
  const cards = slots.map((slot, place) => cardIn(slot, place, slot.kind ?? pools.get(slot.deck)?.pop() ?? ''));
  const holders = random.shuffle(screened.holders);
  const rest = [...pools].flatMap(([deck, kinds]) => kinds.map((kind) => ({ deck, kind })));
  for (const [dealt, { deck, kind }] of random.shuffle(rest).slice(0, screened.count).entries()) {
    const { id: holder = '', isOpened = false } = holders[dealt % holders.length] ?? {};
    const slot = { x: dealt + 1, y: 0, z: dealt, rotation: 0, label: null, deck, holder, isOpened, kind };
    cards.push(cardIn(slot, cards.length, kind));
  }
  return cards;
}

function cardIn(slot: Slot, place: number, kind: string): Records['cards'] {
  const { x, y, z, deck, holder, isOpened, rotation, label, marks, knownTo, isReversed } = slot;
  return {
    x,
    y,
    z,
    id: `#${place}`,
    kind,
    deck,
    holder,
    isOpened,
    rotation,
    label,
    marks,
    knownTo,
    isReversed,
    seenBy: 0,
  };
}

/** A table with the cards lying so. */
export function imagine(game: Game, { records }: Knowledge, cards: Records['cards'][], chance: Random): Referee {
  const ledger = new Ledger([records, cards.map((card, slot) => ['cards', String(slot), card])]);
  return new Referee(game, new Table(ledger, chance), { purpose: 'playout' });
}

/** Makes the seat's move on an imagined table. It is false if the guess of the cards does not allow that move. */
export function playChoice(referee: Referee, { seat, options }: Knowledge, { option, slots }: Choice): boolean {
  const offer = referee.offers.find(
    (each) => each.seat.id === seat && signatureOf(each, (card) => Number(card.key)) === options[option]?.signature,
  );
  const cards = slots.map((slot) => tableCard(referee.table.cards.get(String(slot))));
  const move = offer && { offer, cards, amount: options[option]?.amount };
  if (!move || faultOf(move)) return false;
  stepAndCommit(referee, () => referee.play(move), 0);
  return true;
}

/** Makes any move of any seat or, if there is none, lets the shortest timer end. It is false if nothing can happen. */
export function playAtRandom(referee: Referee, random: Random): boolean {
  const offers = referee.offers.filter(isConsidered);
  const move = offers.length > 0 && sampleMove(random.pick(offers), random);
  if (move) {
    stepAndCommit(referee, () => referee.play(move), 0);
    return true;
  }
  const [shortest] = referee.timers.toSorted((a, b) => a.duration - b.duration);
  if (shortest) stepAndCommit(referee, () => referee.fire(shortest.key), 0);
  return shortest !== undefined;
}
