import { useEffect } from 'preact/hooks';
import type { TableModel } from '../model/table-model.ts';
import { isMyTurn } from '../model/table-model.ts';
import { subscribe, wantsNotifications } from '../session/notifications.ts';
import { hasVibration, language } from '../session/preferences.ts';
import { say, sayOf } from '../session/say.ts';
import { playSound } from '../session/sound.ts';
import { useNewLines } from './log.tsx';

/** Keeps the screen on until the function that it returns is called. Plain HTTP has no wake lock. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  // The browser drops the lock whenever the page is hidden.
  const request = (): void => {
    if ('wakeLock' in navigator && !document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock.then((held) => held?.release());
  };
}

/** Calls the player back to the table: the tab's title, a chime and a buzz, and a screen that stays on. */
export function useAttention(model: TableModel): void {
  const { view, game } = model;
  const isMine = isMyTurn(view);
  const hasWon = view.me !== null && view.result?.winners.includes(view.me);
  const title = `${isMine ? `● ${say('table.yourTurn')} · ` : ''}${game ? sayOf(game, game.name) : view.game} · Baize`;
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = 'Baize';
    };
  }, [title]);
  useEffect(() => {
    if (!isMine) return;
    playSound('turn');
    if (hasVibration.peek() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
  }, [isMine]);
  useEffect(() => {
    if (hasWon) playSound('win');
  }, [hasWon]);
  useEffect(() => (view.phase === 'playing' ? stayAwake() : undefined), [view.phase]);
  useEffect(() => {
    // The login, the language or the browser's endpoint may have changed. A failure is tried again at the next table.
    if (wantsNotifications.peek()) subscribe().catch(() => {});
  }, [language.value]);
  useNewLines(model, (lines) => {
    if (lines.some(({ type, seat }) => type === 'chat' && seat !== view.me)) playSound('chat');
  });
}
