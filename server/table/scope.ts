import type { Collection } from '../../schema/rows.ts';
import type { CardArea } from './area.ts';
import { CardPile } from './pile.ts';
import { ONLY, type Records } from './records.ts';
import type { Placed, Table } from './table.ts';

/** What to project. Lists are sorted by public id, since the order of a move's steps may be a secret. */
export interface Scope {
  gone: [Collection, string][];
  areas: CardArea[];
  objects: Placed[];
  kinds: [string, Records['kinds']][];
  decks: [string, Records['decks']][];
  log: [string, Records['log']][];
}

const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);
const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);
const objectsIn = (area: CardArea): Placed[] => [
  ...area.loose,
  ...area.stacks,
  ...area.rows.flatMap((row) => row.stack),
  ...area.things,
];

export function wholeScope(table: Table): Scope {
  const { ledger } = table;
  const areas = [...table.areas.values()].sort(byId);
  return {
    gone: [],
    areas,
    objects: areas.flatMap(objectsIn).sort(byId),
    kinds: [...ledger.all('kinds')].sort(byKey),
    decks: [...ledger.all('decks')].sort(byKey),
    log: [...ledger.all('log')],
  };
}

/** Teams and the host's setting say who sees hands, and chips bear their seat's name. */
function touchesAll({ ledger, about }: Table): boolean {
  for (const [id, before] of ledger.changed('seats')) {
    const seat = ledger.get('seats', id);
    if (seat?.team !== before?.team || seat?.name !== before?.name) return true;
  }
  const before = ledger.changed('about').get(ONLY);
  return Boolean(before) && before?.settings.showsHands !== about.settings.showsHands;
}

/** What the ledger's draft touches, and the objects whose lock has changed. */
export function draftScope(table: Table, relocked: readonly string[]): Scope {
  const { ledger } = table;
  const gone: Scope['gone'] = [];
  const objects: Set<Placed> = table.changedPiles();
  // A card's place in a row follows from the row and its other cards.
  for (const row of objects) if (row instanceof CardPile && row.isRow) for (const card of row.stack) objects.add(card);
  for (const [key, before] of ledger.changed('cards')) {
    const card = table.cards.get(key);
    if (card && !card.pile) objects.add(card);
    if (before && !table.find(before.id)) gone.push(['cards', before.id]);
  }
  const kept = <Name extends keyof Records>(name: Name, collection: Collection): [string, Records[Name]][] => {
    const records: [string, Records[Name]][] = [];
    for (const id of ledger.changed(name).keys()) {
      const record = ledger.get(name, id);
      if (record === undefined) gone.push([collection, id]);
      else records.push([id, record]);
    }
    return records;
  };
  for (const [id, before] of ledger.changed('piles'))
    if (before && !table.piles.has(id)) gone.push([before.style ? 'rows' : 'piles', id]);
  for (const id of [...kept('things', 'things').map(([id]) => id), ...relocked]) {
    const object = table.find(id);
    if (object) objects.add(object);
  }
  const areas = kept('areas', 'areas').map(([id]) => table.area(id));
  // An area's record says who sees into it.
  for (const object of (touchesAll(table) ? [...table.areas.values()] : areas).flatMap(objectsIn)) objects.add(object);
  const [kinds, decks, log] = [kept('kinds', 'kinds').sort(byKey), kept('decks', 'backs'), kept('log', 'log')];
  return {
    gone: gone.sort((a, b) => (a[1] < b[1] ? -1 : 1)),
    areas,
    objects: [...objects].sort(byId),
    kinds,
    decks,
    log,
  };
}
