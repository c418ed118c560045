import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/process.ts';

const pages = [
  'README.md',
  ...readdirSync(join(PROJECT, 'docs'), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? `docs/${name}` : [],
  ),
];

const anchorsOf = (file) =>
  Array.from(readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link in %s leads to a file, and to a heading of it', (page) => {
  const file = join(PROJECT, page);
  const links = [...readFileSync(file, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?/g)];
  const dead = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(file), path) : file;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});

test.each(pages)('every source file that %s names by its path exists', (page) => {
  const paths = readFileSync(join(PROJECT, page), 'utf8').match(
    /(?<=`)(client|examples|locales|schema|scripts|server|tests)\/[a-z\d/.-]+(?=`)/g,
  );
  expect(paths?.filter((path) => !existsSync(join(PROJECT, path))) ?? []).toEqual([]);
});
