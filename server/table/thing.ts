import type { Point } from '../../schema/geometry.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Piece } from '../../schema/things.ts';
import type { CardArea } from './area.ts';
import { type Records, readPiece } from './records.ts';
import type { Seat, Table } from './table.ts';

/** A counter, die, stack of chips, marker, note or score pad. */
export class Thing {
  readonly table: Table;
  readonly id: string;
  record: Records['things'];

  constructor(table: Table, id: string, record: Records['things']) {
    this.table = table;
    this.id = id;
    this.record = record;
  }

  get area(): CardArea {
    return this.table.area(this.record.area);
  }

  get piece(): Piece {
    const { piece } = this.record;
    const owner = piece.type === 'chips' && piece.seat !== undefined && this.table.seat(piece.seat);
    return owner ? { ...piece, label: owner.name } : piece;
  }

  set piece(piece: Piece) {
    this.update({ piece: readPiece(piece) });
  }

  get position(): Point {
    return { x: this.record.x, y: this.record.y };
  }

  get z(): number {
    return this.record.z;
  }

  roll(): number {
    const { piece } = this;
    if (piece.type !== 'die') refuse('wrong-thing');
    const value = 1 + this.table.random.int(piece.sides);
    this.piece = { ...piece, value, rolls: piece.rolls + 1 };
    this.table.hasUsedChance = true;
    return value;
  }

  adjust(by: number): number {
    const { piece } = this;
    if (piece.type !== 'counter' && piece.type !== 'chips') refuse('wrong-thing');
    const value = piece.value + by;
    if (piece.type === 'chips' && value < 0) refuse('too-few-chips', -by, piece.value);
    if (!(Math.abs(value) <= LIMITS.amount)) refuse('out-of-range', LIMITS.amount);
    this.piece = { ...piece, value };
    return value;
  }

  /** Passes a marker so many seats clockwise. One that nobody has yet goes to `first`. */
  pass(by: number, first?: Seat): Seat {
    const { piece } = this;
    if (piece.type !== 'marker') refuse('wrong-thing');
    const seats = this.table.seats.toSorted((a, b) => a.place - b.place);
    const from = seats.findIndex(({ id }) => id === piece.seat);
    const seat = (from === -1 ? first : seats.at((from + by) % seats.length)) ?? refuse('no-such-seat');
    this.piece = { ...piece, seat: seat.id };
    return seat;
  }

  remove(): void {
    this.table.forget(this);
  }

  update(changes: Partial<Records['things']>): void {
    this.table.replace('things', this.id, this.record, changes);
  }
}
