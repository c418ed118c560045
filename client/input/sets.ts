import type { OfferView } from '../../schema/view.ts';

/** The picked cards that count for an offer. */
export function pickedFor({ pick }: OfferView, picked: readonly string[]): string[] {
  return picked.filter((id) => pick?.cards.includes(id));
}

/** Whether these cards are all or part of a set that the offer takes, as far as the view tells. */
function beginsSet({ pick, sets }: OfferView, cards: readonly string[]): boolean {
  const isWithin = (set: readonly string[]): boolean => cards.every((id) => set.includes(id));
  return pick !== undefined && (sets ? sets.some(isWithin) : isWithin(pick.cards));
}

export function isSet(offer: OfferView, cards: readonly string[]): boolean {
  const { pick, sets } = offer;
  if (!pick || cards.length < pick.min || cards.length > pick.max) return false;
  return beginsSet({ ...offer, sets: sets?.filter(({ length }) => length === cards.length) }, cards);
}

/** The cards that are picked, and those that could still be part of a set with them. */
export function stillPickable(offers: readonly OfferView[], picked: readonly string[]): Set<string> {
  const open = offers.flatMap((offer) => {
    // Where one card is all that is picked, picking another takes its place.
    const kept = offer.pick?.max === 1 ? [] : picked;
    if (!offer.pick || !beginsSet(offer, kept)) return [];
    return offer.sets?.filter((set) => kept.every((id) => set.includes(id))).flat() ?? offer.pick.cards;
  });
  return new Set([...picked, ...open]);
}

/** The picked cards after a tap on one. Past the most that any offer takes, the oldest is let go. */
export function togglePick(offers: readonly OfferView[], picked: readonly string[], id: string): string[] {
  if (picked.includes(id)) return picked.filter((other) => other !== id);
  const picks = offers.flatMap(({ pick }) => (pick?.cards.includes(id) ? [pick] : []));
  const most = Math.max(1, ...picks.map(({ max }) => max));
  const isRival = (other: string): boolean => picks.some(({ cards }) => cards.includes(other));
  return [...picked.filter((other) => !isRival(other)), ...[...picked.filter(isRival), id].slice(-most)];
}

/** The cards that a drag of this one takes with it: its run, the other picked cards, or the rest of its only set. */
export function carriedWith(offers: readonly OfferView[], picked: readonly string[], id: string): string[] {
  const drags = offers.filter(({ gesture, card }) => gesture === 'drag' && card === id);
  const sets = offers.flatMap(({ sets = [] }) => sets.filter((set) => set.includes(id)));
  const all = picked.includes(id) ? picked : drags.length > 0 ? drags[0]?.cards : sets.length === 1 ? sets[0] : [];
  return all?.filter((other) => other !== id) ?? [];
}
