import { isMat, keepInside, type Point } from '../../schema/geometry.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Piece } from '../../schema/things.ts';
import type { CardArea } from './area.ts';
import type { Audience } from './audience.ts';
import { Card } from './card.ts';
import { freeSpot, spotsAside } from './layout.ts';
import type { Ledger } from './ledger.ts';
import { Log } from './log.ts';
import { moveCards } from './move.ts';
import { ObjectIndex } from './object-index.ts';
import type { CardPile } from './pile.ts';
import { type Random, randomId } from './random.ts';
import { newCard, ONLY, type Records, readPiece } from './records.ts';
import { Thing } from './thing.ts';

export type Seat = Records['seats'] & { id: string };
export type Placed = Card | CardPile | Thing;

const HIDDEN_ORDERS = 10_000;

/** Not a spread, whose copies V8 gives shapes of their own, which slows all the code that reads them. */
function patched<Record extends object>(record: Record, changes: Partial<Record>): Record {
  return Object.assign({}, record, changes);
}

function missing(name: string): never {
  throw new Error(`The table has no "${name}" record.`);
}

/**
 * A ledger's records as cards, piles, areas and things. These objects and their indexes only follow the ledger, so a
 * rollback or an undo puts them back too.
 */
export class Table {
  readonly ledger: Ledger;
  readonly random: Random;
  readonly #index = new ObjectIndex(this);
  readonly areas: ReadonlyMap<string, CardArea> = this.#index.areas;
  readonly piles: ReadonlyMap<string, CardPile> = this.#index.piles;
  readonly things: ReadonlyMap<string, Thing> = this.#index.things;
  /** By key. */
  readonly cards: ReadonlyMap<string, Card> = this.#index.cards;
  /** In order of index. */
  seats: readonly Seat[] = [];
  /** All the seats, as an audience. */
  seated: Audience = 0;
  /** Set by a shuffle, a cut or a roll, for whoever needs to know that a move cannot simply be taken back. */
  hasUsedChance = false;
  /** False where nobody will read the log. */
  isLogged = true;
  readonly #log: Log;
  #about: Records['about'] | null = null;
  #play: Records['play'] | null = null;

  constructor(ledger: Ledger, random: Random) {
    this.ledger = ledger;
    this.random = random;
    this.#log = new Log(ledger);
    ledger.observe({
      areas: (id, record) => this.#index.followArea(id, record),
      things: (id, record) => this.#index.followThing(id, record),
      piles: (id, record) => this.#index.followPile(id, record),
      cards: (key, record) => this.#index.followCard(key, record),
      log: (id, line) => this.#log.follow(Number(id), line),
      about: (_, record) => {
        this.#about = record;
      },
      play: (_, record) => {
        this.#play = record;
      },
      seats: (id, record) => {
        const seats = this.seats.filter((seat) => seat.id !== id);
        if (record) seats.push({ id, ...record });
        this.seats = seats.sort((a, b) => a.index - b.index);
        this.seated = seats.reduce((bits, seat) => bits | (1 << seat.index), 0);
      },
    });
  }

  get about(): Records['about'] {
    return this.#about ?? missing('about');
  }

  get play(): Records['play'] {
    return this.#play ?? missing('play');
  }

  updateAbout(changes: Partial<Records['about']>): void {
    this.ledger.set('about', ONLY, patched(this.about, changes));
  }

  updatePlay(changes: Partial<Records['play']>): void {
    this.ledger.set('play', ONLY, patched(this.play, changes));
  }

  area(id: string): CardArea {
    const area = this.areas.get(id);
    if (!area) throw new Error(`There is no area "${id}".`);
    return area;
  }

  /** The piles whose count or top card the draft may have changed. */
  changedPiles(): Set<CardPile> {
    const piles = new Set<CardPile>();
    const note = (pile: CardPile | null | undefined): unknown => pile && piles.add(pile);
    for (const id of this.ledger.changed('piles').keys()) note(this.piles.get(id));
    for (const [key, before] of this.ledger.changed('cards')) {
      note(before && this.piles.get(before.holder));
      note(this.cards.get(key)?.pile);
    }
    return piles;
  }

  /** Changes some fields of an object's record. An object that has left the table does not come back by this. */
  replace<Name extends 'piles' | 'things' | 'areas'>(
    name: Name,
    id: string,
    record: Records[Name],
    changes: Partial<Records[Name]>,
  ): void {
    if (this.ledger.get(name, id) === record) this.ledger.set(name, id, patched(record, changes));
  }

  /** What a client can name by this id. A card inside a pile has no name. */
  find(id: string): Placed | undefined {
    return this.#index.find(id);
  }

  newId(): string {
    for (;;) {
      const id = randomId(this.random);
      if (!this.#index.has(id)) return id;
    }
  }

  seat(id: string | null): Seat | undefined {
    return this.seats.find((seat) => seat.id === id);
  }

  /** A seat as an audience, or nobody for no seat. */
  seatBit(id: string | null): Audience {
    const seat = this.seat(id);
    return seat ? 1 << seat.index : 0;
  }

  seatBits(ids: readonly string[]): Audience {
    return ids.reduce((bits, id) => bits | this.seatBit(id), 0);
  }

  /** A seat and its partners. */
  teamOf(id: string | null): Audience {
    const team = this.seat(id)?.team;
    const partners = team === undefined ? [] : this.seats.filter((seat) => seat.team === team);
    return partners.reduce((bits, seat) => bits | (1 << seat.index), this.seatBit(id));
  }

  updateSeat(id: string, changes: Partial<Records['seats']>): void {
    this.ledger.set('seats', id, patched(this.ledger.get('seats', id) ?? refuse('no-such-seat'), changes));
  }

  log(line: Records['log']): void {
    if (this.isLogged) this.#log.add(line);
  }

  addArea(id: string, shape: Omit<Records['areas'], 'order' | 'heldOutTo'>): CardArea {
    this.ledger.set('areas', id, { order: this.#nextOrder(shape), heldOutTo: null, ...shape });
    const area = this.area(id);
    if (area.layout === 'pile') this.addPile(area);
    return area;
  }

  /** Drags name an area by its `order`, and an undo can bring back an area whose number has been given to another. */
  renumberClashingAreas(): void {
    const taken = new Set<number>();
    for (const area of this.areas.values()) {
      if (taken.has(area.record.order)) area.update({ order: this.#nextOrder(area.record) });
      taken.add(area.record.order);
    }
  }

  /** The area must hold no cards or things. */
  removeArea(area: CardArea): void {
    for (const pile of area.piles) this.forget(pile);
    this.ledger.set('areas', area.id, null);
  }

  /** An empty pile or row, to be filled within the same move. */
  addPile(area: CardArea, position?: Point, row?: Pick<Records['piles'], 'style' | 'source'>): CardPile {
    const id = this.newId();
    const { x, y, z } = this.#spotIn(area, position);
    this.ledger.set('piles', id, { x, y, z, area: area.id, shuffles: 0, ...row });
    return this.piles.get(id) ?? refuse('gone');
  }

  addThing(piece: Piece, area: CardArea, position?: Point): Thing {
    if (area.layout !== 'free') refuse('wrong-area');
    if (this.things.size >= LIMITS.things) refuse('too-many-things', LIMITS.things);
    const spot = this.#spotIn(area, position ?? this.freeSpotIn(area, spotsAside(area.size)));
    const id = this.newId();
    this.ledger.set('things', id, { ...spot, area: area.id, piece: readPiece(piece) });
    return this.things.get(id) ?? refuse('gone');
  }

  /** New cards of these kinds, closed, in order from bottom to top. */
  addCards(kinds: readonly string[], deck: string, area: CardArea, position?: Point): Card[] {
    if (this.cards.size + kinds.length > LIMITS.cards) refuse('too-many-cards', LIMITS.cards);
    if (kinds.length === 0) return [];
    const spot = position ?? (area.layout === 'free' ? this.freeSpotIn(area) : undefined);
    const cards = kinds.map((kind) => {
      const key = String(this.#index.lastKey + 1);
      this.ledger.set('cards', key, newCard(this.newId(), kind, deck, area.id));
      return this.cards.get(key) ?? refuse('gone');
    });
    moveCards(cards, area, { position: spot, isOpened: false });
    // Ids and shuffles share one generator, and authors' seeded tests count on a loose card drawing a second id.
    for (const card of cards) if (!card.pile) card.update({ id: this.newId() });
    return cards;
  }

  /** Takes a card, a thing, or a pile with its cards, off the table. */
  forget(object: Placed): void {
    if (object instanceof Card) return this.ledger.set('cards', object.key, null);
    if (object instanceof Thing) return this.ledger.set('things', object.id, null);
    for (const card of object.cards.reverse()) this.forget(card);
    this.ledger.set('piles', object.id, null);
  }

  /** Takes everything off the table but its areas and seats. */
  clear(): void {
    for (const object of [...this.things.values(), ...this.cards.values()]) this.forget(object);
    for (const pile of this.piles.values()) if (!pile.isFixed) this.forget(pile);
    for (const name of ['decks', 'kinds', 'timers', 'secrets', 'agenda', 'sheet', 'lastTrick', 'headline'] as const)
      for (const id of this.ledger.all(name).keys()) this.ledger.set(name, id, null);
  }

  freeSpotIn(area: CardArea, preferred?: readonly Point[], cards = area.loose): Point {
    return isMat(area) ? area.spotForRow('row', 1) : freeSpot(area.size, area.takenPlaces(cards), preferred);
  }

  #spotIn(area: CardArea, position: Point | undefined): Point & { z: number } {
    const { x, y } = position ? keepInside(position, area.size) : this.freeSpotIn(area);
    return { x, y, z: area.topZ + 1 };
  }

  /** Each seat's hidden areas are numbered apart, or a gap in the numbers would give one away. */
  #nextOrder({ isHidden, owner }: Pick<Records['areas'], 'isHidden' | 'owner'>): number {
    let last = isHidden ? HIDDEN_ORDERS * Number(owner?.slice(1) ?? 1) : -1;
    for (const { record } of this.areas.values()) {
      if (record.isHidden === isHidden && (!isHidden || record.owner === owner)) last = Math.max(last, record.order);
    }
    return last + 1;
  }
}
