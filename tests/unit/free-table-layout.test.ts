import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupsOf } from '../../client/table/layout/groups.ts';
import { overlaps, separate } from '../../client/table/layout/separate.ts';
import { blackjack, holdem, rummy } from '../support/games-by-hand.ts';
import { faultsEverywhere, faultsOf, planOn, SCREENS } from '../support/legibility.ts';
import { openMatch } from '../support/match.ts';
import { must } from '../support/players.ts';
import { areaView, cardView, handView, seatView, tableView } from '../support/views.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

test.each([
  ['hold’em', 3, holdem, 11],
  ['hold’em', 8, holdem, 21],
  ['rummy', 4, rummy, 32],
  ['blackjack', 5, blackjack, 16],
])('%s for %i can be read after every move, from every seat and on every screen', async (_, seats, play, open) => {
  const { viewers } = await openMatch(NAMES.slice(0, seats), 'legible');
  for await (const _move of play(viewers.slice(0, seats)))
    expect(faultsEverywhere(viewers.map(({ view }) => view))).toEqual([]);
  expect(viewers.at(-1).view.cards.filter(({ kind }) => kind !== null)).toHaveLength(open);
});

test('a blank score pad is laid out as one with a column for each seat', async () => {
  const widthWith = async (columns) => {
    const {
      viewers: [host],
    } = await openMatch(NAMES.slice(0, 4), 'pad');
    await must(host, { type: 'addThing', piece: { type: 'scorepad', columns, rounds: [] }, onto: 'table' });
    const felt = planOn(host.view, SCREENS[1]).zones.find(({ area }) => area.id === 'table');
    return felt.parts.get(host.view.things[0].id).width;
  };
  expect(await widthWith(['', ''])).toBe(await widthWith(NAMES.slice(0, 4)));
  expect(await widthWith(['', ''])).toBeGreaterThan(await widthWith(['We', 'They']));
});

test('the felt is the same picture from every seat', async () => {
  const { viewers } = await openMatch(NAMES.slice(0, 4), 'same');
  const [host] = viewers;
  await must(host, { type: 'take', id: host.view.piles[0].id, onto: 'table', position: { x: 100, y: 800 } });
  const pictures = viewers
    .slice(0, 4)
    .map(({ view }) => planOn(view, SCREENS[1]).zones.find(({ area }) => area.id === 'table'));
  for (const picture of pictures) expect(picture).toEqual(pictures[0]);
});

test('columns, attached cards and turned cards leave every index showing, and things put in one place move apart', async () => {
  const { viewers } = await openMatch(NAMES.slice(0, 2), 'styles');
  const [host] = viewers;
  const { id } = host.view.piles[0];
  const position = { x: 440, y: 460 };
  for (const as of ['row', 'column', 'attached'])
    await must(host, { type: 'take', id, onto: 'table', count: 3, as, position, isOpened: true });
  await must(host, {
    type: 'rotateAll',
    ids: [host.view.rows.find(({ style }) => style === 'row').cards[1]],
    degrees: -90,
  });
  await must(host, { type: 'addThing', piece: { type: 'counter', label: '', value: 1 }, onto: 'table', position });
  expect(faultsEverywhere(viewers.map(({ view }) => view))).toEqual([]);

  // The check itself: it finds the faults once every part is drawn in one place.
  const plan = planOn(host.view, SCREENS[0]);
  for (const part of plan.zones.flatMap(({ parts }) => [...(parts?.values() ?? [])]))
    Object.assign(part, { x: 99, y: 99 });
  expect(faultsOf(host.view, plan, SCREENS[0]).join()).toMatch(/covers.*out of order/);
});

test('a grid of loose cards stays a grid, with smaller cards', async () => {
  const { viewers } = await openMatch(NAMES.slice(0, 2), 'grid');
  const [host] = viewers;
  for (let at = 0; at < 24; at++) {
    const position = { x: 70 + (at % 6) * 150, y: 70 + Math.floor(at / 6) * 250 };
    await must(host, { type: 'take', id: host.view.piles[0].id, onto: 'table', position });
  }
  await must(host, { type: 'drop', id: host.view.piles[0].id, onto: `mat:${host.view.me}` });
  expect(faultsEverywhere([host.view])).toEqual([]);
  for (const screen of SCREENS) {
    const parts = [
      ...planOn(host.view, screen)
        .zones.find(({ area }) => area.id === 'table')
        .parts.values(),
    ];
    expect(['x', 'y'].map((axis) => new Set(parts.map((part) => Math.round(part[axis]))).size)).toEqual([6, 4]);
  }
});

test('loose cards that overlap from one edge of the felt to the other stay within it', () => {
  const cards = Array.from({ length: 20 }, (_, at) => ({
    ...cardView(`c${at}`, 'table', 'AS'),
    position: { x: 450, y: 70 + at * 40 },
  }));
  const view = tableView({ seats: [seatView('me', 0)], areas: [areaView('table'), handView('me')], cards });
  const { rect, parts } = planOn(view, SCREENS[0]).zones.find(({ area }) => area.id === 'table');
  const heights = [...parts.values()].map(({ y }) => y);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect([heights[0] > 0, heights.at(-1) < rect.height]).toEqual([true, true]);
});

test('loose cards that were laid over each other stay together, and others do not', () => {
  const cards = [100, 134, 168, 400].map((x) => cardView(`c${x}`, 'table', 'AS', x));
  expect(groupsOf(cards).map((group) => group.cards.length)).toEqual([3, 1]);
});

test('boxes that are said to be clear are apart and in the room', () => {
  const room = { x: 0, y: 0, width: 400, height: 300 };
  const side = fc.integer({ min: 20, max: 100 });
  const box = fc.record({ x: fc.nat(300), y: fc.nat(200), width: side, height: side });
  fc.assert(
    fc.property(fc.array(box, { minLength: 1, maxLength: 10 }), (wanted) => {
      const { boxes, isClear } = separate(wanted, room, 4, 10);
      expect(isClear || wanted.length > 3).toBe(true);
      fc.pre(isClear);
      for (const [at, each] of boxes.entries()) {
        expect(Math.min(each.x, each.y, 400 - each.x - each.width, 300 - each.y - each.height)).toBeGreaterThanOrEqual(
          0,
        );
        expect(boxes.slice(at + 1).some((other) => overlaps(each, other))).toBe(false);
      }
    }),
    { seed: 1 },
  );
});
