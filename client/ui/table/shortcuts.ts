import { useEffect } from 'preact/hooks';
import { perform } from '../actions/action.ts';
import { keyActions } from '../actions/table-actions.tsx';
import { isDialogOpen } from '../kit/dialog.tsx';
import { shortcutOf } from '../kit/keys.ts';
import type { TableModel } from '../model/table-model.ts';
import { hasLetterKeys } from '../session/preferences.ts';

function press(model: TableModel, event: KeyboardEvent): void {
  const key = shortcutOf(event);
  if (key === null || event.defaultPrevented || isDialogOpen()) return;
  if (key === 'escape') return model.shown.peek().length > 0 ? model.dismissShown() : model.select([]);
  const isAdrift = !document.activeElement?.matches('button, a, summary, .log-lines');
  if (isAdrift && key.startsWith('arrow')) {
    const first = ['.mine .item.playable', '.item.playable', '.mine .item', '.item'].map((kind) =>
      document.querySelector<HTMLElement>(kind),
    );
    return first.find((item) => item !== null)?.focus();
  }
  if (!hasLetterKeys.peek()) return;
  // The game's buttons answer to the digits, in the order in which they stand.
  const buttons = document.querySelectorAll<HTMLElement>('.dock .buzzer');
  const button = [...buttons, ...document.querySelectorAll<HTMLElement>('.dock-buttons .offer')][Number(key) - 1];
  // A strip's numbers answer to their own digits.
  const choice = [...document.querySelectorAll<HTMLElement>('.choices .offer')].find(
    ({ textContent }) => /^\d$/.test(key) && textContent === key,
  );
  const action = keyActions(model).find((each) => each.key === (key === '=' ? '+' : key));
  if (choice || button || action) event.preventDefault();
  (choice ?? button)?.click();
  void perform(action);
}

/** The keys that work anywhere at a table. The simple table handles those of one object. */
export function useShortcuts(model: TableModel): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(model, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [model]);
}
