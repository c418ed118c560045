import { CardArea } from './area.ts';
import { Card } from './card.ts';
import { CardPile } from './pile.ts';
import type { Records } from './records.ts';
import { SortedList } from './sorted-list.ts';
import type { Placed, Table } from './table.ts';
import { Thing } from './thing.ts';

/** The area or the pile that has an id, and what lies in it. A diff may name a holder before it makes it. */
export interface Holder {
  readonly id: string;
  area: CardArea | null;
  pile: CardPile | null;
  readonly cards: SortedList<Card>;
  readonly piles: SortedList<CardPile>;
}

const byPlace = ({ record: a }: Card | CardPile, { record: b }: Card | CardPile): number =>
  a.z - b.z || a.y - b.y || a.x - b.x;

/** Keeps an object for each record of an area, a pile, a thing or a card, linked to what holds it. */
export class ObjectIndex {
  readonly areas = new Map<string, CardArea>();
  readonly piles = new Map<string, CardPile>();
  readonly things = new Map<string, Thing>();
  /** By key. */
  readonly cards = new Map<string, Card>();
  lastKey = 0;
  readonly #table: Table;
  readonly #cardsById = new Map<string, Card>();
  readonly #holders = new Map<string, Holder>();

  constructor(table: Table) {
    this.#table = table;
  }

  has(id: string): boolean {
    return this.#cardsById.has(id) || this.#holders.has(id) || this.things.has(id);
  }

  find(id: string): Placed | undefined {
    const card = this.#cardsById.get(id);
    return card && !card.isInPile ? card : (this.piles.get(id) ?? this.things.get(id));
  }

  followThing(id: string, record: Records['things'] | null): void {
    const thing = this.things.get(id);
    if (!record) this.things.delete(id);
    else if (thing) thing.record = record;
    else this.things.set(id, new Thing(this.#table, id, record));
  }

  followArea(id: string, record: Records['areas'] | null): void {
    const holder = this.#holder(id);
    if (!record) {
      holder.area = null;
      this.areas.delete(id);
    } else if (holder.area) holder.area.record = record;
    else {
      holder.area = new CardArea(this.#table, holder, record);
      this.areas.set(id, holder.area);
    }
    this.#release(holder);
  }

  followPile(id: string, record: Records['piles'] | null): void {
    const contents = this.#holder(id);
    const from = contents.pile?.holder;
    contents.pile?.holder.piles.remove(contents.pile);
    if (record) {
      const holder = this.#holder(record.area);
      const pile = contents.pile ?? new CardPile(this.#table, contents, record, holder);
      pile.record = record;
      pile.holder = holder;
      holder.piles.add(pile);
      contents.pile = pile;
      this.piles.set(id, pile);
    } else {
      contents.pile = null;
      this.piles.delete(id);
    }
    this.#release(contents);
    if (from) this.#release(from);
  }

  followCard(key: string, record: Records['cards'] | null): void {
    const card = this.cards.get(key);
    if (!card) return void (record && this.#addCard(key, record));
    const { record: before, holder: from } = card;
    if (before.id !== record?.id) {
      if (this.#cardsById.get(before.id) === card) this.#cardsById.delete(before.id);
      if (record) this.#cardsById.set(record.id, card);
    }
    if (record) card.record = record;
    else this.cards.delete(key);
    if (before.holder === record?.holder) {
      if (before.z !== record.z || before.x !== record.x || before.y !== record.y) from.cards.unsort();
      return;
    }
    from.cards.remove(card);
    this.#release(from);
    card.isGone = !record;
    if (!record) return;
    card.holder = this.#holder(record.holder);
    card.holder.cards.add(card);
  }

  #addCard(key: string, record: Records['cards']): void {
    const card = new Card(this.#table, key, record, this.#holder(record.holder));
    card.holder.cards.add(card);
    this.cards.set(key, card);
    this.#cardsById.set(record.id, card);
    this.lastKey = Math.max(this.lastKey, Number(key));
  }

  #holder(id: string): Holder {
    const known = this.#holders.get(id);
    if (known) return known;
    const holder = {
      id,
      area: null,
      pile: null,
      cards: new SortedList<Card>(byPlace),
      piles: new SortedList<CardPile>(byPlace),
    };
    this.#holders.set(id, holder);
    return holder;
  }

  /** Forgets a holder once no record names it. */
  #release({ id, area, pile, cards, piles }: Holder): void {
    if (!area && !pile && cards.size + piles.size === 0) this.#holders.delete(id);
  }
}
