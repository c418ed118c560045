import { expect, test } from 'vitest';
import { UploadSlots } from '../../server/http/upload-slots.ts';

/** Twelve uploads that have each sent a megabyte, from the senders that `senderOf` gives. */
function allTaken(senderOf) {
  const clock = { now: 0 };
  const slots = new UploadSlots(() => clock.now);
  const taken = Array.from({ length: 12 }, (_, at) => slots.take(senderOf(at)));
  for (const slot of taken) slot.received(1_000_000);
  const evicted = () => taken.flatMap((slot, at) => (slot.evicted.aborted ? [at] : []));
  return { clock, slots, taken, evicted };
}

const guests = (at) => ({ player: `guest ${at}`, address: 'home' });
const ANN = { player: 'ann', address: 'home' };
const BO = { player: 'bo', address: 'away' };

test('healthy uploads of twelve players keep their slots, and one that is released is free again', () => {
  const { slots, taken, evicted } = allTaken(guests);
  expect(slots.take(ANN)).toBeNull();
  slots.release(taken[0]);
  expect(slots.take(ANN)).not.toBeNull();
  expect(evicted()).toEqual([]);
});

test('a fast start and then a trickle is a stall', () => {
  const { clock, slots, taken, evicted } = allTaken(guests);
  for (clock.now of [1000, 2000, 3000]) for (const [at, slot] of taken.entries()) slot.received(at === 7 ? 1 : 20_000);
  expect(slots.take(ANN)).not.toBeNull();
  expect(evicted()).toEqual([7]);
});

test.each([
  ['player', () => ({ player: 'eve', address: 'home' }), ANN],
  ['address, however many guests it has,', guests, BO],
])('one %s keeps only half of the slots from another who wants them', (_, senderOf, other) => {
  const { slots, evicted } = allTaken(senderOf);
  for (let tries = 0; tries < 12; tries++) slots.take(other)?.received(1_000_000);
  expect(evicted()).toEqual([0, 1, 2, 3, 4, 5]);
});

test('an address with many slots cannot evict the one slow upload of another', () => {
  const { clock, slots, taken, evicted } = allTaken((at) => (at === 0 ? BO : guests(at)));
  clock.now = 3000;
  for (const slot of taken.slice(1)) slot.received(1_000_000);
  expect(slots.take(ANN)).toBeNull();
  expect(evicted()).toEqual([]);
});

test('an upload that has arrived waits for the reader as long as it takes', () => {
  const { clock, slots, taken } = allTaken(guests);
  for (const slot of taken) slot.complete();
  clock.now = 60_000;
  expect(slots.take(BO)).toBeNull();
});
