import { matId, POT } from '../../schema/geometry.ts';
import { handOf, must } from './players.ts';

// Games at a free table, played by commands. Each yields after every move that puts something on the felt or a mat.

export const stockOf = ({ view }) => view.piles.toSorted((a, b) => b.count - a.count)[0].id;
export const stackOf = ({ view }) => view.things.find(({ piece }) => piece.seat === view.me).id;
export const rowsOn = ({ view }, area) => view.rows.filter((row) => row.area === area);

export function layDown(player, count) {
  const moves = handOf(player.view)
    .slice(0, count)
    .map(({ id }) => ({ id }));
  return must(player, { type: 'dropAll', moves, onto: matId(player.view.me), as: 'row' });
}

export async function* holdem(players) {
  const [host] = players;
  await must(host, { type: 'configure', chipsEach: 1000 });
  await must(host, { type: 'addThing', piece: { type: 'marker', label: '', seat: host.view.me }, onto: 'table' });
  yield await must(host, { type: 'deal', id: stockOf(host), count: 2 });
  for (const player of players) yield await must(player, { type: 'take', id: stackOf(player), onto: POT, count: 20 });
  for (const count of [3, 1, 1])
    yield await must(host, { type: 'take', id: stockOf(host), onto: 'table', count, as: 'row', isOpened: true });
  for (const player of players) yield await layDown(player, 2);
}

export async function* rummy(players) {
  const [host] = players;
  const piece = { type: 'scorepad', columns: players.map(() => 'Name'), rounds: [] };
  await must(host, { type: 'addThing', piece, onto: 'table' });
  await must(host, { type: 'deal', id: stockOf(host), count: 10 });
  yield await must(host, {
    type: 'take',
    id: stockOf(host),
    onto: 'table',
    count: 2,
    position: { x: 580, y: 450 },
    isOpened: true,
  });
  for (const count of [3, 4]) for (const player of players) yield await layDown(player, count);
  for (const [at, player] of players.entries()) {
    const [meld] = rowsOn(player, matId(players.at(at - 1).view.me));
    yield await must(player, { type: 'drop', id: handOf(player.view)[0].id, onto: meld.id, index: at % 2 ? 0 : 3 });
  }
}

export async function* blackjack(players) {
  const [host] = players;
  await must(host, { type: 'configure', chipsEach: 200 });
  for (const player of players.slice(1))
    await must(player, { type: 'take', id: stackOf(player), onto: POT, count: 10 });
  yield await must(host, { type: 'deal', id: stockOf(host), count: 2, into: 'mat', isOpened: true });
  for (const [at, { view }] of players.entries()) {
    for (let hit = 0; hit < at % 4; hit++)
      yield await must(host, { type: 'deal', id: stockOf(host), count: 1, to: [view.me], into: 'mat', isOpened: true });
  }
}
