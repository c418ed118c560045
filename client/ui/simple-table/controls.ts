import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../schema/geometry.ts';
import { canChooseEarly } from '../../input/early.ts';
import { perform, runMenu } from '../actions/action.ts';
import { actionsOn } from '../actions/menus.ts';
import { nudge, selectAction } from '../actions/moving.ts';
import { offersOn } from '../actions/offers.ts';
import { isDialogOpen } from '../kit/dialog.tsx';
import { shortcutOf, stepFocus } from '../kit/keys.ts';
import { itemByKey } from '../kit/menu.tsx';
import { toast } from '../kit/toast.tsx';
import { describe } from '../model/describe.ts';
import { areaOf, landingIn, objectsOf, type Placed, pointOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { hasLetterKeys } from '../session/preferences.ts';
import { say } from '../session/say.ts';

const WAYS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

export function objectAt({ view }: TableModel, target: EventTarget | null): Placed | undefined {
  const id = target instanceof Element ? target.closest<HTMLElement>('.item')?.dataset.id : undefined;
  return id === undefined ? undefined : objectsOf(view).find((object) => object.id === id);
}

/** Where an object is on the screen: on the canvas if there is one, and otherwise its button. */
export function whereIs(model: TableModel, id: string, button: EventTarget | null): Point | undefined {
  const drawn = model.scene.peek()?.locate(id);
  if (drawn) return { x: drawn.x + drawn.width, y: drawn.y };
  return button instanceof Element ? pointOf(button) : undefined;
}

/** Enter, or a tap on the simple table: selects the object in that mode, makes its one move, or opens its menu. */
export async function activate(model: TableModel, object: Placed, at: Point | undefined): Promise<void> {
  const { view } = model;
  const selecting = model.isSelecting.peek() && !('cards' in object) && selectAction(model, object);
  if (selecting) return perform(selecting);
  if (canChooseEarly(view, object.id)) return model.pick(model.early === object.id ? [] : [object.id]);
  const offers = offersOn(model, object);
  const title = describe(view, object);
  if (offers.length === 1) return perform(offers[0]);
  if (offers.length > 1) return runMenu({ title, actions: offers }, at);
  const area = areaOf(view, object.area);
  if (area && area.free !== true && area.free.length === 0 && area.owner === view.me && area.heldOutTo === null) {
    // Trying to move it gets the game's own reason why not.
    const elsewhere = view.areas.find(({ owner }) => owner === null);
    if (elsewhere) return void (await model.send({ type: 'drop', id: object.id, ...landingIn(view, elsewhere) }));
  }
  const actions = actionsOn(model, object);
  if (actions.length === 0) toast(say('describe.notNow'));
  await runMenu({ title, actions }, at);
}

function itemsOf(group: Element | null | undefined): HTMLElement[] {
  return [...(group?.querySelectorAll<HTMLElement>('.item') ?? [])];
}

export function pressKey(model: TableModel, event: KeyboardEvent): void {
  const key = shortcutOf(event);
  const object = objectAt(model, event.target);
  if (key === null || !object || !(event.target instanceof Element)) return;
  const way = WAYS[key];
  const group = event.target.closest<HTMLElement>('.items');
  const items = itemsOf(group);
  const shortcut = hasLetterKeys.peek() && itemByKey(actionsOn(model, object), key);
  const from = items.findIndex((item) => item.dataset.id === object.id);
  if (way && event.shiftKey) {
    // Every card of a reordered hand gets a new id, so the focus goes ahead to where this one will be.
    if (nudge(model, object, way) === 'reordered') items[from + way.x]?.focus();
  } else if (way?.y && group?.dataset.columns) {
    items[from + way.y * Number(group.dataset.columns)]?.focus();
  } else if (shortcut) void perform(shortcut, whereIs(model, object.id, event.target));
  else if (!stepFocus(key, items)) return;
  event.preventDefault();
}

/** When the card that has the focus leaves or gets a new id, the focus goes to the one that takes its place. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): (event: FocusEvent) => void {
  const last = useRef<{ item: Element; area: string | undefined; index: number } | null>(null);
  const isCovered = isDialogOpen();
  useLayoutEffect(() => {
    const place = last.current;
    if (!place || isCovered) return;
    const focused = document.activeElement;
    if (focused !== document.body && !root.current?.contains(focused)) last.current = null;
    if (focused !== document.body || place.item.isConnected) return;
    const groups = [...(root.current?.querySelectorAll<HTMLElement>('.items') ?? [])];
    const items = itemsOf(groups.find(({ dataset }) => dataset.area === place.area));
    (items[place.index] ?? items.at(-1) ?? itemsOf(root.current)[0])?.focus({ preventScroll: true });
  });
  return ({ target }) => {
    const group = target instanceof Element ? target.closest<HTMLElement>('.items') : null;
    const index = itemsOf(group).findIndex((item) => item.matches(':focus'));
    last.current = group && target instanceof Element ? { item: target, area: group.dataset.area, index } : null;
  };
}
