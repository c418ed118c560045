import type { Verb } from '../../schema/commands.ts';
import { isMat, keepInside, type Point, placeInRow, type RowStyle, type Size } from '../../schema/geometry.ts';
import type { Piece } from '../../schema/things.ts';
import type { Layout } from '../../schema/view.ts';
import { audienceOf } from './audience.ts';
import type { Card } from './card.ts';
import { centreOf, clearShift, MAT_CORNER } from './layout.ts';
import { moveCards } from './move.ts';
import type { Holder } from './object-index.ts';
import type { CardPile } from './pile.ts';
import type { Records } from './records.ts';
import type { Table } from './table.ts';
import type { Thing } from './thing.ts';

/** A part of the table, with what lies in it. */
export class CardArea {
  readonly table: Table;
  readonly id: string;
  record: Records['areas'];
  readonly #contents: Holder;

  constructor(table: Table, contents: Holder, record: Records['areas']) {
    this.table = table;
    this.id = contents.id;
    this.#contents = contents;
    this.record = record;
  }

  /** The cards outside piles, in order. It changes as cards move, and `cards` is a copy. */
  get loose(): readonly Card[] {
    return this.#contents.cards.items;
  }

  /** From the lowest to the highest. It changes as piles move, and `piles` is a copy. */
  get stacks(): readonly CardPile[] {
    return this.#contents.piles.items;
  }

  /** Counted by area, so that `z` tells nothing of what happens in a hidden one. */
  get topZ(): number {
    return Math.max(this.loose.at(-1)?.z ?? 0, this.stacks.at(-1)?.z ?? 0, ...this.things.map(({ z }) => z));
  }

  get owner(): string | null {
    return this.record.owner;
  }

  get isShared(): boolean {
    return this.record.isShared;
  }

  get isHidden(): boolean {
    return this.record.isHidden;
  }

  get layout(): Layout {
    return this.record.layout;
  }

  get size(): Size {
    return { width: this.record.width, height: this.record.height };
  }

  /** Its cards have an order, and no places of their own. */
  get isOrdered(): boolean {
    return this.layout === 'fan' || this.layout === 'row';
  }

  get isHand(): boolean {
    return this.isOrdered && !this.isShared;
  }

  /** The one pile of a `pile` area. */
  get pile(): CardPile | undefined {
    return this.layout === 'pile' ? this.stacks[0] : undefined;
  }

  get piles(): CardPile[] {
    return this.stacks.slice();
  }

  /** Those of its piles that are laid open. */
  get rows(): CardPile[] {
    return this.stacks.filter((pile) => pile.isRow);
  }

  get things(): Thing[] {
    return [...this.table.things.values()].filter((thing) => thing.record.area === this.id);
  }

  get cards(): Card[] {
    const cards = this.loose.slice();
    for (const pile of this.stacks) cards.push(...pile.stack);
    return cards;
  }

  get count(): number {
    let count = this.#contents.cards.size;
    for (const pile of this.stacks) count += pile.count;
    return count;
  }

  get top(): Card {
    const card = (this.stacks.at(-1)?.stack ?? this.loose).at(-1);
    if (!card) throw new Error(`"${this.id}" is empty, so it has no top card. Check its count first.`);
    return card;
  }

  /** The middle of everything that shows here. */
  takenPlaces(loose = this.loose): Point[] {
    const piled = this.stacks.flatMap((pile): readonly (Card | CardPile)[] => (pile.isRow ? pile.stack : [pile]));
    return [...loose, ...piled, ...this.things].map((object) => object.position);
  }

  /** Where a row of `count` cards can start and cover nothing: on a mat in reading order, and elsewhere `near` a point. */
  spotForRow(style: RowStyle, count: number, near = isMat(this) ? MAT_CORNER : centreOf(this.size)): Point {
    const row = { position: keepInside(near, this.size), style, count };
    const [first, last] = [placeInRow(row, 0, this.size), placeInRow(row, count - 1, this.size)];
    const shift = clearShift([first, last], this.size, this.takenPlaces());
    return { x: first.x + shift.x, y: first.y + shift.y };
  }

  allows(verb: Verb): boolean {
    return this.record.free === true || this.record.free.includes(verb);
  }

  open(): void {
    for (const card of this.cards) card.open();
  }

  close(): void {
    for (const card of this.cards) card.close();
  }

  shuffle(): void {
    for (const pile of this.stacks) pile.shuffle();
    if (this.loose.length === 0) return;
    this.rearrange(this.table.random.shuffle(this.loose));
    for (const card of this.loose) card.anonymize();
    this.table.hasUsedChance = true;
  }

  /** Puts the loose cards in the same places in a new order, with new ids so that nobody else can follow one. */
  rearrange(order: readonly Card[]): void {
    const places = this.loose.map(({ record: { x, y, z } }) => ({ x, y, z }));
    const audience = audienceOf(this);
    for (const [place, card] of order.entries()) {
      card.update({ ...places[place], id: this.table.newId(), seenBy: card.record.seenBy & audience });
    }
  }

  deal(count: number, to: CardArea | readonly CardArea[]): void {
    const areas = to instanceof CardArea ? [to] : to;
    const needed = count * areas.length;
    if (needed > this.count) throw new Error(`Dealing needs ${needed} cards; "${this.id}" has ${this.count}.`);
    for (let round = 0; round < count; round++) for (const area of areas) this.top.setArea(area);
  }

  draw(count: number, to: CardArea, refill?: CardArea | { all: CardArea }): Card[] {
    const [source, kept] = refill && 'all' in refill ? [refill.all, 0] : [refill, 1];
    const drawn: Card[] = [];
    while (drawn.length < count) {
      if (this.count === 0 && source && source.count > kept) {
        moveCards(source.cards.slice(0, source.count - kept), this, { isOpened: false });
        this.shuffle();
      }
      if (this.count === 0) break;
      const { top } = this;
      drawn.push(top);
      top.setArea(to);
    }
    return drawn;
  }

  addRow(cards: readonly Card[]): CardPile {
    if (this.layout !== 'free') throw new Error(`A row lies on a surface, and "${this.id}" is not one.`);
    moveCards(cards, this, { as: 'row', isOpened: true });
    const row = cards[0]?.row;
    if (!row) throw new RangeError('A row needs at least one card.');
    return row;
  }

  add(piece: Piece, position?: Point): Thing {
    return this.table.addThing(piece, this, position);
  }

  update(changes: Partial<Records['areas']>): void {
    this.table.replace('areas', this.id, this.record, changes);
  }
}
