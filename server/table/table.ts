import { isMat, keepInside, type Point } from '../../schema/geometry.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Piece } from '../../schema/things.ts';
import { CardArea } from './area.ts';
import type { Audience } from './audience.ts';
import { Card } from './card.ts';
import { freeSpot, spotsAside } from './layout.ts';
import type { Ledger } from './ledger.ts';
import { Log } from './log.ts';
import { moveCards } from './move.ts';
import { CardPile } from './pile.ts';
import type { Random } from './random.ts';
import { NEW_CARD, ONLY, type Records, readPiece } from './records.ts';
import { SortedGroups } from './sorted-groups.ts';
import { Thing } from './thing.ts';

export type Seat = Records['seats'] & { id: string };
export type Placed = Card | CardPile | Thing;

// Six digits of base 32, the first a letter.
const FIRST_ID = 10 * 32 ** 5;
const IDS = 32 ** 6 - FIRST_ID;
const HIDDEN_ORDERS = 10_000;

const byPlace = ({ record: a }: Placed, { record: b }: Placed): number => a.z - b.z || a.y - b.y || a.x - b.x;

function missing(name: string): never {
  throw new Error(`The table has no "${name}" record.`);
}

/** Keeps `objects` in step with one record, and returns its object. */
function follow<Record, Live extends { record: Record }>(
  objects: Map<string, Live>,
  id: string,
  record: Record | null,
  make: (record: Record) => Live,
): Live | undefined {
  const object = objects.get(id);
  if (record === null) objects.delete(id);
  else if (object) object.record = record;
  else return objects.set(id, make(record)).get(id);
  return object;
}

/**
 * A ledger's records as cards, piles, areas and things. These objects and their indexes only follow the ledger, so a
 * rollback or an undo puts them back too.
 */
export class Table {
  readonly ledger: Ledger;
  readonly random: Random;
  readonly areas = new Map<string, CardArea>();
  readonly piles = new Map<string, CardPile>();
  readonly things = new Map<string, Thing>();
  /** By key. */
  readonly cards = new Map<string, Card>();
  /** In order of index. */
  seats: readonly Seat[] = [];
  /** Set by a shuffle, a cut or a roll, for whoever needs to know that a move cannot simply be taken back. */
  hasUsedChance = false;
  /** False where nobody will read the log. */
  isLogged = true;
  readonly #cardsById = new Map<string, Card>();
  readonly #cardsByHolder = new SortedGroups<Card>(byPlace);
  readonly #pilesByArea = new SortedGroups<CardPile>(byPlace);
  readonly #log: Log;
  #lastKey = 0;
  #about: Records['about'] | null = null;
  #play: Records['play'] | null = null;

  constructor(ledger: Ledger, random: Random) {
    this.ledger = ledger;
    this.random = random;
    this.#log = new Log(ledger);
    ledger.observe({
      areas: (id, record) => follow(this.areas, id, record, (made) => new CardArea(this, id, made)),
      things: (id, record) => follow(this.things, id, record, (made) => new Thing(this, id, made)),
      piles: (id, record) => this.#followPile(id, record),
      cards: (key, record) => this.#followCard(key, record),
      log: (id, line) => this.#log.follow(Number(id), line),
      about: (_, record) => {
        this.#about = record;
      },
      play: (_, record) => {
        this.#play = record;
      },
      seats: () => {
        const seats = Array.from(ledger.all('seats'), ([id, seat]) => ({ ...seat, id }));
        this.seats = seats.sort((a, b) => a.index - b.index);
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
    this.ledger.set('about', ONLY, { ...this.about, ...changes });
  }

  updatePlay(changes: Partial<Records['play']>): void {
    this.ledger.set('play', ONLY, { ...this.play, ...changes });
  }

  area(id: string): CardArea {
    const area = this.areas.get(id);
    if (!area) throw new Error(`There is no area "${id}".`);
    return area;
  }

  /** The cards that an area or a pile holds itself, in order. */
  cardsIn(holder: string): readonly Card[] {
    return this.#cardsByHolder.get(holder);
  }

  pilesIn(area: string): readonly CardPile[] {
    return this.#pilesByArea.get(area);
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
  replace<Name extends 'cards' | 'piles' | 'things' | 'areas'>(
    name: Name,
    id: string,
    record: Records[Name],
    changes: Partial<Records[Name]>,
  ): void {
    if (this.ledger.get(name, id) === record) this.ledger.set(name, id, Object.assign({ ...record }, changes));
  }

  /** What a client can name by this id. A card inside a pile has no name. */
  find(id: string): Placed | undefined {
    const card = this.#cardsById.get(id);
    return card && !card.isInPile ? card : (this.piles.get(id) ?? this.things.get(id));
  }

  newId(): string {
    for (;;) {
      const id = (FIRST_ID + this.random.int(IDS)).toString(32);
      if (!this.#cardsById.has(id) && !this.piles.has(id) && !this.things.has(id) && !this.areas.has(id)) return id;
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

  get seated(): Audience {
    return this.seats.reduce((bits, seat) => bits | (1 << seat.index), 0);
  }

  /** A seat and its partners. */
  teamOf(id: string | null): Audience {
    const team = this.seat(id)?.team;
    const partners = team === undefined ? [] : this.seats.filter((seat) => seat.team === team);
    return partners.reduce((bits, seat) => bits | (1 << seat.index), this.seatBit(id));
  }

  updateSeat(id: string, changes: Partial<Records['seats']>): void {
    this.ledger.set('seats', id, { ...(this.ledger.get('seats', id) ?? refuse('no-such-seat')), ...changes });
  }

  log(line: Records['log']): void {
    if (this.isLogged) this.#log.add(line);
  }

  addArea(id: string, shape: Omit<Records['areas'], 'order' | 'heldOutTo'>): CardArea {
    this.ledger.set('areas', id, { ...shape, order: this.#nextOrder(shape), heldOutTo: null });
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
    this.ledger.set('piles', id, { ...this.#spotIn(area, position), area: area.id, shuffles: 0, ...row });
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
      const key = String(this.#lastKey + 1);
      this.ledger.set('cards', key, { ...NEW_CARD, id: this.newId(), kind, deck, holder: area.id });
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
    return { ...(position ? keepInside(position, area.size) : this.freeSpotIn(area)), z: area.topZ + 1 };
  }

  /** Each seat's hidden areas are numbered apart, or a gap in the numbers would give one away. */
  #nextOrder({ isHidden, owner }: Pick<Records['areas'], 'isHidden' | 'owner'>): number {
    const peers = [...this.areas.values()].filter(
      (area) => area.isHidden === isHidden && (!isHidden || area.owner === owner),
    );
    const first = isHidden ? HIDDEN_ORDERS * Number(owner?.slice(1) ?? 1) : -1;
    return Math.max(first, ...peers.map((area) => area.record.order)) + 1;
  }

  #followPile(id: string, record: Records['piles'] | null): void {
    const from = this.piles.get(id)?.record.area;
    const pile = follow(this.piles, id, record, (made) => new CardPile(this, id, made));
    if (pile) this.#pilesByArea.move(pile, from, record?.area);
  }

  #followCard(key: string, record: Records['cards'] | null): void {
    const before = this.cards.get(key)?.record;
    const card = follow(this.cards, key, record, (made) => new Card(this, key, made));
    if (!card) return;
    if (!before) this.#lastKey = Math.max(this.#lastKey, Number(key));
    if (before?.id !== record?.id) {
      if (before && this.#cardsById.get(before.id) === card) this.#cardsById.delete(before.id);
      if (record) this.#cardsById.set(record.id, card);
    }
    const hasMoved = !before || !record || before.z !== record.z || before.x !== record.x || before.y !== record.y;
    if (hasMoved || before.holder !== record.holder) this.#cardsByHolder.move(card, before?.holder, record?.holder);
  }
}
