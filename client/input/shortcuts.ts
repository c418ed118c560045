import { LIMITS } from '../../schema/limits.ts';
import type { CardView, PileView, RowView, TableView, ThingView } from '../../schema/view.ts';
import { allows, areaOf, canReach, handOf, type Move } from './moves.ts';

/** What a double tap does by hand. A stock's last card is drawn like the others, and not turned up for everyone. */
export function shortcutOf(view: TableView, placed: CardView | PileView | RowView | ThingView): Move | null {
  const { id } = placed;
  const area = areaOf(view, placed.area);
  const hand = handOf(view, view.me);
  const intoHand = hand && { id, onto: hand.id, position: { x: LIMITS.cards, y: 0 } };
  if (!canReach(view, area)) return null;
  if ('piece' in placed) return placed.piece.type === 'die' ? { command: { type: 'roll', id } } : null;
  if ('count' in placed) return intoHand && allows(area, 'take') ? { command: { type: 'take', ...intoHand } } : null;
  if ('cards' in placed)
    return allows(area, 'drop')
      ? { command: { type: 'drop', id, onto: placed.area, position: placed.position, as: 'pile' } }
      : null;
  if (intoHand && (placed.isLastOfPile || area?.heldOutTo === view.me))
    return { command: { type: 'drop', ...intoHand } };
  const hasTwoFaces = placed.isOpened && placed.kind !== null && view.kinds[placed.kind]?.otherFace !== undefined;
  const type = hasTwoFaces ? 'reverse' : placed.isOpened ? 'close' : 'open';
  return allows(area, type) ? { command: { type, id } } : null;
}
