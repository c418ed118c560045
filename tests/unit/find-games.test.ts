import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findGames } from '../../server/plugins/find.ts';
import { loadPlugin } from '../../server/plugins/load.ts';
import { scratchFolder } from '../support/scratch.ts';

function folderOf(...files: string[]): string {
  const folder = scratchFolder();
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), '');
  }
  return folder;
}

test.each([
  [['game.ts', 'scoring.ts', 'variant/game.ts'], ['game.ts']],
  [
    ['snap.ts', 'snap.test.ts', '._snap.ts', '_shared.ts', 'war/game.js', 'war/deal.js', 'art/a.png', 'notes.md'],
    ['snap.ts', 'war/game.js'],
  ],
])('a folder of %j holds the games %j', (files, games) => {
  const folder = folderOf(...files);
  expect(findGames(folder).map((file) => relative(folder, file))).toEqual(games);
});

test('a name that leads to no game, or to several where one is wanted, is refused with the cause', async () => {
  expect(() => findGames(folderOf('notes.md'))).toThrow('it has no game.ts, and no games in it');
  expect(() => findGames('@ann/snap')).toThrow('no package "@ann/snap" is installed');
  await expect(loadPlugin(folderOf('snap.ts', 'war.ts'))).rejects.toThrow('holds 2 games. Name one');
});
