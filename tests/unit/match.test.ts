import { expect, test } from 'vitest';
import goFish from '../../examples/go-fish/game.ts';
import { LIMITS } from '../../schema/limits.ts';
import { openMatch } from '../support/match.ts';

test('any amount of chat leaves the record of a search in the log', async () => {
  const [ann] = (await openMatch(['Ann'], 'chat')).viewers;
  await ann.send({ type: 'search', id: ann.view.piles[0].id });
  for (let line = 0; line < 2 * LIMITS.chatLines; line++) await ann.send({ type: 'chat', text: `${line}` });
  const count = (wanted) => ann.view.log.filter(({ type }) => type === wanted).length;
  expect([count('look'), count('chat')]).toEqual([1, LIMITS.chatLines]);
});

test('the log keeps only its latest lines', async () => {
  const [ann] = (await openMatch(['Ann'], 'log')).viewers;
  for (let line = 0; line < LIMITS.logLines; line++) await ann.send({ type: 'cut', id: ann.view.piles[0].id });
  expect(ann.view.log.map(({ message }) => /cut/.test(message))).toEqual(Array(LIMITS.logLines).fill(true));
});

test('an area that an undo brings back does not share its order with a newcomer’s hand', async () => {
  const { viewers, saved } = await openMatch(['Ann'], 'order');
  const [ann, watcher] = viewers;
  await ann.send({ type: 'addArea', kind: 'common' });
  await ann.send({ type: 'remove', id: ann.view.areas.find(({ isAdded }) => isAdded).id });
  await watcher.send({ type: 'sit' });
  expect(await ann.send({ type: 'undo' })).toEqual({ ok: true });
  const orders = Array.from(saved.all('areas').values(), ({ order }) => order);
  expect([ann.view.areas.some(({ isAdded }) => isAdded), new Set(orders).size]).toEqual([true, orders.length]);
});

test('between two snapshots of a large table there is never much more than a snapshot of diffs', async () => {
  const { viewers, environment } = await openMatch(['Ann'], 'snapshots');
  const [ann] = viewers;
  const entries = [];
  environment.save = async ({ type, diff }) => {
    entries.push({ type, length: JSON.stringify(diff).length });
    return entries.at(-1).length;
  };
  await ann.send({ type: 'addDeck', size: 54, copies: 21 });
  const { id } = ann.view.piles.find(({ count }) => count > 54);
  for (let shuffles = 0; shuffles < 10; shuffles++) await ann.send({ type: 'shuffle', id });
  expect(entries.map(({ type }) => type[0]).join('')).toMatch(/^(d{1,2}s){3,}d{0,2}$/);
});

test('a table that cannot be deleted says why, and plays on', async () => {
  const { viewers, environment } = await openMatch(['Ann'], 'full');
  const [ann] = viewers;
  environment.erase = () => Promise.reject(new Error('database or disk is full'));
  expect(await ann.send({ type: 'deleteTable' })).toMatchObject({
    reason: 'not-saved',
    text: ['refusal.not-saved', 'database or disk is full'],
  });
  expect(await ann.send({ type: 'gather' })).toEqual({ ok: true });
});

test('a table of people keeps steps for the search to infer from only once hints are allowed', async () => {
  const { viewers, environment } = await openMatch(['Ann', 'Bo', 'Cy'], 'past', { game: goFish, setup: { seats: 3 } });
  const mover = () => viewers.find(({ view }) => view.offers.length > 0);
  const observed = [];
  environment.search = async ({ knowledge }) => void observed.push(knowledge.observations.length);
  const playAndAsk = async () => {
    for (let move = 0; move < 4; move++) await mover().send({ type: 'choose', offer: mover().view.offers[0].id });
    await viewers[0].send({ type: 'configure', allowsHints: true });
    await mover().send({ type: 'hint' });
  };
  await viewers[0].send({ type: 'start' });
  await playAndAsk();
  await playAndAsk();
  expect(observed.map((steps) => steps > 0)).toEqual([false, true]);
});
