import type { JSX } from 'preact';
import type { OfferView } from '../../../schema/view.ts';
import { type Action, allows } from '../actions/action.ts';
import { openMenu } from '../actions/menus.ts';
import { quickActions } from '../actions/table-actions.tsx';
import { Button } from '../kit/button.tsx';
import { mainAreaOf, pointOf } from '../model/places.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { isMyTurn } from '../model/table-model.ts';
import { listOf, say } from '../session/say.ts';
import { playSound } from '../session/sound.ts';
import { Absence, absenteeOf } from './absence.tsx';
import { type Controls, controlsOf, isAside, OfferButton, OfferControls } from './offer-buttons.tsx';

function Buzzer({ model, label, offer }: ModelProps & { label: string; offer?: OfferView }): JSX.Element {
  const buzz = (): void => {
    if (!offer) return;
    playSound('buzz');
    void model.send({ type: 'choose', offer: offer.id });
  };
  return (
    // Players race to press it, so it acts on `pointerdown`. It is never `disabled`, which would drop the focus.
    <button
      type="button"
      class="buzzer"
      aria-disabled={!offer}
      onPointerDown={(event) => event.button === 0 && buzz()}
      onClick={(event) => event.detail === 0 && buzz()}
    >
      {label}
    </button>
  );
}

/** The offers that get a button. A tap on a pile does when it is the only move, since nothing else says what it does. */
function buttonsAmong(offers: OfferView[]): OfferView[] {
  const buttons = offers.filter(({ gesture }) => gesture === 'press' || gesture === 'pick');
  const [move, ...others] = offers.filter((offer) => !buttons.includes(offer));
  return move?.gesture === 'tap' && move.card === undefined && others.length === 0 ? [...buttons, move] : buttons;
}

/** Nobody should bid on a card that they cannot see, so the game's buttons wait until the summary is put away. */
function isTableCovered(model: TableModel): boolean {
  return model.isSummaryShown && model.scene.value !== null;
}

/** What the game is asking, and of whom. */
function Asking({ model, controls }: ModelProps & { controls: Controls }): JSX.Element {
  const { view } = model;
  const asking = isTableCovered(model) ? undefined : view.asking;
  const hasControls = controls.strip.length + controls.buttons.length > 0;
  const saysTurn = isMyTurn(view) && !hasControls && view.seats.length > 1 && model.scene.value !== null;
  const isMine = asking ? asking.seats.includes(view.me ?? '') : true;
  const names = view.seats.filter(({ id }) => asking?.seats.includes(id)).map(({ name }) => name);
  const title = isMine ? (asking?.title ?? controls.title) : asking && say('play.asked', listOf(names), asking.title);
  // A button may already say it all.
  const isSaid = controls.strip.length === 0 && controls.buttons.some(([offer]) => offer?.label === title);
  return (
    <p
      class={`asking ${isMine ? 'mine' : ''} ${title && hasControls ? 'brief' : ''}`}
      aria-live={title || model.early ? 'polite' : 'off'}
    >
      {model.early
        ? say('evening.early')
        : ((isSaid ? undefined : title) ?? (saysTurn ? say('table.yourTurn') : undefined))}
    </p>
  );
}

function QuickButton({ action }: { action: Action }): JSX.Element {
  const { label, icon, isOn, isUrgent } = action;
  const run = (event: { currentTarget: Element }): void => void action.run(pointOf(event.currentTarget));
  return (
    <Button look="quiet" class={isUrgent ? 'gold' : 'tool'} icon={icon} isPressed={isOn} onClick={run}>
      {label}
    </Button>
  );
}

/** The buttons within reach of the thumb, just above the hand: the game's own, and the commonest tools. */
export function Dock({ model }: ModelProps): JSX.Element {
  const { view } = model;
  const { offers, hud } = view;
  const live = offers.find(({ style, gesture }) => style === 'buzzer' && gesture === 'press');
  const buzzer = live ?? hud.find(({ style }) => style === 'buzzer');
  const buttons = buttonsAmong(isTableCovered(model) ? offers.filter(isAside) : offers).filter(
    (offer) => offer !== live,
  );
  const button = (offer: OfferView): JSX.Element => <OfferButton key={offer.id} model={model} offer={offer} />;
  const quick = quickActions(model);
  const ids = model.selected.value;
  const shape = buzzer ? 'quiz' : allows(mainAreaOf(view), 'drop') ? 'by-hand' : 'refereed';
  const controls = controlsOf(buttons.filter((offer) => !isAside(offer)));
  const away = absenteeOf(model);
  // The player's own buttons come first, unless they lead nowhere without the one who has gone.
  const offersBot = away && (view.turn.includes(away.id) || buttons.every(isAside));
  return (
    <section class={`dock ${shape}`} aria-label={say('table.buttons')}>
      <div class="dock-offers">
        {model.isInLine.value && (
          <p class="asking" role="status">
            {say('action.sitsLater')}
          </p>
        )}
        {offersBot && <Absence model={model} seat={away} />}
        {shape === 'refereed' && (!offersBot || isMyTurn(view)) && <Asking model={model} controls={controls} />}
        {buttons.length > 0 && <OfferControls model={model} controls={controls} />}
        {quick.map((action) => action.isUrgent && <QuickButton key={action.label} action={action} />)}
        {ids.length > 0 && (
          <Button
            class="gold"
            onClick={(event) => void openMenu(model, { type: 'selection', ids }, pointOf(event.currentTarget))}
          >
            {say('action.selected', ids.length)}
          </Button>
        )}
      </div>
      {buzzer && <Buzzer model={model} label={buzzer.label} offer={live} />}
      <div class="dock-tools">
        {quick.map((action) => !action.isUrgent && <QuickButton key={action.label} action={action} />)}
      </div>
      <div class="dock-aside">{buttons.filter(isAside).map(button)}</div>
    </section>
  );
}
