import { describe, expect, test } from 'vitest';
import freeform from '../../examples/freeform/game.ts';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { guessCards, imagine } from '../../server/bots/guess.ts';
import { decisionFor } from '../../server/bots/knowledge.ts';
import { SeenCards, ViewForBot } from '../../server/bots/view.ts';
import { Referee } from '../../server/referee/referee.ts';
import { Viewpoint } from '../../server/replay/positions.ts';
import { positionBefore } from '../../server/table/layout.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { NO_DISPLAY } from '../../server/table/projection.ts';
import { SeededRandom } from '../../server/table/random.ts';
import { Table } from '../../server/table/table.ts';
import { tidy } from '../support/commands.ts';
import { openMatch } from '../support/match.ts';

const pileOf = ({ view }) => view.piles.toSorted((a, b) => b.count - a.count)[0];
const inArea = ({ view }, area) => view.cards.filter((card) => card.area === area);
const handOf = (player) => inArea(player, `hand:${player.view.me}`).sort((a, b) => a.position.x - b.position.x);
const cardIn = ({ view }, id) => view.cards.find((card) => card.id === id);
const rowsOf = (player) => player.view.rows.map((row) => row.cards.map((id) => cardIn(player, id).kind));
const lastLine = ({ view }) => view.log.at(-1);
const apart = (a, b) => Math.abs(a.position.x - b.position.x) >= 100 || Math.abs(a.position.y - b.position.y) >= 140;

/** Ann, Ben, Cy and a spectator. `must` sends a command that has to succeed. */
async function sitDown({ dealt = 0, records, contents } = {}) {
  const table = await openMatch(['Ann', 'Ben', 'Cy'], 'model', { records, contents });
  const [ann, ben, cy, watcher] = table.viewers;
  const must = async (player, command) => {
    const outcome = await player.send(command);
    expect({ outcome, faults: table.faults }).toMatchObject({ outcome: { ok: true }, faults: [] });
    return outcome;
  };
  if (dealt > 0) await must(ann, { type: 'deal', id: pileOf(ann).id, count: dealt });
  return { ...table, ann, ben, cy, watcher, must };
}

describe('rows', () => {
  test('a meld takes a card at any place, moves as one, splits and closes into a pile', async () => {
    const { ann, ben, must } = await sitDown({ dealt: 4 });
    const [a, b, c] = handOf(ann);
    const [d] = handOf(ben);
    await must(ann, { type: 'dropAll', moves: [c, a, b].map(({ id }) => ({ id })), onto: 'mat:s1', as: 'row' });
    expect(rowsOf(ben)).toEqual([[c.kind, a.kind, b.kind]]);
    expect(lastLine(ben).cards).toEqual([c.kind, a.kind, b.kind]);
    const { id } = ben.view.rows[0];
    await must(ben, { type: 'drop', id: d.id, onto: id, index: 1 });
    await must(ben, { type: 'drop', id, onto: 'table', position: { x: 200, y: 200 } });
    expect([c, d, a, b].map((card) => cardIn(ann, card.id))).toMatchObject(
      [200, 244, 288, 332].map((x) => ({ area: 'table', row: id, position: { x, y: 200 } })),
    );
    await must(ann, { type: 'take', id, count: 2, onto: 'table', position: { x: 200, y: 700 } });
    expect(rowsOf(ann)).toEqual(
      expect.arrayContaining([
        [c.kind, d.kind],
        [a.kind, b.kind],
      ]),
    );
    await must(ann, { type: 'drop', id, onto: 'table', as: 'pile' });
    expect(rowsOf(ann)).toEqual([[a.kind, b.kind]]);
    expect(ben.view.piles.find(({ count }) => count === 2)).toMatchObject({
      position: { x: 200, y: 200 },
      top: { kind: d.kind },
    });
  });

  test('a flop, a turn and a river make one row beside the pile, top card first', async () => {
    const { ann, cy, must } = await sitDown();
    const { id } = pileOf(ann);
    const { faces } = await must(ann, { type: 'peek', id, count: 5 });
    for (const count of [3, 1, 1])
      await must(ann, { type: 'take', id, count, onto: 'table', as: 'row', isOpened: true });
    expect(rowsOf(cy)).toEqual([faces]);
    expect(cy.view.cards.every((card) => apart(card, pileOf(cy)) && card.position.y === pileOf(cy).position.y)).toBe(
      true,
    );
  });

  test('a row that someone holds cannot be taken from, and a shuffled one cannot be followed', async () => {
    const { ann, ben, must } = await sitDown();
    await must(ann, { type: 'take', id: pileOf(ann).id, count: 3, onto: 'table', as: 'row' });
    const { id, cards } = ann.view.rows[0];
    await must(ann, { type: 'grab', id });
    expect(await ben.send({ type: 'drop', id: cards[0], onto: 'hand:s2' })).toMatchObject({ reason: 'locked' });
    expect(await ben.send({ type: 'gather' })).toMatchObject({
      reason: 'locked',
      text: ['thing.held', 'Ann', { text: ['thing.row', 3] }],
    });
    await must(ann, { type: 'shuffle', id });
    expect(ben.view.cards.filter((card) => cards.includes(card.id))).toEqual([]);
  });

  test('attached cards follow their card over the table, and stay when it goes to a hand', async () => {
    const { ann, must } = await sitDown({ dealt: 2 });
    const [host, aura] = handOf(ann);
    await must(ann, { type: 'drop', id: host.id, onto: 'table', position: { x: 200, y: 200 } });
    await must(ann, { type: 'drop', id: aura.id, onto: host.id, as: 'attached' });
    expect(cardIn(ann, host.id).position).toEqual({ x: 200, y: 200 });
    await must(ann, { type: 'drop', id: host.id, onto: 'table', position: { x: 700, y: 700 } });
    expect([host, aura].map(({ id }) => cardIn(ann, id).position)).toEqual([
      { x: 700, y: 700 },
      { x: 684, y: 670 },
    ]);
    await must(ann, { type: 'drop', id: host.id, onto: 'hand:s1' });
    expect(inArea(ann, 'table')).toMatchObject([{ id: aura.id, row: null }]);
  });

  test('a selection that is dropped on a pile joins it, face down', async () => {
    const { ann, must } = await sitDown({ dealt: 2 });
    await must(ann, { type: 'dropAll', moves: handOf(ann).map(({ id }) => ({ id })), onto: pileOf(ann).id });
    expect(ann.view.piles).toMatchObject([{ count: 50, top: { kind: null } }]);
  });
});

describe('dealing', () => {
  test('stud cards make one row on each mat, which appears only then', async () => {
    const { ann, ben, must } = await sitDown();
    expect(ben.view.areas).toHaveLength(4);
    for (const isOpened of [false, true])
      await must(ann, { type: 'deal', id: pileOf(ann).id, count: 1, into: 'mat', isOpened });
    expect(ben.view.areas.slice(4)).toMatchObject(
      ['s1', 's2', 's3'].map((owner) => ({ id: `mat:${owner}`, owner, isShared: true })),
    );
    expect(rowsOf(ben)).toEqual(Array(3).fill([null, expect.any(String)]));
  });

  test('a deal onto the table runs round it, unless that would cover an index', () => {
    const size = { width: 900, height: 900 };
    const dealt = (place, count) => [0, 1].map((round) => positionBefore(place, round, count, size));
    expect(dealt(4, 2).map(({ x }) => Math.round(x))).toEqual([506, 394]);
    expect(dealt(4, 4).map(({ x }) => Math.round(x))).toEqual([333, 411]);
    expect(dealt(6, 2).map(({ y }) => Math.round(y))).toEqual([394, 506]);
  });

  test('a stock’s last card is known as that until it is moved or turned', async () => {
    for (const command of [{ type: 'open' }, { type: 'drop', onto: 'table' }]) {
      const { ann, ben, must } = await sitDown();
      await must(ann, { type: 'take', id: pileOf(ann).id, onto: `hand:${ann.view.me}`, count: 53 });
      const [last] = inArea(ben, 'table');
      expect(last.isLastOfPile).toBe(true);
      await must(ann, { ...command, id: last.id });
      expect(inArea(ben, 'table')).toMatchObject([{ isLastOfPile: false }]);
    }
  });

  test('later deals onto the table cover nothing', async () => {
    const { ann, must } = await sitDown();
    for (let deal = 0; deal < 4; deal++) await must(ann, { type: 'deal', id: pileOf(ann).id, count: 1, into: 'table' });
    const all = [...ann.view.cards, pileOf(ann)];
    expect(all.filter((one) => all.some((other) => other !== one && !apart(one, other)))).toEqual([]);
  });
});

describe('things', () => {
  const chipsOf = ({ view }) =>
    Object.fromEntries(view.things.map(({ piece }) => [piece.isPot ? 'pot' : piece.label, piece.value]));

  test('chips follow their seat’s name, go to the pot, and are all won whatever is bet meanwhile', async () => {
    const { ann, ben, cy, must } = await sitDown();
    await must(ann, { type: 'configure', chipsEach: 100 });
    const stackOf = ({ view }) => view.things.find(({ piece }) => piece.seat === view.me).id;
    await must(ben, { type: 'rename', name: 'Benny' });
    await must(ben, { type: 'take', id: stackOf(ben), count: 5, onto: 'pot' });
    expect(lastLine(ann).message).toBe('Benny moved 5 from Benny to the pot');
    const pot = ann.view.things.find(({ piece }) => piece.isPot).id;
    await must(cy, { type: 'take', id: stackOf(cy), count: 20, onto: 'pot' });
    await must(ann, { type: 'drop', id: pot, onto: stackOf(ann) });
    await must(cy, { type: 'stand' });
    expect(chipsOf(ann)).toEqual({ Ann: 125, Benny: 95, Cy: 80, pot: 0 });
  });

  test('a marker goes clockwise, and leaves with nobody', async () => {
    const { ann, cy, must } = await sitDown();
    await must(ann, { type: 'addThing', piece: { type: 'marker', label: '', seat: null }, onto: 'table' });
    const holders = [];
    for (const by of [1, 1, 1, 1, -1, -1]) {
      await must(ann, { type: 'adjust', id: ann.view.things[0].id, by });
      holders.push(cy.view.things[0].piece.seat);
    }
    await must(cy, { type: 'stand' });
    expect([...holders, ann.view.things[0].piece.seat]).toEqual(['s1', 's3', 's2', 's1', 's2', 's3', 's2']);
  });

  test('an edit of a note that has changed meanwhile is refused', async () => {
    const { ann, ben, must } = await sitDown();
    const was = { type: 'note', text: '' };
    await must(ann, { type: 'addThing', piece: was, onto: 'table' });
    const edit = (text) => ({ type: 'editThing', id: ann.view.things[0].id, piece: { ...was, text }, was });
    await must(ann, edit('Hearts'));
    expect(await ben.send(edit('Clubs'))).toMatchObject({ reason: 'changed' });
    expect(ben.view.things[0].piece.text).toBe('Hearts');
  });
});

describe('cards', () => {
  test('marks add up, go at 0, travel with their card, and do not outlast a shuffle', async () => {
    const { ann, ben, must } = await sitDown({ dealt: 1 });
    const [{ id }] = handOf(ann);
    for (const [label, by] of [
      ['Damage', 2],
      ['Clue', 1],
      ['Damage', 1],
      ['Clue', -1],
    ])
      await must(ben, { type: 'mark', id, label, by });
    expect(lastLine(ben).cards).toEqual([null]);
    await must(ann, { type: 'drop', id, onto: pileOf(ann).id });
    await must(ann, { type: 'take', id: pileOf(ann).id, onto: 'mat:s1' });
    expect(inArea(ben, 'mat:s1')[0].marks).toEqual([{ label: 'Damage', value: 3 }]);
    await must(ann, { type: 'gather' });
    await must(ann, { type: 'spread', id: pileOf(ann).id });
    expect(ben.view.cards.flatMap((card) => card.marks)).toEqual([]);
  });

  test('the top few go back in any order, or under, and the bottom card can be seen and drawn', async () => {
    const { ann, must } = await sitDown();
    const { id } = pileOf(ann);
    const [a, b, c, d] = (await must(ann, { type: 'peek', id, count: 4 })).faces;
    await must(ann, { type: 'arrange', id, top: [2, 0], bottom: [1] });
    expect((await must(ann, { type: 'peek', id, count: 3 })).faces).toEqual([c, a, d]);
    expect((await must(ann, { type: 'peek', id, from: 'bottom' })).faces).toEqual([b]);
    await must(ann, { type: 'take', id, from: 'bottom', onto: 'hand:s1' });
    expect(handOf(ann)).toMatchObject([{ kind: b }]);
  });

  test('a hand is shown to one player, or to all', async () => {
    const { ann, ben, cy, watcher, must } = await sitDown({ dealt: 2 });
    const kinds = handOf(ann).map(({ kind }) => kind);
    await must(ann, { type: 'showAll', ids: ['hand:s1'], to: 's2' });
    expect([ben, cy, watcher].map((viewer) => lastLine(viewer).cards)).toEqual([kinds, [null, null], [null, null]]);
    await must(ann, { type: 'showAll', ids: ['hand:s1'] });
    expect(lastLine(watcher)).toMatchObject({ isShown: true, seat: 's1', cards: kinds });
    expect(await ben.send({ type: 'showAll', ids: ['hand:s1'] })).toMatchObject({ reason: 'not-yours' });
  });

  test('cards with the same back of their own look alike, and one with two faces turns to the other', async () => {
    const back = { url: 'moon.webp' };
    const kinds = [
      { id: 'a', name: 'Villager', back, otherFace: { name: 'Wolf' } },
      { id: 'b', name: 'Seer', back },
    ];
    const laidOut = kinds.map(({ id }) => ({ kind: id, rotation: 0 }));
    const { ann, ben, must } = await sitDown({
      contents: { kinds, decks: [{ name: '', back: null, cards: ['a', 'b'], laidOut }] },
    });
    const nameOf = (id) => ben.view.kinds[cardIn(ben, id).kind]?.name;
    const [first, second] = ben.view.cards;
    expect([first.back, ben.view.backs[first.back]]).toEqual([second.back, back]);
    const { id } = ben.view.cards.find((card) => nameOf(card.id) === 'Villager');
    const names = [];
    for (const type of ['reverse', 'reverse', 'close']) names.push((await must(ann, { type, id })) && nameOf(id));
    expect(names).toEqual(['Wolf', 'Villager', undefined]);
  });
});

describe('audiences', () => {
  const seen = (viewer, area) => inArea(viewer, area).filter(({ kind }) => kind !== null).length;

  /** A dealt table, opened again with its records changed as a game's rules would change them. */
  async function changed(change, dealt = 2) {
    const { saved } = await sitDown({ dealt });
    return sitDown({
      records: saved
        .snapshot()
        .filter(([name]) => name !== 'receipts')
        .map(([name, id, record]) => [name, id, change(name, id, record) ?? record]),
    });
  }

  test.each([
    ['others', [0, 2, 2, 0]],
    ['team', [2, 0, 2, 0]],
  ])('a hand that is seen by %s', async (seenBy, counts) => {
    const { viewers } = await changed((name, id, record) => {
      if (name === 'seats') return { ...record, team: record.index % 2 };
      if (id === 'hand:s1') return { ...record, seenBy };
    });
    expect(viewers.map((viewer) => seen(viewer, 'hand:s1'))).toEqual(counts);
    expect(viewers[3].view.seats.map(({ team }) => team)).toEqual([0, 1, 0]);
  });

  test('a card stays known to a seat, in a hand and face down, until it is shuffled', async () => {
    const { ann, ben, cy, must } = await changed((_, __, card) =>
      card.holder === 'hand:s1' && card.x === 1 ? { ...card, knownTo: 0b10 } : undefined,
    );
    const [{ id, kind }] = handOf(ann);
    expect(cardIn(ben, id)).toMatchObject({ kind, isOpened: false });
    await must(ann, { type: 'drop', id, onto: pileOf(ann).id });
    expect([ben, cy].map((viewer) => pileOf(viewer).top.kind)).toEqual([kind, null]);
    await must(ann, { type: 'gather' });
    await must(ann, { type: 'spread', id: pileOf(ann).id });
    expect(seen(ben, 'table')).toBe(0);
  });

  test('a bot and a replay know a row, and others’ hands, as the player does', async () => {
    const { ann, ben, saved, must } = await changed(
      (_, id, area) => (id.startsWith('hand:') ? { ...area, seenBy: 'others' } : undefined),
      0,
    );
    await must(ann, { type: 'deal', id: pileOf(ann).id, count: 2 });
    await must(ann, { type: 'take', id: pileOf(ann).id, count: 2, onto: 'table', as: 'row', isOpened: true });
    await must(ann, { type: 'take', id: pileOf(ann).id, onto: ann.view.rows[0].id });
    const random = new SeededRandom('bot');
    const referee = new Referee(freeform, new Table(new Ledger([saved.snapshot()]), random));
    const kindsOf = (cards) => cards.map(({ kind }) => kind?.id ?? null);
    expect(new ViewForBot(new SeenCards(referee, 's1'), [], { random }).rows('table').map(kindsOf)).toEqual(
      rowsOf(ann),
    );
    const { knowledge } = decisionFor(referee, 's1');
    const known = knowledge.slots.filter(({ kind }) => kind !== null).map(({ holder }) => holder);
    const row = ann.view.rows[0].id;
    expect(known).toEqual([row, row, 'hand:s2', 'hand:s2', 'hand:s3', 'hand:s3']);
    const { table } = imagine(freeform, knowledge, guessCards(knowledge, [], random), random);
    expect(table.area('table').rows[0].cards.map((card) => card.isOpened)).toEqual([true, true, false]);

    const replayed = new ViewBuilder({ language: 'en' }, () => 0);
    for (const change of new Viewpoint('Ben', false).step({ isSnapshot: true, diff: saved.snapshot() }, NO_DISPLAY))
      replayed.put(...change);
    const { cards, rows } = tidy(ben.view);
    expect(tidy(replayed.view)).toMatchObject({ cards, rows });
  });

  test('the host can show hands to spectators, but never to a screen or to a player who watches', async () => {
    const { ann, ben, cy, watcher, attend, must } = await sitDown({ dealt: 2 });
    const screen = await attend('Den', { isWatching: true, isScreen: true });
    const benWatching = await attend('Ben', { isWatching: true });
    const counts = () => [watcher, screen, benWatching, ben].map((viewer) => seen(viewer, 'hand:s1'));
    await must(ann, { type: 'configure', showsHands: true });
    expect(counts()).toEqual([2, 0, 0, 0]);
    expect(lastLine(cy).message).toBe('Ann lets spectators see every hand');
    const watcherPlaying = await attend('Watcher', { isWatching: true });
    await must(watcherPlaying, { type: 'sit' });
    expect(counts()).toEqual([0, 0, 0, 0]);
    await must(watcherPlaying, { type: 'stand' });
    expect(counts()).toEqual([2, 0, 0, 0]);
    await must(ann, { type: 'configure', showsHands: false });
    expect(counts()).toEqual([0, 0, 0, 0]);
  });

  test('a shared screen is no spectator, and gets no seat', async () => {
    const { ann, ben, attend } = await sitDown();
    const screen = await attend('Den', { isWatching: true, isScreen: true });
    await ben.leave();
    expect(ann.view).toMatchObject({ spectators: [{ name: 'Watcher' }], screens: [{ name: 'Den' }] });
    expect(await screen.send({ type: 'sit' })).toMatchObject({ reason: 'screen' });
    expect(await ann.send({ type: 'giveSeat', seat: 's2', to: ann.view.screens[0].id })).toMatchObject({
      reason: 'screen',
    });
  });
});

describe('a request to undo', () => {
  async function ask() {
    const table = await sitDown();
    await table.must(table.ann, { type: 'take', id: pileOf(table.ann).id, onto: 'hand:s1' });
    await table.must(table.ann, { type: 'askUndo' });
    return table;
  }

  test('names the move as everyone may read it', async () => {
    const { ben } = await ask();
    expect(ben.view.undoRequest).toEqual({ seat: 's1', moves: 1, move: 'Ann took a card', waitingFor: ['s2', 's3'] });
  });

  test.each([
    ['Ann no longer asks to undo', ({ ann }) => ann.send({ type: 'answerUndo', agrees: false })],
    ['Ann no longer asks to undo', ({ ann }) => ann.leave()],
    ['Ann’s request to undo lapsed, because play went on', ({ ben }) => ben.send({ type: 'cut', id: pileOf(ben).id })],
    ['Ann’s request to undo lapsed, because a player left', ({ ben, cy }) => ben.leave().then(cy.leave)],
    ['Ann took back a move', ({ ben, cy }) => ben.send({ type: 'answerUndo', agrees: true }).then(cy.leave)],
  ])('ends with “%s”', async (message, act) => {
    const table = await ask();
    await act(table);
    expect([table.watcher.view.undoRequest, lastLine(table.watcher).message]).toEqual([null, message]);
  });
});

describe('a template', () => {
  const piles = ({ view }) => view.piles.map(({ count, position, top }) => [count, position.x, top.isOpened]).sort();

  test('keeps where two decks lay, a face-up pile, and a row', async () => {
    const { ann, match, must } = await sitDown();
    await must(ann, { type: 'drop', id: pileOf(ann).id, onto: 'table', position: { x: 100, y: 100 }, isOpened: true });
    await must(ann, { type: 'addDeck', size: 32 });
    const small = ann.view.piles.find(({ count }) => count === 32).id;
    await must(ann, { type: 'drop', id: small, onto: 'table', position: { x: 300, y: 700 } });
    await must(ann, { type: 'take', id: small, count: 3, onto: 'table', as: 'row', isOpened: true });
    const copy = await sitDown({ contents: await match.template('Ann') });
    expect(piles(copy.ann)).toEqual([
      [29, 300, false],
      [54, 100, true],
    ]);
    expect(rowsOf(copy.ann)).toEqual(rowsOf(ann));
  });

  test('leaves out what was put away, and names it only to who saw it', async () => {
    const { ann, match, must } = await sitDown({ dealt: 1 });
    const [{ id, kind }] = handOf(ann);
    await must(ann, { type: 'remove', id });
    const [anns, bens] = [await match.template('Ann'), await match.template('Ben')];
    expect([anns, bens].map(({ decks }) => decks[0].cards.includes(kind))).toEqual([false, true]);
    for (const contents of [anns, bens]) expect(pileOf((await sitDown({ contents })).ann).count).toBe(53);
  });
});
