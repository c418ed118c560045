import type { Command, Verb } from '../../../schema/commands.ts';
import { confirmFirst } from '../kit/dialog.tsx';
import { areaOf, handOf, type Landing, landingIn, mainAreaOf, objectsOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, action, allows, available, submenu } from './action.ts';
import { freedomIn, QUARTER_TURN } from './card-actions.ts';
import { LABELS } from './labels.ts';
import { facingOf, giveMenu, intoAreas, ontoObjects } from './moving.ts';
import { inRows } from './rows.ts';

export function selectionActions(model: TableModel, ids: string[]): Action[] {
  const { view } = model;
  const objects = objectsOf(view).filter(({ id }) => ids.includes(id));
  const areas = [...new Set(objects.map((object) => areaOf(view, object.area)))];
  const may = (verb: Verb): boolean => areas.every((area) => freedomIn(model, area)(verb));
  const isLoose = areas.every((area) => area?.layout === 'free');
  const cards = objects.filter((object) => !('piece' in object)).map(({ id }) => id);
  const dice = objects.filter((object) => 'piece' in object && object.piece.type === 'die').map(({ id }) => id);
  const areAllCards = cards.length === ids.length;
  const dropAll = async ({ onto, position }: Landing, how = {}): Promise<void> => {
    const area = areaOf(view, onto);
    // They are put down from the lowest up, so in that order each covers none of the next one's corner.
    const heights = new Map(objects.map(({ id, z }) => [id, z]));
    const rising = ids.toSorted((a, b) => (heights.get(a) ?? 0) - (heights.get(b) ?? 0));
    const moves =
      area?.layout === 'free'
        ? inRows(view, area, rising)
        : ids.map((id, index) => ({ id, position: { x: position.x + index, y: position.y } }));
    if (await model.send({ type: 'dropAll', moves, onto, ...facingOf(model, objects), ...how })) model.select([]);
  };
  /** Sends a command for each of `some`, as far as the first refusal. */
  const each = async (some: string[], command: (id: string) => Command): Promise<void> => {
    for (const id of some) await model.submit(command(id));
  };
  const dropEach = async (landing: Landing): Promise<void> => {
    await each(ids, (id) => ({ type: 'drop', id, ...landing, ...facingOf(model, objects) }));
    model.select([]);
  };
  const removeAll = (): Promise<void> =>
    confirmFirst(say(LABELS.remove.phrase), say('action.removeAllWarning', ids.length), async () => {
      await each(ids, (id) => ({ type: 'remove', id }));
      model.select([]);
    });
  const [main, hand] = [mainAreaOf(view), handOf(view)];
  const canPlay = may('dropAll') && areas.every((area) => !area?.isShared) && allows(main, 'drop');
  const canTake = may('dropAll') && areAllCards && hand && !areas.includes(hand) && allows(hand, 'drop');
  const ontoPiles = ontoObjects(model, (other) => areAllCards && 'count' in other && !ids.includes(other.id), dropEach);
  return available(
    may('roll') && dice.length > 0 && action(LABELS.roll, () => each(dice, (id) => ({ type: 'roll', id }))),
    canPlay && main && action(LABELS.playUp, () => dropAll(landingIn(view, main), { isOpened: true })),
    canPlay && main && action(LABELS.playDown, () => dropAll(landingIn(view, main), { isOpened: false })),
    canTake && action(LABELS.toHand, () => dropAll(landingIn(view, hand))),
    may('flipAll') && cards.length > 0 && action(LABELS.flipAll, () => model.send({ type: 'flipAll', ids: cards })),
    may('stackAll') &&
      isLoose &&
      cards.length > 1 &&
      action(LABELS.stackAll, () => model.send({ type: 'stackAll', ids: cards })),
    may('rotateAll') &&
      isLoose &&
      objects.some((object) => 'kind' in object) &&
      action(LABELS.rotate, () => model.send({ type: 'rotateAll', ids, degrees: QUARTER_TURN })),
    may('dropAll') &&
      submenu(LABELS.move, [
        ...intoAreas(model, (area) => areAllCards || area.layout === 'free', dropAll),
        ...(may('drop') ? ontoPiles : []),
      ]),
    may('dropAll') && areAllCards && giveMenu(model, dropAll),
    action(LABELS.deselect, () => model.select([])),
    may('remove') && action(LABELS.remove, removeAll),
  );
}
