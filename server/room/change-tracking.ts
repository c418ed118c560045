import type { ChangeTree, Encoder } from '@colyseus/schema';

const CHANGE_SETS = ['changes', 'filteredChanges'] as const;

/** Makes an encoder's bookkeeping cheaper, and changes nothing that it writes. */
export function tuneChangeTracking(encoder: Encoder): void {
  encoder.discardChanges = () => emptyChangeSets(encoder);
  // It renumbers all the instances whenever one is deleted, though only their order is ever read.
  Reflect.set(encoder.root, 'updatePositionsAfterRemoval', () => {});
}

/**
 * Colyseus makes new sets after each patch. They wait for the table's next move, and so reach V8's old generation, where
 * they keep all that is then put in them until a full collection. Those delay every table, so the sets are reused.
 */
function emptyChangeSets({ root }: Encoder): void {
  for (const name of CHANGE_SETS) {
    const changed = root[name];
    for (let node = changed.next; node; node = node.next) emptyChangeSet(node.changeTree, name);
    changed.next = changed.tail = undefined;
  }
}

function emptyChangeSet(tree: ChangeTree, name: (typeof CHANGE_SETS)[number]): void {
  const { isNew, indexedOperations, [name]: set } = tree;
  tree.endEncode(name);
  // Many cards never change again, and an unused set is smaller.
  if (isNew) return;
  blank(set.indexes, set.operations);
  blank(indexedOperations, set.operations);
  set.operations.length = 0;
  set.queueRootNode = undefined;
  tree.indexedOperations = indexedOperations;
  tree[name] = set;
}

/** Colyseus reads `undefined` as absent, and `delete` would make V8 rebuild the object's storage. */
function blank(byIndex: Record<number, unknown>, indexes: readonly number[]): void {
  for (const index of indexes) byIndex[index] = undefined;
}
