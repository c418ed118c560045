import { keepInside } from '../../../schema/geometry.ts';
import { LIMITS } from '../../../schema/limits.ts';
import type { Spot } from '../../../schema/protocol.ts';
import type { Piece } from '../../../schema/things.ts';
import type { AreaView, ThingView } from '../../../schema/view.ts';
import { openDecks } from '../decks/index.tsx';
import { confirmFirst } from '../kit/dialog.tsx';
import { areaOf, handOf, inRowBefore, type Landing, landingBefore, mainAreaOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, type ActionLabel, action, allows, available, submenu, titleOf } from './action.ts';
import { openAddArea, openEditArea } from './area-dialog.tsx';
import { freedomIn } from './card-actions.ts';
import { LABELS } from './labels.ts';
import { intoAreas, lastActions, seatMenu } from './moving.ts';
import { offerAction } from './offers.ts';
import { inRows } from './rows.ts';
import { addThing, editThing, openMoveChips } from './thing-editors.tsx';

/** More cards than this would cover each other's corners in the row before a player. */
const LONGEST_ROW = 8;

export function thingActions(model: TableModel, thing: ThingView): Action[] {
  const { id, piece } = thing;
  const may = freedomIn(model, areaOf(model.view, thing.area));
  const canAdjust = may('adjust') && (piece.type === 'counter' || piece.type === 'chips');
  const drop = (landing: Landing): unknown => model.send({ type: 'drop', id, ...landing });
  return available(
    may('roll') && piece.type === 'die' && action(LABELS.roll, () => model.send({ type: 'roll', id })),
    may('take') &&
      piece.type === 'chips' &&
      piece.value > 0 &&
      action(LABELS.takeChips, () => openMoveChips(model, id)),
    canAdjust && action(LABELS.increase, () => model.send({ type: 'adjust', id, by: 1 })),
    canAdjust && action(LABELS.decrease, () => model.send({ type: 'adjust', id, by: -1 })),
    may('editThing') && action(LABELS.edit, () => editThing(model, id)),
    may('drop') &&
      submenu(
        LABELS.move,
        intoAreas(model, (area) => area.id !== thing.area && area.layout === 'free', drop),
      ),
    ...(may('drop') || may('remove') ? lastActions(model, thing) : []),
  );
}

export function handActions(model: TableModel, hand: AreaView): Action[] {
  const { id } = hand;
  const holdOut = (to: string | null): unknown => model.send({ type: 'holdOut', id, to });
  const { view } = model;
  const main = mainAreaOf(view);
  const cards = view.cards.filter(({ area }) => area === id).sort((a, b) => a.position.x - b.position.x);
  const canLay =
    cards.length > 0 && cards.length <= LIMITS.selection && allows(hand, 'dropAll') && allows(main, 'drop');
  const lay = (actionLabel: ActionLabel, onto: AreaView, isOpened: boolean): Action =>
    action(actionLabel, () => {
      const ids = cards.map((card) => card.id);
      const moves =
        ids.length > LONGEST_ROW
          ? inRows(view, onto, ids)
          : ids.map((id, at) => ({ id, position: inRowBefore(view, onto, at, ids.length) }));
      return model.send({ type: 'dropAll', moves, onto: onto.id, isOpened });
    });
  return available(
    !hand.sortBy && action(LABELS.sortBySuit, () => model.send({ type: 'sort', id, by: 'suit' })),
    !hand.sortBy && action(LABELS.sortByRank, () => model.send({ type: 'sort', id, by: 'rank' })),
    allows(hand, 'holdOut') &&
      (hand.heldOutTo ? action(LABELS.holdBack, () => holdOut(null)) : seatMenu(model, LABELS.holdOut, holdOut)),
    canLay && main && lay(LABELS.layUp, main, true),
    canLay && main && lay(LABELS.layDown, main, false),
  );
}

/** Puts a stack or a counter before every player, under their name. Chips come with a pot, if there is none. */
async function addForEach(model: TableModel, area: AreaView, piece: Piece): Promise<void> {
  if (!('label' in piece)) return;
  const { table } = model;
  for (const { id, name } of table.view.seats) {
    const label = `${name} ${piece.label}`.slice(0, LIMITS.nameLength).trim();
    await model.submit({ type: 'addThing', piece: { ...piece, label }, ...landingBefore(table.view, area, id) });
  }
  const label = say('action.pot');
  if (
    piece.type === 'chips' &&
    !table.view.things.some((thing) => 'label' in thing.piece && thing.piece.label === label)
  )
    await model.submit({ type: 'addThing', piece: { ...piece, label, value: 0 }, onto: area.id });
}

function additions(model: TableModel, area: AreaView, spot: Spot | null): Action[] {
  const { view } = model;
  if (area.layout !== 'free' || !freedomIn(model, area)('addThing')) return [];
  const pieces: [ActionLabel, Piece][] = [
    [LABELS.addChips, { type: 'chips', label: '', value: 100 }],
    [LABELS.addDie, { type: 'die', sides: 6, value: 1, rolls: 0 }],
    [LABELS.addCounter, { type: 'counter', label: '', value: 0 }],
    [LABELS.addNote, { type: 'note', text: '' }],
    [LABELS.addScorepad, { type: 'scorepad', columns: view.seats.map(({ name }) => name), rounds: [] }],
  ];
  // Where it was asked for; or chips, unless they are an empty pot, before their player; or where the server has room.
  const landing = (piece: Piece): Partial<Landing> => {
    if (spot?.area === area.id) return { position: keepInside(spot.position, area.size) };
    return piece.type === 'chips' && piece.value > 0 ? landingBefore(view, area) : {};
  };
  const add = (piece: Piece): Promise<unknown> =>
    model.submit({ type: 'addThing', piece, onto: area.id, ...landing(piece) });
  const isShared = area === mainAreaOf(view) && view.seats.length > 1;
  const addToAll = isShared ? (piece: Piece) => addForEach(model, area, piece) : undefined;
  return pieces.map(([actionLabel, blank]) =>
    action(actionLabel, () => addThing(titleOf(actionLabel), blank, add, addToAll)),
  );
}

function ping(model: TableModel, spot: Spot | null): Action | null {
  const scene = model.scene.value;
  const canPing = model.view.me !== null && areaOf(model.view, spot?.area)?.isShared;
  return scene && spot && canPing ? action(LABELS.ping, () => scene.announce({ type: 'ping', at: spot })) : null;
}

/** What can be done to the table as a whole. `spot` is where the felt was pressed. */
export function feltActions(model: TableModel, spot: Spot | null): Action[] {
  const main = mainAreaOf(model.view);
  const may = freedomIn(model, main);
  const gather = (): Promise<void> =>
    confirmFirst(say(LABELS.gather.phrase), say('action.gatherWarning'), () => model.submit({ type: 'gather' }));
  return available(
    may('gather') && action(LABELS.gather, gather),
    may('addDeck') && action(LABELS.addDeck, () => openDecks(model)),
    ...(main ? additions(model, main, spot) : []),
    may('addArea') && action(LABELS.addArea, () => openAddArea(model)),
    ping(model, spot),
  );
}

export function areaActions(model: TableModel, area: AreaView, spot: Spot | null): Action[] {
  const { view } = model;
  const { id, owner } = area;
  const offers = view.offers.filter(({ card, target }) => card === undefined && target === id);
  const moves = offers.map((offer) => offerAction(model, offer));
  if (area === mainAreaOf(view)) return [...moves, ...feltActions(model, spot)];
  if (area === handOf(view)) return [...moves, ...handActions(model, area)];
  const isMine = area.isAdded && (owner === null ? model.isHost : owner === view.me);
  return available(
    ...moves,
    ...additions(model, area, spot),
    ping(model, spot),
    action(model.isFolded(id) ? LABELS.unfold : LABELS.fold, () => model.toggleFold(id)),
    isMine && action(LABELS.editArea, () => openEditArea(model, area)),
    isMine && action(LABELS.removeArea, () => model.send({ type: 'remove', id })),
  );
}
