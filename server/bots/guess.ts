import { Referee, type RefereeOptions } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import { Ledger } from '../table/ledger.ts';
import { type Random, SeededRandom } from '../table/random.ts';
import type { Records } from '../table/records.ts';
import { Table } from '../table/table.ts';
import type { Clue } from './memory.ts';
import type { Sight, Slot } from './sight.ts';

/** A card of a guess. Only one whose kind is not known `isLoose`, and may be swapped. */
interface Dealt {
  deck: string;
  kind: string;
  isLoose: boolean;
  banned: Set<string> | undefined;
}

/** Clues can be wrong, or clash, so a guess that still breaks one after so many rounds of repair is used as it is. */
const REPAIRS = 12;

/** A Weyl sequence through an integer hash: nothing to keep a secret with, but it starts again for free. */
export class QuickRandom extends SeededRandom {
  #count = 0;

  constructor(seed = '') {
    super(seed);
    this.#count = super.int(2 ** 31);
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
export function guessCards(sight: Sight, clues: readonly Clue[], random: Random): Records['cards'][] {
  const { seat, records, slots, unseen, screened } = sight;
  const pools = new Map(Array.from(unseen, ([deck, kinds]) => [deck, random.shuffle(kinds)]));
  const dealt = (deck: string, known: string | null, kind = known ?? pools.get(deck)?.pop() ?? ''): Dealt => ({
    deck,
    kind,
    isLoose: known === null,
    banned: undefined,
  });
  const placed = slots.map(({ deck, kind }) => dealt(deck, kind));
  const rest = random.shuffle([...pools].flatMap(([deck, kinds]) => kinds.map((kind) => dealt(deck, null, kind))));
  repair([...placed, ...rest], clues, random);
  const [index = 0] = records.flatMap(([name, id, record]) =>
    name === 'seats' && id === seat && record ? record.index : [],
  );
  const cards = slots.map((slot, place) => cardIn(slot, place, placed[place]?.kind ?? '', slot.kind ? 1 << index : 0));
  const holders = random.shuffle(screened.holders);
  for (const [place, { deck, kind }] of rest.slice(0, screened.count).entries()) {
    const { id: holder = '', isOpened = false } = holders[place % holders.length] ?? {};
    const slot = { x: place + 1, y: 0, z: place, rotation: 0, label: null, deck, holder, isOpened, kind };
    cards.push(cardIn(slot, cards.length, kind));
  }
  return cards;
}

/** Swaps unknown cards until the clues hold. A swap that suits both cards is preferred to one that passes the fault on. */
function repair(cards: readonly Dealt[], clues: readonly Clue[], random: Random): void {
  const needs: { among: Dealt[]; kinds: string[] }[] = [];
  for (const { holding, slots, kinds } of clues) {
    const among = slots.flatMap((slot) => cards[slot] ?? []);
    if (holding === 'some') needs.push({ among, kinds });
    else for (const card of among) card.banned = new Set([...(card.banned ?? []), ...kinds]);
  }
  const loose = cards.filter(({ isLoose }) => isLoose);
  const suits = (card: Dealt, { kind }: Dealt): boolean => !card.banned?.has(kind);
  const mend = (card: Dealt, kinds?: string[]): void => {
    const givers = loose.filter(
      (other) => other.deck === card.deck && suits(card, other) && (kinds?.includes(other.kind) ?? true),
    );
    const willing = givers.filter((other) => suits(other, card));
    if (givers.length === 0) return;
    const giver = random.pick(willing.length > 0 ? willing : givers);
    [card.kind, giver.kind] = [giver.kind, card.kind];
  };
  for (let round = 0, isSound = false; !isSound && round < REPAIRS; round++) {
    isSound = true;
    for (const card of loose) {
      if (suits(card, card)) continue;
      isSound = false;
      mend(card);
    }
    for (const { among, kinds } of needs) {
      if (among.some(({ kind }) => kinds.includes(kind))) continue;
      const able = among.filter(({ isLoose, banned }) => isLoose && kinds.some((kind) => !banned?.has(kind)));
      if (able.length === 0) continue;
      isSound = false;
      mend(random.pick(able), kinds);
    }
  }
}

function cardIn(slot: Slot, place: number, kind: string, seenBy = 0): Records['cards'] {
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
    seenBy,
  };
}

/** A table with the cards lying so. */
export function imagine(
  game: Game,
  { records }: Sight,
  cards: Records['cards'][],
  chance: Random,
  purpose: RefereeOptions['purpose'] = 'playout',
): Referee {
  const ledger = new Ledger([records, cards.map((card, slot) => ['cards', String(slot), card])]);
  return new Referee(game, new Table(ledger, chance), { purpose });
}
