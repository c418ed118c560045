import { expect, test } from 'vitest';
import type { TableView } from '../../schema/view.ts';
import { choose, LAPTOP, PHONE, press, useSite, viewOf, viewWhen } from '../support/browser.ts';
import { countCards, handOf, must, seatAll } from '../support/players.ts';
import { gapBetween, offCenter, Pointer, pointOf, settled, showing } from '../support/scene.ts';

const site = useSite();

const spot = (x: number, y: number) => ({ area: 'table', position: { x, y } });
const onTable = (view: TableView) => view.cards.filter((card) => card.area === 'table');
const isFree = (view: TableView) => [...view.cards, ...view.piles, ...view.things].every((each) => !each.lockedBy);
const kindsInHand = (view: TableView) => handOf(view).map((card) => card.kind);

test('a mouse and a finger play at one table, and each sees what the other does', async () => {
  const [host, guest] = await seatAll(site.server.url, ['Ann', 'Bo']);
  // Ann's page is animated, so that every move is also flown.
  const ann = await site.visit(`t/${host.code}`, { token: host.player.token, reducedMotion: 'no-preference' });
  const bo = await site.visit(`t/${host.code}`, { ...PHONE, token: guest.player.token });
  const [mouse, finger] = [Pointer.mouse(ann), await Pointer.finger(bo)];
  const deck = host.view.piles[0].id;

  // The menu holds the lock until its dialog has closed.
  await finger.hold(deck);
  await viewWhen(ann, (view) => view.piles[0].lockedBy === guest.view.me);
  await choose(bo, /^Deal/);
  await press(bo, /^Deal/);
  const dealt = await viewWhen(ann, (view) => handOf(view).length > 2 && isFree(view));
  const [first, second] = handOf(dealt);

  // Out of the hand and back, Bo sees the card move, and only ever its back.
  await mouse.pickUp(first.id);
  await mouse.moveTo(spot(200, 450));
  await expect.poll(() => gapBetween(bo, first.id, spot(200, 450))).toBeLessThan(3);
  expect(await showing(bo, first.id)).toBe('back');
  const last = await pointOf(ann, handOf(dealt).at(-1).id);
  await mouse.moveTo({ x: last.x + 60, y: last.y });
  await mouse.up();
  const reordered = await viewWhen(ann, (view) => kindsInHand(view).at(-1) === first.kind && isFree(view));
  expect(kindsInHand(reordered)).toEqual([...kindsInHand(dealt).slice(1), first.kind]);

  await mouse.drag(handOf(reordered)[0].id, spot(200, 450));
  const [played] = onTable(await viewWhen(bo, (view) => onTable(view).length === 1));
  expect(await showing(bo, played.id)).toBe(second.kind);
  await finger.doubleTap(played.id);
  await expect.poll(() => showing(ann, played.id)).toBe('back');

  // A card on another's edge makes a row with it, and leaves the row when it is dragged off.
  await finger.drag(handOf(await viewOf(bo))[0].id, await offCenter(bo, played.id, 0.6, 0));
  const joined = await viewWhen(bo, (view) => view.rows.length === 1 && isFree(view));
  const upper = onTable(joined).find((card) => card.id === joined.rows[0].cards[1]);
  await settled(bo);
  await finger.drag(upper.id, spot(700, 450));
  await viewWhen(bo, (view) => onTable(view).some((card) => card.position.x > 500) && isFree(view));

  // A tap and a tap are a drag.
  await finger.tap(upper.id);
  await finger.tap(played.id);
  const stacked = await viewWhen(ann, (view) => view.piles.length === 2 && isFree(view));
  const small = stacked.piles.find((pile) => pile.count === 2);
  await mouse.drag(`${small.id}/badge`, spot(200, 50));
  await viewWhen(ann, (view) => view.piles.some((pile) => pile.count === 2 && pile.position.y < 400));

  // Face down: by Shift, and by the strip beside the hand.
  await ann.keyboard.down('Shift');
  await mouse.drag(handOf(stacked)[0].id, spot(700, 700));
  await ann.keyboard.up('Shift');
  await finger.pickUp(handOf(await viewOf(bo))[0].id);
  await finger.moveTo('face-down');
  await finger.up();
  const laid = (view: TableView) => [
    ...onTable(view),
    ...view.cards.filter(({ area }) => area === `mat:${guest.view.me}`),
  ];
  const hidden = laid(await viewWhen(ann, (view) => laid(view).length === 2));
  expect(hidden.map((card) => [card.isOpened, card.kind])).toEqual([
    [false, null],
    [false, null],
  ]);

  // The top card comes off a pile by a drag or a double tap, and a seat takes a gift.
  const held = handOf(await viewOf(ann)).length;
  await mouse.doubleTap(deck);
  await viewWhen(ann, (view) => handOf(view).length === held + 1);
  await finger.drag(deck, host.view.me);
  const end = await viewWhen(ann, (view) => handOf(view).length === held + 2 && isFree(view));
  await settled(ann);
  expect(countCards(end)).toBe(54);
  for (const card of end.cards.filter(({ area }) => area === 'table')) {
    expect(await gapBetween(ann, card.id, { area: 'table', position: card.position })).toBeLessThan(2);
  }

  // Frames that draw only what moved leave no trail: the picture is the one that a whole frame gives.
  const picture = () => ann.evaluate(() => document.querySelector('.canvas-table canvas').toDataURL());
  await mouse.pickUp(hidden[0].id);
  await viewWhen(ann, (view) => !isFree(view));
  await mouse.moveTo(spot(150, 700), 6);
  await settled(ann);
  const patched = await picture();
  await ann.evaluate(() => window.baize.scene.setPreferences({}));
  await settled(ann);
  expect((await picture()) === patched).toBe(true);
});

test('a marquee moves several cards, and things take their own gestures', async () => {
  const [host] = await seatAll(site.server.url, ['Ann']);
  const deck = host.view.piles[0].id;
  for (const x of [100, 220]) await must(host, { type: 'take', id: deck, onto: 'table', position: { x, y: 130 } });
  const pieces = [
    { type: 'counter', label: 'Life', value: 20 },
    { type: 'die', sides: 6, value: 1, rolls: 0 },
    { type: 'chips', label: '', value: 30 },
    { type: 'chips', label: '', value: 12 },
  ];
  for (const [index, piece] of pieces.entries()) {
    await must(host, { type: 'addThing', piece, onto: 'table', position: { x: 150 + index * 200, y: 800 } });
  }
  const [counter, die, chips, more] = host.view.things.toSorted((a, b) => a.position.x - b.position.x);
  const page = await site.visit(`t/${host.code}`, { ...LAPTOP, token: host.player.token });
  const mouse = Pointer.mouse(page);

  await settled(page);
  await mouse.drag(spot(330, 330), spot(55, 55));
  await mouse.drag(onTable(host.view).find((card) => card.position.x === 100).id, spot(600, 130));
  const moved = await viewWhen(page, (view) => onTable(view).every((card) => card.position.x > 500) && isFree(view));
  const [left, right] = onTable(moved).map((card) => card.position.x);
  expect(Math.abs(left - right)).toBeCloseTo(120, -1);

  await mouse.doubleTap(`${counter.id}/plus`);
  await mouse.tap(`${counter.id}/minus`);
  await mouse.doubleTap(die.id);
  await mouse.drag(more.id, chips.id);
  await page.getByRole('spinbutton').fill('5');
  await press(page, 'Move');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await viewWhen(page, (view) => view.things.some(({ piece }) => piece.value === 35) && isFree(view));
  await settled(page);
  await mouse.drag(more.id, chips.id);
  await press(page, 'Move all 7');
  const { things } = await viewWhen(page, (view) => view.things.length === 3);
  expect(things.map((thing) => thing.piece)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: 'counter', value: 21 }),
      expect.objectContaining({ type: 'die', rolls: 1 }),
      expect.objectContaining({ type: 'chips', value: 42 }),
    ]),
  );
});
