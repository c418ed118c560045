import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../client/net/index.ts';
import { RATES } from '../../schema/limits.ts';
import { leaveAfterTest, must } from '../support/players.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';

async function hearts(options = {}, language = 'en') {
  const pageDir = scratchFolder();
  writeFileSync(join(pageDir, 'index.html'), '<head><base href="/"></head>');
  const server = await startServer({ pageDir, ...options });
  onTestFinished(() => server.close());
  const table = await (await connect(server.url, { name: 'Annabel', language })).create({ game: 'hearts' });
  leaveAfterTest(table);
  const page = async (code, headers = {}) => (await fetch(`${server.url}t/${code}`, { headers })).text();
  return { server, table, page };
}

const tag = (page, name) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(page)?.[1];

test('a pasted invite shows its game and a picture, tells no name, and takes no seat', async () => {
  const { server, table, page } = await hearts({ url: 'https://example.org/cards/' });
  const fetched = await page(table.code);
  expect(tag(fetched, 'title')).toBe('Come and play: Hearts');
  expect(tag(fetched, 'image')).toBe('https://example.org/cards/preview.jpg');
  expect(fetched).not.toContain('Annabel');
  expect(await server.services.db.selectFrom('seats').selectAll().execute()).toHaveLength(1);
  expect(tag(await page(table.code, { 'accept-language': 'ko-KR,ko;q=0.9,en;q=0.8' }), 'title')).toContain('하트');
});

test('after too many wrong codes, a right one looks like them', async () => {
  const { server, table, page } = await hearts({ rateScale: 0.1 });
  const wrong = await page('ABCDEFGHJK');
  expect(tag(wrong, 'image')).toBe(`${server.url}preview.jpg`);
  for (let guess = 0; guess < RATES.wrongPreviews.burst * 0.1; guess++) await page('ABCDEFGHJK');
  expect(await page(table.code)).toBe(wrong);
});

test('bots are named in the language of whoever made the table', async () => {
  const { table } = await hearts({}, 'ja');
  await must(table, { type: 'start' });
  expect(table.view.seats.filter(({ isBot }) => isBot).map(({ name }) => name)).toEqual([
    'ピップ',
    'デュース',
    'トレイ',
  ]);
});
