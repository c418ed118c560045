import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as testing from 'baize/testing';
import { createJiti } from 'jiti';
import { expect, test } from 'vitest';
import { loadPlugin } from '../../server/plugins/load.ts';
import { scratchFolder } from '../support/scratch.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const [dealing, playing, eights, telling, tests] = Array.from(
  read('docs/tutorial.md').matchAll(/```ts\n(.*?)```/gs),
  ([, code]) => code,
);
const withOffers = (members) => dealing.replace('  *offers() {},\n', () => members);
const finished = withOffers(`${eights}\n${telling}`);

async function load(source) {
  const file = join(scratchFolder(), 'game.ts');
  writeFileSync(file, source);
  return (await loadPlugin(file)).game;
}

test('after step 1 the cards are dealt, and nobody can move', async () => {
  const game = testing.scenario(await load(dealing), { seats: 2 });
  expect([game.cards('hand', 1).length, game.cards('discard').length, game.offers(0)]).toEqual([7, 1, []]);
});

test('after step 2 it is a game', async () => {
  const game = testing.scenario(await load(withOffers(playing)), { discard: ['5S'], hands: [['5H', '8D'], ['2H']] });
  expect(game.playable(0)).toEqual(['5H']);
  expect(game.play(0, '5H').play(1, '2H').winners).toEqual([1]);
});

test('it ends as the built-in game, but for its names, words and bot', () => {
  const bare = (source) =>
    source
      .replace(/\n {2}bots: \{.*?\n {2}\},\n/s, '')
      .replace(/^( {2}(id|name|summary|genre|cover|rulesPage|translations)\b|import .*words).*\n/gm, '');
  expect(bare(finished)).toBe(bare(read('examples/crazy-eights/game.ts')));
});

test('its own tests pass', async () => {
  const bodies = [];
  const file = join(scratchFolder(), 'game.test.ts');
  writeFileSync(file, tests.replace('./game.ts', 'game'));
  const virtualModules = {
    game: { __esModule: true, default: await load(finished) },
    'baize/testing': testing,
    vitest: { expect, test: (_, body) => bodies.push(body) },
  };
  await createJiti(import.meta.url, { virtualModules, fsCache: false, tryNative: false }).import(file);
  expect(bodies).toHaveLength(2);
  for (const body of bodies) body();
});
