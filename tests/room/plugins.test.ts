import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'baize/client';
import { defineGame, hand, pile, standardDeck, surface, z } from 'baize/rules';
import { expect, test } from 'vitest';
import { loadPlugins } from '../../server/plugins/load.ts';
import { STARTER } from '../support/dev-project.ts';
import { countCards, handOf, joinAs, leaveAfterTest, must, seatAll, settled, until } from '../support/players.ts';
import { scratchFolder, serverForTest } from '../support/scratch.ts';
import { ticking } from '../support/ticking-game.ts';

function written(source) {
  const file = join(scratchFolder(), 'game.ts');
  writeFileSync(file, source);
  return file;
}

const choose = (table, label) =>
  table.send({ type: 'choose', offer: table.view.offers.find((offer) => offer.label === label).id });
const figure = (view, label) => Number(view.hud.find((line) => line.label === label)?.value);
const comeBack = async (url, { player, code }) =>
  leaveAfterTest(await (await connect(url, { token: player.token })).join(code));

test.each([
  ['a syntax error', STARTER.replace('setup(t) {', 'setup(t) {{'), /game\.ts:\d+/],
  ['a missing import', `import './absent.ts';\n${STARTER}`, /absent\.ts/],
  ['no default export', STARTER.replace('export default', 'export const game ='), /default export must be defineGame/],
  ['too many seats', STARTER.replace('max: 4', 'max: 9'), /seats\.max/],
  ['a misspelt field', STARTER.replace('seatAreas', 'seatArea'), /seatArea/],
  ['a misspelt rule', STARTER.replace('explain:', 'explian:'), /explian/],
  ['a shared hand', STARTER.replace('stock: pile()', 'stock: hand()'), /belongs in seatAreas/],
  ['an area with a taken name', STARTER.replace('stock: pile()', 'log: pile()'), /log.*cannot be the name of an area/],
])('a plugin with %s is refused with its file and the cause', async (_, source, cause) => {
  const file = written(source);
  const { message } = await loadPlugins([file]).catch((error) => error);
  expect(message).toContain(`Cannot load the game in ${file}`);
  expect(message).toMatch(cause);
});

test.each([
  ['throws', "throw new Error('Oops');", /Oops \(.*game\.ts:42\)/],
  ['loops', 'for (;;);', /endless loop.*game\.ts/],
  ['breaks its state', "t.state.turn = '1'; return;", /does not fit its schema: turn/],
  ['keeps a seat in its state', 't.state.drawer = seat; return;', /must be plain JSON/],
  ['deals too many cards', 't.stock.deal(60, seat.hand);', /60.*game\.ts:42/],
])('a plugin that %s has that move rolled back and its table paused, and no other', async (_, fault, detail) => {
  const file = written(STARTER.replace("'Draw', () => {", `$&t.stock.draw(2, seat.hand); ${fault}`));
  const server = await serverForTest({ paths: [file] });
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'mine', seats: 2 });
  const [other] = await seatAll(server.url, ['Cy'], { game: 'crazy-eights' });
  await must(ann, { type: 'start' });
  const { cards, piles } = ann.view;

  expect(await choose(ann, 'Draw')).toMatchObject({ ok: false, reason: 'plugin-failed' });
  await settled(ann, bob);
  expect(ann.view).toMatchObject({ cards, piles, offers: [], pause: { detail: expect.stringMatching(detail) } });
  expect(bob.view.pause).toEqual({ message: ann.view.pause.message, detail: null });
  await must(other, { type: 'start' });

  expect(await bob.send({ type: 'resume' })).toMatchObject({ reason: 'not-host' });
  await must(ann, { type: 'resume' });
  expect(ann.view.offers.map(({ label }) => label)).toContain('Draw');
  await server.restart();
  const { view } = await comeBack(server.url, ann);
  expect([view.pause, handOf(view).length, countCards(view)]).toEqual([null, 5, 52]);
});

test('a timer that was running before a restart fires after it', async () => {
  const server = await serverForTest({ games: [ticking()] });
  const [ann] = await seatAll(server.url, ['Ann'], { game: 'ticking' });
  await must(ann, { type: 'start' });
  await until(ann, (view) => figure(view, 'Ticks') > 0);
  await ann.leave();
  await server.restart();
  const back = await comeBack(server.url, ann);
  const ticks = figure(back.view, 'Ticks');
  expect(ticks).toBeGreaterThanOrEqual(figure(ann.view, 'Ticks'));
  await until(back, (view) => figure(view, 'Ticks') > ticks);
});

test('a save from an earlier version goes through migrate, once', async () => {
  const server = await serverForTest({ games: [ticking()] });
  const [ann] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'ticking' });
  await must(ann, { type: 'start' });
  await choose(ann, 'Pass');
  await ann.leave();
  const next = ticking(3);
  next.rules.migrate = (state, from) => ({ ...state, passes: state.passes + 100 * from });
  for (const _ of ['migrating', 'migrated']) {
    await server.restart({ games: [next] });
    const back = await comeBack(server.url, ann);
    expect([back.view.pause, figure(back.view, 'Passes')]).toEqual([null, 101]);
    await back.leave();
  }
});

test('a bot stands in for a player who has left, until they are back', async () => {
  const server = await serverForTest({ games: [ticking()] });
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'ticking' });
  const seat = bob.view.me;
  await must(ann, { type: 'start' });
  await choose(ann, 'Pass');
  expect(await ann.send({ type: 'standIn', seat })).toMatchObject({ reason: 'present' });
  await bob.leave();
  await until(ann, (view) => !view.seats[1].isConnected);
  await must(ann, { type: 'standIn', seat });
  await until(ann, (view) => figure(view, 'Passes') === 2);
  const { view } = await comeBack(server.url, bob);
  expect([view.me, view.seats[1].isBot]).toEqual([seat, false]);
});

test('when the turn timer ends, a bot makes that one move', async () => {
  const server = await serverForTest({ paths: [written(STARTER)] });
  const [ann, bob] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'mine', seats: 2 });
  await must(ann, { type: 'configure', turnSeconds: 5 });
  await must(ann, { type: 'start' });
  expect(ann.view.countdowns).toMatchObject([{ seat: ann.view.me, duration: 5000 }]);
  const view = await until(bob, ({ turn, me }) => turn.includes(me));
  expect(view.seats.map(({ isBot }) => isBot)).toEqual([false, false]);
  expect(view.countdowns).toMatchObject([{ seat: view.me }]);
});

test('the turn timer leaves alone a seat that the game itself counts down for', async () => {
  const server = await serverForTest();
  const [ann] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'same-number', options: { showingSeconds: 1 } });
  await must(ann, { type: 'configure', turnSeconds: 5 });
  await must(ann, { type: 'start' });
  await until(ann, ({ offers }) => offers.some(({ label }) => label === 'Buzz'));
  await choose(ann, 'Buzz');
  expect(ann.view.countdowns.map(({ label }) => label)).toEqual(['Pick three cards']);
});

test('a half-refereed game allows by hand just what its areas leave free', async () => {
  const game = defineGame({
    id: 'melds',
    name: 'Melds',
    version: 1,
    seats: { min: 1, max: 1 },
    deck: standardDeck(),
    areas: { stock: pile(), table: surface(900, 600, { free: true }) },
    seatAreas: { hand: hand({ free: ['drop'] }) },
    state: z.object({}),
  }).rules({
    setup(t) {
      t.stock.deal(1, t.seat(0).hand);
      return {};
    },
    *offers(t) {
      if (t.seat(0).hand.count === 0) yield t.seat(0).press('Out', () => t.end(t.seat(0)));
    },
  });
  const server = await serverForTest({ games: [game] });
  const [ann] = await seatAll(server.url, ['Ann'], { game: 'melds' });
  await must(ann, { type: 'start' });
  const [{ id }] = handOf(ann.view);
  const landing = { onto: 'table', position: { x: 50, y: 70 } };
  for (const command of [
    { type: 'take', id: ann.view.piles[0].id, ...landing },
    { type: 'drop', id, ...landing, onto: 'stock' },
    { type: 'close', id },
    { type: 'gather' },
  ])
    expect(await ann.send(command)).toMatchObject({ reason: 'not-offered' });
  await must(ann, { type: 'drop', id, ...landing });
  await choose(ann, 'Out');
  expect(ann.view.result.winners).toEqual([ann.view.me]);
});

test('once Same Number’s showing ends, a client that joins or reloads is sent no face', async () => {
  const server = await serverForTest();
  const [ann] = await seatAll(server.url, ['Ann', 'Bob'], { game: 'same-number' });
  const faces = (view) => view.cards.flatMap(({ kind }) => kind ?? []);
  await must(ann, { type: 'start' });
  expect(faces(ann.view)).toHaveLength(16);
  await until(ann, (view) => faces(view).length === 0);
  for (const { view } of [
    await comeBack(server.url, ann),
    await joinAs(server.url, 'Cy', ann.code, { spectate: true }),
  ]) {
    expect([view.cards.length, faces(view)]).toEqual([16, []]);
    expect(view.log.flatMap(({ cards }) => cards)).toEqual([]);
  }
});
