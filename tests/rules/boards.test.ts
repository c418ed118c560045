import { scenario } from 'baize/testing';
import { describe, expect, test } from 'vitest';
import { planScene } from '../../client/table/layout/free-plan.ts';
import { contentsOf, poseOf } from '../../client/table/layout/poses.ts';
import { centerOf } from '../../client/table/layout/zone.ts';
import cribbage from '../../examples/cribbage/game.ts';
import euchre from '../../examples/euchre/game.ts';
import ginRummy from '../../examples/gin-rummy/game.ts';
import holdem from '../../examples/holdem/game.ts';
import ohHell from '../../examples/oh-hell/game.ts';
import { SCREENS } from '../support/fit.ts';

describe.each(SCREENS)('at $width wide', (screen) => {
  const planOf = (view) => planScene(view, { ...screen, isHandOnly: false, isFolded: () => false });
  const zoneIn = (view, id) => planOf(view).zones.find(({ area }) => area.id === id);

  /** The felt that shows between each card of an area and the next, which is negative where they overlap. */
  function gapsIn(view, id) {
    const [zone, cards] = [zoneIn(view, id), contentsOf(view).get(id)];
    const poses = cards.map((card, place) => poseOf(zone, card, place, cards.length));
    return poses
      .slice(1)
      .map(({ x }, place) => (x < poses[place].x ? Infinity : x - poses[place].x - zone.scale * 100));
  }

  test('Euchre’s upcard has the middle until trump is made, and no plate moves then', () => {
    const game = scenario(euchre, { state: { dealer: 3, leader: 0 } });
    const calling = game.view(0);
    const playing = scenario(euchre, {
      upcard: [],
      state: { dealer: 3, leader: 0, contract: { trump: 'hearts', maker: 0, isAlone: false } },
    }).view(0);
    expect(centerOf(zoneIn(calling, 'upcard').rect).x).toBeCloseTo(screen.width / 2);
    expect(zoneIn(calling, 'upcard').scale).toBeGreaterThanOrEqual(zoneIn(playing, 'played:s1').scale);
    expect(planOf(calling).plates).toEqual(planOf(playing).plates);
  });

  test('in a trick of three, the others’ cards lie to each side of the player’s', () => {
    const view = scenario(ohHell, { seats: 3, state: { dealer: 2, leader: 0, bids: [0, 0, 0] } }).view(0);
    const [own, left, right] = ['s1', 's2', 's3'].map((seat) => zoneIn(view, `played:${seat}`).rect);
    expect(Math.min(own.x - left.x, right.x - own.x) - own.width).toBeGreaterThan(5);
  });

  test('Hold’em’s board has five places, and its cards neither overlap nor move', () => {
    const [flop, river] = [3, 5].map((count) =>
      scenario(holdem, { seats: 8, board: ['2S', '3S', '4S', '5S', '6S'].slice(0, count) }).view(0),
    );
    expect(zoneIn(flop, 'board')).toMatchObject({ places: 5, rect: zoneIn(river, 'board').rect });
    expect(Math.min(...gapsIn(river, 'board'))).toBeGreaterThan(0);
  });

  test('felt shows between Gin’s melds, and nowhere else in the hand', () => {
    const hands = ['AS 2S 3S 7H 7D 7C 9D JC QH KS'.split(' ')];
    const gaps = gapsIn(scenario(ginRummy, { hands }).view(0), 'hand:s1');
    expect(gaps.flatMap((gap, place) => (gap > 5 ? [place + 1] : []))).toEqual([3, 6]);
  });

  test('Cribbage’s crib is no larger than the cards in play', () => {
    const view = scenario(cribbage, {}).view(0);
    for (const played of ['played:s1', 'played:s2'])
      expect(zoneIn(view, played).scale).toBeCloseTo(zoneIn(view, 'crib').scale, 1);
  });
});
