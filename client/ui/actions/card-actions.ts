import type { CardView, RowView } from '../../../schema/view.ts';
import { kindOf } from '../model/describe.ts';
import { areaOf, cardsIn, handOf, type Landing, landingIn, rowOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { type Action, action, available, group, submenu } from './action.ts';
import { enlarge, peek } from './faces.tsx';
import { LABELS } from './labels.ts';
import { openMarks } from './marks.tsx';
import {
  attachMenu,
  facingOf,
  freedomIn,
  giveMenu,
  intoAreas,
  intoRowMenu,
  moveMenu,
  ontoObjects,
  otherSeats,
  playActions,
  removeAction,
  rotations,
  selectAction,
  showMenu,
} from './moving.ts';

export function cardActions(model: TableModel, card: CardView): Action[] {
  const { view } = model;
  const { id, kind } = card;
  const [area, hand, row] = [areaOf(view, card.area), handOf(view), rowOf(view, card)];
  const may = freedomIn(model, area);
  const isLoose = area?.layout === 'free';
  const drop = (landing: Landing): unknown => model.send({ type: 'drop', id, ...facingOf(model, [card]), ...landing });
  const canTake = may('drop') || (view.me !== null && area?.heldOutTo === view.me);
  const verb = card.isOpened ? 'close' : 'open';
  const turn = may(verb) && action(LABELS[verb], () => model.send({ type: verb, id }));
  const showOne = (to: string): unknown => model.send({ type: 'show', id, to });
  const show =
    !(card.isOpened && area?.isShared) &&
    (may('showAll') ? showMenu(model, [id]) : may('show') && submenu(LABELS.show, otherSeats(model, showOne)));
  const mark = may('mark') && action(LABELS.mark, () => openMarks(model, card));
  const hasOtherFace = kind !== null && card.isOpened && kindOf(view, kind).otherFace !== undefined;
  const underPiles = ontoObjects(
    model,
    [card],
    (other) => 'count' in other,
    (landing) => drop({ ...landing, under: true }),
  );
  return available(
    ...(may('drop') && !area?.isShared ? playActions(model, drop) : []),
    isLoose && turn,
    may('reverse') && hasOtherFace && action(LABELS.otherFace, () => model.send({ type: 'reverse', id })),
    canTake && hand && hand !== area && action(LABELS.toHand, () => drop(landingIn(view, hand))),
    may('drop') && intoRowMenu(model, [card], drop),
    may('drop') && moveMenu(model, LABELS.move, [card], drop, row ? undefined : card.area),
    ...(may('rotateAll') && isLoose ? rotations(model, [id]) : []),
    isLoose ? mark : show,
    row && submenu(row.style === 'attached' ? LABELS.attached : LABELS.row, rowActions(model, row, card)),
    kind === null
      ? may('peek') && action(LABELS.peek, () => peek(model, id, 1))
      : action(LABELS.enlarge, () => enlarge(model, kind)),
    may('drop') && selectAction(model, card),
    ...group(
      LABELS.more,
      !isLoose && turn,
      isLoose ? show : mark,
      may('drop') && attachMenu(model, card, drop),
      may('drop') && submenu(LABELS.under, underPiles),
      may('drop') && giveMenu(model, drop),
      may('remove') && removeAction(model, card),
    ),
  );
}

/** What can be done with a whole row. `pressed` is the card by which its menu was reached. */
export function rowActions(model: TableModel, row: RowView, pressed?: CardView): Action[] {
  const { view } = model;
  const { id, style } = row;
  const [area, hand, cards] = [areaOf(view, row.area), handOf(view), cardsIn(view, row)];
  const may = freedomIn(model, area);
  const drop = (landing: Landing): unknown => model.send({ type: 'drop', id, ...facingOf(model, [row]), ...landing });
  const restyle = (as: Landing['as']) => () =>
    model.send({ type: 'drop', id, onto: row.area, position: row.position, as });
  const hasClosed = cards.some(({ isOpened }) => !isOpened);
  const from = pressed && style !== 'attached' ? row.cards.indexOf(pressed.id) : 0;
  const split = (): unknown =>
    model.send({ type: 'dropAll', moves: row.cards.slice(from).map((id) => ({ id })), onto: row.area, as: style });
  const ontoPiles = ontoObjects(model, [row], (other) => 'count' in other, drop);
  return available(
    may('dropAll') && from > 0 && action(LABELS.split, split),
    may('drop') && hand && action(LABELS.toHand, () => drop(landingIn(view, hand))),
    may('drop') && submenu(LABELS.move, [...intoAreas(model, (other) => other !== row.area, drop), ...ontoPiles]),
    may('drop') && intoRowMenu(model, [row], drop),
    may('open') && hasClosed && action(LABELS.openAll, () => model.send({ type: 'open', id })),
    may('close') &&
      cards.some(({ isOpened }) => isOpened) &&
      action(LABELS.closeAll, () => model.send({ type: 'close', id })),
    may('drop') && action(LABELS.asPile, restyle('pile')),
    may('drop') &&
      (style === 'row' ? action(LABELS.asColumn, restyle('column')) : action(LABELS.asRow, restyle('row'))),
    may('showAll') && (hasClosed || !area?.isShared) && showMenu(model, [id]),
    may('remove') && removeAction(model, row),
  );
}
