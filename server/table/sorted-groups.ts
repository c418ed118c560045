interface Group<Item> {
  items: Item[];
  isSorted: boolean;
}

const NONE: readonly never[] = [];

/** Items by the name of their group. A group is sorted when it is next read, so that a shuffle sorts it once. */
export class SortedGroups<Item> {
  readonly #groups = new Map<string, Group<Item>>();
  readonly #compare: (a: Item, b: Item) => number;

  constructor(compare: (a: Item, b: Item) => number) {
    this.#compare = compare;
  }

  /** The list itself, so copy it before moving its items. */
  get(name: string): readonly Item[] {
    const group = this.#groups.get(name);
    if (group && !group.isSorted) {
      group.items.sort(this.#compare);
      group.isSorted = true;
    }
    return group?.items ?? NONE;
  }

  /** Notes that an item has come, gone, or changed its place in the order. */
  move(item: Item, from: string | undefined, to: string | undefined): void {
    if (from !== undefined && from !== to) this.#remove(item, from);
    if (to === undefined) return;
    const group = this.#groups.get(to);
    if (!group) return void this.#groups.set(to, { items: [item], isSorted: true });
    const last = group.items.at(-1);
    group.isSorted &&= from !== to && (last === undefined || this.#compare(last, item) <= 0);
    if (from !== to) group.items.push(item);
  }

  #remove(item: Item, name: string): void {
    const items = this.#groups.get(name)?.items ?? [];
    if (items.at(-1) === item) items.pop();
    else items.splice(items.indexOf(item), 1);
    if (items.length === 0) this.#groups.delete(name);
  }
}
