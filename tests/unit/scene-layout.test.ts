import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Camera } from '../../client/table/layout/camera.ts';
import { traceFlights } from '../../client/table/layout/flights.ts';
import { planScene } from '../../client/table/layout/free-plan.ts';
import type { Plan } from '../../client/table/layout/plan.ts';
import { orderKey } from '../../client/table/layout/poses.ts';
import type { Rect } from '../../client/table/layout/screen.ts';
import { slotAt, slotPose, toArea, toScreen, type Zone } from '../../client/table/layout/zone.ts';
import type { AreaView } from '../../schema/view.ts';
import { areaView, cardView, handView, pileView, seatView, tableView } from '../support/views.ts';

const SCREENS = [
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
] as const;
const PLACES = [0, 4, 2, 6, 1, 3, 5, 7];

function plan([width, height]: readonly [number, number], count: number, areas: AreaView[], me = 's0'): Plan {
  const seats = PLACES.slice(0, count).map((place, index) => seatView(`s${index}`, place));
  const cards = Array.from({ length: 16 }, (_, index) => cardView(`c${index}`, `hand:${me}`, 'AS', index));
  const view = tableView({ me, seats, cards, areas: [...areas, ...seats.map(({ id }) => handView(id))] });
  const insets = { top: 52, right: 0, bottom: 0, left: 0 };
  return planScene(view, { width, height, insets, isHandOnly: false, isFolded: () => false });
}

function zoneIn(zones: Zone[], id: string): Zone {
  const zone = zones.find(({ area }) => area.id === id);
  if (!zone) throw new Error(`${id} has no zone`);
  return zone;
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

describe.each(SCREENS)('on a screen of %i by %i', (width, height) => {
  const piles = ['stock', 'discard'].map((id) => areaView(id, { layout: 'pile' }));

  test('for 1 to 8 seats, the plates, the board and the hand are in sight and apart', () => {
    for (const areas of [[areaView('table')], piles]) {
      for (let count = 1; count <= 8; count++) {
        const { plates, zones: all } = plan([width, height], count, areas);
        const zones = all.filter(({ style }) => style !== 'vacant');
        const rects = [...plates.values(), ...zones.filter(({ style }) => style !== 'mini').map(({ rect }) => rect)];
        expect([plates.size, zones.length]).toEqual([count, count + areas.length]);
        for (const [index, rect] of rects.entries()) {
          expect(
            Math.min(rect.x, rect.y - 52, width - rect.x - rect.width, height + 0.01 - rect.y - rect.height),
          ).toBeGreaterThanOrEqual(0);
          expect(rects.slice(index + 1).filter((other) => overlap(rect, other))).toEqual([]);
        }
      }
    }
  });

  test('with 8 seats, each of 16 cards in hand shows its whole index and a sliver that a thumb can pick', () => {
    const hand = zoneIn(plan([width, height], 8, [areaView('table')]).zones, 'hand:s0');
    const poses = Array.from({ length: 16 }, (_, index) => slotPose(hand, index, 16));
    for (const [index, pose] of poses.entries()) {
      const step = (poses[index + 1]?.x ?? 0) - pose.x;
      if (step > 0) expect(step).toBeGreaterThanOrEqual(Math.max(29, hand.scale * 28));
      expect(slotAt(hand, pose, 16)).toBe(index);
    }
  });
});

describe('the free table', () => {
  test('gives back the position that it drew, from any seat, on any screen, at any zoom', () => {
    const position = fc.record({ x: fc.nat(900), y: fc.nat(900) });
    fc.assert(
      fc.property(fc.constantFrom(...SCREENS), fc.nat(7), position, fc.nat(5), (screen, seat, wanted, zoom) => {
        const camera = new Camera();
        const laidOut = plan(screen, 8, [areaView('table')], `s${seat}`);
        camera.look(laidOut);
        camera.move(wanted, { x: 0, y: 0 }, zoom);
        const table = zoneIn(camera.look(laidOut), 'table');
        const { x, y } = toArea(table, toScreen(table, wanted));
        expect([x - wanted.x, y - wanted.y].map(Math.abs)).toEqual([0, 0]);
        // However far it is thrown, some of the table stays between the seats.
        expect(overlap(table.rect, laidOut.board)).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

test('a card goes before, between or after the others of a fan', () => {
  const others = [1, 2].map((x) => cardView(`c${x}`, 'hand', null, x));
  expect([0, 1, 2].map((slot) => orderKey(others, slot, 0, 1).x)).toEqual([0.5, 1.5, 2.5]);
});

describe('between two views', () => {
  test('dealt cards fly from the pile that shrank', () => {
    const before = { cards: [], piles: [pileView('deck', 'table', 9), pileView('other', 'table', 4)] };
    const after = {
      cards: [cardView('a', 'mine', 'AS'), cardView('b', 'theirs')],
      piles: [pileView('deck', 'table', 7), pileView('other', 'table', 4)],
    };
    expect(traceFlights(before, after)).toEqual([
      { from: 'deck', to: 'a' },
      { from: 'deck', to: 'b' },
    ]);
  });

  test('a sorted hand, whose cards all have new ids, is matched by kind', () => {
    const before = { cards: [cardView('a', 'mine', 'KH', 1), cardView('b', 'mine', '2S', 2)], piles: [] };
    const after = { cards: [cardView('c', 'mine', '2S', 1), cardView('d', 'mine', 'KH', 2)], piles: [] };
    expect(traceFlights(before, after)).toEqual([
      { from: 'b', to: 'c' },
      { from: 'a', to: 'd' },
    ]);
  });

  test('a card played and a card drawn in one move do not swap places', () => {
    const before = {
      cards: [cardView('a', 'mine', '5H')],
      piles: [pileView('s', 'stock', 9), pileView('d', 'discard', 1, '5S')],
    };
    const after = {
      cards: [cardView('b', 'mine', '9C')],
      piles: [pileView('s', 'stock', 8), pileView('d', 'discard', 2, '5H')],
    };
    expect(traceFlights(before, after)).toEqual([
      { from: 'a', to: 'd' },
      { from: 's', to: 'b' },
    ]);
  });
});
