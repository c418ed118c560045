import { type Point, placeInRow, type RowStyle } from '../../schema/geometry.ts';
import { refuse } from '../../schema/refusal.ts';
import type { CardArea } from './area.ts';
import { type Audience, NOBODY } from './audience.ts';
import type { Card } from './card.ts';
import { CELL, spreadPositions } from './layout.ts';
import { type Landing, moveCards } from './move.ts';
import type { Holder } from './object-index.ts';
import type { Records } from './records.ts';
import type { Table } from './table.ts';

/** So many cards fit in a row beside its pile before it reaches whatever lay there first: a board in hold’em. */
const ROOM_TO_GROW = 5;

/** Cards in order that move as one: squared up on each other or, as a row, laid open. */
export class CardPile {
  readonly table: Table;
  readonly id: string;
  record: Records['piles'];
  holder: Holder;
  readonly #contents: Holder;

  constructor(table: Table, contents: Holder, record: Records['piles'], holder: Holder) {
    this.table = table;
    this.id = contents.id;
    this.#contents = contents;
    this.holder = holder;
    this.record = record;
  }

  get area(): CardArea {
    return this.holder.area ?? this.table.area(this.record.area);
  }

  /** From bottom to top. It changes as cards move, and `cards` is a copy. */
  get stack(): readonly Card[] {
    return this.#contents.cards.items;
  }

  get cards(): Card[] {
    return this.stack.slice();
  }

  get count(): number {
    return this.#contents.cards.size;
  }

  get position(): Point {
    return { x: this.record.x, y: this.record.y };
  }

  get z(): number {
    return this.record.z;
  }

  /** The pile of a `pile` area stays a pile at any count, and stays where it is. */
  get isFixed(): boolean {
    return this.area.layout === 'pile';
  }

  get style(): RowStyle | undefined {
    return this.record.style;
  }

  get isRow(): boolean {
    return this.record.style !== undefined;
  }

  placeOf(card: Card): Point {
    const { style, position, count } = this;
    return style ? placeInRow({ style, position, count }, this.stack.indexOf(card), this.area.size) : position;
  }

  /** The row in an area that this pile's cards are turned up into. A new one is to be given `count` in the same move. */
  rowIn(area: CardArea, style: RowStyle, count: number): CardPile {
    const known = area.rows.find(({ record }) => record.source === this.id && record.style === style);
    if (known) return known;
    const beside = area === this.area ? { x: this.record.x + 1.25 * CELL.width, y: this.record.y } : undefined;
    const position = area.spotForRow(style, Math.max(count, ROOM_TO_GROW), beside);
    return this.table.addPile(area, position, { style, source: this.id });
  }

  add(cards: readonly Card[], index?: number): void {
    moveCards(cards, this, { index, isOpened: this.isRow || undefined });
  }

  /** The `count` cards that lie under `depth` others, from bottom to top. */
  topCards(count: number, depth = 0): Card[] {
    if (count + depth > this.count) refuse('too-few-cards', count + depth, this.count);
    return this.stack.slice(this.count - depth - count, this.count - depth);
  }

  shuffle(): void {
    this.#mix(this.table.random.shuffle(this.stack));
  }

  cut(): void {
    if (this.count < 2) return;
    const place = 1 + this.table.random.int(this.count - 1);
    this.#mix([...this.stack.slice(place), ...this.stack.slice(0, place)]);
  }

  open(): void {
    for (const card of this.stack) card.open();
  }

  close(): void {
    for (const card of this.stack) card.close();
  }

  reverse(): void {
    for (const card of this.cards.reverse()) card.update({ z: 0 - card.z, isOpened: !card.isOpened });
  }

  /**
   * Puts the top few cards back in another order: each is named by its depth, and both lists run from the top. Only
   * `arranger` can go on telling them apart.
   */
  arrange(top: readonly number[], bottom: readonly number[] = [], arranger: Audience = NOBODY): void {
    const depths = [...top, ...bottom];
    const cards = this.topCards(depths.length).reverse();
    if (cards.some((_, depth) => !depths.includes(depth))) refuse('malformed', 'name each of the top cards once');
    const [highest, lowest] = [cards[0]?.z ?? 0, this.stack[0]?.z ?? 0];
    for (const [depth, card] of cards.entries()) {
      const z = top.includes(depth) ? highest - top.indexOf(depth) : lowest - 1 - bottom.indexOf(depth);
      card.update({ z });
      if (!this.isRow) card.keepFollowers(arranger);
    }
  }

  /** Gives `count` cards from the top to each area, one at a time. `landing` says how each is put down. */
  deal(count: number, to: readonly CardArea[], landing?: (turn: number, round: number) => Landing): void {
    const cards = this.topCards(count * to.length).reverse();
    for (const [dealt, card] of cards.entries()) {
      const turn = dealt % to.length;
      const area = to[turn];
      if (area) moveCards([card], area, landing?.(turn, Math.floor(dealt / to.length)));
    }
  }

  /** Lays the cards out loose, in lines that read from left to right. */
  spread(): void {
    if (this.isFixed) refuse('fixed-pile');
    const { area, cards } = this;
    const positionOf = spreadPositions(cards.length, this.position, area.size);
    for (const [place, card] of cards.entries()) moveCards([card], area, { position: positionOf(place) });
  }

  update(changes: Partial<Records['piles']>): void {
    this.table.replace('piles', this.id, this.record, changes);
  }

  #mix(order: Card[]): void {
    for (const [z, card] of order.entries()) card.anonymize(this.isRow ? { z, id: this.table.newId() } : { z });
    this.update({ shuffles: this.record.shuffles + 1 });
    this.table.hasUsedChance = true;
  }
}
