import type { Point } from '../../../schema/geometry.ts';
import type { MenuTarget } from '../../table/scene-api.ts';
import { describe, nameArea } from '../model/describe.ts';
import { areaOf, handOf, objectsOf, type Placed } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say, sayOf } from '../session/say.ts';
import { type Action, action, available, type Menu, runMenu } from './action.ts';
import { areaActions, feltActions, handActions } from './area-actions.ts';
import { cardActions, rowActions } from './card-actions.ts';
import { LABELS } from './labels.ts';
import { offersOn } from './offers.ts';
import { pileActions } from './pile-actions.ts';
import { seatActions } from './seat-actions.ts';
import { selectionActions } from './selection-actions.ts';
import { tableActions } from './table-actions.tsx';
import { betAction, thingActions } from './thing-actions.ts';

/** Everything that the player can do with an object: the game's offers first, and then what is free. */
export function actionsOn(model: TableModel, object: Placed): Action[] {
  const { id, lockedBy } = object;
  if (lockedBy !== null && lockedBy !== model.view.me) {
    return model.isHost ? [action(LABELS.breakLock, () => model.send({ type: 'breakLock', id }))] : [];
  }
  const offers = offersOn(model, object);
  if ('piece' in object) return [...offers, ...thingActions(model, object)];
  if ('cards' in object) return [...offers, ...rowActions(model, object)];
  return [...offers, ...('count' in object ? pileActions(model, object) : cardActions(model, object))];
}

export function menuOf(model: TableModel, target: MenuTarget): Menu | undefined {
  const { view } = model;
  switch (target.type) {
    case 'felt':
      return { title: say('describe.table'), actions: feltActions(model, target.spot) };
    case 'selection': {
      const title = say('action.selected', target.ids.length).replace('…', '');
      return { title, actions: selectionActions(model, target.ids) };
    }
    case 'area': {
      const area = areaOf(view, target.id);
      return area && { title: nameArea(model, area), actions: areaActions(model, area, target.spot) };
    }
    case 'seat': {
      const seat = view.seats.find(({ id }) => id === target.id);
      const hand = target.id === view.me ? handOf(view) : undefined;
      const sorting = hand ? available(betAction(model), ...handActions(model, hand)) : [];
      return seat && { title: seat.name, actions: [...sorting, ...seatActions(model, seat)] };
    }
    default: {
      const object = objectsOf(view).find(({ id }) => id === target.id);
      return object && { title: describe(view, object), actions: actionsOn(model, object) };
    }
  }
}

export async function openMenu(model: TableModel, target: MenuTarget, at?: Point): Promise<void> {
  const menu = menuOf(model, target);
  if (menu) await runMenu(menu, at);
}

export function openTableMenu(model: TableModel, at?: Point): Promise<void> {
  const { game, view } = model;
  return runMenu({ title: game ? sayOf(game, game.name) : view.game, actions: tableActions(model) }, at);
}
