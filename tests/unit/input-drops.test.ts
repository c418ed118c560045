import { describe, expect, test } from 'vitest';
import { type Dropped, type DropTarget, runDropChain } from '../../client/input/drop-chain.ts';
import { moveOntoArea, moveOntoObject, type Payload } from '../../client/input/moves.ts';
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
