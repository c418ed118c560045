import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isForced } from '../../client/input/offered.ts';
import { carriedWith, isSet, stillPickable, togglePick } from '../../client/input/sets.ts';
import { planScene } from '../../client/table/layout/free-plan.ts';
import { centerOf, toScreen } from '../../client/table/layout/zone.ts';
import { receivedIn } from '../../client/ui/model/received.ts';
import { standingsOf } from '../../client/ui/model/standings.ts';
import { keepPlaces } from '../../client/ui/table/button-places.ts';
import { SCREENS } from '../support/fit.ts';
import { areaView, cardView, handView, seatView, tableView } from '../support/views.ts';

const pairs = {
  id: 'o',
  gesture: 'pick',
  label: 'Play',
  pick: { cards: ['a', 'b', 'c', 'd', 'e', 'f'], min: 1, max: 2 },
  sets: [
    ['a', 'b'],
    ['a', 'c'],
    ['d', 'e'],
  ],
};

test('only the cards that can complete a set with those picked stay lit', () => {
  const lit = (...picked) => [...stillPickable([pairs], picked)].sort().join('');
  expect([lit(), lit('a'), lit('b'), lit('a', 'd')]).toEqual(['abcde', 'abc', 'ab', 'ad']);
  expect([['a'], ['b', 'a'], ['b', 'c']].map((cards) => isSet(pairs, cards))).toEqual([false, true, false]);
  expect(togglePick([pairs], ['a', 'd'], 'e')).toEqual(['d', 'e']);
});

test('a drag takes the picked cards with it, or the rest of the only set that its card is in', () => {
  const carried = (id, ...picked) => carriedWith([pairs], picked, id);
  expect([carried('a', 'a', 'c'), carried('d'), carried('a')]).toEqual([['c'], ['e'], []]);
});

test('a hand is dimmed when drawing or passing is all that is left, and not while there is a choice to make', () => {
  const [draw, pass, fold] = [{ gesture: 'tap' }, { gesture: 'press' }, { gesture: 'press' }];
  const bid = { gesture: 'press', amount: { min: 0, max: 3, step: 1 } };
  const forced = (...offers) => isForced({ offers, me: 'me', turn: ['me'] });
  expect([forced(draw), forced(pass), forced(draw, draw), forced(pass, fold), forced(bid), forced()]).toEqual([
    ...[true, true],
    ...[false, false, false, false],
  ]);
  expect([forced(draw, pass), forced(draw, { ...pass, style: 'primary' })]).toEqual([false, true]);
});

test('a button keeps its place whatever comes and goes beside it, and no two share one', () => {
  fc.assert(
    fc.property(fc.array(fc.shuffledSubarray([...'abcdef'])), (turns) => {
      let before = new Map();
      for (const keys of turns) {
        const places = keepPlaces(before, keys);
        for (const key of keys) expect(places.get(key)).toEqual(before.get(key) ?? places.get(key));
        const columns = [...places.values()].flatMap(({ row, column }) => [row * 6 + column, row * 6 + column + 1]);
        expect(new Set(columns).size).toBe(keys.length * 2);
        before = places;
      }
    }),
    { seed: 1 },
  );
});

test('cards that join a hand are marked until it changes, and a new deal is not', () => {
  const holding = (ids) => tableView({ areas: [handView('me')], cards: [...ids].map((id) => cardView(id, 'hand:me')) });
  const marked = (before, after) => receivedIn(holding(before), holding(after), ['b']).join('');
  expect([marked('ab', 'acd'), marked('ab', 'ab'), marked('ab', 'b'), marked('ab', 'xy')]).toEqual(['cd', 'b', '', '']);
});

test('players who went out with one score stand in the order in which they lasted', () => {
  const seats = [...'abcd'].map((id, place) => ({ ...seatView(id, place), isOut: id !== 'd' }));
  const deals = [
    [-10, -5, 0, 15],
    [0, 0, -10, 10],
    [0, -5, 0, 5],
  ].map((points) => ({ points }));
  const view = tableView({ seats, sheet: { sides: [['a'], ['b'], ['c'], ['d']], deals } });
  const standings = standingsOf(view, { winners: ['d'], scores: { a: -10, b: -10, c: -10, d: 30 } });
  expect(standings.map(({ id }) => id).join('')).toBe('dbca');
});

const planOn = (screen, view) => planScene(view, { ...screen, isHandOnly: false, isFolded: () => false });

test.each(SCREENS)('at $width wide, the cards before a seat are nearer its plate than any other', (screen) => {
  for (let count = 2; count <= 8; count++) {
    const seats = Array.from({ length: count }, (_, place) => seatView(`s${place}`, place));
    const played = seats.map(({ id }) => areaView(id, { owner: id, layout: 'row', name: '', free: [] }));
    const areas = [areaView('stock', { layout: 'pile' }), ...seats.map(({ id }) => handView(id)), ...played];
    const cards = seats.map(({ id }) => cardView(`card of ${id}`, id));
    const { zones, plates } = planOn(screen, tableView({ me: 's0', seats, areas, cards }));
    for (const { id } of seats.slice(1)) {
      const { x, y } = centerOf(zones.find(({ area }) => area.id === id).rect);
      const gap = ([, plate]) =>
        Math.hypot(
          Math.max(0, plate.x - x, x - plate.x - plate.width),
          Math.max(0, plate.y - y, y - plate.y - plate.height),
        );
      expect([...plates].sort((a, b) => gap(a) - gap(b))[0][0], `${count} seats`).toBe(id);
    }
  }
});

test.each(SCREENS)("at $width wide, a card's width and height on a surface are the card's on the screen", (screen) => {
  const surface = areaView('board', { free: [], size: { width: 600, height: 300 } });
  const [zone] = planOn(screen, tableView({ me: null, areas: [surface] })).zones;
  const [from, to] = [toScreen(zone, { x: 100, y: 80 }), toScreen(zone, { x: 200, y: 220 })];
  expect(to.x - from.x).toBeCloseTo(100 * zone.scale);
  expect(to.y - from.y).toBeCloseTo(140 * zone.scale);
});
