import { z } from 'zod';
import { describeIssues } from '../../schema/fields.ts';
import { isInside } from '../../schema/geometry.ts';
import { Card } from './card.ts';
import { CardPile } from './pile.ts';
import { type Diff, RECORD_NAMES, RECORDS } from './records.ts';
import type { Placed, Table } from './table.ts';

const COMPILED = new Map(RECORD_NAMES.map((name) => [name, z.compile<z.ZodType>(RECORDS[name])]));

/** Throws unless what the draft touched is sound. It costs what the draft changed, and a count of each holder. */
export function checkDraft(table: Table): void {
  const touched: (Placed | undefined)[] = [...table.changedPiles()];
  for (const key of table.ledger.changed('cards').keys()) touched.push(table.cards.get(key));
  for (const id of table.ledger.changed('things').keys()) touched.push(table.things.get(id));
  check(table, touched);
}

/** Throws unless the whole table is sound. */
export function checkTable(table: Table): void {
  check(table, [...table.piles.values(), ...table.cards.values(), ...table.things.values()]);
}

/** Throws unless a save of these changes could be read again. */
export function checkReadable(diff: Diff): void {
  for (const [name, , record] of diff) {
    const error = record === null ? undefined : COMPILED.get(name)?.safeParse(record).error;
    if (error) throw new TypeError(`A record of ${name} cannot be saved: ${describeIssues(error)}`);
  }
}

function check(table: Table, objects: readonly (Placed | undefined)[]): void {
  let held = 0;
  for (const area of table.areas.values()) held += area.count;
  const owned = table.ledger.all('cards').size;
  if (held !== owned) throw new Error(`The table has ${owned} cards, but ${held} are in its areas.`);
  for (const object of objects) {
    if (!object) continue;
    const { area } = object;
    if (object instanceof Card && !object.kind) throw new Error(`A card in "${area.id}" has no kind.`);
    if (!isInside(object.position, area.record)) throw new Error(`Something lies outside "${area.id}".`);
    if (object instanceof CardPile && object.count < (object.isRow ? 1 : 2) && !object.isFixed) {
      throw new Error(`A pile in "${area.id}" has ${object.count} cards.`);
    }
  }
}
