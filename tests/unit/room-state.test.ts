import { Encoder, StateView } from '@colyseus/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tuneChangeTracking } from '../../server/room/change-tracking.ts';
import { StateWriter } from '../../server/room/state-writer.ts';
import { openMatch, openRoom } from '../support/match.ts';

const CARD = {
  area: 'table',
  x: 0,
  y: 0,
  z: 0,
  rotation: 0,
  isOpened: false,
  kind: null,
  label: null,
  marks: null,
  row: null,
  isLastOfPile: false,
  back: null,
  lockedBy: null,
};

/** A client that has joined, and the rows that it has been told. */
function join(room, viewer) {
  const rows = new Map();
  const client = room.addClient({
    put: (collection, id, row) => rows.set(`${collection} ${id}`, row),
    delete: (collection, id) => rows.delete(`${collection} ${id}`),
  });
  client.peer.show(viewer);
  room.output.flush();
  client.join();
  return { ...client, rows };
}

const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ minLength: 250, maxLength: 260 }));
const some = (value) => fc.option(value, { freq: 2 });
const card = fc
  .record({
    area: text,
    x: fc.oneof(fc.integer(), fc.constantFrom(0, 0.5, 213, 255, 2 ** 40)),
    isOpened: fc.boolean(),
    kind: some(text),
    label: some(text),
  })
  .map((fields) => ({ ...CARD, ...fields }));
const id = fc.constantFrom('a', 'b', 'c', '한');
const kindId = fc.constantFrom('AS', '__proto__', 'constructor');
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const write = fc.oneof(
  fc.tuple(fc.constant('kinds'), kindId, fc.option(json, { nil: undefined, freq: 3 })),
  fc.tuple(fc.constant('cards'), id, fc.option(card, { nil: undefined, freq: 3 })),
  fc.tuple(fc.constantFrom('log', 'facts', 'offers'), id, fc.option(json, { nil: undefined, freq: 3 })),
);
// A projection writes each row once.
const patch = fc.uniqueArray(write, { maxLength: 8, selector: ([collection, id]) => collection + id });

test('whatever is put and deleted, a client follows the patches and agrees with the whole state', () => {
  const property = fc.property(fc.array(patch, { minLength: 10 }), (patches) => {
    const room = openRoom();
    const overlay = room.output.addOverlay('s1');
    const client = join(room, 's1');
    const expected = new Map();
    for (const writes of patches) {
      for (const [collection, id, row] of writes) {
        const sink = collection === 'offers' ? overlay : room.output;
        if (row === undefined) sink.delete(collection, id);
        else sink.put(collection, id, row);
        if (row === undefined) expected.delete(`${collection} ${id}`);
        else expected.set(`${collection} ${id}`, row);
      }
      room.output.flush();
      expect(client.rows).toEqual(expected);
    }
    expect(join(room, 's1').rows).toEqual(expected);
  });
  fc.assert(property, { seed: 9, numRuns: 100 });
});

test('a text of any length arrives, and half a surrogate pair harms nothing beside it', () => {
  const room = openRoom();
  const { rows } = join(room);
  for (const length of [...Array(300).keys(), 65_535, 65_536]) {
    const label = 'x'.repeat(length);
    room.output.put('cards', 'a', { ...CARD, kind: `${length}\ud800`, label });
    room.output.put('log', '1', [label]);
    room.output.flush();
    expect([rows.get('cards a'), rows.get('log 1')]).toEqual([{ ...CARD, kind: `${length}\ufffd`, label }, [label]]);
  }
});

test('a text of wider characters arrives at every length, as a key too', () => {
  const room = openRoom();
  const { rows } = join(room);
  for (const wide of ['é', '한', '🂡']) {
    for (let length = 0; length < 300; length++) {
      const texts = [wide.repeat(length), `${'x'.repeat(length)}${wide}`];
      for (const text of texts) room.output.put('cards', text, { ...CARD, label: text });
      room.output.flush();
      expect([...rows]).toEqual(texts.map((text) => [`cards ${text}`, { ...CARD, label: text }]));
      for (const text of texts) room.output.delete('cards', text);
      room.output.flush();
    }
  }
});

test('a row that is put again sends nothing, and a changed card only its changed field', () => {
  const room = openRoom();
  room.output.put('hud', '0', ['Chips', 3, { seat: 's1' }]);
  room.output.put('cards', 'a', { ...CARD, x: 1 });
  const { received } = join(room);
  room.output.put('hud', '0', ['Chips', 3, { seat: 's1' }]);
  room.output.flush();
  room.output.put('cards', 'a', { ...CARD, x: 5 });
  room.output.flush();
  // The protocol, the card's reference in two bytes, the field, and its value.
  expect(received.slice(1).map((frame) => frame.length)).toEqual([5]);
});

test('after thousands of cards have come and gone, neither end holds any more', () => {
  const room = openRoom();
  const { decoder } = join(room);
  const sizes = Array.from({ length: 3000 }, (_, move) => {
    room.output.delete('cards', String(move - 1));
    room.output.put('cards', String(move), CARD);
    room.output.flush();
    return [decoder.root.refs.size, room.output.state.cards.size];
  });
  expect(sizes.at(-1)).toEqual(sizes[1]);
});

test('a new deal starts the numbering of the cards afresh', () => {
  const room = openRoom();
  const { rows } = join(room);
  for (let number = 0; number < 3; number++) {
    for (let card = 0; card < 20; card++) room.output.delete('cards', `${number - 1} ${card}`);
    for (let card = 0; card < 20; card++) room.output.put('cards', `${number} ${card}`, CARD);
    room.output.flush();
  }
  expect([room.output.state.cards.getIndex(0), rows.size]).toEqual(['2 0', 20]);
});

test('someone who joins while a new deal is half written ends with the same cards as the rest', () => {
  const room = openRoom();
  const early = join(room);
  room.output.put('cards', 'a', CARD);
  room.output.flush();
  const late = new Map();
  const client = room.addClient({ put: (_, id) => late.set(id, true), delete: (_, id) => late.delete(id) });
  room.output.delete('cards', 'a');
  room.output.put('cards', 'b', CARD);
  client.join();
  room.output.put('cards', 'c', CARD);
  room.output.flush();
  room.output.delete('cards', 'c');
  room.output.put('cards', 'b', { ...CARD, x: 3 });
  room.output.flush();
  expect([[...early.rows.keys()], [...late.keys()]]).toEqual([['cards b'], ['b']]);
  expect(client.decoder.state.cards.get('b').x).toBe(3);
});

test('a change to another seat’s overlay sends no frame, and leaves no gap in the reference numbers', () => {
  const framesAfter = (secrets) => {
    const room = openRoom();
    room.output.addOverlay('s1');
    const other = room.output.addOverlay('s2');
    const { received } = join(room, 's1');
    join(room, 's2');
    for (let secret = 0; secret < secrets; secret++) {
      other.put('cards', `hidden${secret}`, CARD);
      room.output.flush();
    }
    room.output.put('cards', 'a', CARD);
    room.output.flush();
    return received;
  };
  expect(framesAfter(5)).toEqual(framesAfter(0));
});

test('when a hand is put in another order, no reference number says which card went where', async () => {
  const { viewers } = await openMatch(['Ann', 'Ben'], 'references');
  const [ann, ben] = viewers;
  await ann.send({ type: 'deal', id: ann.view.piles[0].id, count: 12, to: [ann.view.me] });
  const references = () =>
    [...ben.decoder.state.cards]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, instance]) => ben.decoder.root.refIds.get(instance));
  const before = references();
  await ann.send({ type: 'sort', id: `hand:${ann.view.me}` });
  // All are new, and they are numbered in order of their random ids.
  expect(references()).toEqual(before.map((_, place) => Math.max(...before) + 1 + place));
});

test('a seat that is given up takes its faces with it, and one that is taken brings only its own', async () => {
  const { viewers } = await openMatch(['Ann', 'Ben'], 'overlays');
  const [ann, ben, watcher] = viewers;
  const overlays = ({ decoder }) => [...decoder.state.overlays.keys()];
  await ann.send({ type: 'deal', id: ann.view.piles[0].id, count: 3 });
  expect(viewers.map(overlays)).toEqual([['s1'], ['s2'], ['*']]);
  await ben.send({ type: 'stand' });
  await watcher.send({ type: 'sit' });
  expect(viewers.map(overlays)).toEqual([['s1'], ['*'], ['s3']]);
  expect(viewers.map(({ view }) => [view.me, view.cards.filter(({ kind }) => kind).length])).toEqual([
    ['s1', 3],
    [null, 0],
    ['s3', 0],
  ]);
});

test('tuning its change tracking changes no byte that an encoder writes', () => {
  const bytesOf = (patches, tune) => {
    const writer = new StateWriter();
    const encoder = new Encoder(writer.state);
    encoder.sharedBuffer = Buffer.allocUnsafe(100_000);
    tune(encoder);
    const overlay = writer.addOverlay('s1');
    const view = new StateView();
    view.add(writer.overlayOf('s1'));
    return patches.map((writes) => {
      for (const [collection, id, row] of writes) {
        const sink = collection === 'offers' ? overlay : writer;
        if (row === undefined) sink.delete(collection, id);
        else sink.put(collection, id, row);
      }
      const at = { offset: 0 };
      const changes = encoder.encodeView(view, encoder.encode(at).length, at).toString('hex');
      encoder.discardChanges();
      return [changes, encoder.encodeAll().toString('hex')];
    });
  };
  const property = fc.property(fc.array(patch, { minLength: 10 }), (patches) => {
    expect(bytesOf(patches, tuneChangeTracking)).toEqual(bytesOf(patches, () => {}));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
