import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ScoreLine, ScoreSheet } from '../../../schema/notices.ts';
import { openSheet, SummaryTable } from '../actions/score-sheet.tsx';
import { Button } from '../kit/button.tsx';
import { isDialogOpen } from '../kit/dialog.tsx';
import { dealsIn, type ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';

/** Until then a touch on the table was meant for the last deal, and after it the player is going on with the next. */
const TIME_TO_NOTICE = 1500;

export function SheetButton({ model }: ModelProps): JSX.Element | null {
  if (!model.view.sheet) return null;
  return <Button class="glass" icon="list" label={say('play.sheet')} onClick={() => void openSheet(model)} />;
}

function linesOf({ summary, deals }: ScoreSheet): ScoreLine[] {
  return [...summary, { label: say('play.thisDeal'), values: deals.at(-1)?.points ?? [] }];
}

/** How the deal that has just ended was scored. Play goes on under it, and each player puts it away for themselves. */
export function DealSummary({ model }: ModelProps): JSX.Element | null {
  const { sheet } = model.view;
  const panel = useRef<HTMLElement>(null);
  const isShown = sheet !== undefined && model.isSummaryShown;
  const dismiss = (): void => model.dismissSummary();
  useEffect(() => {
    if (!isShown) return;
    const shownAt = performance.now();
    const leaving = new AbortController();
    const { signal } = leaving;
    addEventListener('keydown', ({ key }) => key === 'Escape' && !isDialogOpen() && dismiss(), { signal });
    const playOn = ({ target, timeStamp }: PointerEvent): void => {
      const isOnTable = target instanceof Element && target.closest('.canvas-table, .dock, .simple-table');
      if (isOnTable && timeStamp - shownAt > TIME_TO_NOTICE) dismiss();
    };
    addEventListener('pointerdown', playOn, { signal, capture: true });
    // The panel and not its button, so that an Enter meant for one more card does not put it away unread.
    if (!isDialogOpen() && !document.activeElement?.matches('input')) panel.current?.focus();
    return () => leaving.abort();
  }, [isShown, dealsIn(model.view)]);
  if (!isShown) return null;
  const title = sheet.deals.at(-1)?.label;
  return (
    <section ref={panel} class="deal-summary panel" tabIndex={-1} aria-label={title}>
      <h2>{title}</h2>
      <SummaryTable model={model} sheet={sheet} lines={linesOf(sheet)} />
      <Button look="primary" onClick={dismiss}>
        {say('play.continue')}
      </Button>
    </section>
  );
}
