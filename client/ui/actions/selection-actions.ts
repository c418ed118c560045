import type { Command, Verb } from '../../../schema/commands.ts';
import { confirmFirst } from '../kit/dialog.tsx';
import { areaOf, handOf, type Landing, landingIn, objectsOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, action, allows, available, group, submenu } from './action.ts';
import { LABELS } from './labels.ts';
import {
  facingOf,
  freedomIn,
  giveMenu,
  intoAreas,
  intoRowMenu,
  ontoObjects,
  playActions,
  rotations,
  showMenu,
} from './moving.ts';

export function selectionActions(model: TableModel, ids: string[]): Action[] {
  const { view } = model;
  // A row keeps the order in which its cards lay.
  const objects = objectsOf(view)
    .filter(({ id }) => ids.includes(id))
    .sort((a, b) => a.position.x - b.position.x);
  const [first] = objects;
  const areas = [...new Set(objects.map((object) => areaOf(view, object.area)))];
  const may = (verb: Verb): boolean => areas.every((area) => freedomIn(model, area)(verb));
  const isLoose = areas.every((area) => area?.layout === 'free');
  const cards = objects.filter((object) => !('piece' in object)).map(({ id }) => id);
  const singles = objects.filter((object) => 'kind' in object);
  const dice = objects.filter((object) => 'piece' in object && object.piece.type === 'die').map(({ id }) => id);
  const areAllCards = cards.length === ids.length;
  const makesRow = singles.length === ids.length && ids.length > 1;
  const dropAll = async (landing: Landing): Promise<void> => {
    const { position, ...rest } = landing;
    const moves = objects.map(({ id }, at) => ({ id, position: position && { ...position, x: position.x + at } }));
    if (await model.send({ type: 'dropAll', moves, ...facingOf(model, objects), ...rest })) model.select([]);
  };
  const isSurface = (id: string): boolean => (areaOf(view, id)?.layout ?? 'free') === 'free';
  const lay = (landing: Landing): Promise<void> =>
    dropAll({ ...landing, ...(makesRow && isSurface(landing.onto) && { as: 'row' }) });
  /** Sends a command for each of `some`, as far as the first refusal. */
  const each = async (some: string[], command: (id: string) => Command): Promise<void> => {
    for (const id of some) await model.submit(command(id));
  };
  const removeAll = (): Promise<void> =>
    confirmFirst(say(LABELS.remove.phrase), say('action.removeAllWarning', ids.length), async () => {
      await each(ids, (id) => ({ type: 'remove', id }));
      model.select([]);
    });
  const hand = handOf(view);
  const canMoveCards = may('dropAll') && areAllCards;
  const canTake = canMoveCards && hand && !areas.includes(hand) && allows(hand, 'drop');
  const isSecret = singles.some(({ isOpened }) => !isOpened) || areas.some((area) => !area?.isShared);
  const flip =
    may('flipAll') && cards.length > 0 && action(LABELS.flipAll, () => model.send({ type: 'flipAll', ids: cards }));
  return available(
    may('roll') && dice.length > 0 && action(LABELS.roll, () => each(dice, (id) => ({ type: 'roll', id }))),
    ...(may('dropAll') && areas.every((area) => !area?.isShared) ? playActions(model, lay) : []),
    canTake && action(LABELS.toHand, () => dropAll(landingIn(view, hand))),
    flip,
    canMoveCards &&
      makesRow &&
      isLoose &&
      first &&
      action(LABELS.asRow, () => lay({ onto: first.area, position: first.position })),
    may('stackAll') &&
      isLoose &&
      cards.length > 1 &&
      action(LABELS.stackAll, () => model.send({ type: 'stackAll', ids: cards })),
    canMoveCards && intoRowMenu(model, objects, dropAll),
    may('dropAll') &&
      submenu(LABELS.move, [
        ...intoAreas(model, (area) => areAllCards || isSurface(area), lay),
        ...ontoObjects(model, objects, (other) => areAllCards && 'count' in other, dropAll),
      ]),
    may('showAll') && singles.length === ids.length && isSecret && showMenu(model, ids),
    action(LABELS.deselect, () => model.select([])),
    ...group(
      LABELS.more,
      ...(may('rotateAll') && isLoose && singles.length > 0 ? rotations(model, ids) : []),
      canMoveCards && giveMenu(model, dropAll),
      may('remove') && action(LABELS.remove, removeAll),
    ),
  );
}
