import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'baize/client';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../schema/limits.ts';
import { countCards, handOf, leaveAfterTest, must, seatAll, until } from '../support/players.ts';
import { startProcess } from '../support/process.ts';
import { scratchFolder, serverForTest } from '../support/scratch.ts';

/** A game for one, with a button whose effect is this. It stands on line 9. */
function gameWith(effect) {
  const file = join(scratchFolder(), 'game.ts');
  writeFileSync(
    file,
    `import { defineGame, grid, hand, pile, standardDeck, surface, z } from 'baize/rules';
    export default defineGame({
      id: 'mine', name: 'Mine', version: 1, seats: { min: 1, max: 1 }, deck: standardDeck(), state: z.object({ text: z.string() }),
      areas: { stock: pile(), felt: surface(900, 600), cell: grid(1, 1, { free: true }) }, seatAreas: { hand: hand({ free: ['drop'] }) },
    }).rules({
      setup: (t) => (t.stock.deal(2, t.seat(0).hand), { text: '' }),
      *offers(t) {
        const seat = t.seat(0), draw = () => t.stock.deal(1, seat.hand), wait = (ms) => new Promise((go) => setTimeout(go, ms));
        yield seat.press('Go', ${effect});
      },
    });`,
  );
  return file;
}

async function started(url, game = 'mine') {
  const [table] = await seatAll(url, ['Annabel Featherstonehaugh'], { game });
  await must(table, { type: 'start' });
  return table;
}

const go = (table) => table.send({ type: 'choose', offer: table.view.offers[0].id });

async function afterRestart(server, { player, code }) {
  await server.restart();
  return leaveAfterTest(await (await connect(server.url, { token: player.token })).join(code)).view;
}

test.each([
  ['waits a moment and then draws', 'async () => { await null; draw(); }', /outside a move.*game\.ts:8\)/],
  ['waits long and then draws', 'async () => { await wait(400); draw(); }', /outside a move.*game\.ts:8\)/],
  ['swallows the refusal', 'async () => { await null; try { draw(); } catch {} }', /outside a move.*game\.ts:8\)/],
  ['changes the state later', "async () => { await null; t.state.text = 'x'; }", /outside a move.*game\.ts:9\)/],
  ['keeps the state for later', "async () => { const { state } = t; await null; state.text = 'x'; }", /outside a move/],
  ['is async and throws', "async () => { draw(); throw new Error('Oops'); }", /Oops \(.*game\.ts:9\)/],
  ['is a generator', 'function* () { draw(); }', /generator.*game\.ts:9\)/],
])('an effect that %s pauses its table, and changes nothing', async (_, effect, detail) => {
  const server = await serverForTest({ paths: [gameWith(effect)] });
  const ann = await started(server.url);
  await go(ann);
  const view = await until(ann, ({ pause }) => pause);
  expect([view.pause.detail, handOf(view).length]).toEqual([expect.stringMatching(detail), 2]);
  expect(handOf(await afterRestart(server, ann))).toHaveLength(2);
});

test('an async effect that never waits is an ordinary move', async () => {
  const server = await serverForTest({ paths: [gameWith('async () => { draw(); }')] });
  const ann = await started(server.url);
  expect([await go(ann), await go(ann)]).toEqual([{ ok: true }, { ok: true }]);
  expect(handOf(await afterRestart(server, ann))).toHaveLength(4);
});

test('a throw in a game’s own timer pauses that game’s tables, and the server goes on', async () => {
  const file = gameWith("() => { setTimeout(() => { throw new Error('Late'); }); }");
  const server = await startProcess({ args: ['--plugin', file] });
  onTestFinished(() => server.close());
  const [ann, other] = [await started(server.url), await started(server.url, 'hearts')];
  await go(ann);
  expect((await until(ann, ({ pause }) => pause)).pause.detail).toMatch(/Late \(.*game\.ts:9\)/);
  await must(other, { type: 'chat', text: 'Still here' });
  expect(other.view.pause).toBeNull();
});

test('whatever things the rules make are saved, and open again', async () => {
  const effect = `() => {
    t.felt.add({ type: 'counter', label: seat.name + ' has won so many', value: 1 });
    t.felt.add({ type: 'chips', label: '', value: 10 }).adjust(2.5);
    t.felt.add({ type: 'die', sides: 6, value: 0, rolls: 0 });
  }`;
  const server = await serverForTest({ paths: [gameWith(effect)] });
  const ann = await started(server.url);
  expect(await go(ann)).toEqual({ ok: true });
  const { things, pause } = await afterRestart(server, ann);
  expect([pause, things.map(({ piece }) => piece.value).sort()]).toEqual([null, [0, 1, 12.5]]);
  expect(things.map(({ piece }) => piece.label)).toContain('Annabel Featherstonehaugh has won so many');
});

test('a drop on a full grid is refused, and the table plays on', async () => {
  const server = await serverForTest({ paths: [gameWith('draw')] });
  const ann = await started(server.url);
  const drop = () => ann.send({ type: 'drop', id: handOf(ann.view)[0].id, onto: 'cell', position: { x: 50, y: 70 } });
  const full = { ok: false, reason: 'wrong-area', message: 'That area has no room for more cards.' };
  expect([await drop(), await drop(), await go(ann)]).toEqual([{ ok: true }, full, { ok: true }]);
  expect([ann.view.pause, handOf(ann.view).length, countCards(ann.view)]).toEqual([null, 2, 52]);
});

test('a game with a fixed number of seats says so to a host who asks for another', async () => {
  const server = await serverForTest({ paths: [gameWith('draw')] });
  const ann = await connect(server.url, { name: 'Ann' });
  await expect(ann.create({ game: 'mine', seats: 4 })).rejects.toThrow('seats in Mine is always 1, not 4');
});

test('the limit on state counts characters, however many bytes each takes', async () => {
  const effect = `() => { t.state.text += '한'.repeat(${LIMITS.stateLength - 11}); }`;
  const server = await serverForTest({ paths: [gameWith(effect)] });
  const ann = await started(server.url);
  expect([(await go(ann)).ok, (await go(ann)).reason]).toEqual([true, 'plugin-failed']);
  expect(ann.view.pause.detail).toContain(`over ${LIMITS.stateLength} characters`);
});
