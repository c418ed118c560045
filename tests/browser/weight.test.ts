import { expect, test } from 'vitest';
import { measureWeight } from '../bench/weight.ts';
import { useSite } from '../support/browser.ts';

const site = useSite();

test('an invite link is playable within 550 kB, and almost all of that is cached', async () => {
  const { firstVisit, secondVisit, files } = await measureWeight(site.browser, site.server.url);
  expect(files.map(({ path }) => path)).toContainEqual(expect.stringContaining('faces'));
  expect(firstVisit, JSON.stringify(files)).toBeLessThan(550_000);
  expect(secondVisit).toBeLessThan(30_000);
});
