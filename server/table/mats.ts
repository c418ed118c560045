import { MAT_SIZE, matId } from '../../schema/geometry.ts';
import { LIMITS } from '../../schema/limits.ts';
import type { CardArea } from './area.ts';
import type { Seat, Table } from './table.ts';

/** A seat's mat, which is made if this is its first use. */
export function matOf(table: Table, seat: string): CardArea {
  const id = matId(seat);
  const shape = { name: '', layout: 'free', facing: null, free: true, sortBy: null, isAdded: false } as const;
  return (
    table.areas.get(id) ?? table.addArea(id, { ...shape, ...MAT_SIZE, owner: seat, isShared: true, isHidden: false })
  );
}

/** Gives each of these seats that has no stack the chips that the host has set. */
export function handOutChips(table: Table, seats: readonly Seat[]): void {
  const value = table.about.settings.chipsEach;
  for (const { id, name } of seats) {
    const hasStack = [...table.things.values()].some(({ piece }) => piece.type === 'chips' && piece.seat === id);
    if (!value || hasStack || table.things.size >= LIMITS.things) continue;
    // Cards fill a mat from its top left, so the chips take the far corner.
    matOf(table, id).add({ type: 'chips', label: name, value, seat: id }, { x: MAT_SIZE.width, y: MAT_SIZE.height });
  }
}

/** Leaves a seat's chips under its last name, and passes its markers on. */
export function releaseThings(table: Table, seat: string): void {
  for (const thing of table.things.values()) {
    const { piece } = thing;
    if (!('seat' in piece) || piece.seat !== seat) continue;
    if (piece.type === 'chips') thing.piece = { type: 'chips', label: piece.label, value: piece.value };
    else if (table.seats.length > 1) thing.pass(1);
    else thing.piece = { ...piece, seat: null };
  }
}
