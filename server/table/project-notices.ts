import { NOTICE_NAMES } from '../../schema/notices.ts';
import type { RowSink, Rows } from '../../schema/rows.ts';
import type { FullView, Sinks } from './projection.ts';
import { isSame } from './same.ts';

function tell(sink: RowSink | null, name: string, now: Rows['facts'] | undefined, before: unknown): void {
  if (isSame(now, before)) return;
  if (now === undefined) sink?.delete('facts', name);
  else sink?.put('facts', name, now);
}

/** Tells the sinks of each notice that differs from what they were last `shown`. */
export function projectNotices({ shared, overlays }: Sinks, fullView: FullView, shown: FullView | undefined): void {
  for (const name of NOTICE_NAMES) tell(shared, name, fullView.notices[name], shown?.notices[name]);
  for (const [seat, overlay] of overlays) {
    if (seat === null) continue;
    tell(overlay, 'order', fullView.orders.get(seat), shown?.orders.get(seat));
    tell(overlay, 'canUndo', fullView.undoer === seat || undefined, shown?.undoer === seat || undefined);
  }
}
