import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogView } from '../../../schema/view.ts';
import { openInvite } from '../actions/invite.tsx';
import { openTableMenu } from '../actions/menus.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Headlines, HudValues } from '../model/hud.tsx';
import { pointOf } from '../model/places.ts';
import type { ModelProps } from '../model/table-model.ts';
import { Tracks } from '../model/tracks.tsx';
import { say } from '../session/say.ts';
import { SheetButton } from './scores.tsx';
import { ShownCards } from './shown-cards.tsx';
import { Tips } from './tips.tsx';

function LogButton({ model }: ModelProps): JSX.Element {
  const { log, me } = model.view;
  const latest = log.at(-1)?.id ?? -1;
  const read = useRef(latest);
  const isOpen = model.isLogOpen.value;
  if (isOpen) read.current = latest;
  const unread = log.filter(({ id, type, seat }) => id > read.current && type === 'chat' && seat !== me).length;
  return (
    <span class="badged" data-badge={unread || undefined}>
      <Button
        class="glass"
        icon="chat"
        label={unread > 0 ? say('table.logUnread', unread) : say('table.log')}
        isPressed={isOpen}
        onClick={() => {
          model.isLogOpen.value = !isOpen;
        }}
      />
    </span>
  );
}

/** Gives the bar's height to the whole page, since the toasts that keep clear of it are outside the table's screen. */
function useBarHeight(bar: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = bar.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      document.body.style.setProperty('--bar-height', `${element.offsetHeight}px`),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
}

/** The top of the table's screen: the menu, the game's display, the latest line of the log. */
export function Bar({ model, isBare, shown }: ModelProps & { isBare: boolean; shown: LogView[] }): JSX.Element {
  const { view, game } = model;
  const latest = view.log.at(-1);
  const bar = useRef<HTMLDivElement>(null);
  useBarHeight(bar);
  return (
    <div ref={bar} class="bar">
      {!isBare && (
        <div class="bar-start">
          <Button
            class="glass"
            icon="menu"
            label={say('table.menu')}
            onClick={(event) => void openTableMenu(model, pointOf(event.currentTarget))}
          />
          <SheetButton model={model} />
        </div>
      )}
      <HudValues model={model} />
      {!isBare && (
        <div class="bar-end">
          {game?.isDropIn && (
            <Button
              class={`invite-button ${view.seats.length === 1 ? 'gold' : 'glass'}`}
              icon="invite"
              onClick={() => void openInvite(view.code)}
            >
              {say('table.invite')}
            </Button>
          )}
          <LogButton model={model} />
        </div>
      )}
      <p class={`ticker ${latest?.type ?? ''}`} aria-hidden="true">
        <span key={latest?.id} class="clip">
          {latest?.message}
        </span>
      </p>
      {view.settings.showsHands && (
        <p class="open-hands">
          <Icon name="eye" />
          {say('table.handsShown')}
        </p>
      )}
      <ShownCards model={model} lines={shown} />
      <Tips model={model} />
      <Tracks model={model} />
      <Headlines model={model} />
    </div>
  );
}
