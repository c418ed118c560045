import { sees } from '../table/audience.ts';
import type { Card } from '../table/card.ts';
import { Ledger } from '../table/ledger.ts';
import { type Diff, ONLY, type Records } from '../table/records.ts';
import { readableBy } from '../table/secret-text.ts';
import { Table } from '../table/table.ts';
import { cardsInSight, knownKind, type Sight, sightOf } from './sight.ts';

/** Of these slots, `none` holds one of these kinds, or `some` does. */
export interface Clue {
  holding: 'none' | 'some';
  slots: number[];
  kinds: string[];
}

/** What a seat saw come of a step. Which offer was taken is no part of it, since that can be a secret. */
export interface Outcome {
  /** For each slot of the position before, the area that it is in now: empty for one that the seat does not see. */
  areas: string[];
  facts: string;
  lines: string[];
}

/** One step of the past. `before` has the kinds that the step itself showed. */
export interface Observation {
  before: Sight;
  outcome: Outcome;
  /** For each slot of `before`, the slot that its card has now, or -1 if the seat has lost track of it. */
  slotsNow: number[];
}

/** The clues that a search drew from the first `read` of its observations. */
export interface Learned {
  read: number;
  clues: Clue[];
}

/** Something that was true of the cards with these keys after so many of the ledger's commits. */
interface Dated<Fact> {
  fact: Fact;
  keys: string[];
  at: number;
}

/** A card as it lay, since the object follows the ledger. */
interface Lying {
  record: Records['cards'];
  kind: string | null;
  area: string;
  isInPile: boolean;
}

/** How many steps a table keeps for its bots, and how many a seat keeps unread. */
export const PAST_STEPS = 120;

export function factsOf({ ledger, play }: Table, state: string | undefined): string {
  return JSON.stringify([state, ledger.get('agenda', ONLY), ledger.get('sheet', ONLY)?.totals, play.phase]);
}

/** These lines of the log as a seat reads them. */
export function linesOf({ ledger }: Table, seat: string, ids: Iterable<string>): string[] {
  return [...ids].flatMap((id) => {
    const line = ledger.get('log', id);
    return line && line.type !== 'chat' ? JSON.stringify(readableBy(seat, line.text)) : [];
  });
}

/** A clue as it stands once its slots are renumbered. A card that is lost, as -1, may have been the one that it needed. */
export function renumbered({ holding, slots, kinds }: Clue, numbers: readonly number[]): Clue[] {
  const kept = slots.map((slot) => numbers[slot] ?? -1).filter((slot) => slot >= 0);
  return kept.length >= (holding === 'some' ? slots.length : 1) ? [{ holding, slots: kept, kinds }] : [];
}

/**
 * What one seat remembers of the play. It reads the ledger's past when it is asked, so it costs nothing until then, and
 * a table that was loaded again has lost only what its save's last snapshot hides.
 */
export class Memory {
  readonly #seat: string;
  /** By key, the commit at which the seat last lost track of a card. */
  readonly #lostAt = new Map<string, number>();
  #clues: Dated<Clue>[] = [];
  #unread: Dated<Omit<Observation, 'slotsNow'>>[] = [];
  #commits = 0;

  constructor(seat: string) {
    this.#seat = seat;
  }

  /** `cards` are those of the seat's slots now. */
  recall(
    table: Table,
    cards: readonly Card[],
  ): { clues: Clue[]; observations: Observation[]; keep(learned: Learned): void } {
    this.#catchUp(table);
    const now = { keys: cards.map(({ key }) => key), at: this.#commits };
    const slots = new Map(now.keys.map((key, slot) => [key, slot]));
    const slotsNow = ({ keys, at }: Dated<unknown>): number[] =>
      keys.map((key) => ((this.#lostAt.get(key) ?? 0) > at ? -1 : (slots.get(key) ?? -1)));
    const isUnknown = (slot: number): boolean => cards[slot] !== undefined && !knownKind(this.#seat, cards[slot]);
    const clues = this.#clues
      .flatMap((clue) => renumbered(clue.fact, slotsNow(clue)))
      .filter((clue) => clue.slots.some(isUnknown));
    this.#clues = clues.map((fact) => ({ fact, ...now }));
    const unread = this.#unread
      .filter((step) => slotsNow(step).some((slot, was) => isUnknown(slot) && !step.fact.before.slots[was]?.kind))
      .slice(0, PAST_STEPS);
    this.#unread = unread;
    for (const key of this.#lostAt.keys()) if (!table.cards.has(key)) this.#lostAt.delete(key);
    return {
      clues,
      observations: unread.map((step) => ({ ...step.fact, slotsNow: slotsNow(step) })),
      keep: (learned) => {
        const read = unread.slice(0, learned.read);
        this.#unread = this.#unread.filter((step) => !read.includes(step));
        this.#clues.push(...learned.clues.map((fact) => ({ fact, ...now })));
      },
    };
  }

  /** Takes a copy of the table back through the steps that are new to the seat. */
  #catchUp({ ledger, random }: Table): void {
    const missed = ledger.commits - this.#commits;
    if (missed > ledger.past.length) [this.#clues, this.#unread] = [[], []];
    this.#commits = ledger.commits;
    if (missed === 0 || ledger.past.length === 0) return;
    const copy = new Table(new Ledger([ledger.snapshot()]), random);
    const seen = ledger.past
      .slice(-missed)
      .reverse()
      .flatMap((inverse, back) => this.#takeBack(copy, inverse, ledger.commits - back));
    this.#unread = [...seen, ...this.#unread];
  }

  #takeBack(table: Table, inverse: Diff, at: number): Dated<Omit<Observation, 'slotsNow'>>[] {
    const seat = this.#seat;
    const { ledger } = table;
    const added = inverse.flatMap(([name, id, record]) => (name === 'log' && record === null ? id : []));
    const lines = linesOf(table, seat, added);
    const facts = factsOf(table, ledger.get('state', ONLY));
    const after = this.#lying(table);
    const wasShuffled = inverse.some(([name, id, record]) => {
      const pile = name === 'piles' && table.piles.get(id);
      return pile && sees(seat, pile.area, 'backs') && pile.record.shuffles > (record?.shuffles ?? 0);
    });
    ledger.apply(inverse);
    const before = this.#lying(table);
    const isMixed = wasShuffled || [...before].some(([key, card]) => isDisguised(card, after.get(key)));
    for (const [key, card] of before) {
      const next = after.get(key);
      const isLost = !next || (isMixed && (card.isInPile || next.isInPile || hasMoved(card, next)));
      if (isLost) this.#lostAt.set(key, Math.max(at, this.#lostAt.get(key) ?? 0));
    }
    const areas = Array.from(before.keys(), (key) => after.get(key)?.area ?? '');
    const state = ledger.get('state', ONLY);
    const isStill = [...before.values()].every(({ area }, slot) => area === areas[slot]);
    if (isMixed || table.play.phase !== 'playing') return [];
    if (isStill && lines.length === 0 && facts === factsOf(table, state)) return [];
    const keys = [...before.keys()];
    const sight = sightOf(table, seat, state);
    const slots = sight.slots.map((slot, place) => ({
      ...slot,
      kind: slot.kind ?? after.get(keys[place] ?? '')?.kind ?? null,
    }));
    return [{ fact: { before: { ...sight, slots }, outcome: { areas, facts, lines } }, keys, at }];
  }

  #lying(table: Table): Map<string, Lying> {
    return new Map(
      cardsInSight(table, this.#seat).map((card) => [
        card.key,
        { record: card.record, kind: knownKind(this.#seat, card), area: card.area.id, isInPile: card.isInPile },
      ]),
    );
  }
}

function hasMoved({ record: a }: Lying, { record: b }: Lying): boolean {
  return a.id !== b.id || a.holder !== b.holder || a.z !== b.z;
}

/** It has a new id although it lay open to view, or a new depth in its pile: cards have been put in another order. */
function isDisguised({ record, isInPile }: Lying, after: Lying | undefined): boolean {
  if (!after) return false;
  return isInPile
    ? record.holder === after.record.holder && record.z !== after.record.z
    : record.id !== after.record.id;
}
