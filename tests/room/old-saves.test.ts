import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'baize/client';
import { expect, test } from 'vitest';
import { FORMAT } from '../../server/store/format.ts';
import { choosing } from '../support/choosing.ts';
import { countCards, leaveAfterTest, must } from '../support/players.ts';
import { PROJECT } from '../support/process.ts';
import { ask } from '../support/raw.ts';
import { scratchFolder, serverForTest } from '../support/scratch.ts';

const FIXTURES = join(PROJECT, 'tests/fixtures/saves');
const databases = readdirSync(FIXTURES).filter((file) => file.endsWith('.sqlite'));

test('today’s format has a fixture', () => {
  expect(databases).toContain(`format-${FORMAT}.sqlite`);
});

const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));

/** What a save decides. Wording and the sizes of areas are today's. */
function substance({ game, me, phase, turn, result, settings, seats, areas, cards, piles, rows = [], things, log }) {
  return {
    ...{ game, me, phase, turn, result, settings },
    seats: seats.map(({ id, name, isBot }) => ({ id, name, isBot })),
    areas: byId(areas.map(({ id, owner, isShared, isHidden }) => ({ id, owner, isShared, isHidden }))),
    objects: [cards, piles, rows, things].map(byId),
    log: log.map(({ type, cards }) => ({ type, cards })),
  };
}

test.each(databases)('%s opens as its players left it, and plays on', async (file) => {
  const { account, views, answers, digests } = JSON.parse(
    readFileSync(join(FIXTURES, file.replace('.sqlite', '.json')), 'utf8'),
  );
  const data = scratchFolder();
  copyFileSync(join(FIXTURES, file), join(data, 'baize.sqlite'));
  const { url } = await serverForTest({ data });

  const { token } = (await ask(url, 'POST', '/api/account/login', { body: account })).json;
  for (const [path, answer] of Object.entries(answers))
    expect((await ask(url, 'GET', `/api/${path}`, { token })).json, path).toMatchObject(answer);
  for (const [path, digest] of Object.entries(digests))
    expect(
      createHash('sha256')
        .update((await ask(url, 'GET', `/${path}`)).bytes)
        .digest('hex'),
      path,
    ).toBe(digest);

  const tables = [];
  for (const { token, view } of views) {
    const table = leaveAfterTest(await (await connect(url, { token })).join(view.code));
    expect(substance(table.view)).toMatchObject(substance(view));
    expect([table.view.cards.length, table.view.offers.length, table.view.pause]).toEqual([
      view.cards.length,
      view.offers.length,
      null,
    ]);
    tables.push(table);
  }
  await must(tables[0], { type: 'gather' });
  const underWay = tables.filter(({ view }) => view.phase === 'playing' && view.offers.length > 0);
  for (const table of new Map(underWay.map((each) => [each.code, each])).values())
    await must(table, choosing(table.view.offers[0]));
  expect(new Set(underWay.map(({ view }) => view.game)).size).toBeGreaterThanOrEqual(4);

  const [template] = answers.templates;
  const { code } = (await ask(url, 'POST', `/api/templates/${template.id}/tables`, { token, body: {} })).json;
  const fresh = leaveAfterTest(await (await connect(url, { token })).join(code));
  expect(countCards(fresh.view)).toBe(57);
});
