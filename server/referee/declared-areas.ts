import type { Arrangement, Notices } from '../../schema/notices.ts';
import type { AreaShape } from '../rules/areas.ts';
import type { Definition } from '../rules/game.ts';
import type { Table } from '../table/table.ts';

type Declared = Readonly<Record<string, AreaShape>>;

export function seatAreaId(name: string, seat: string): string {
  return `${name}:${seat}`;
}

/** An area's own name or, for a numbered set, `columns.0`, `columns.1` and so on. */
export function namesOf(name: string, { copies }: AreaShape): string[] {
  return copies === undefined ? [name] : Array.from({ length: copies }, (_, number) => `${name}.${number}`);
}

/** Each single area by its name. */
export function eachArea(declared: Declared = {}): [name: string, shape: AreaShape][] {
  const areas: [string, AreaShape][] = [];
  for (const [name, shape] of Object.entries(declared))
    for (const each of namesOf(name, shape)) areas.push([each, shape]);
  return areas;
}

/** Gives the table's context, or a seat's, its areas as members. They hide any members of the same names. */
export function defineAreas(context: object, table: Table, declared: Declared = {}, seat?: string): void {
  for (const [name, shape] of Object.entries(declared)) {
    const areas = namesOf(name, shape).map((each) => table.areas.get(seat ? seatAreaId(each, seat) : each));
    Object.defineProperty(context, name, { value: shape.copies === undefined ? areas[0] : Object.freeze(areas) });
  }
}

export function layoutOf({ areas, layout, portrait }: Definition): Notices['layout'] {
  const declared: Declared = areas;
  const cell = (name: string): string[] =>
    declared[name] ? namesOf(name, declared[name]) : name === '.' ? [] : [name];
  const arrange = (rows: readonly (readonly string[])[]): Arrangement => rows.map((row) => row.map(cell));
  const wide = layout ?? portrait;
  return wide && { landscape: arrange(wide), portrait: arrange(portrait ?? wide) };
}
