import { keepInside, matId } from '../../../schema/geometry.ts';
import { LIMITS } from '../../../schema/limits.ts';
import type { Spot } from '../../../schema/protocol.ts';
import type { Piece } from '../../../schema/things.ts';
import type { AreaView } from '../../../schema/view.ts';
import { openDecks } from '../decks/index.tsx';
import { confirmFirst } from '../kit/dialog.tsx';
import { areaOf, handOf, hasMats, mainAreaOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, type ActionLabel, action, allows, available, submenu, titleOf } from './action.ts';
import { openAddArea, openEditArea } from './area-dialog.tsx';
import { LABELS } from './labels.ts';
import { freedomIn, otherSeats, showMenu } from './moving.ts';
import { offerAction } from './offers.ts';
import { betAction } from './thing-actions.ts';
import { addThing } from './thing-editors.tsx';

export function handActions(model: TableModel, hand: AreaView): Action[] {
  const { id } = hand;
  const holdOut = (to: string | null): unknown => model.send({ type: 'holdOut', id, to });
  const { view } = model;
  const main = mainAreaOf(view);
  const cards = view.cards.filter(({ area }) => area === id).sort((a, b) => a.position.x - b.position.x);
  const canLay =
    cards.length > 0 && cards.length <= LIMITS.selection && allows(hand, 'dropAll') && allows(main, 'drop');
  const moves = cards.map((card) => ({ id: card.id }));
  const onto = hasMats(view) && view.me !== null ? matId(view.me) : main?.id;
  const lay = (actionLabel: ActionLabel, isOpened: boolean): Action | false =>
    canLay &&
    onto !== undefined &&
    action(actionLabel, () => model.send({ type: 'dropAll', moves, onto, as: 'row', isOpened }));
  return available(
    !hand.sortBy && action(LABELS.sortBySuit, () => model.send({ type: 'sort', id, by: 'suit' })),
    !hand.sortBy && action(LABELS.sortByRank, () => model.send({ type: 'sort', id, by: 'rank' })),
    allows(hand, 'showAll') && cards.length > 0 && showMenu(model, [id]),
    allows(hand, 'holdOut') &&
      (hand.heldOutTo
        ? action(LABELS.holdBack, () => holdOut(null))
        : submenu(LABELS.holdOut, otherSeats(model, holdOut))),
    lay(LABELS.layUp, true),
    lay(LABELS.layDown, false),
  );
}

/** Puts a counter or a stack of their own on every player's mat. Chips come with a pot, if there is none. */
async function addForEach(model: TableModel, area: AreaView, piece: Piece): Promise<void> {
  const { seats, things } = model.table.view;
  for (const { id, name } of seats) {
    const own = piece.type === 'chips' ? { ...piece, label: name, seat: id } : piece;
    await model.submit({ type: 'addThing', piece: own, onto: matId(id) });
  }
  if (piece.type === 'chips' && !things.some((thing) => 'isPot' in thing.piece && thing.piece.isPot))
    await model.submit({ type: 'addThing', piece: { type: 'chips', label: '', value: 0, isPot: true }, onto: area.id });
}

function additions(model: TableModel, area: AreaView, spot: Spot | null): Action[] {
  const { view } = model;
  if (area.layout !== 'free' || !freedomIn(model, area)('addThing')) return [];
  const pieces: [ActionLabel, Piece][] = [
    [LABELS.addChips, { type: 'chips', label: '', value: 100 }],
    [LABELS.addDie, { type: 'die', sides: 6, value: 1, rolls: 0 }],
    [LABELS.addCounter, { type: 'counter', label: '', value: 0 }],
    [LABELS.addMarker, { type: 'marker', label: '', seat: view.me }],
    [LABELS.addNote, { type: 'note', text: '' }],
    [LABELS.addScorepad, { type: 'scorepad', columns: view.seats.map(({ name }) => name), rounds: [] }],
  ];
  const position = spot?.area === area.id ? keepInside(spot.position, area.size) : undefined;
  const add = (piece: Piece): Promise<unknown> => model.submit({ type: 'addThing', piece, onto: area.id, position });
  const isForAll = area === mainAreaOf(view) && hasMats(view);
  const addToAll = isForAll ? (piece: Piece) => addForEach(model, area, piece) : undefined;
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
    betAction(model),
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
