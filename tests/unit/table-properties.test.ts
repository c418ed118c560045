import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isInside } from '../../schema/geometry.ts';
import { standardDeck } from '../../schema/kinds.ts';
import { checkTable } from '../../server/table/invariants.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { SeededRandom } from '../../server/table/random.ts';
import { Table } from '../../server/table/table.ts';
import { anyCommand, tidy } from '../support/commands.ts';
import { openMatch } from '../support/match.ts';

const NAMES = ['Ann', 'Ben', 'Cy'];
const DECK = standardDeck(54)
  .map((kind) => kind.id)
  .sort();

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), (seed) => check(String(seed))),
    { seed: 1, numRuns, endOnFailure: true },
  );

/** The keys of the cards whose faces a viewer may see, worked out from the records by the design's own words. */
function facesFor(viewer, ledger) {
  const cards = [...ledger.all('cards')];
  const { showsHands } = ledger.get('about', '').settings;
  const isShownHand = (area) => viewer === null && showsHands && area.layout === 'fan';
  const mayBeSeen = ([, card]) => {
    const pile = ledger.get('piles', card.holder);
    const area = ledger.get('areas', pile?.area ?? card.holder);
    const isCovered =
      pile && !pile.style && cards.some(([, other]) => other.holder === card.holder && other.z > card.z);
    return card.isOpened && !isCovered && (area.isShared || area.owner === viewer || isShownHand(area));
  };
  return cards.filter(mayBeSeen).map(([key]) => key);
}

test('no sequence of commands loses or doubles a card, and a refused one changes nothing', async () => {
  const [tried, succeeded] = [new Set(), new Set()];
  await forSeeds(20, async (seed) => {
    const random = new SeededRandom(seed);
    const { viewers, saved, faults } = await openMatch(NAMES, seed);
    for (let step = 0; step < 300; step++) {
      const player = viewers[random.int(NAMES.length)];
      const command = anyCommand(player.view, random, ['remove', 'addDeck']);
      const before = { revision: saved.revision, views: viewers.map((viewer) => viewer.view) };
      const outcome = await player.send(command);
      expect(faults, JSON.stringify(command)).toEqual([]);
      tried.add(command.type);
      if (outcome.ok) succeeded.add(command.type);
      else
        expect(
          saved.revision === before.revision && viewers.every((viewer, place) => viewer.view === before.views[place]),
        ).toBe(true);
      expect(
        Array.from(saved.all('cards').values(), (card) => card.kind)
          .sort()
          .join(),
      ).toBe(DECK.join());
    }
    checkTable(new Table(saved, random));
    for (const { view } of viewers) {
      for (const { area, position } of [...view.cards, ...view.piles, ...view.rows, ...view.things]) {
        expect(isInside(position, view.areas.find(({ id }) => id === area).size)).toBe(true);
      }
      const inRows = view.cards.filter((card) => card.row).map(({ row, id }) => `${row} ${id}`);
      expect(view.rows.flatMap((row) => row.cards.map((id) => `${row.id} ${id}`)).sort()).toEqual(inRows.sort());
    }
  });
  expect([...tried].filter((type) => !succeeded.has(type))).toEqual([]);
});

test('what the patches add up to is what the save opens as', async () => {
  await forSeeds(8, async (seed) => {
    const random = new SeededRandom(seed);
    const live = await openMatch(NAMES, seed);
    for (let step = 1; step <= 200; step++) {
      const player = live.viewers[random.int(NAMES.length)];
      await player.send(anyCommand(player.view, random, ['grab', 'rename']));
      if (step % 25 !== 0) continue;
      const reopened = await openMatch(NAMES, seed, { records: live.saved.snapshot() });
      const viewsOf = ({ viewers }) => viewers.map(({ view }) => ({ ...tidy(view), undoRequest: null }));
      expect(viewsOf(live)).toEqual(viewsOf(reopened));
    }
    expect(live.faults).toEqual([]);
  });
});

test('permuting the faces that a viewer may not see changes no byte that they receive', async () => {
  let permuted = 0;
  await forSeeds(12, async (seed) => {
    const random = new SeededRandom(seed);
    let records = (await openMatch(NAMES, seed)).saved.snapshot();
    for (let round = 0; round < 40; round++) {
      const watched = random.int(NAMES.length + 1);
      const real = await openMatch(NAMES, `${seed} ${round}`, { records });
      const { me } = real.viewers[watched].view;
      const seen = new Set(facesFor(me, real.saved));
      const moves = [];
      for (let step = 0; step < 4; step++) {
        const actor = random.int(NAMES.length);
        const command = anyCommand(real.viewers[actor].view, random, ['addDeck']);
        const cards = [...real.saved.all('cards')];
        const { ok, faces = [] } = await real.viewers[actor].send(command);
        moves.push([actor, command]);
        for (const key of facesFor(me, real.saved)) seen.add(key);
        const isShown = ok && command.type.startsWith('show') && (command.to ?? me) === me;
        const shown = isShown ? (command.ids ?? [command.id]) : [];
        for (const [key, { kind, id, holder }] of cards) {
          if ((actor === watched && faces.includes(kind)) || shown.includes(id) || shown.includes(holder))
            seen.add(key);
        }
        // After a sort, the same id rightly names another card in the permuted world.
        if (ok && command.type === 'sort' && actor !== watched) break;
      }
      const isUnseen = ([name, key]) => name === 'cards' && !seen.has(key);
      const kinds = random.shuffle(records.filter(isUnseen).map(([, , card]) => card.kind));
      permuted += kinds.length;
      const other = records.map((change) =>
        isUnseen(change) ? [change[0], change[1], { ...change[2], kind: kinds.pop() }] : change,
      );
      const twin = await openMatch(NAMES, `${seed} ${round}`, { records: other });
      for (const [actor, command] of moves) await twin.viewers[actor].send(command);
      expect(twin.viewers[watched].received, JSON.stringify(moves)).toEqual(real.viewers[watched].received);
      records = real.saved.snapshot();
    }
  });
  expect(permuted).toBeGreaterThan(10_000);
});

test('undoing any move puts every card back as it lay', async () => {
  const lie = (ledger) =>
    [...ledger.all('cards')]
      .map(([key, { holder, isOpened, rotation, marks }]) => JSON.stringify([key, holder, isOpened, rotation, marks]))
      .sort();
  let undone = 0;
  await forSeeds(10, async (seed) => {
    const random = new SeededRandom(seed);
    const { viewers, saved, faults } = await openMatch(['Ann'], seed);
    const [ann] = viewers;
    for (let step = 0; step < 150; step++) {
      const before = lie(saved);
      const command = anyCommand(ann.view, random, ['undo', 'askUndo', 'returnCards']);
      await ann.send(command);
      if (String(lie(saved)) === String(before) || random.int(2)) continue;
      expect(await ann.send({ type: 'undo' })).toEqual({ ok: true });
      expect(lie(saved), JSON.stringify(command)).toEqual(before);
      undone += 1;
    }
    expect(faults).toEqual([]);
  });
  expect(undone).toBeGreaterThan(100);
});

function pileOf(facings, seed) {
  const table = new Table(new Ledger(), new SeededRandom(seed));
  const shape = { name: '', owner: null, isShared: true, isHidden: false, layout: 'pile', width: 112, height: 152 };
  const area = table.addArea('stock', { ...shape, facing: null, free: true, sortBy: null, isAdded: false });
  const cards = table.addCards(DECK.slice(0, facings.length), 'deck', area);
  for (const [place, card] of cards.entries()) if (facings[place]) card.open();
  return area.pile;
}

const lying = (pile) => pile.cards.map((card) => [card.kind.id, card.isOpened]);
const facings = fc.array(fc.boolean(), { maxLength: 54 });

test('reversing turns the order and every facing, and reversing twice changes nothing', () => {
  const property = fc.property(facings, (open) => {
    const pile = pileOf(open, 'reverse');
    const before = { lying: lying(pile), records: pile.table.ledger.snapshot() };
    pile.reverse();
    expect(lying(pile)).toEqual(before.lying.toReversed().map(([kind, isOpened]) => [kind, !isOpened]));
    pile.reverse();
    expect({ lying: lying(pile), records: pile.table.ledger.snapshot() }).toEqual(before);
  });
  fc.assert(property, { seed: 2 });
});

test('shuffling keeps each card’s facing', () => {
  const property = fc.property(facings, fc.string(), (open, seed) => {
    const pile = pileOf(open, seed);
    const before = lying(pile);
    pile.shuffle();
    expect(lying(pile).sort()).toEqual(before.sort());
  });
  fc.assert(property, { seed: 3 });
});

test('shuffling makes each order of four cards as likely', () => {
  const pile = pileOf([false, false, false, false], 'uniform');
  const start = pile.cards;
  const counts = new Map();
  for (let round = 0; round < 48_000; round++) {
    for (const [z, card] of start.entries()) card.update({ z });
    pile.shuffle();
    const order = pile.cards.map((card) => card.key).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.73);
});
