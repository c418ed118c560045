import type { HistoryEntry } from '../store/history.ts';
import { CardArea } from '../table/area.ts';
import { Ledger } from '../table/ledger.ts';
import { CardPile } from '../table/pile.ts';
import { SeededRandom } from '../table/random.ts';
import type { Change } from '../table/records.ts';
import { Table } from '../table/table.ts';
import { Thing } from '../table/thing.ts';

/** Nothing is shuffled in a replay, but a table must have one. */
const NO_CHANCE = new SeededRandom('');

/**
 * The table after a saved entry, which is left as its ledger's draft. It is the same table, brought up to date at the
 * cost of what changed, unless the entry is a snapshot or changes the areas or decks: then it is a new one.
 */
export function follow(table: Table | null, { isSnapshot, diff }: HistoryEntry): Table {
  if (!table || isSnapshot) return new Table(new Ledger([diff]), NO_CHANCE);
  const { ledger } = table;
  ledger.commit();
  ledger.apply(diff);
  if (diff.some((change) => refurnishes(table, change))) return new Table(ledger, NO_CHANCE);
  for (const [name, id, record] of diff) {
    if (name === 'seats') table.setSeat(id, record);
    else if (name === 'piles') followPile(table, id);
    else if (name === 'things' && record) table.things.set(id, new Thing(table, id, record, table.area(record.area)));
    else if (name === 'things') table.things.delete(id);
  }
  followCards(table);
  return table;
}

function refurnishes({ cards }: Table, [name, id, record]: Change): boolean {
  if (name === 'cards') return record?.kind !== cards.get(id)?.kind.id;
  return name === 'areas' || name === 'decks' || name === 'kinds';
}

function followPile(table: Table, id: string): void {
  const record = table.ledger.get('piles', id);
  const known = table.piles.get(id);
  const hasMoved = known?.area.id !== record?.area;
  if (known && hasMoved) known.area.stacks.splice(known.area.stacks.indexOf(known), 1);
  if (!record) return void table.piles.delete(id);
  const area = table.area(record.area);
  const pile = Object.assign(known ?? new CardPile(table, id, record, area), { record, area });
  table.piles.set(id, pile);
  if (hasMoved) area.stacks.push(pile);
}

function followCards(table: Table): void {
  const cards = [...table.ledger.changed('cards').keys()].flatMap((key) => table.cards.get(key) ?? []);
  const holders = new Set<CardArea | CardPile>();
  for (const card of cards) {
    const record = table.ledger.get('cards', card.key) ?? card.record;
    const holder = table.piles.get(record.holder) ?? table.area(record.holder);
    holders.add(card.holder).add(holder);
    if (holder !== card.holder) (holder instanceof CardArea ? holder.loose : holder.stack).push(card);
    table.rekey(card, record.id);
    Object.assign(card, { record, holder });
  }
  // Again, since one card may have been given the id that a later one gave up.
  for (const card of cards) table.rekey(card, card.id);
  for (const holder of holders) {
    const held = (holder instanceof CardArea ? holder.loose : holder.stack)
      .filter((card) => card.holder === holder)
      .sort(({ record: a }, { record: b }) => a.z - b.z || a.y - b.y || a.x - b.x);
    if (holder instanceof CardArea) holder.loose = held;
    else holder.stack = held;
  }
}
