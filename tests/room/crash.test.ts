import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { Packr, unpack } from '@colyseus/msgpackr';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { MESSAGE } from '../../schema/protocol.ts';
import { countCards, handOf, must, seatAll, settled, until } from '../support/players.ts';
import { PROJECT, startProcess } from '../support/process.ts';
import { openSocket, reserve } from '../support/raw.ts';

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 5);
const SEED = Number(process.env.CRASH_SEED ?? 1);

/** A server that can be killed, and started again on its port and folder. */
async function mortalServer(args: string[] = []) {
  const first = await startProcess({ args });
  let current = first;
  onTestFinished(async () => {
    await current.close();
    await first.close();
  });
  return {
    url: first.url,
    kill: (signal: NodeJS.Signals = 'SIGKILL') => current.stop(signal),
    async revive(...tables) {
      await Promise.all(tables.map((table) => until(table, () => table.status.state === 'reconnecting')));
      current = await startProcess({ args, port: first.port, data: first.data });
      await Promise.all(tables.map((table) => until(table, () => table.status.state === 'connected')));
    },
  };
}

async function addCounter(table): Promise<string> {
  await settled(table);
  const label = `c${table.view.things.length}`;
  await must(table, { type: 'addThing', onto: 'table', piece: { type: 'counter', label, value: 0 } });
  return table.view.things.find(({ piece }) => piece.label === label).id;
}

const countOn = (table, id: string): number => table.view.things.find((thing) => thing.id === id).piece.value;

/** Draws a card or puts one back, or shuffles. The others race for the same pile, so it may be refused. */
function moveCards(table, step: number) {
  const [{ id }] = table.view.piles;
  const hand = handOf(table.view);
  const position = { x: 0, y: 0 };
  if (step % 7 === 0) return table.send({ type: 'shuffle', id });
  if (hand.length > 3) return table.send({ type: 'drop', id: hand[0].id, onto: id, position });
  return table.send({ type: 'take', id, onto: `hand:${table.view.me}`, position });
}

test(`through ${ROUNDS} kills under play, no acknowledged move is lost and none is applied twice`, {
  timeout: 120_000 + ROUNDS * 30_000,
}, async () => {
  const server = await mortalServer();
  const tables = [...(await seatAll(server.url, ['Ann', 'Bob', 'Cy'])), ...(await seatAll(server.url, ['Di', 'Ed']))];
  // A lane adds 1 to a counter of its own, a command at a time, so a lost or doubled move shows in the count.
  const lanes = [];
  for (const table of [...tables, ...tables])
    lanes.push({ table, id: await addCounter(table), count: 0, isUnsure: false });
  const totals = { acknowledged: 0, answeredAfterRestart: 0, givenUp: 0 };

  const moments = fc.sample(fc.tuple(fc.integer({ min: 1, max: 400 }), fc.nat(8)), {
    seed: SEED,
    numRuns: ROUNDS,
    unbiased: true,
  });
  for (const [moves, lag] of moments) {
    const killAt = totals.acknowledged + moves;
    let phase = 'playing';
    let reached: () => void;
    const moment = new Promise<void>((resolve) => {
      reached = resolve;
    });
    const counting = lanes.map(async (lane) => {
      while (phase === 'playing') {
        const reply = await lane.table.send({ type: 'adjust', id: lane.id, by: 1 });
        lane.isUnsure = !reply.ok;
        if (!reply.ok) return expect(reply.reason).toBe('disconnected');
        lane.count += 1;
        if (phase === 'restarting') totals.answeredAfterRestart += 1;
        if (++totals.acknowledged >= killAt) reached();
      }
    });
    const dealing = tables.map(async (table) => {
      for (let step = 1; phase === 'playing' && table.status.state === 'connected'; step++)
        await moveCards(table, step);
    });
    await moment;
    await after(lag);
    const killed = server.kill();
    phase = 'dying';
    expect((await killed).signal).toBe('SIGKILL');
    await Promise.all(tables.map((table) => until(table, () => table.status.state === 'reconnecting')));
    phase = 'restarting';
    await server.revive(...tables);
    await Promise.all([...counting, ...dealing]);
    await settled(...tables);

    for (const lane of lanes) {
      const saved = countOn(lane.table, lane.id);
      // A command that its sender gave up on was never acknowledged, and may have been taken or not.
      expect(lane.isUnsure ? [lane.count, lane.count + 1] : [lane.count]).toContain(saved);
      totals.givenUp += Number(lane.isUnsure);
      Object.assign(lane, { count: saved, isUnsure: false });
    }
    for (const { view } of tables) expect(countCards(view)).toBe(54);
  }
  if (process.env.CRASH_ROUNDS) console.log(totals);
});

test('a command that is sent again takes effect once, after a reconnection and after a crash', async () => {
  const server = await mortalServer();
  const [table] = await seatAll(server.url, ['Ann']);
  const id = await addCounter(table);
  const sendAsNumber = async (serial: number) => {
    const socket = await openSocket(await reserve(server.url, table.code, table.player.token, 'one-tab'));
    const before = countOn(table, id);
    socket.send(
      Buffer.concat([Buffer.from([13, MESSAGE.command]), new Packr().pack([serial, 1, { type: 'adjust', id, by: 1 }])]),
    );
    const [frame] = await once(socket, 'message');
    socket.terminate();
    await settled(table);
    // A command that changes something is answered inside its patch.
    if (countOn(table, id) === before) expect(unpack(frame.subarray(2))).toEqual([serial]);
    return countOn(table, id);
  };
  expect([await sendAsNumber(1), await sendAsNumber(1), await sendAsNumber(2)]).toEqual([1, 1, 2]);
  await server.kill();
  await server.revive(table);
  expect([await sendAsNumber(1), await sendAsNumber(2), await sendAsNumber(3)]).toEqual([2, 2, 3]);
});

test('timers and bots carry on after a crash', async () => {
  const server = await mortalServer(['--plugin', join(PROJECT, 'tests/support/ticking-game.ts')]);
  const [table] = await seatAll(server.url, ['Ann'], { game: 'ticking' });
  const count = (place: number): number => Number(table.view.hud[place].value);
  await must(table, { type: 'start' });
  await until(table, ({ offers }) => count(0) >= 2 && offers.length > 0);
  await must(table, { type: 'choose', offer: table.view.offers[0].id });
  await server.kill();
  await until(table, () => table.status.state === 'reconnecting');
  const ticks = count(0);

  await server.revive(table);
  expect(count(0)).toBeGreaterThanOrEqual(ticks);
  await until(table, () => count(0) > ticks + 2 && count(1) === 2);
  expect(table.view.offers).toHaveLength(1);
});

test('SIGTERM ends the server cleanly under play, with every answered move saved', async () => {
  const server = await mortalServer();
  const [table] = await seatAll(server.url, ['Ann']);
  const id = await addCounter(table);
  const replies = Array.from({ length: 300 }, () => table.send({ type: 'adjust', id, by: 1 }));
  await replies[0];
  const { code, stderr } = await server.kill('SIGTERM');
  expect(code).toBe(0);
  expect(
    stderr
      .trim()
      .split('\n')
      .slice(-2)
      .map((line) => JSON.parse(line).msg),
  ).toEqual(['stopping', 'stopped']);

  await server.revive(table);
  const answered = (await Promise.all(replies)).filter(({ ok }) => ok).length;
  // Unlike a crash, a drain leaves no move that was taken and not answered.
  expect(countOn(table, id)).toBe(answered);
});
