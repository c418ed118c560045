import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scenario, simulate } from 'baize/testing';
import { describe, expect, test } from 'vitest';
import { PLUGIN_PICTURES } from '../../server/decks/plugin-pictures.ts';
import { loadPlugin } from '../../server/plugins/load.ts';
import { PROJECT } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';

const recipe = async (name) => (await loadPlugin(join(PROJECT, 'docs/recipes', name))).game;
const [lighthouse, harbour] = await Promise.all([recipe('lighthouse'), recipe('harbour')]);

test.each([
  ['Lighthouse', lighthouse, 5],
  ['Harbour', harbour, 2],
])('bots play %s to its end with its fewest and its most seats', (_, game, games) => {
  for (const seats of [game.definition.seats.min, game.definition.seats.max])
    expect(simulate(game, { games, seats })).toMatchObject({ finished: games, failures: [] });
});

describe('Lighthouse', () => {
  const hands = [
    ['step-3', 'step-9', 'step-20'],
    ['step-1', 'step-13', 'step-30'],
  ];
  const faces = (view) => view.cards.flatMap(({ kind }) => kind ?? []).sort();

  test('each seat sees every hand but its own, and a spectator none', () => {
    const game = scenario(lighthouse, { hands });
    expect([0, 1, null].map((seat) => faces(game.view(seat)))).toEqual([hands[1], hands[0].toSorted(), []]);
    expect(game.view(0).seats.map(({ team }) => team)).toEqual([0, 0]);
  });

  test('a signal marks a card for its owner, and does not name it to them', () => {
    const { cards, log } = scenario(lighthouse, { hands }).play(0, 'step-13').view(1);
    expect(cards.filter(({ marks }) => marks?.length > 0)).toMatchObject([
      { kind: null, marks: [{ label: 'From', value: 10 }] },
    ]);
    expect(log.at(-1).message).toBe('A signalled a card');
  });

  test('the third storm loses the game for all', () => {
    const game = scenario(lighthouse, { hands, stairs: [['step-10']], state: { storms: 2 } });
    expect(game.play(0, 'step-9', 'stairs.0').winners).toEqual([]);
    expect(game.view(1).headline).toBe('The sea wins');
  });
});

describe('Harbour', () => {
  test('a pirate has all the others discard, in any order, before its player draws', () => {
    const game = scenario(harbour, { hands: [['pirate'], ['hut'], ['inn', 'penny'], []] }).play(0, 'pirate');
    expect(game.view(0).asking).toEqual({ title: 'Discard a card', seats: ['s2', 's3'] });
    expect(game.play(2, 'inn').cards('hand', 0)).toEqual([]);
    expect(game.play(1, 'hut').cards('hand', 0)).toHaveLength(1);
    expect(game.turn).toEqual([0]);
  });

  test('a lookout sees three cards that nobody else does, from the whole discard pile if need be', () => {
    const seatAreas = { deck: [['pearl']], discard: [['inn', 'rower']] };
    const game = scenario(harbour, { hands: [['lookout'], []], seatAreas }).play(0, 'lookout');
    const tray = (seat) => game.view(seat).cards.flatMap(({ area, kind }) => (area === 'tray:s1' ? [kind] : []));
    expect([tray(0).sort(), tray(1)]).toEqual([
      ['inn', 'pearl', 'rower'],
      [null, null, null],
    ]);
    expect(game.play(0, 'rower').cards('hand', 0)).toEqual(['rower']);
  });

  test('its art and its back are served, and no path is sent', () => {
    const { kinds, backs, layout } = scenario(harbour).view(0);
    for (const { url } of [kinds.penny.design.art, ...Object.values(backs)])
      expect(Buffer.from(PLUGIN_PICTURES.get(url.replace('api/pictures/', ''))).toString('ascii', 8, 12)).toBe('WEBP');
    expect(Object.keys(backs)).toHaveLength(1);
    expect(layout.portrait.map((row) => row.length)).toEqual([4, 4, 4]);
  });
});

describe('a picture that is a file', () => {
  const load = (url) => {
    const file = join(scratchFolder(), 'game.ts');
    writeFileSync(
      file,
      `import { defineGame, pile } from 'baize/rules';
      export default defineGame({ id: 'one', name: 'One', version: 1, seats: { min: 1, max: 1 },
        deck: [{ id: 'a', name: 'A', picture: { url: '${url}' } }], areas: { stock: pile() } }).rules({ *offers() {} });`,
    );
    return loadPlugin(file);
  };

  test.each(['', 'file://'])('is served when it is named by its whole path, after "%s"', async (scheme) => {
    const { game } = await load(scheme + join(PROJECT, 'docs/recipes/harbour/art/coin.svg'));
    expect(game.definition.deck[0].picture.url).toMatch(/^api\/pictures\/[\w-]+$/);
  });

  test('stops its game from loading if it is missing', async () => {
    await expect(load('./ace.png')).rejects.toThrow(/the picture .*ace\.png is missing/);
  });
});
