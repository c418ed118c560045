import { isInside } from '../../schema/geometry.ts';
import { EMOJI, SIGNAL, type SignalMessage } from '../../schema/protocol.ts';
import { isPublic, sees } from '../table/audience.ts';
import type { Connection } from './connections.ts';
import type { MatchState } from './state.ts';

/** Passes a player's drag, pointer, ping or emoji to the others who may see it. Anything amiss is dropped. */
export function relay(
  { table, locks, connections }: MatchState,
  from: Connection,
  [type, id, order, x, y]: SignalMessage,
): void {
  if (from.viewer === null) return;
  const isDrag = type === SIGNAL.drag || type === SIGNAL.dragTop;
  const dragged = isDrag && locks.held.get(id)?.connection === from ? table.find(id) : undefined;
  if (isDrag && !dragged) return;
  const subject = dragged?.id ?? from.viewer;
  const over = [...table.areas.values()].find((area) => area.record.order === order);
  let message: SignalMessage = [type, subject, -1, 0, 0];
  if (type === SIGNAL.emoji) {
    if (EMOJI[order] === undefined) return;
    message = [type, subject, order, 0, 0];
  } else if (over && isPublic(over) && isInside({ x, y }, over.size)) {
    message = [type, subject, order, x, y];
  }
  for (const to of connections.all) {
    if (to !== from && (!dragged || sees(to.viewer, dragged.area, 'backs'))) to.peer.signal(message);
  }
}
