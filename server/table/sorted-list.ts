/** A list that is sorted when it is next read, so that a shuffle sorts it once. */
export class SortedList<Item> {
  readonly #items: Item[] = [];
  readonly #compare: (a: Item, b: Item) => number;
  #isSorted = true;

  constructor(compare: (a: Item, b: Item) => number) {
    this.#compare = compare;
  }

  get size(): number {
    return this.#items.length;
  }

  /** The list itself, so copy it before moving its items. */
  get items(): readonly Item[] {
    if (!this.#isSorted) this.#items.sort(this.#compare);
    this.#isSorted = true;
    return this.#items;
  }

  add(item: Item): void {
    const last = this.#items.at(-1);
    this.#isSorted &&= last === undefined || this.#compare(last, item) <= 0;
    this.#items.push(item);
  }

  remove(item: Item): void {
    if (this.#items.at(-1) === item) this.#items.pop();
    else if (this.#items.includes(item)) this.#items.splice(this.#items.indexOf(item), 1);
  }

  /** Notes that an item has changed its place in the order. */
  unsort(): void {
    this.#isSorted = false;
  }
}
