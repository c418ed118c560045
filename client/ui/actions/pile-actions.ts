import type { AreaView, PileView } from '../../../schema/view.ts';
import { areaOf, handOf, type Landing, landingIn } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { type Action, action, available, group } from './action.ts';
import { lookAndPutBack, MOST_PUT_BACK } from './arranging.tsx';
import { askCount, openDeal } from './dealing.tsx';
import { enlarge, peek } from './faces.tsx';
import { LABELS } from './labels.ts';
import { facingOf, freedomIn, moveMenu, removeAction, selectAction } from './moving.ts';
import { search } from './search.tsx';

export function pileActions(model: TableModel, pile: PileView): Action[] {
  const { view } = model;
  const { id, count, position } = pile;
  const [area, hand] = [areaOf(view, pile.area), handOf(view)];
  const may = count > 0 ? freedomIn(model, area) : () => false;
  const isLoose = area?.layout === 'free';
  const canMove = may('drop') && isLoose;
  const kind = pile.top?.kind;
  const take = (landing: Landing & { from?: 'bottom' }): unknown =>
    model.send({ type: 'take', id, ...facingOf(model, [pile]), ...landing });
  const drop = (landing: Landing): unknown => model.send({ type: 'drop', id, ...facingOf(model, [pile]), ...landing });
  const plain = (type: 'shuffle' | 'cut' | 'reverse' | 'spread'): Action | false =>
    may(type) && action(LABELS[type], () => model.send({ type, id }));
  const drawSeveral = (into: AreaView): Promise<void> =>
    askCount(say('action.draw'), { usual: 2, max: count }, (chosen) =>
      model.submit({ type: 'take', id, count: chosen, ...landingIn(view, into) }),
    );
  const turnUp = (chosen: number): Promise<unknown> =>
    model.submit({ type: 'take', id, count: chosen, onto: pile.area, as: 'row', isOpened: true });
  const turnUpSeveral = (): Promise<void> => askCount(say('action.turnUp'), { usual: 3, max: count }, turnUp);
  const peekSeveral = (): Promise<void> =>
    askCount(say('action.peek'), { usual: 1, max: count }, (chosen) => void peek(model, id, chosen));
  const reorder = async (): Promise<void> => {
    let wanted = 0;
    await askCount(say('action.look'), { usual: 3, max: Math.min(count, MOST_PUT_BACK) }, (chosen) => {
      wanted = chosen;
    });
    if (wanted > 0) await lookAndPutBack(model, id, wanted);
  };
  return available(
    may('take') && hand && action(LABELS.draw, () => take(landingIn(view, hand))),
    may('take') && hand && action(LABELS.drawSeveral, () => drawSeveral(hand)),
    may('deal') && action(LABELS.deal, () => openDeal(model, pile)),
    plain('shuffle'),
    may('take') && isLoose && action(LABELS.turnUp, () => turnUp(1)),
    may('take') && isLoose && action(LABELS.turnUpSeveral, turnUpSeveral),
    may('take') && moveMenu(model, LABELS.moveTop, [pile], take),
    ...group(
      LABELS.look,
      may('peek') && action(LABELS.peekPile, peekSeveral),
      may('peek') && may('arrange') && action(LABELS.reorder, reorder),
      may('peek') && action(LABELS.peekBottom, () => peek(model, id, 1, 'bottom')),
      may('search') && action(LABELS.search, () => search(model, pile, may('take') ? hand : undefined)),
      typeof kind === 'string' && action(LABELS.enlarge, () => enlarge(model, kind)),
    ),
    ...group(
      LABELS.rearrange,
      plain('cut'),
      may('take') && count > 1 && action(LABELS.topUnder, () => take({ onto: id, under: true })),
      plain('reverse'),
      may('open') && action(LABELS.openAll, () => model.send({ type: 'open', id })),
      may('close') && action(LABELS.closeAll, () => model.send({ type: 'close', id })),
      canMove && action(LABELS.asRow, () => drop({ onto: pile.area, position, as: 'row' })),
      isLoose && plain('spread'),
    ),
    ...group(
      LABELS.more,
      may('take') && hand && action(LABELS.drawBottom, () => take({ ...landingIn(view, hand), from: 'bottom' })),
      canMove && moveMenu(model, LABELS.move, [pile], drop, pile.area),
      canMove && selectAction(model, pile),
      canMove && may('remove') && removeAction(model, pile),
    ),
  );
}
