import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { find, joinAs, must, seatAll, settled, takeTop, until } from '../support/players.ts';
import { serverForFile } from '../support/server-for-file.ts';

const server = serverForFile();
const position = { x: 300, y: 300 };

/** Passes a client's socket through, until it is silenced. */
async function startRelay() {
  const sockets = [];
  const relay = createServer((near) => {
    const far = createConnection(server.port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  const silence = () => {
    relay.close();
    for (const socket of sockets) socket.unpipe().pause();
  };
  return { url: `http://127.0.0.1:${relay.address().port}`, silence, cut };
}

async function benHoldsACard() {
  const relay = await startRelay();
  const [ann] = await seatAll(server.url, ['Ann']);
  const card = await takeTop(ann, 'table');
  const ben = await joinAs(relay.url, 'Ben', ann.code);
  await must(ben, { type: 'grab', id: card.id });
  await settled(ann);
  expect(find(ann.view, card.id).lockedBy).toBe(ben.view.me);
  return { relay, ann, ben, card };
}

test('when the holder’s socket closes mid-drag, the card is free where it was picked up', async () => {
  const { relay, ann, ben, card } = await benHoldsACard();
  const heard = new Promise((resolve) => ann.onSignal(resolve));
  const drag = { type: 'drag', id: card.id, at: { area: 'table', position }, isTop: false };
  ben.signal(drag);
  expect(await heard).toEqual(drag);
  relay.cut();
  await until(ann, (view) => !view.seats[1].isConnected);
  expect(find(ann.view, card.id)).toEqual(card);
});

test('when the holder’s network goes silent, the card comes free and their command settles', async () => {
  const { relay, ann, ben, card } = await benHoldsACard();
  relay.silence();
  const reply = ben.send({ type: 'open', id: card.id });
  await until(ann, (view) => find(view, card.id).lockedBy === null);
  await must(ann, { type: 'grab', id: card.id });
  expect(await reply).toMatchObject({ ok: false, reason: 'disconnected' });
  expect(ben.status.state).toBe('reconnecting');
});

test('a drop sent before the grab is answered completes, and leaves no lock', async () => {
  const [ann] = await seatAll(server.url, ['Ann']);
  const { id } = await takeTop(ann, 'table');
  const replies = await Promise.all([
    ann.send({ type: 'grab', id }),
    ann.send({ type: 'drop', id, onto: 'table', position }),
  ]);
  expect([replies, find(ann.view, id)]).toMatchObject([[{ ok: true }, { ok: true }], { position, lockedBy: null }]);
});

test('a lock holds until the host breaks it', async () => {
  const { ann, ben, card } = await benHoldsACard();
  await must(ann, { type: 'chat', text: 'Still there?' });
  expect(await ann.send({ type: 'grab', id: card.id })).toMatchObject({ reason: 'locked' });
  expect(await ben.send({ type: 'breakLock', id: card.id })).toMatchObject({ reason: 'not-host' });
  await must(ann, { type: 'breakLock', id: card.id });
  await must(ann, { type: 'grab', id: card.id });
  expect(ann.view.log.at(-1).message).toBe('Ann freed what Ben was holding');
});

test('only the holder’s drags are passed on', async () => {
  const { ann, ben, card } = await benHoldsACard();
  const heard = [];
  ben.onSignal((signal) => heard.push(signal));
  ann.signal({ type: 'drag', id: card.id, at: { area: 'table', position }, isTop: false });
  ann.signal({ type: 'emoji', emoji: '🎉' });
  await settled(ann);
  await settled(ben);
  expect(heard).toEqual([{ type: 'emoji', emoji: '🎉', seat: ann.view.me }]);
});
