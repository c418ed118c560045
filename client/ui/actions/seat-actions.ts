import type { SeatView } from '../../../schema/view.ts';
import { confirmFirst } from '../kit/dialog.tsx';
import { openRename } from '../kit/preferences-dialog.tsx';
import { objectsOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { player, renamePlayer } from '../session/player.ts';
import { isolate, say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { type Action, action, available, submenu } from './action.ts';
import { LABELS } from './labels.ts';

export function renameAction(model: TableModel): Action {
  const { seats, me } = model.view;
  const rename = async (name: string): Promise<void> => {
    await model.submit({ type: 'rename', name });
    if (player.value) player.value.name = name.trim();
  };
  const name = seats.find(({ id }) => id === me)?.name ?? player.value?.name ?? '';
  return action(LABELS.rename, () => openRename({ name, rename: isSignedIn.peek() ? renamePlayer : rename }));
}

export function standAction(model: TableModel): Action {
  return action(LABELS.stand, () =>
    confirmFirst(say(LABELS.stand.phrase), say('action.standWarning'), () => model.submit({ type: 'stand' })),
  );
}

function removal(model: TableModel, id: string, name: string): Action {
  const warning = say('action.removePlayerWarning', isolate(name));
  return action(LABELS.removePlayer, () =>
    confirmFirst(say(LABELS.removePlayer.phrase), warning, () => model.submit({ type: 'removePlayer', id })),
  );
}

export function seatActions(model: TableModel, { id: seat, name, isBot, isConnected }: SeatView): Action[] {
  const { view } = model;
  if (seat === view.me) return [renameAction(model), standAction(model)];
  if (!model.isHost) return [];
  const held = objectsOf(view).find(({ lockedBy }) => lockedBy === seat);
  const isAway = isBot || !isConnected;
  const isRefereed = view.phase === 'playing' && !model.game?.isDropIn;
  const canChangeSeats = model.game?.isDropIn || view.phase === 'waiting';
  const seated = canChangeSeats
    ? view.seats.filter((other) => !other.isBot && other.isConnected && other.id !== view.me)
    : [];
  const heirs = [...view.spectators, ...seated].map(
    ({ id, name: label }): Action => ({
      label,
      icon: 'person',
      run: () => model.send({ type: 'giveSeat', seat, to: id }),
    }),
  );
  return available(
    held && action(LABELS.breakLock, () => model.send({ type: 'breakLock', id: held.id })),
    !isAway && action(LABELS.passHost, () => model.send({ type: 'passHost', seat })),
    isAway && !isBot && isRefereed && action(LABELS.standIn, () => model.send({ type: 'standIn', seat })),
    isAway && model.game?.isDropIn && action(LABELS.returnCards, () => model.send({ type: 'returnCards', seat })),
    isAway && submenu(LABELS.giveSeat, heirs),
    !isBot && removal(model, seat, name),
  );
}

export function spectatorActions(model: TableModel, id: string, name: string): Action[] {
  return model.isHost ? [removal(model, id, name)] : [];
}
