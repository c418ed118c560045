import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PROJECT, startProcess } from '../support/process.ts';

const root = mkdtempSync(join(tmpdir(), 'baize-package-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** As from a user's shell, with nothing of this project's `npm test` about it. */
async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const own =
    /^(NODE_ENV|NODE_OPTIONS|VITEST.*|GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_(package|lifecycle)_.*|npm_config_(local_)?prefix)$/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** `npm test` has just built it. */
async function tarball(): Promise<string> {
  if (!existsSync(join(PROJECT, 'dist/page/index.html'))) await run(PROJECT, 'npm', 'run', 'build');
  const printed = await run(PROJECT, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', root);
  return join(root, printed.trim().split('\n').at(-1));
}

/** The files as they are now, committed or not, and unbuilt. */
async function gitUrl(): Promise<string> {
  const repository = join(root, 'repository');
  const filter = (path: string): boolean => !['.git', 'node_modules', 'dist'].includes(basename(path));
  cpSync(PROJECT, repository, { recursive: true, filter });
  const who = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...who, 'commit', '-qm', 'Test']]) await run(repository, 'git', ...args);
  return `git+${pathToFileURL(repository)}`;
}

const SCRIPT = `
import { connect } from 'baize/client';
import { scenario } from 'baize/testing';
const table = await (await connect(process.argv[2])).create({ game: 'ticking' });
const started = await table.send({ type: 'start' });
console.log(JSON.stringify([started, table.view.phase, typeof scenario]));
await table.leave();
`;

// A type that had decayed to `any` would leave an expected error unmet, which is an error too.
const TYPED = `
import { connect, type TableView } from 'baize/client';
import { defineGame, hand, pile, standardDeck, z } from 'baize/rules';
import { scenario } from 'baize/testing';
import game from './game.js';

const table = await (await connect('')).join('');
export const view: TableView = table.view;
export const played = scenario(game);
// @ts-expect-error
table.send({ type: 'juggle' });
// @ts-expect-error
export const suit: number = standardDeck()[0].suit;
// @ts-expect-error
scenario('not a game');

defineGame({
  id: 'typed',
  name: 'Typed',
  version: 1,
  seats: { min: 2, max: 2 },
  deck: standardDeck(),
  areas: { stock: pile() },
  seatAreas: { hand: hand() },
  state: z.object({ turn: z.int() }),
  options: z.object({ dealt: z.int().default(5) }),
  // @ts-expect-error
  presets: { long: { delt: 8 } },
}).rules({
  setup(t) {
    t.stock.deal(t.options.dealt, t.seat(t.state.turn).hand);
    // @ts-expect-error
    t.stok;
    // @ts-expect-error
    t.seat(0).hnad;
    // @ts-expect-error
    t.state.trun;
    // @ts-expect-error
    t.options.delt;
    // @ts-expect-error
    t.stock.top.suit === 'heart';
    return { turn: 0 };
  },
});
// @ts-expect-error
scenario(game, { stok: [] });
`;

describe.concurrent.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed in an empty folder from %s', (name, source) => {
  const folder = join(root, name);

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
    cpSync(join(PROJECT, 'tests/support/ticking-game.ts'), join(folder, 'game.ts'));
  }, 600_000);

  test('it serves its page, its games and a TypeScript plugin', async ({ onTestFinished }) => {
    const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
    expect(await run(folder, 'npx', '--no', '--', 'baize', '--version')).toBe(`${version}\n`);
    // The very file that npx runs, without a parent that would outlive a kill.
    const command = [join(folder, 'node_modules/.bin/baize')];
    const server = await startProcess({ command, cwd: folder, args: ['--plugin', 'game.ts'] });
    onTestFinished(() => server.close());

    const link = `${server.url}t/ABCDEFGHJK`;
    const page = await (await fetch(link)).text();
    const [base, ...files] = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
    expect(files.some((file) => file.endsWith('.js'))).toBe(true);
    for (const file of files) expect((await fetch(new URL(file, new URL(base, link)))).status, file).toBe(200);

    const { games } = await (await fetch(`${server.url}api/server`)).json();
    expect(games.map(({ id }) => id).sort()).toEqual([...readdirSync(join(PROJECT, 'examples')), 'ticking'].sort());
    writeFileSync(join(folder, 'script.js'), SCRIPT);
    expect(JSON.parse(await run(folder, process.execPath, 'script.js', server.url))).toEqual([
      { ok: true },
      'playing',
      'function',
    ]);
  });

  test.runIf(source === tarball)(
    'a new game is packed with its art, and served by name',
    async ({ onTestFinished }) => {
      const project = join(root, 'snap');
      await run(PROJECT, 'npm', 'run', '--ignore-scripts', 'new', project);
      mkdirSync(join(project, 'art'));
      cpSync(join(PROJECT, 'client/public/icon-192.png'), join(project, 'art/ace.png'));
      const [packed] = JSON.parse(await run(project, 'npm', 'pack', '--json'));
      expect(packed.files.map(({ path }) => path).sort()).toEqual([
        'README.md',
        'art/ace.png',
        'game.ts',
        'package.json',
      ]);

      const host = join(root, 'host');
      await run(root, 'npm', 'install', '--prefix', host, '--offline', '--no-audit', join(project, packed.filename));
      const command = [join(folder, 'node_modules/.bin/baize')];
      const server = await startProcess({ command, cwd: host, args: ['--plugin', 'snap'] });
      onTestFinished(() => server.close());
      const { games } = await (await fetch(`${server.url}api/server`)).json();
      expect(games.map(({ id }) => id)).toContain('snap');
    },
  );

  test('a TypeScript project sees the types of all three exports, and a misspelt name does not compile', async () => {
    writeFileSync(join(folder, 'typed.ts'), TYPED);
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: [] };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['typed.ts'] }));
    expect(await run(folder, process.execPath, join(PROJECT, 'node_modules/typescript/bin/tsc'))).toBe('');
  });
});
