import type { Verb } from '../../../schema/commands.ts';
import { isMat, keepInside, matId, type Point } from '../../../schema/geometry.ts';
import type { AreaView, CardView, RowView } from '../../../schema/view.ts';
import { confirmFirst } from '../kit/dialog.tsx';
import { describe, nameArea, nameMat } from '../model/describe.ts';
import {
  areaOf,
  cardsIn,
  handOf,
  hasMats,
  isHand,
  type Landing,
  landingIn,
  mainAreaOf,
  objectsOf,
  type Placed,
  rowOf,
} from '../model/places.ts';
import { type TableModel, toggled } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, type ActionLabel, action, allows, available, runMenu, submenu } from './action.ts';
import { LABELS } from './labels.ts';

export type Land = (landing: Landing) => unknown;

/** More places than this would not be a menu. Piles and rows come first, and then the cards that were touched last. */
const MOST_TARGETS = 24;

/** Which verbs the player may use by hand on what lies in an area. */
export function freedomIn({ view }: TableModel, area: AreaView | undefined): (verb: Verb) => boolean {
  const isReachable = view.me !== null && (area?.isShared === true || area?.owner === view.me);
  return (verb) => isReachable && allows(area, verb);
}

/** While Face down is on, that is how cards leave a hand or a hidden area, wherever they go. */
export function facingOf(model: TableModel, objects: readonly Placed[]): { isOpened?: false } {
  const isPrivate = objects.some(({ area }) => !areaOf(model.view, area)?.isShared);
  return isPrivate && model.playsFaceDown.peek() ? { isOpened: false } : {};
}

/** The areas, and then every seat's mat, whether or not it has been used. */
export function intoAreas(model: TableModel, isTarget: (id: string) => boolean, land: Land): Action[] {
  const { view } = model;
  const areas = view.areas
    .filter((area) => !isMat(area) && freedomIn(model, area)('drop'))
    .map((area) => ({ label: nameArea(model, area), landing: landingIn(view, area) }));
  const mats = (hasMats(view) ? view.seats : [])
    .toSorted((a, b) => Number(b.id === view.me) - Number(a.id === view.me))
    .map(({ id }) => ({ label: nameMat(model, id), landing: { onto: matId(id) } }));
  return [...areas, ...mats]
    .filter(({ landing }) => isTarget(landing.onto))
    .map(({ label, landing }) => ({ label, icon: 'area', run: () => land(landing) }));
}

/** What lies within reach outside hands and rows, apart from what is being moved. */
function targetsFor(model: TableModel, moved: readonly Placed[]): Placed[] {
  const { view } = model;
  const open = new Set(
    view.areas.filter((area) => freedomIn(model, area)('drop') && !isHand(area)).map(({ id }) => id),
  );
  return objectsOf(view)
    .filter((each) => open.has(each.area) && !moved.includes(each) && !('piece' in each) && !rowOf(view, each))
    .sort((a, b) => Number('kind' in a) - Number('kind' in b) || b.z - a.z);
}

export function ontoObjects(
  model: TableModel,
  moved: readonly Placed[],
  isTarget: (object: Placed) => boolean,
  land: Land,
): Action[] {
  return targetsFor(model, moved)
    .filter(isTarget)
    .slice(0, MOST_TARGETS)
    .map((object) => ({
      label: say('action.onto', describe(model.view, object)),
      icon: 'stack',
      run: () => land({ onto: object.id }),
    }));
}

/** The areas, piles and loose cards that a drag could take cards to. `but` is an area to leave out. */
export function moveMenu(
  model: TableModel,
  actionLabel: ActionLabel,
  moved: readonly Placed[],
  land: Land,
  but?: string,
): Action | null {
  return submenu(actionLabel, [
    ...intoAreas(model, (id) => id !== but, land),
    ...ontoObjects(model, moved, (other) => !('cards' in other), land),
  ]);
}

/** Asks which row or loose card the cards join, and then at which place. */
export function intoRowMenu(model: TableModel, moved: readonly Placed[], land: Land): Action | null {
  const { view } = model;
  const join = (target: RowView | CardView, area: AreaView): Action => {
    const staying = cardsIn(view, target).filter((card) => !moved.includes(card));
    const place = (label: string, index: number): Action => ({
      label,
      run: () => land({ onto: target.id, index, ...('kind' in target && { as: 'row' }) }),
    });
    const actions = [
      place(say('action.atEnd'), staying.length),
      place(say('action.atStart'), 0),
      ...staying.slice(0, -1).map((card, at) => place(say('action.after', describe(view, card)), at + 1)),
    ];
    const what = describe(view, target);
    const title = area === mainAreaOf(view) ? what : say('describe.owned', nameArea(model, area), what);
    return { label: title, icon: 'spread', run: (at) => runMenu({ title, actions }, at) };
  };
  const rows = targetsFor(model, moved).flatMap((target) => {
    const area = areaOf(view, target.area);
    const isRow = 'kind' in target || ('cards' in target && target.style !== 'attached');
    return isRow && area?.layout === 'free' ? [{ target, area }] : [];
  });
  return submenu(
    LABELS.intoRow,
    rows.slice(0, MOST_TARGETS).map(({ target, area }) => join(target, area)),
  );
}

/** Asks which card this one is tucked under. */
export function attachMenu(model: TableModel, card: CardView, land: Land): Action | null {
  const { view } = model;
  const hosts = targetsFor(model, [card]).flatMap((target) => {
    const canHost = 'kind' in target || ('cards' in target && target.style === 'attached' && target.id !== card.row);
    return canHost && areaOf(view, target.area)?.layout === 'free' ? cardsIn(view, target).slice(-1) : [];
  });
  return submenu(
    LABELS.attach,
    hosts.slice(0, MOST_TARGETS).map((host) => ({
      label: describe(view, host),
      icon: 'cards',
      run: () => land({ onto: host.id, as: 'attached' }),
    })),
  );
}

/** The other players, as items of a menu. */
export function otherSeats({ view }: TableModel, act: (seat: string) => unknown): Action[] {
  const others = view.seats.filter(({ id }) => id !== view.me);
  return others.map(({ id, name }) => ({ label: name, icon: 'person', run: () => act(id) }));
}

export function giveMenu(model: TableModel, land: Land): Action | null {
  const give = (seat: string): unknown => {
    const hand = handOf(model.view, seat);
    return hand && land(landingIn(model.view, hand));
  };
  return submenu(LABELS.give, otherSeats(model, give));
}

/** Shows cards, rows or a hand to one player or to all. */
export function showMenu(model: TableModel, ids: string[]): Action | null {
  const show = (to?: string): unknown => model.send({ type: 'showAll', ids, to });
  return submenu(LABELS.show, [...otherSeats(model, show), action(LABELS.everyone, () => show())]);
}

/** The ways of playing cards out of a hand. Several make a row. */
export function playActions(model: TableModel, land: Land): Action[] {
  const { view } = model;
  const main = mainAreaOf(view);
  const mat = hasMats(view) && view.me !== null && matId(view.me);
  if (!main || !allows(main, 'drop')) return [];
  return available(
    action(LABELS.playUp, () => land({ onto: main.id, isOpened: true })),
    action(LABELS.playDown, () => land({ onto: main.id, isOpened: false })),
    mat !== false && action(LABELS.toMat, () => land({ onto: mat })),
  );
}

export function rotations(model: TableModel, ids: string[]): Action[] {
  const by = (degrees: number) => () => model.send({ type: 'rotateAll', ids, degrees });
  return [action(LABELS.rotateBack, by(-90)), action(LABELS.rotate, by(90))];
}

export function selectAction(model: TableModel, { id, area }: Placed): Action | false {
  const selected = model.selected.value;
  return (
    allows(areaOf(model.view, area), 'dropAll') &&
    action(selected.includes(id) ? LABELS.deselect : LABELS.select, () => model.select(toggled(selected, id)))
  );
}

export function removeAction(model: TableModel, object: Placed): Action {
  return action(LABELS.remove, () =>
    confirmFirst(say(LABELS.remove.phrase), say('action.removeWarning', describe(model.view, object)), () =>
      model.submit({ type: 'remove', id: object.id }),
    ),
  );
}

const NUDGE = 40;

/** Moves an object a little across its area, or a card one place along its row or the hand. `way` is a unit step. */
export function nudge(model: TableModel, object: Placed, way: Point): 'moved' | 'reordered' | null {
  const { view } = model;
  const [area, row] = [areaOf(view, object.area), rowOf(view, object)];
  if (!area) return null;
  const drop = (landing: Landing): unknown => model.send({ type: 'drop', id: object.id, ...landing });
  if (row) {
    const index = row.cards.indexOf(object.id) + way.x + way.y;
    if (index < 0 || index >= row.cards.length) return null;
    drop({ onto: row.id, index });
    return 'moved';
  }
  if (area.layout === 'free') {
    const { x, y } = object.position;
    drop({ onto: area.id, position: keepInside({ x: x + way.x * NUDGE, y: y + way.y * NUDGE }, area.size) });
    return 'moved';
  }
  const hand = view.cards.filter((card) => card.area === area.id).sort((a, b) => a.position.x - b.position.x);
  const neighbour = hand[hand.findIndex(({ id }) => id === object.id) + way.x];
  if (area !== handOf(view) || area.sortBy || !neighbour || way.x === 0) return null;
  drop({ onto: area.id, position: { x: neighbour.position.x + way.x / 2, y: 0 } });
  return 'reordered';
}
