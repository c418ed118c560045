import { expect, test } from 'vitest';
import { LIMITS } from '../../schema/limits.ts';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { fullViewOf, NO_DISPLAY, projectFor } from '../../server/table/projection.ts';
import { SeededRandom } from '../../server/table/random.ts';
import { Table } from '../../server/table/table.ts';
import { anyCommand, tidy } from '../support/commands.ts';
import { joinAs, must, seatAll, settled } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();

test('after random play at the largest table, every client’s decoded state is its projection', async () => {
  const players = await seatAll(server.url, [...'ABCDEFGH']);
  const [host] = players;
  await must(host, { type: 'remove', id: host.view.piles[0].id });
  await must(host, { type: 'addDeck', size: 36, copies: 20 });
  await must(host, { type: 'addDeck', size: 32, copies: 15 });
  const watchers = [];
  const watch = async () => watchers.push(await joinAs(server.url, 'Viv', host.code, { spectate: true }));
  while (watchers.length < LIMITS.spectators / 2) await watch();
  for (const { id } of host.view.piles) {
    await must(host, { type: 'open', id });
    await must(host, { type: 'spread', id });
  }
  expect(host.view.cards.filter((card) => card.kind !== null).length).toBe(LIMITS.cards);

  const random = new SeededRandom('largest');
  for (let round = 0; round < 96; round++) {
    await Promise.all(
      players.map((table) => table.send(anyCommand(table.view, random, ['gather', 'grab', 'remove', 'addDeck']))),
    );
    if (round % 6 === 0) await watch();
  }
  await settled(...players, ...watchers);
  expect([watchers.length, host.view.cards.filter((card) => card.kind !== null).length > 1000]).toEqual([
    LIMITS.spectators,
    true,
  ]);

  // Projected afresh from the save, so that nothing of the patches goes into what they are compared with.
  const table = new Table(new Ledger((await server.services.saves.load(host.code)).diffs), random);
  const { seats, spectators, undoRequest } = host.view;
  const fullView = fullViewOf(table, NO_DISPLAY, { seats, spectators, undoRequest, host: host.view.me });
  for (const { view } of [...players, ...watchers]) {
    const projection = new ViewBuilder({ language: 'en' }, Date.now);
    projectFor(view.me, fullView, projection);
    expect(tidy(view)).toEqual(tidy(projection.view));
  }
  expect(table.cards.size).toBe(LIMITS.cards);
});
