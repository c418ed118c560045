import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as rules from 'baize/rules';
import * as testing from 'baize/testing';
import { createJiti } from 'jiti';
import { expect, test } from 'vitest';
import { request } from '../../client/net/http.ts';
import { STARTER, startDev } from '../support/dev-project.ts';

async function open() {
  const project = await startDev();
  const caller = { url: project.url, language: 'en' };
  const look = () => request(caller, 'GET', 'dev');
  const act = (action) => request(caller, 'POST', 'dev', action);
  const draw = async (index) => {
    const { id, rows } = (await look()).seats[index];
    const [, offer] = rows.find(([collection, , row]) => collection === 'offers' && row[0] === 'tap');
    return (await act({ type: 'send', seat: id, command: { type: 'choose', offer } })).view;
  };
  return { ...project, look, act, draw };
}

const cardsOf = ({ seats }) => seats.map(({ rows }) => rows.filter(([collection]) => collection === 'cards').sort());
const lineOf = (text) => STARTER.split('\n').findIndex((line) => line.includes(text)) + 1;

test('one person plays every seat, steps back and forward, and branches', async () => {
  const { look, act, draw } = await open();
  const first = await look();
  await draw(0);
  const third = await draw(1);
  expect(third).toMatchObject({ step: 2, steps: 3, state: '{"turn":2}' });
  expect(cardsOf((await act({ type: 'go', step: 0 })).view)).toEqual(cardsOf(first));
  expect(cardsOf((await act({ type: 'go', step: 2 })).view)).toEqual(cardsOf(third));
  await act({ type: 'go', step: 0 });
  expect((await act({ type: 'bot', seat: first.seats[0].id })).view).toMatchObject({ step: 1, steps: 2 });
});

test('a save keeps the position while the state still fits, and says why when it does not', async () => {
  const { look, draw, save } = await open();
  const before = await draw(0);
  await save(STARTER.replace("'Draw'", "'Take one'").replace('z.int()', 'z.int(), laps: z.int().default(7)'));
  const after = await look();
  expect(cardsOf(after)).toEqual(cardsOf(before));
  expect(after).toMatchObject({ step: 1, state: '{"turn":1,"laps":7}', test: expect.stringContaining('Take one') });
  await save(STARTER.replace('z.int()', 'z.int(), suit: z.string()').replace('turn: 0', "turn: 0, suit: ''"));
  expect(await look()).toMatchObject({ steps: 1, fault: null, lost: expect.stringContaining('suit') });
});

test('a game’s art is served, and its secrets and what is waiting are listed', async () => {
  const { url, folder, look, draw, save } = await open();
  writeFileSync(join(folder, '.back.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70"/>');
  const more =
    "back: { url: './.back.svg' }, secret: z.int().optional(), questions: { bid: z.int() }, steps: { sell: z.undefined() },";
  const rules =
    "questions: { bid: { title: 'Bid', offers: (_, seat) => [seat.press('Bid', () => {})] } }, steps: { sell() {} },";
  await save(
    STARTER.replace("id: 'mine',", `id: 'other', ${more}`)
      .replace('explain:', `${rules} explain:`)
      .replace("'Draw', () => {", "'Draw', () => { seat.secret = 7; t.ask(t.seat(1), 'bid', 3); t.later('sell');"),
  );
  const [picture] = /api\/pictures\/[\w-]+/.exec(JSON.stringify((await look()).seats));
  expect((await fetch(url + picture)).headers.get('content-type')).toBe('image/webp');
  expect((await draw(0)).beyondState).toEqual(['t.seat(0).secret: 7', "t.ask([1], 'bid', 3)", "t.later('sell')"]);
});

test('errors come with their file and line, and mending them goes on from the same position', async () => {
  const { look, draw, save } = await open();
  const before = await draw(0);
  await save(STARTER.replace('const { top }', 'const { top '));
  expect((await look()).fault).toContain(`game.ts:${lineOf('const { top }')}`);
  await save(STARTER.replace('t.stock.draw(1,', 't.stack.draw(1,'));
  const line = lineOf('t.stock.draw');
  expect((await draw(1)).fault).toMatch(new RegExp(`\\(game.ts:${line}\\)\\s+${line} │ .*t.stack.draw`));
  await save(STARTER);
  expect(cardsOf(await look())).toEqual(cardsOf(before));
  expect(await draw(1)).toMatchObject({ step: 2, fault: null });
});

test('a save changes the areas and the cards in place, or deals again if the cards could not lie as they do', async () => {
  const { look, draw, save } = await open();
  const before = await draw(0);
  const named = STARTER.replace('stock: pile()', "stock: pile({ name: 'Talon' })");
  await save(named.replace('standardDeck()', "standardDeck().map((kind) => ({ ...kind, text: 'Worth two' }))"));
  const after = await look();
  expect(cardsOf(after)).toEqual(cardsOf(before));
  expect(JSON.stringify(after.seats)).toContain('Talon');
  expect(JSON.stringify(after.seats)).toContain('Worth two');
  await save(STARTER.replace('stock: pile()', 'stock: row()').replace('hand, pile,', 'hand, pile, row,'));
  expect(await look()).toMatchObject({ steps: 1, fault: null, lost: 'The area "stock" changed.' });
});

/** Runs a copied test against a game, as vitest would. */
async function runCopied(source, folder) {
  writeFileSync(join(folder, 'copied.test.ts'), source);
  const tests = [];
  const vitest = { expect, test: (_, body) => tests.push(body) };
  const virtualModules = { 'baize/rules': rules, 'baize/testing': testing, vitest };
  const jiti = createJiti(folder, { virtualModules, moduleCache: false, fsCache: false });
  await jiti.import(join(folder, 'copied.test.ts'));
  expect(tests).toHaveLength(1);
  tests[0]();
}

test('a copied position is a test that passes, and fails once the rules change', async () => {
  const { draw, save, folder } = await open();
  const passing = STARTER.replace("'Draw'", 'text`Leave it to $' + '{t.next(seat)}`').replace('z }', 'text, z }');
  await save(passing);
  const copied = (await draw(0)).test;
  await runCopied(copied, folder);
  await save(passing.replace('t.next(seat)}`', 'seat}`'));
  await expect(runCopied(copied, folder)).rejects.toThrow(/to deeply equal/);
});

test('another site’s page is refused', async () => {
  const { url } = await open();
  const answer = await fetch(`${url}api/dev`, { headers: { origin: 'http://elsewhere.test' } });
  expect(await answer.json()).toMatchObject({ reason: 'wrong-origin' });
});

test('a fault in setup shows on saving, though the position is kept', async () => {
  const { url, save } = await startDev();
  const look = async () => (await fetch(`${url}api/dev`)).json();
  const { state } = await look();
  await save(STARTER.replace('deal(5,', 'deal(30,'));
  await expect
    .poll(look)
    .toMatchObject({ state, fault: expect.stringMatching(/Dealing needs 30 cards.*game\.ts:\d+/s) });
  await save(STARTER);
  await expect.poll(look).toMatchObject({ state, fault: null });
});
