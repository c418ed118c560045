import type { Point } from '../../../schema/geometry.ts';
import type { AreaView } from '../../../schema/view.ts';
import { confirmFirst } from '../kit/dialog.tsx';
import { describe, nameArea } from '../model/describe.ts';
import { areaOf, handOf, isHand, type Landing, landingIn, objectsOf, type Placed, stepped } from '../model/places.ts';
import { type TableModel, toggled } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, type ActionLabel, action, allows, available, submenu } from './action.ts';
import { LABELS } from './labels.ts';

type Land = (landing: Landing) => unknown;

/** More places than this would not be a menu. Piles come first, and then the cards that were touched last. */
const MOST_TARGETS = 24;

/** While Face down is on, that is how cards leave a hand or a hidden area, wherever they go. */
export function facingOf(model: TableModel, objects: readonly Placed[]): { isOpened?: false } {
  const isPrivate = objects.some(({ area }) => !areaOf(model.view, area)?.isShared);
  return isPrivate && model.playsFaceDown.peek() ? { isOpened: false } : {};
}

function isWithinReach({ view }: TableModel, area: AreaView | undefined): area is AreaView {
  return area !== undefined && allows(area, 'drop') && (area.isShared || area.owner === view.me);
}

export function intoAreas(model: TableModel, isTarget: (area: AreaView) => boolean, land: Land): Action[] {
  const { view } = model;
  return view.areas
    .filter((area) => isTarget(area) && isWithinReach(model, area))
    .map((area) => ({ label: nameArea(model, area), icon: 'area', run: () => land(landingIn(view, area)) }));
}

export function ontoObjects(model: TableModel, isTarget: (object: Placed) => boolean, land: Land): Action[] {
  const { view } = model;
  const open = new Set(view.areas.filter((area) => isWithinReach(model, area) && !isHand(area)).map(({ id }) => id));
  return objectsOf(view)
    .filter((object) => open.has(object.area) && isTarget(object))
    .sort((a, b) => Number('count' in b) - Number('count' in a) || b.z - a.z)
    .slice(0, MOST_TARGETS)
    .map((object) => ({
      label: say('action.onto', describe(view, object)),
      icon: 'stack',
      run: () => land({ onto: object.id, position: object.position }),
    }));
}

/** Everywhere that a drag could take cards, as a menu. */
export function moveMenu(model: TableModel, actionLabel: ActionLabel, object: Placed, land: Land): Action | null {
  const isCards = (other: Placed): boolean => other !== object && !('piece' in other);
  const isElsewhere = (area: AreaView): boolean => actionLabel === LABELS.moveTop || area.id !== object.area;
  return submenu(actionLabel, [...intoAreas(model, isElsewhere, land), ...ontoObjects(model, isCards, land)]);
}

/** A menu of the other players. */
export function seatMenu(
  { view }: TableModel,
  actionLabel: ActionLabel,
  act: (seat: string) => unknown,
): Action | null {
  const others = view.seats.filter(({ id }) => id !== view.me);
  return submenu(
    actionLabel,
    others.map(({ id, name }) => ({ label: name, icon: 'person', run: () => act(id) })),
  );
}

export function giveMenu(model: TableModel, land: Land): Action | null {
  return seatMenu(model, LABELS.give, (seat) => {
    const hand = handOf(model.view, seat);
    return hand && land(landingIn(model.view, hand));
  });
}

/** What any object that the player may handle has at the end of its menu. */
export function lastActions(model: TableModel, object: Placed): Action[] {
  const { id } = object;
  const area = areaOf(model.view, object.area);
  const selected = model.selected.value;
  const warning = say('action.removeWarning', describe(model.view, object));
  const remove = (): Promise<void> =>
    confirmFirst(say(LABELS.remove.phrase), warning, () => model.submit({ type: 'remove', id }));
  return available(
    allows(area, 'dropAll') &&
      action(selected.includes(id) ? LABELS.deselect : LABELS.select, () => model.select(toggled(selected, id))),
    allows(area, 'remove') && action(LABELS.remove, remove),
  );
}

const NUDGE = 40;

/** Moves an object a little across its area, or a card one place along the hand. `way` is a unit step on the screen. */
export function nudge(model: TableModel, object: Placed, way: Point): 'moved' | 'reordered' | null {
  const { view } = model;
  const area = areaOf(view, object.area);
  if (!area) return null;
  const drop = (position: Point): unknown => model.send({ type: 'drop', id: object.id, onto: area.id, position });
  if (area.layout === 'free') {
    drop(stepped(view, area, object.position, { x: way.x * NUDGE, y: way.y * NUDGE }));
    return 'moved';
  }
  const row = view.cards.filter((card) => card.area === area.id).sort((a, b) => a.position.x - b.position.x);
  const neighbour = row[row.findIndex(({ id }) => id === object.id) + way.x];
  if (area !== handOf(view) || area.sortBy || !neighbour || way.x === 0) return null;
  drop({ x: neighbour.position.x + way.x / 2, y: 0 });
  return 'reordered';
}
