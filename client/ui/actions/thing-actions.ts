import { POT } from '../../../schema/geometry.ts';
import type { ThingView } from '../../../schema/view.ts';
import { areaOf, chipsOf, type Landing } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { type Action, action, available, submenu } from './action.ts';
import { openMoveChips } from './chips.tsx';
import { LABELS } from './labels.ts';
import { freedomIn, intoAreas, removeAction, selectAction } from './moving.ts';
import { editThing } from './thing-editors.tsx';

/** A bet from the player's own stack, if they have one. */
export function betAction(model: TableModel): Action | false {
  const stack = chipsOf(model.view, model.view.me);
  return (
    stack !== undefined &&
    freedomIn(model, areaOf(model.view, stack.area))('take') &&
    action(LABELS.bet, () => openMoveChips(model, stack.id, POT))
  );
}

/** What only this sort of thing does. */
function usesOf(model: TableModel, { id, area, piece }: ThingView): Action[] {
  const { view } = model;
  const may = freedomIn(model, areaOf(view, area));
  const adjust = (more: 'increase' | 'passOn', less: 'decrease' | 'passBack'): Action[] =>
    available(
      may('adjust') && action(LABELS[more], () => model.send({ type: 'adjust', id, by: 1 })),
      may('adjust') && action(LABELS[less], () => model.send({ type: 'adjust', id, by: -1 })),
    );
  const giveTo = (give: (seat: string) => unknown, seats = view.seats): Action | null =>
    submenu(
      LABELS.give,
      seats.map((seat) => ({ label: seat.name, icon: 'person', run: () => give(seat.id) })),
    );
  switch (piece.type) {
    case 'die':
      return available(may('roll') && action(LABELS.roll, () => model.send({ type: 'roll', id })));
    case 'counter':
      return adjust('increase', 'decrease');
    case 'marker':
      return available(
        ...adjust('passOn', 'passBack'),
        may('editThing') && giveTo((seat) => model.send({ type: 'editThing', id, piece: { ...piece, seat } })),
      );
    case 'chips': {
      const pay = (seat: string | null): unknown =>
        model.send({ type: 'drop', id, onto: chipsOf(view, seat)?.id ?? '' });
      const winners =
        piece.isPot && piece.value > 0 && may('drop') ? view.seats.filter(({ id }) => chipsOf(view, id)) : [];
      const canTake = may('take') && piece.value > 0;
      return available(
        canTake && piece.seat === view.me && betAction(model),
        winners.some((seat) => seat.id === view.me) && action(LABELS.takePot, () => pay(view.me)),
        giveTo(pay, winners),
        canTake && action(LABELS.takeChips, () => openMoveChips(model, id)),
        ...adjust('increase', 'decrease'),
      );
    }
    default:
      return [];
  }
}

export function thingActions(model: TableModel, thing: ThingView): Action[] {
  const { id, piece } = thing;
  const may = freedomIn(model, areaOf(model.view, thing.area));
  const drop = (landing: Landing): unknown => model.send({ type: 'drop', id, ...landing });
  const isElsewhere = (area: string): boolean =>
    area !== thing.area && (areaOf(model.view, area)?.layout ?? 'free') === 'free';
  const canMove = may('drop') && piece.type !== 'marker';
  return available(
    ...usesOf(model, thing),
    may('editThing') && action(LABELS.edit, () => editThing(model, id)),
    canMove && submenu(LABELS.move, intoAreas(model, isElsewhere, drop)),
    canMove && selectAction(model, thing),
    may('remove') && removeAction(model, thing),
  );
}
