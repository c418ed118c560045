import { describe, expect, test } from 'vitest';
import { stakesFor } from '../../client/input/chips.ts';
import { type Dropped, type DropTarget, runDropChain } from '../../client/input/drop-chain.ts';
import { indexAmong, joiningAt } from '../../client/input/joining.ts';
import { moveOntoArea, moveOntoObject, type Payload } from '../../client/input/moves.ts';
import { shortcutOf } from '../../client/input/shortcuts.ts';
import type { OfferView } from '../../schema/view.ts';
import { areaView, cardView, handView, pileView, tableView } from '../support/views.ts';

const HERE = { x: 5, y: 7 };

function payload(more: Partial<Payload> = {}): Payload {
  return { type: 'card', id: 'card', area: 'hand:me', isFaceDown: false, isUnder: false, companions: [], ...more };
}

describe('the drop chain', () => {
  function run(...targets: { depth: number; isUnder: boolean; accepts: boolean }[]) {
    const asked: number[] = [];
    const object: Dropped = { payload: payload(), centerOf: () => HERE, land: () => {} };
    const chain = targets.map(
      ({ depth, isUnder, accepts }): DropTarget => ({
        depth,
        contains: () => isUnder,
        drop: () => asked.push(depth) > 0 && accepts,
      }),
    );
    return { taker: runDropChain(chain, object, HERE)?.depth, asked };
  }

  test('asks what is under the pointer, front to back, until one accepts', () => {
    expect(
      run(
        { depth: 1, isUnder: true, accepts: true },
        { depth: 3, isUnder: true, accepts: false },
        { depth: 4, isUnder: false, accepts: true },
        { depth: 2, isUnder: true, accepts: true },
      ),
    ).toEqual({ taker: 2, asked: [3, 2] });
  });

  test('ends with nobody when all refuse', () => {
    const refusing = [1, 2].map((depth) => ({ depth, isUnder: true, accepts: false }));
    expect(run(...refusing)).toEqual({ taker: undefined, asked: [2, 1] });
  });
});

describe('where cards move by hand', () => {
  const [table, hand] = [areaView('table'), handView('me')];
  const view = tableView({ areas: [table, hand] });

  test('a card is dropped, the top of a pile is taken, and a selection goes together', () => {
    const onTable = (more: Partial<Payload>) => moveOntoArea(view, payload(more), table, () => HERE);
    expect(onTable({ isFaceDown: true })).toEqual({
      command: { type: 'drop', id: 'card', onto: 'table', position: HERE, isOpened: false },
    });
    expect(onTable({ type: 'top', area: 'table' })).toMatchObject({ command: { type: 'take' } });
    expect(onTable({ companions: ['other'] })).toMatchObject({
      command: { type: 'dropAll', moves: [{ id: 'card' }, { id: 'other' }] },
    });
  });

  test('a hand refuses a die, and a pile refuses itself', () => {
    expect(moveOntoArea(view, payload({ type: 'thing', area: 'table' }), hand, () => HERE)).toBeNull();
    expect(
      moveOntoObject(view, payload({ type: 'pile', id: 'p', area: 'table' }), pileView('p', 'table', 3)),
    ).toBeNull();
  });

  test('a card in a fan leaves the drop to the fan, and a pile takes a card underneath', () => {
    expect(moveOntoObject(view, payload(), cardView('other', 'hand:me'))).toBeNull();
    expect(moveOntoObject(view, payload({ isUnder: true }), pileView('p', 'table', 3))).toMatchObject({
      command: { type: 'drop', onto: 'p', under: true },
    });
  });
});

describe('rows and bets', () => {
  test('where a card lands on another decides what they make', () => {
    const made = [
      [10, -20],
      [-60, 10],
      [60, 30],
      [5, 80],
      [5, -80],
      [120, 0],
      [60, 100],
    ].map(([x, y]) => joiningAt({ x, y }));
    expect(made).toEqual([
      {},
      { as: 'row', index: 0 },
      { as: 'row', index: 1 },
      { as: 'column', index: 1 },
      { as: 'attached' },
      null,
      null,
    ]);
  });

  test('a card goes into a row of two lines by the card that it is nearest to', () => {
    const places = [
      { x: 0, y: 0 },
      { x: 30, y: 0 },
      { x: 0, y: 60 },
    ];
    const points = [
      { x: -9, y: 5 },
      { x: 12, y: 5 },
      { x: 40, y: 5 },
      { x: 9, y: 55 },
    ];
    expect(points.map((point) => indexAmong(places, point, 'x'))).toEqual([0, 1, 2, 3]);
  });

  test('cards from a hand land as a row in the hand’s order, and a selection keeps its whole rows whole', () => {
    const table = areaView('table');
    const held = [cardView('card', 'hand:me', 'AS', 2), cardView('left', 'hand:me', 'KS', 1)];
    const row = { id: 'row', area: 'table', style: 'row', cards: ['a', 'b'] };
    const view = tableView({
      areas: [table, handView('me')],
      rows: [row],
      cards: [...held, ...['a', 'b', 'c'].map((id) => cardView(id, 'table'))],
    });
    expect(moveOntoArea(view, payload({ companions: ['left'] }), table, () => HERE)).toMatchObject({
      command: { as: 'row', moves: [{ id: 'left' }, { id: 'card' }] },
    });
    const { command } = moveOntoArea(
      view,
      payload({ id: 'c', area: 'table', companions: ['a', 'b'] }),
      table,
      () => HERE,
    );
    expect([command.as, command.moves.map(({ id }) => id)]).toEqual([undefined, ['c', 'row']]);
  });

  test('the bets on offer suit the stack, and are never more than it', () => {
    expect([0, 3, 100, 1000].map(stakesFor)).toEqual([[], [1, 2], [1, 2, 5, 10, 20], [10, 20, 50, 100, 200]]);
  });

  test('a double tap turns a card over, or to its second face, and draws a stock’s last', () => {
    const kinds = { wolf: { id: 'wolf', name: 'Wolf', otherFace: { name: 'Man' } } };
    const view = tableView({ areas: [areaView('table'), handView('me')], kinds });
    const verbOf = (kind, isLastOfPile = false) =>
      shortcutOf(view, { ...cardView('card', 'table', kind), isLastOfPile }).command.type;
    expect([verbOf('AS'), verbOf(null), verbOf('wolf'), verbOf(null, true)]).toEqual([
      'close',
      'open',
      'reverse',
      'drop',
    ]);
  });
});

describe('in a refereed game', () => {
  const hand = handView('me', { free: [] });
  const stock = areaView('stock', { layout: 'pile', free: [] });
  const discard = areaView('discard', { layout: 'pile', free: [] });
  const plays = ['♠', '♥'].map(
    (id): OfferView => ({ id, label: id, gesture: 'drag', card: 'card', target: 'discard' }),
  );
  const draw: OfferView = { id: 'draw', label: 'Draw', gesture: 'tap', target: 'stock' };
  const view = tableView({ areas: [hand, stock, discard], offers: [...plays, draw] });

  test('a drag comes to all the offers that it fits, also when it just misses their only target', () => {
    expect(moveOntoArea(view, payload(), discard, () => HERE)).toEqual({ offers: plays });
    expect(moveOntoArea(view, payload(), stock, () => HERE)).toEqual({ offers: plays });
  });

  test('an illegal drag is sent as a drop, for the rules to explain', () => {
    expect(moveOntoArea(view, payload({ id: 'other' }), discard, () => HERE)).toMatchObject({
      command: { type: 'drop' },
    });
  });

  test('pulling the top of the stock into the hand is the tap that draws', () => {
    expect(moveOntoArea(view, payload({ type: 'top', id: 'p', area: 'stock' }), hand, () => HERE)).toEqual({
      offers: [draw],
    });
  });

  test('a hand can be reordered unless it is shown sorted', () => {
    expect(moveOntoArea(view, payload(), hand, () => HERE)).toMatchObject({
      command: { type: 'drop', onto: 'hand:me' },
    });
    expect(moveOntoArea(view, payload(), { ...hand, sortBy: 'suit' }, () => HERE)).toBeNull();
  });
});
