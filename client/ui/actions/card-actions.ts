import type { Verb } from '../../../schema/commands.ts';
import type { AreaView, CardView, PileView } from '../../../schema/view.ts';
import { areaOf, handOf, type Landing, landingIn, mainAreaOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, action, allows, available, submenu } from './action.ts';
import { askCount, openDeal } from './dealing.tsx';
import { enlarge, peek } from './faces.tsx';
import { LABELS } from './labels.ts';
import { facingOf, giveMenu, lastActions, moveMenu, ontoObjects, seatMenu } from './moving.ts';
import { nextInRow } from './rows.ts';
import { search } from './search.tsx';

export const QUARTER_TURN = 90;

/** Which verbs the player may use by hand on what lies in an area. */
export function freedomIn({ view }: TableModel, area: AreaView | undefined): (verb: Verb) => boolean {
  const isReachable = view.me !== null && (area?.isShared === true || area?.owner === view.me);
  return (verb) => isReachable && allows(area, verb);
}

export function cardActions(model: TableModel, card: CardView): Action[] {
  const { view } = model;
  const { id, kind } = card;
  const [area, hand, main] = [areaOf(view, card.area), handOf(view), mainAreaOf(view)];
  const may = freedomIn(model, area);
  const drop = (landing: Landing, how = {}): unknown =>
    model.send({ type: 'drop', id, ...landing, ...facingOf(model, [card]), ...how });
  const canPlay = may('drop') && !area?.isShared && allows(main, 'drop');
  const canTake = may('drop') || (view.me !== null && area?.heldOutTo === view.me);
  const turn = card.isOpened ? 'close' : 'open';
  const underPiles = ontoObjects(
    model,
    (other) => 'count' in other,
    (landing) => drop(landing, { under: true }),
  );
  return available(
    canPlay && main && action(LABELS.playUp, () => drop(landingIn(view, main), { isOpened: true })),
    canPlay && main && action(LABELS.playDown, () => drop(landingIn(view, main), { isOpened: false })),
    may(turn) && action(LABELS[turn], () => model.send({ type: turn, id })),
    canTake && hand && hand !== area && action(LABELS.toHand, () => drop(landingIn(view, hand))),
    may('drop') && moveMenu(model, LABELS.move, card, drop),
    may('drop') && submenu(LABELS.under, underPiles),
    may('drop') && giveMenu(model, drop),
    may('peek') && kind === null && action(LABELS.peek, () => peek(model, id, 1)),
    may('show') &&
      !(card.isOpened && area?.isShared) &&
      seatMenu(model, LABELS.show, (to) => model.send({ type: 'show', id, to })),
    may('rotateAll') &&
      area?.layout === 'free' &&
      action(LABELS.rotate, () => model.send({ type: 'rotateAll', ids: [id], degrees: QUARTER_TURN })),
    kind !== null && action(LABELS.enlarge, () => enlarge(model, kind)),
    ...(may('drop') || may('remove') ? lastActions(model, card) : []),
  );
}

export function pileActions(model: TableModel, pile: PileView): Action[] {
  const { view } = model;
  const { id, count } = pile;
  const [area, hand] = [areaOf(view, pile.area), handOf(view)];
  const may = count > 0 ? freedomIn(model, area) : () => false;
  const isLoose = area?.layout === 'free';
  const kind = pile.top?.kind;
  const take = (landing: Landing, how = {}): unknown =>
    model.send({ type: 'take', id, ...landing, ...facingOf(model, [pile]), ...how });
  const plain = (type: 'shuffle' | 'cut' | 'reverse' | 'spread'): Action | false =>
    may(type) && action(LABELS[type], () => model.send({ type, id }));
  const drawSeveral = (into: AreaView): Promise<void> =>
    askCount(say('action.draw'), { usual: 2, max: count }, (chosen) =>
      model.submit({ type: 'take', id, count: chosen, ...landingIn(view, into) }),
    );
  const turnUp = async (within: AreaView): Promise<unknown> => {
    const { moves, position } = nextInRow(view, within, pile);
    if (moves.length > 0 && !may('dropAll')) return take(landingIn(view, within, pile.position), { isOpened: true });
    if (moves.length > 0) await model.submit({ type: 'dropAll', moves, onto: within.id });
    return take({ onto: within.id, position }, { isOpened: true });
  };
  const peekSeveral = (): Promise<void> =>
    askCount(say('action.peek'), { usual: 1, max: count }, (chosen) => void peek(model, id, chosen));
  return available(
    may('take') && hand && action(LABELS.draw, () => take(landingIn(view, hand))),
    may('take') && hand && action(LABELS.drawSeveral, () => drawSeveral(hand)),
    may('deal') && action(LABELS.deal, () => openDeal(model, pile)),
    plain('shuffle'),
    may('take') && isLoose && action(LABELS.turnUp, () => turnUp(area)),
    plain('cut'),
    may('take') &&
      count > 1 &&
      action(LABELS.topUnder, () => take({ onto: id, position: pile.position }, { under: true })),
    plain('reverse'),
    isLoose && plain('spread'),
    may('open') && action(LABELS.openAll, () => model.send({ type: 'open', id })),
    may('close') && action(LABELS.closeAll, () => model.send({ type: 'close', id })),
    may('peek') && action(LABELS.peekPile, peekSeveral),
    may('search') && action(LABELS.search, () => search(model, pile, may('take') ? hand : undefined)),
    may('take') && moveMenu(model, LABELS.moveTop, pile, take),
    may('drop') &&
      isLoose &&
      moveMenu(model, LABELS.move, pile, (to) => model.send({ type: 'drop', id, ...to, ...facingOf(model, [pile]) })),
    typeof kind === 'string' && action(LABELS.enlarge, () => enlarge(model, kind)),
    ...(may('drop') && isLoose ? lastActions(model, pile) : []),
  );
}
