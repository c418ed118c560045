import type { TableView } from '../../../schema/view.ts';
import { handOf } from './places.ts';

function heldIn(view: TableView): string[] {
  const hand = handOf(view);
  return view.cards.flatMap(({ id, area }) => (area === hand?.id ? [id] : []));
}

/** The cards that have just joined others in the player's hand. They stay marked until the hand next changes. */
export function receivedIn(before: TableView, after: TableView, marked: string[]): string[] {
  if (before.cards === after.cards) return marked;
  const [had, has] = [heldIn(before), heldIn(after)];
  const added = has.filter((id) => !had.includes(id));
  if (added.length === 0 && has.length === had.length) return marked;
  return added.length < has.length ? added : [];
}
