import type { Signal } from '@preact/signals';
import { canAddDecks } from '../decks/index.tsx';
import { openSaveTemplate } from '../decks/save-template.tsx';
import { openRules } from '../game/rules-page.tsx';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { openPreferences } from '../kit/preferences-dialog.tsx';
import { toast } from '../kit/toast.tsx';
import { leaveChatApp, openDeviceLink, openLogIn, openSignUp } from '../lobby/entry.tsx';
import { handOf, mainAreaOf } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { navigate } from '../session/address.ts';
import { chatApp } from '../session/chat-app.ts';
import { say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { type Action, type ActionLabel, action, allows, available, submenu } from './action.ts';
import { feltActions, handActions } from './area-actions.ts';
import { openEmoji } from './emoji.tsx';
import { openHelp } from './help.tsx';
import { openInvite, openSharedScreen } from './invite.tsx';
import { LABELS } from './labels.ts';
import { canChangeGame, openNextGame } from './next-game.tsx';
import { allMoves, showHint } from './offers.ts';
import { openHostSettings, openPeople } from './people.tsx';
import { openLastTrick } from './score-sheet.tsx';
import { renameAction } from './seat-actions.ts';

const ZOOM_STEP = 1.25;

async function undo(model: TableModel): Promise<void> {
  const reply = await model.table.send({ type: 'undo' });
  if (reply.ok) return;
  if (reply.reason !== 'needs-consent') return toast(reply.message, 'error');
  const ask = (): Promise<unknown> => model.submit({ type: 'askUndo' });
  await openDialog((close) => (
    <FormDialog title={say(LABELS.undo.phrase)} action={say('action.askUndo')} onSubmit={ask} onClose={close}>
      <p>{reply.message}</p>
    </FormDialog>
  ));
}

function mode(name: 'selectMode' | 'faceDownMode', isOn: Signal<boolean>): Action {
  const toggle = (): void => {
    isOn.value = !isOn.peek();
    if (isOn.peek()) toast(say(`action.${name}`));
  };
  return { ...action(LABELS[name], toggle), isOn: isOn.value };
}

export async function sitLater(model: TableModel): Promise<void> {
  if (await model.send({ type: 'sit', later: true })) model.isInLine.value = model.view.me === null;
}

function sitLaterAction(model: TableModel): Action | false {
  const { view, game } = model;
  const isFull = view.seats.filter(({ isBot }) => !isBot).length === game?.seats.max;
  if (view.phase !== 'playing' || !game || game.isDropIn || isFull || view.settings.isLocked) return false;
  return !model.isInLine.value && { ...action(LABELS.sitLater, () => sitLater(model)), isUrgent: true };
}

/** What the dock shows: the next thing to do, if the table waits for one, and the tools of a seated player. */
export function quickActions(model: TableModel): Action[] {
  const { view, game } = model;
  const urgent = (actionLabel: ActionLabel, type: 'sit' | 'skip' | 'start'): Action => ({
    ...action(actionLabel, () => model.send({ type })),
    isUrgent: true,
  });
  const hasRoom =
    view.seats.filter(({ isBot }) => !isBot).length < view.setup.seats - view.setup.bots &&
    (game?.isDropIn || view.phase !== 'playing');
  if (view.me === null) return available(hasRoom && urgent(LABELS.sit, 'sit'), sitLaterAction(model));
  const hand = handOf(view);
  const isByHand = allows(mainAreaOf(view), 'drop');
  const isPlaying = view.phase === 'playing';
  const onlyBotsPlay = isPlaying && view.seats.every(({ isBot, isOut }) => isBot || isOut);
  const canHint = view.settings.allowsHints && view.offers.some(({ style }) => style !== 'quiet' && style !== 'buzzer');
  return available(
    onlyBotsPlay && urgent(LABELS.skip, 'skip'),
    view.phase === 'over' && model.isHost && !model.isResultShown.value && urgent(LABELS.playAgain, 'start'),
    typeof hand?.heldOutTo === 'string' && {
      ...action(LABELS.holdBack, () => model.send({ type: 'holdOut', id: hand.id, to: null })),
      label: say('action.heldOut', model.nameOf(hand.heldOutTo)),
      icon: 'close',
      isUrgent: true,
    },
    (isByHand || view.canUndo) && action(LABELS.undo, () => undo(model)),
    submenu(LABELS.tableTools, feltActions(model, null)),
    isByHand && mode('selectMode', model.isSelecting),
    isByHand && mode('faceDownMode', model.playsFaceDown),
    canHint && action(LABELS.hint, () => showHint(model)),
    view.lastTrick && action({ phrase: 'play.lastTrick', icon: 'cards' }, () => openLastTrick(model)),
    isPlaying && hand && !view.order && submenu(LABELS.hand, handActions(model, hand)),
    action(LABELS.emoji, (at) => openEmoji(model, at)),
  );
}

/** A guest signs up without leaving the table, and their seat takes the name that they give. */
function lobbyAction(model: TableModel): Action {
  const rename = (name: string): unknown => model.send({ type: 'rename', name });
  return isSignedIn.value
    ? action({ phrase: 'lobby.lobby', icon: 'trophy' }, () => navigate('lobby'))
    : action({ phrase: 'lobby.signUpItem', icon: 'trophy' }, () => openSignUp(rename));
}

/** The menu at the top of the screen. */
export function tableActions(model: TableModel): Action[] {
  const { view, game } = model;
  const scene = model.scene.value;
  return available(
    action(LABELS.invite, () => openInvite(view.code)),
    action(LABELS.people, () => openPeople(model)),
    game && action(LABELS.rules, () => openRules(game, view.setup)),
    canChangeGame(model) && action({ phrase: 'evening.change', icon: 'cards' }, () => openNextGame(model)),
    renameAction(model),
    model.isHost && action(LABELS.hostSettings, () => openHostSettings(model)),
    canAddDecks(view) && action({ phrase: 'decks.saveTemplateItem', icon: 'download' }, () => openSaveTemplate(model)),
    action(LABELS.preferences, openPreferences),
    action(LABELS.sharedScreen, () => openSharedScreen(model)),
    action(LABELS.shortcuts, openHelp),
    scene && action(LABELS.fit, () => scene.resetCamera()),
    chatApp && action({ phrase: 'devices.openBrowser', icon: 'share' }, leaveChatApp),
    action({ phrase: 'devices.otherDeviceItem', icon: 'screen' }, openDeviceLink),
    !isSignedIn.value && action({ phrase: 'devices.logInItem', icon: 'person' }, openLogIn),
    lobbyAction(model),
    action(LABELS.home, () => navigate('')),
  );
}

/** Everything that a key does whatever has the focus. */
export function keyActions(model: TableModel): Action[] {
  const scene = model.scene.value;
  return available(
    ...quickActions(model),
    ...tableActions(model),
    submenu(LABELS.menu, tableActions(model)),
    submenu(LABELS.moves, allMoves(model)),
    action(LABELS.chat, () => {
      model.isLogOpen.value = !model.isLogOpen.peek();
    }),
    scene && action(LABELS.zoomIn, () => scene.zoomBy(ZOOM_STEP)),
    scene && action(LABELS.zoomOut, () => scene.zoomBy(1 / ZOOM_STEP)),
  );
}
