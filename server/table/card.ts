import type { Point } from '../../schema/geometry.ts';
import { type CardKind, otherFaceOf, STANDARD_KINDS } from '../../schema/kinds.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Mark } from '../../schema/view.ts';
import type { CardArea } from './area.ts';
import { type Audience, audienceOf, markSeen, NOBODY } from './audience.ts';
import { type Landing, moveCards } from './move.ts';
import type { Holder } from './object-index.ts';
import type { CardPile } from './pile.ts';
import { cardLabel, copyOfCard, type Records } from './records.ts';
import type { Table } from './table.ts';

/** One card, for as long as it is at the table. Its `key` never changes and never leaves the server. */
export class Card {
  readonly table: Table;
  readonly key: string;
  record: Records['cards'];
  holder: Holder;
  /** It has been taken off the table. */
  isGone = false;
  #kind: CardKind | undefined;

  constructor(table: Table, key: string, record: Records['cards'], holder: Holder) {
    this.table = table;
    this.key = key;
    this.record = record;
    this.holder = holder;
  }

  get kind(): CardKind {
    const { kind } = this.record;
    if (this.#kind?.id !== kind) this.#kind = this.table.ledger.get('kinds', kind) ?? STANDARD_KINDS.get(kind);
    if (!this.#kind) throw new Error(`Card ${this.key} is of an unknown kind.`);
    return this.#kind;
  }

  get id(): string {
    return this.record.id;
  }

  /** The id of the kind that shows: its own, or that of its other face. */
  get face(): string {
    return (this.record.isReversed && otherFaceOf(this.kind)?.id) || this.record.kind;
  }

  get suit(): string | undefined {
    return this.kind.suit;
  }

  get rank(): string | undefined {
    return this.kind.rank;
  }

  get isOpened(): boolean {
    return this.record.isOpened;
  }

  /** The pile or row that holds it. */
  get pile(): CardPile | null {
    return this.holder.pile;
  }

  get row(): CardPile | null {
    const { pile } = this;
    return pile?.isRow ? pile : null;
  }

  /** It is in a squared pile, so no client knows its id. */
  get isInPile(): boolean {
    return this.pile?.isRow === false;
  }

  /** It is loose, in a row, or the top card of its pile. */
  get isUncovered(): boolean {
    const { pile } = this;
    return !pile || pile.isRow || pile.stack.at(-1) === this;
  }

  get area(): CardArea {
    return this.pile?.area ?? this.holder.area ?? this.table.area(this.record.holder);
  }

  get position(): Point {
    return this.pile?.placeOf(this) ?? { x: this.record.x, y: this.record.y };
  }

  get z(): number {
    return this.record.z;
  }

  get rotation(): number {
    return this.record.rotation;
  }

  get label(): string | null {
    return this.record.label;
  }

  set label(label: string | null) {
    this.update({ label: cardLabel.parse(label) });
  }

  get marks(): readonly Mark[] {
    return this.record.marks ?? [];
  }

  /** Adds to the mark of this label, which goes at 0. Returns its value. */
  mark(label: string, by: number): number {
    const { marks } = this;
    const place = marks.findIndex((mark) => mark.label === label);
    const value = (marks[place]?.value ?? 0) + by;
    if (!(Math.abs(value) <= LIMITS.amount)) refuse('out-of-range', LIMITS.amount);
    const now = marks.toSpliced(place === -1 ? marks.length : place, 1, ...(value === 0 ? [] : [{ label, value }]));
    if (now.length > LIMITS.marks) refuse('too-many-marks', LIMITS.marks);
    this.update({ marks: now.length > 0 ? now : undefined });
    return value;
  }

  /** These seats go on seeing its face, wherever it lies uncovered, until it is shuffled. */
  reveal(seats: Audience): void {
    const knowers = seats & this.table.seated & audienceOf(this, 'backs');
    this.update({ knownTo: (this.record.knownTo ?? NOBODY) | knowers });
    markSeen(this, knowers);
  }

  conceal(): void {
    if (this.record.knownTo !== undefined) this.update({ knownTo: undefined });
  }

  /** Only these seats can go on following it. */
  keepFollowers(seats: Audience): void {
    const { seenBy, knownTo = NOBODY } = this.record;
    if (seenBy & ~seats) this.update({ seenBy: seenBy & seats });
    if (knownTo & ~seats) this.update({ knownTo: knownTo & seats });
  }

  /** Wipes all by which it could be told from the cards that it is mixed with. */
  anonymize({ z = this.z, id = this.id }: { z?: number; id?: string } = {}): void {
    const record = copyOfCard(this.record);
    record.z = z;
    record.id = id;
    record.seenBy = NOBODY;
    record.knownTo = record.marks = record.isReversed = undefined;
    this.rewrite(record);
  }

  open(): void {
    if (!this.isOpened) this.update({ isOpened: true });
    if (this.record.isLastOfPile) this.update({ isLastOfPile: undefined });
  }

  close(): void {
    if (this.isOpened) this.update({ isOpened: false });
  }

  getArea(): CardArea {
    return this.area;
  }

  setArea(area: CardArea, { position, isOpened, under }: Landing = {}): void {
    moveCards([this], area, { position, isOpened, under });
  }

  /** A plain string is read by everyone, so no card may slip into one. */
  toString(): never {
    throw new TypeError('A card goes into text`…` or t.log`…`, not into a plain string.');
  }

  update(changes: Partial<Records['cards']>): void {
    this.rewrite(Object.assign(copyOfCard(this.record), changes));
  }

  /** A whole new record. Where cards move by the thousand, changing a copy is much quicker than `update`. */
  rewrite(record: Records['cards']): void {
    if (!this.isGone) this.table.ledger.set('cards', this.key, record);
  }
}
