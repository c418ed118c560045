import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import iconv from 'iconv-lite';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { choose, PHONE, press, sendFrom, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { type Files, picture, toFiles } from '../support/deck-files.ts';
import { countCards, handOf } from '../support/players.ts';
import { Pointer, pointOf, settled } from '../support/scene.ts';

const site = useSite();

async function newTable(options = {}): Promise<Page> {
  const page = await site.visit('', options);
  await page.locator('.hero .gold').first().click();
  await settled(page);
  return page;
}

async function chooseFiles(page: Page, button: string, files: Files): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(
    toFiles(files).map(({ name, bytes }) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(bytes),
    })),
  );
}

async function dropFiles(page: Page, files: Files): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    toFiles(files).map(({ name, bytes }) => [name, [...bytes]]),
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.getByText('Drop to preview a deck').waitFor();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Waits for the middle of a card or pile to be drawn in this colour. */
async function expectColour(page: Page, id: string, colour: number[]): Promise<void> {
  const seen = async (): Promise<number[]> => {
    const shot = await page.screenshot({ clip: { ...(await pointOf(page, id)), width: 1, height: 1 } });
    return [...(await sharp(shot).removeAlpha().raw().toBuffer())].map((level) => Math.round(level / 255));
  };
  await expect.poll(seen).toEqual(colour);
}

test('a Korean sheet from Excel is previewed on a phone, corrected, dealt and played', async () => {
  const sheet =
    '늑대의 밤,,,\r\n역할,기본,매수,설명\r\n늑대인간,1,2,"밤마다 한 명을\r\n고른다"\r\n예언자,1,1,한 명의 정체를 본다\r\n마을 사람,2,5,낮에 투표한다\r\n';
  const ann = await newTable({ ...PHONE, locale: 'ko-KR' });
  await press(ann, '테이블');
  await choose(ann, '덱 추가…');
  await ann.getByRole('tab', { name: '파일' }).click();
  await chooseFiles(ann, '파일 고르기', { '늑대.csv': iconv.encode(sheet, 'CP949') });
  await ann.getByText('8장 · 3종류').waitFor();
  expect(await ann.getByRole('list', { name: '추정한 내용' }).textContent()).toContain('CP949');
  await ann.getByText('읽는 방법').click();
  await ann.getByLabel('인코딩').selectOption('UTF-8');
  await ann.getByText('1번째 줄: 올바른 UTF-8 텍스트가 아닙니다').waitFor();
  await ann.getByLabel('인코딩').selectOption('CP949');
  await ann.getByLabel('장수').selectOption('기본');
  await ann.getByText('4장 · 3종류').waitFor();
  expect(countCards(await viewOf(ann))).toBe(54);
  await press(ann, '4장 추가');
  await ann.locator('dialog').waitFor({ state: 'detached' });

  const { code, piles } = await viewWhen(ann, (view) => countCards(view) === 4);
  const bo = await site.visit(`t/${code}`);
  await settled(bo);
  await Pointer.mouse(bo).hold(piles[0].id);
  await choose(bo, 'Deal…');
  await bo.getByRole('spinbutton').fill('2');
  await press(bo, 'Deal');
  const [card] = handOf(await viewWhen(ann, (view) => handOf(view).length === 2));
  await settled(ann);
  await (await Pointer.finger(ann)).drag(card.id, 'table');
  const view = await viewWhen(bo, ({ cards }) => cards.some(({ area }) => area === 'table'));
  const seen = view.cards.flatMap(({ kind }) => view.kinds[kind]?.name ?? []);
  expect(seen).toHaveLength(3);
  expect(view.log.at(-1).message).toContain(view.kinds[card.kind].name);
});

test('remote pictures wait for the host, then all load at once, and a draw asks for nothing', async () => {
  const red = await picture('red');
  const asked: string[] = [];
  const pictures = createServer((call, reply) => {
    asked.push(call.url);
    reply
      .writeHead(call.url === '/3.png' ? 404 : 200, { 'access-control-allow-origin': '*', 'cache-control': 'no-store' })
      .end(call.url === '/3.png' ? '' : red);
  });
  await once(pictures.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void pictures.close());
  const host = `127.0.0.1:${pictures.address().port}`;

  const ann = await newTable();
  const bo = await site.visit(`t/${(await viewOf(ann)).code}`, { stored: { 'plain-table': 'true' } });
  await viewOf(bo);
  const list = `name,image\n${[1, 2, 3].map((n) => `Card ${n},http://${host}/${n}.png`).join('\n')}`;
  await dropFiles(ann, { 'cards.csv': list, 'back.png': await picture('blue') });
  await ann.getByText('Cards: 3').waitFor();
  await press(ann, 'Add 3 cards');
  await ann.locator('dialog').waitFor({ state: 'detached' });
  await ann.getByRole('listitem').filter({ hasText: host }).waitFor();
  const [pile] = (await viewWhen(bo, (view) => countCards(view) === 3)).piles;
  expect([asked, await bo.getByText(host).count()]).toEqual([[], 0]);

  await press(ann, 'Load pictures');
  await expect.poll(() => asked.toSorted()).toEqual(['/1.png', '/1.png', '/2.png', '/2.png', '/3.png', '/3.png']);
  await expectColour(ann, pile.id, [0, 0, 1]);
  const later: string[] = [];
  for (const page of [ann, bo]) page.on('request', (call) => /\.png$|api\//.test(call.url()) && later.push(call.url()));
  await sendFrom(bo, {
    type: 'take',
    id: pile.id,
    count: 3,
    onto: `hand:${(await viewOf(bo)).me}`,
    position: { x: 0, y: 0 },
  });
  for (const [at, { id }] of handOf(await viewOf(bo)).entries()) {
    await sendFrom(bo, { type: 'drop', id, onto: 'table', position: { x: 300 + at * 150, y: 450 } });
  }
  const { cards, kinds } = await viewWhen(
    ann,
    (view) => view.cards.every(({ kind }) => kind) && view.cards.length === 3,
  );
  await settled(ann);
  await expectColour(ann, cards.find(({ kind }) => kinds[kind].name === 'Card 1').id, [1, 0, 0]);
  expect([later, asked.length]).toEqual([[], 6]);
});

test('a sheet is cut into cards, saved as a template, and opened from its file by someone else', async () => {
  const sheet = await sharp(await picture('blue', 500, 350))
    .composite([{ input: await picture('lime'), left: 250, top: 0 }])
    .png()
    .toBuffer();
  const ann = await newTable();
  await dropFiles(ann, { 'sheet.png': sheet });
  await ann.getByLabel('Cut into a grid').check();
  await ann.getByRole('spinbutton', { name: 'Columns' }).fill('2');
  await ann.getByRole('spinbutton', { name: 'Rows' }).fill('1');
  await ann.getByText('Cards: 2').waitFor();
  await press(ann, 'Add 2 cards');
  await ann.locator('dialog').waitFor({ state: 'detached' });
  await press(ann, 'Menu');
  await choose(ann, 'Save as a template…');
  await ann.getByLabel('Name', { exact: true }).fill('Two tiles');
  await ann.getByLabel('Also download it as a file').check();
  const [download] = await Promise.all([ann.waitForEvent('download'), press(ann, 'Save')]);
  expect(download.suggestedFilename()).toBe('Two tiles.baize');
  const file = await readFile(await download.path());
  await sendFrom(ann, { type: 'deleteTable' });

  const bo = await site.visit('', PHONE);
  await chooseFiles(bo, 'Open a template file', { 'Two tiles.baize': file });
  await bo.getByText('Cards: 2').scrollIntoViewIfNeeded();
  await press(bo, 'New table');
  const [{ id }] = (await viewOf(bo)).piles;
  await sendFrom(bo, { type: 'open', id });
  await sendFrom(bo, { type: 'spread', id });
  const { cards, kinds } = await viewOf(bo);
  await sendFrom(bo, { type: 'remove', id: cards.find(({ kind }) => kinds[kind].name === 'sheet 1').id });
  await expectColour(bo, (await viewOf(bo)).cards[0].id, [0, 1, 0]);
});

test('a pasted list and built-in decks join the cards that are there', async () => {
  const ann = await newTable({ locale: 'ja-JP' });
  await press(ann, 'テーブル');
  await choose(ann, 'デッキを追加…');
  await ann.getByRole('tab', { name: 'リストを貼る' }).click();
  await ann.getByRole('textbox').fill('2 人狼\n村人 x5\n\nサイドボード\n1 狂人\n\nMaybeboard\n3 妖狐');
  await press(ann, 'プレビュー');
  await ann.getByLabel('Maybeboard').uncheck();
  await ann.getByLabel('今ある山は片付ける').uncheck();
  await press(ann, '8枚を追加');
  await ann.locator('dialog').waitFor({ state: 'detached' });
  await press(ann, 'テーブル');
  await choose(ann, 'デッキを追加…');
  await ann.getByText('32', { exact: true }).click();
  await ann.getByRole('spinbutton').fill('2');
  await press(ann, '64枚を追加');
  const { piles } = await viewWhen(ann, (view) => countCards(view) === 54 + 8 + 64);
  expect(piles.map(({ count }) => count).sort((a, b) => a - b)).toEqual([7, 54, 64]);
});

test('the preview reads a list’s numbers as counts or as part of the names', async () => {
  const page = await newTable();
  await dropFiles(page, { 'films.txt': 'Apollo 13\nCatch 22' });
  await page.getByRole('button', { name: 'Add 35 cards' }).waitFor();
  await page.getByRole('combobox', { name: 'Counts' }).selectOption({ label: 'Part of name' });
  await press(page, 'Add 2 cards');
  await viewWhen(page, ({ piles }) => piles.some(({ count }) => count === 2));
});

test('a pasted list outlasts a stray click and a failed preview, and a tap makes a line a heading', async () => {
  const page = await newTable();
  await press(page, 'Table');
  await choose(page, 'Add a deck…');
  await page.getByRole('tab', { name: /list/i }).click();
  await page.getByRole('textbox').fill('NIGHT\n2x Wolf\nSeer\n\nDAY\nTownsfolk\n3x Baker');
  await page.mouse.click(5, 5);
  await page.route('**/decks/preview*', (route) => route.abort(), { times: 1 });
  await press(page, 'Preview');
  await press(page, 'Try again');
  await page.getByRole('button', { name: 'Add 7 cards' }).waitFor();
  await page.getByRole('button', { name: 'Townsfolk Card' }).click();
  await page.getByRole('button', { name: 'Add 6 cards' }).waitFor();
  await press(page, 'Add 6 cards');
  await viewWhen(page, ({ piles }) => piles.some(({ count }) => count === 6));
});

test('the host is told of a picture that fails to load', async () => {
  const page = await newTable();
  await page.route('**/api/pictures/*', (route) => route.abort());
  await dropFiles(page, { 'Imp.png': await picture('red', 5, 7), 'Elf.png': await picture('blue', 5, 7) });
  await press(page, 'Add 2 cards');
  await page.getByText('Pictures that did not load: 2').waitFor();
});

test('Enlarge shows the words of both faces without their markup', async () => {
  const page = await newTable();
  await dropFiles(page, {
    'a.csv': 'name,count,text,back name,back text\nImp,1,**Burns**<br>twice,Ash,**Cools** down',
  });
  await press(page, 'Add 1 card');
  await page.locator('dialog').waitFor({ state: 'detached' });
  const view = await viewWhen(page, (seen) => countCards(seen) === 1);
  const [{ id }] = [...view.piles, ...view.cards];
  await sendFrom(page, { type: 'open', id });
  await settled(page);
  await Pointer.mouse(page).hold(id);
  await choose(page, 'Enlarge');
  expect(await page.locator('.large-face').innerText()).toMatch(/Burns\ntwice\s+.*Ash\sCools down$/);
});
