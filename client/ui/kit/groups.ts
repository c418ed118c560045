/** The items that share each key, in the order in which the keys first come. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const keys = items.map(keyOf);
  return [...new Set(keys)].map((key) => items.filter((_, index) => keys[index] === key));
}
