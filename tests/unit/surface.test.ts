// What users can rely on may only grow. `npm run surface` rewrites the snapshots in tests/surface.
import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { describe, expect, test, vi } from 'vitest';
import { createApp } from '../../server/http/app.ts';
import { exportedTypes } from '../support/exported-types.ts';
import { startServer } from '../support/server.ts';

const DOCS = new URL('../../docs/', import.meta.url);
const PAGES = readdirSync(DOCS, { recursive: true }).filter((name) => name.endsWith('.md'));
const ADVICE = 'The public surface has changed. If nothing was removed or renamed, run "npm run surface"';

/** The names that these pages never give as code. */
function undocumented(names: string[], pages: string[]): string[] {
  const text = pages.map((page) => readFileSync(new URL(page, DOCS), 'utf8')).join('\n');
  const code = text.match(/```[\s\S]*?```|`[^`]+`/g).join('\n');
  return names.filter((name) => !new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(code));
}

function matchesSnapshot(text: string, name: string): Promise<void> {
  return expect(text, ADVICE).toMatchFileSnapshot(`../surface/${name}.txt`);
}

describe.each([...exportedTypes()])('%s', (entry, { exports, text }) => {
  const name = entry.replace('baize/', '');

  test('its types are those of the snapshot', () => matchesSnapshot(text, name));

  test('every export has a doc comment', () => {
    expect(exports.filter(({ comment }) => comment === '').map((each) => each.name)).toEqual([]);
  });

  test(`every export is in docs/${name}.md`, () => {
    const names = exports.map((each) => each.name);
    const pages = PAGES.filter((page) => page.startsWith(name) || (name === 'rules' && page === 'bots.md'));
    expect(undocumented(names, pages)).toEqual([]);
  });
});

describe('the command line', async () => {
  const parse = vi.spyOn(Command.prototype, 'parseAsync').mockReturnThis();
  await import('../../server/cli/main.ts');
  const withInner = (command, path = command.name()) => [
    { command, path },
    ...command.commands.flatMap((inner) => withInner(inner, `${path} ${inner.name()}`)),
  ];
  const commands = withInner(parse.mock.contexts[0]).sort((a, b) => a.path.localeCompare(b.path, 'en'));

  test('its commands and flags are those of the snapshot', () => {
    const flagLine = ({ flags, envVar, mandatory, argChoices, defaultValue }) =>
      [
        `  ${flags}`,
        envVar,
        mandatory && 'required',
        argChoices?.join('|'),
        defaultValue !== undefined && `= ${defaultValue}`,
      ]
        .filter(Boolean)
        .join('  ');
    const lines = commands.flatMap(({ command, path }) => [
      `${path} ${command.usage()}`,
      ...command.options.map(flagLine).sort(),
    ]);
    return matchesSnapshot(`${lines.join('\n')}\n`, 'commands');
  });

  test('every command and flag is in the docs', () => {
    const names = commands.flatMap(({ command, path }) => [path, ...command.options.map(({ long }) => long)]);
    expect(undocumented(names, PAGES)).toEqual([]);
  });
});

test('the routes are those of the snapshot, and each is in the docs', async ({ onTestFinished }) => {
  const server = await startServer();
  onTestFinished(() => server.close());
  const routes = createApp(server.services, '')
    .routes.filter(({ path }) => !path.endsWith('*'))
    .map(({ method, path }) => `${path.replace(/\{.*?\}/g, '')} ${method}`);
  await matchesSnapshot(`${[...new Set(routes)].sort().join('\n')}\n`, 'routes');
  const asWritten = routes.map((route) => {
    const [path, method] = route.split(' ');
    return `${method} ${path.replace('/api/', '').replace(/:(\w+)/g, (_, name) => name.toUpperCase())}`;
  });
  expect(undocumented(asWritten, PAGES)).toEqual([]);
});
