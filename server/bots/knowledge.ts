import { timersOf } from '../referee/flow.ts';
import { isRestricted, type Move, movesOf } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import type { Referee } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import type { Offer } from '../rules/offers.ts';
import { Card } from '../table/card.ts';
import type { Records } from '../table/records.ts';
import { readableBy } from '../table/secret-text.ts';
import { type Clue, type Learned, Memory, type Observation } from './memory.ts';
import { cardsInSight, type Sight, sightOf } from './sight.ts';

/** One of the seat's offers. Each amount that is worth trying, and each valid set, is an option of its own. */
export interface Option {
  signature: string;
  /** The same for moves that differ only in which of two equal cards of a hand they take. */
  likeness: string;
  amount?: number | undefined;
  /** Cards go by their place in `slots`. */
  pick: { slots: number[]; min: number; max: number } | null;
}

/** An option's place in `options`, or null to wait, with the slots of a `pick` or the amount. */
export interface Choice {
  option: number | null;
  slots: number[];
  amount?: number | undefined;
}

/** What a search comes back with. */
export interface Verdict extends Choice {
  learned: Learned;
}

/** All that a search is given: what one seat sees and remembers. */
export interface Knowledge extends Sight {
  setup: Records['about']['setup'];
  options: Option[];
  /** A timer that all can see is running, so that doing nothing is a move too. */
  mayWait: boolean;
  clues: Clue[];
  /** The steps from which no clues have been drawn yet, the newest first. */
  observations: Observation[];
}

/** A seat's knowledge, and the way back from a verdict to the table's own objects. */
export interface Decision {
  knowledge: Knowledge;
  /** Puts what the search has learned in the seat's memory. */
  keep(learned: Learned): void;
  moveOf(choice: Choice): Move | null;
}

/** A search that someone waits for. */
export interface SearchRequest {
  game: Game;
  knowledge: Knowledge;
  seed: string;
  /** The part of a whole search's budget that it may use. */
  effort: number;
  /** False once the table has moved on. */
  isWanted(): boolean;
}

/** Tells a seat's offers apart by what it sees of them. */
export function signatureOf(offer: Offer, nameOf: (card: Card) => number | string): string {
  const { seat, gesture, label, prompt = '', card, cards = card ? [card] : [], target, onto } = offer;
  const aim = onto instanceof Card ? nameOf(onto) : onto && 'id' in onto ? onto.id : target?.id;
  const words = [label, prompt].map((text) => readableBy(seat.id, text));
  return JSON.stringify([gesture, cards.map((each) => nameOf(tableCard(each))), aim, words]);
}

export function isConsidered(offer: Offer): boolean {
  return offer.style !== 'quiet';
}

export function decisionFor(referee: Referee, seat: string, memory = new Memory(seat)): Decision {
  const { table } = referee;
  const sight = sightOf(table, seat, JSON.stringify(referee.state.value));
  const cards = cardsInSight(table, seat);
  const places = new Map(cards.map((card, place) => [card, place]));
  const slotOf = (card: unknown): number => places.get(tableCard(card)) ?? -1;
  const looksOf = (card: Card): number | string => {
    const { kind, holder, label, marks } = sight.slots[slotOf(card)] ?? {};
    return kind && card.area.isHand && !label && !marks ? `${kind} ${holder}` : slotOf(card);
  };
  const optionsOf = (offer: Offer): { offer: Offer; option: Option }[] => {
    const isOpen = offer.pick && !isRestricted(offer.pick);
    const moves: Move[] = isOpen ? [{ offer, cards: [] }] : [...movesOf(offer)];
    const [signature, looks] = [signatureOf(offer, slotOf), signatureOf(offer, looksOf)];
    return moves.map(({ cards: set, amount }) => {
      const given = isOpen ? offer.pick : offer.pick && { cards: set, min: set.length, max: set.length };
      const pick = given ? { min: given.min, max: given.max, slots: given.cards.map(slotOf).sort() } : null;
      return { offer, option: { signature, likeness: [looks, amount, set.map(looksOf).sort()].join(), amount, pick } };
    });
  };
  const listed = referee.offers
    .filter((offer) => offer.seat.id === seat && isConsidered(offer))
    .flatMap(optionsOf)
    .sort(({ option: a }, { option: b }) => Number(a.signature > b.signature) - Number(a.signature < b.signature));
  const { clues, observations, keep } = memory.recall(table, cards);
  return {
    knowledge: {
      ...sight,
      setup: table.about.setup,
      options: listed.map(({ option }) => option),
      mayWait: table.ledger.write(() => timersOf(referee)).some(({ label }) => label !== undefined),
      clues,
      observations,
    },
    keep,
    moveOf({ option, slots, amount }) {
      const offer = option !== null && listed[option]?.offer;
      return offer ? { offer, amount, cards: slots.flatMap((slot) => cards[slot] ?? []) } : null;
    },
  };
}
