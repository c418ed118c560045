const WEIGHTS = {
  drop: 10,
  take: 10,
  deal: 3,
  open: 3,
  close: 2,
  reverse: 2,
  shuffle: 2,
  cut: 1,
  spread: 1,
  sort: 2,
  grab: 2,
  release: 4,
  peek: 1,
  search: 1,
  show: 1,
  showAll: 1,
  arrange: 1,
  mark: 2,
  configure: 0.5,
  rename: 0.2,
  holdOut: 1,
  dropAll: 4,
  flipAll: 1,
  stackAll: 2,
  rotateAll: 1,
  gather: 0.3,
  addArea: 1,
  editArea: 0.5,
  addThing: 2,
  editThing: 0.5,
  adjust: 1,
  roll: 2,
  undo: 2,
  askUndo: 1,
  answerUndo: 3,
  chat: 0.3,
  returnCards: 0.3,
  remove: 0.5,
  addDeck: 0.2,
};

/** A freeform command that a player with this view might send, sensible or not. `without` names types to leave out. */
export function anyCommand(view, random, without = []) {
  const types = Object.entries(WEIGHTS).flatMap(([type, weight]) =>
    without.includes(type) ? [] : Array(weight * 10).fill(type),
  );
  const type = random.pick(types);
  const from = (...lists) => {
    const list = random.pick(
      [...lists.filter((each) => each.length > 0), ...(random.int(20) ? [] : [[{ id: 'nothing' }]])].concat(
        lists.every((each) => each.length === 0) ? [[{ id: 'nothing' }]] : [],
      ),
    );
    return random.pick(list.map(({ id }) => id).sort());
  };
  const mine = view.areas.filter((area) => area.owner === view.me);
  const ownCards = view.cards.filter((card) => mine.some((area) => area.id === card.area));
  const object = () => from(view.cards, ownCards, view.piles, view.rows, view.things.slice(0, random.int(2) * 9));
  const pile = () => from(view.piles, view.piles, view.rows);
  const seat = () => from(view.seats);
  const position = () =>
    random.int(2) ? { x: random.int(8), y: 70 } : { x: random.int(920), y: random.int(random.pick([180, 920])) };
  const isOpened = random.pick([undefined, undefined, true, false]);
  const landing = () => ({
    onto: from(view.areas, mine, view.cards, view.piles, view.rows, view.things, [
      { id: `mat:${seat()}` },
      { id: 'pot' },
      { id: 'table' },
    ]),
    as: random.pick([undefined, undefined, undefined, 'row', 'row', 'column', 'attached', 'pile']),
    index: random.pick([undefined, 0, 1, 9]),
    isOpened,
    under: random.int(6) === 0,
  });
  const placed = () => ({ ...landing(), position: random.int(4) ? position() : undefined });
  const ids = () => Array.from({ length: 1 + random.int(3) }, object);
  const piece = () =>
    random.pick([
      { type: 'counter', label: 'Life', value: 20 },
      { type: 'die', sides: 6, value: 6, rolls: 0 },
      { type: 'chips', label: random.pick(['', 'Pot']), value: 10 },
      { type: 'chips', label: '', value: 10, seat: seat() },
      { type: 'marker', label: '', seat: null },
      { type: 'note', text: 'Trumps' },
      { type: 'scorepad', columns: ['We', 'They'], rounds: [[1, null]] },
    ]);
  const end = () => random.pick([undefined, undefined, 'bottom']);
  const hand = () => `hand:${random.int(8) ? view.me : seat()}`;
  const fields = {
    drop: () => ({ id: object(), ...placed() }),
    take: () => ({
      id: from(view.piles, view.piles, view.rows, view.things),
      ...placed(),
      from: end(),
      count: 1 + random.int(3),
      depth: random.pick([0, 0, 0, 2]),
    }),
    deal: () => ({
      id: pile(),
      count: 1 + random.int(3),
      into: random.pick(['hand', 'table', 'mat']),
      isOpened,
      to: random.int(2) ? undefined : [seat()],
    }),
    shuffle: () => ({ id: pile() }),
    cut: () => ({ id: pile() }),
    spread: () => ({ id: pile() }),
    search: () => ({ id: pile() }),
    release: () => ({
      id: from(
        [...view.cards, ...view.piles, ...view.rows, ...view.things].filter((each) => each.lockedBy === view.me),
      ),
    }),
    sort: () => ({ id: hand(), by: random.pick(['suit', 'rank']) }),
    peek: () => ({ id: object(), count: 1 + random.int(2), from: end() }),
    arrange: () => ({ id: pile(), ...random.pick([{ top: [1, 0] }, { top: [2], bottom: [0, 1] }, { top: [1, 1] }]) }),
    mark: () => ({ id: object(), label: random.pick(['', 'Damage']), by: random.pick([1, -1, 3]) }),
    showAll: () => ({ ids: random.int(3) ? ids() : [hand()], to: random.int(2) ? undefined : seat() }),
    configure: () => random.pick([{ showsHands: true }, { showsHands: false }, { chipsEach: 100 }]),
    rename: () => ({ name: `${view.me} ${random.int(9)}` }),
    show: () => ({ id: object(), to: seat() }),
    holdOut: () => ({ id: hand(), to: seat() }),
    dropAll: () => ({ moves: ids().map((id) => ({ id, position: position() })), ...landing() }),
    flipAll: () => ({ ids: ids() }),
    stackAll: () => ({ ids: ids() }),
    rotateAll: () => ({ ids: ids(), degrees: random.pick([90, -90]) }),
    gather: () => ({}),
    undo: () => ({}),
    askUndo: () => ({}),
    answerUndo: () => ({ agrees: random.int(8) > 0 }),
    chat: () => ({ text: 'Hello' }),
    returnCards: () => ({ seat: random.int(2) ? view.me : seat() }),
    addDeck: () => ({ size: 32 }),
    addArea: () => ({ kind: random.pick(['tableau', 'hidden', 'hidden', 'common']) }),
    editArea: () => ({ id: from(view.areas), size: { width: 140 + random.int(600), height: 140 + random.int(300) } }),
    addThing: () => ({ piece: piece(), onto: from(view.areas, [{ id: 'table' }]) }),
    editThing: () => ({ id: from(view.things), piece: piece() }),
    adjust: () => ({ id: from(view.things), by: random.int(30) - 15 }),
    roll: () => ({ id: from(view.things) }),
    remove: () => ({ id: from(view.cards, view.things, view.areas) }),
  };
  return { type, ...(fields[type]?.() ?? { id: object() }) };
}

/** A view with its unordered lists in order, for comparing. */
export function tidy(view) {
  const byId = (list) => list.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return {
    ...view,
    cards: byId(view.cards),
    piles: byId(view.piles),
    rows: byId(view.rows),
    things: byId(view.things),
  };
}
