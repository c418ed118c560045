import type { Command, CommandOf, Verb } from '../../schema/commands.ts';
import type { Point } from '../../schema/geometry.ts';
import type { AreaView, OfferView, PlacedView, TableView } from '../../schema/view.ts';

/** What a player has picked up. `top` is the top card of the pile `id`. */
export interface Payload {
  type: 'card' | 'pile' | 'top' | 'thing';
  id: string;
  area: string;
  isFaceDown: boolean;
  isUnder: boolean;
  /** The rest of a selection, which goes where it goes. */
  companions: string[];
}

/** What a gesture comes to: a command, or the offers that it fits. Several are a question for the player. */
export type Move = { command: Command } | { offers: OfferView[] };

export type Situation = Pick<TableView, 'me' | 'areas' | 'offers'>;

export function areaOf(view: Situation, id: string): AreaView | undefined {
  return view.areas.find((area) => area.id === id);
}

export function allows(area: AreaView | undefined, verb: Verb): boolean {
  return area !== undefined && (area.free === true || area.free.includes(verb));
}

export function isOrdered({ layout }: AreaView): boolean {
  return layout === 'fan' || layout === 'row';
}

/** A seat's hand is the first of its areas whose faces others cannot see. */
export function handOf(view: Situation, seat: string | null): AreaView | undefined {
  return seat === null
    ? undefined
    : view.areas.find((area) => area.owner === seat && !area.isShared && isOrdered(area));
}

export function canReach({ me }: Situation, area: AreaView | undefined): boolean {
  return (
    me !== null && area !== undefined && (area.isShared || [null, me].includes(area.owner) || area.heldOutTo === me)
  );
}

/** It moves as the player likes, under a lock, and not as a referee offers. */
export function movesByHand(view: Situation, payload: Pick<Payload, 'type' | 'area'>): boolean {
  return allows(areaOf(view, payload.area), payload.type === 'top' ? 'take' : 'drop');
}

export function dragOffers(view: Situation, id: string): OfferView[] {
  return view.offers.filter((offer) => offer.gesture === 'drag' && offer.card === id);
}

/** The offers of a tap on this object or, failing those, on its area. */
export function tapOffers(view: Situation, id: string | null, area: string): OfferView[] {
  const taps = view.offers.filter((offer) => offer.gesture === 'tap');
  const own = taps.filter((offer) => offer.card === id);
  return own.length > 0 ? own : taps.filter((offer) => offer.card === undefined && offer.target === area);
}

export function pickOffer(view: Situation, id: string): OfferView | undefined {
  return view.offers.find((offer) => offer.pick?.cards.includes(id));
}

/** The move that a card makes wherever on the table it is let go, if its offers all have one target. */
export function onlyMove(view: Situation, id: string): Move | null {
  const offers = dragOffers(view, id);
  return new Set(offers.map((offer) => offer.target)).size === 1 ? { offers } : null;
}

function manualMove(payload: Payload, onto: string, position: Point): Move {
  const facing = payload.isFaceDown ? { isOpened: false } : {};
  const type = payload.type === 'top' ? 'take' : 'drop';
  return { command: { type, id: payload.id, onto, position, ...facing, ...(payload.isUnder && { under: true }) } };
}

/** `place` gives the position in the area of the object, or of one of its companions. */
export function moveOntoArea(
  view: Situation,
  payload: Payload,
  area: AreaView,
  place: (id: string) => Point,
): Move | null {
  const offers = dragOffers(view, payload.id).filter((offer) => offer.target === area.id);
  if (offers.length > 0) return { offers };
  const isHome = area.id === payload.area;
  const isMyHand = area === handOf(view, view.me);
  if (isHome && (area.sortBy || area.layout === 'pile')) return null;
  if (payload.type === 'thing' && area.layout !== 'free') return null;
  // A hand shows its owner every card, so facing means nothing there.
  const faced = { ...payload, isFaceDown: payload.isFaceDown && (area.isShared || !isOrdered(area)) };
  if (movesByHand(view, payload)) {
    if (payload.companions.length === 0) return manualMove(faced, area.id, place(payload.id));
    const moves = [payload.id, ...payload.companions].map((id) => ({ id, position: place(id) }));
    return { command: { type: 'dropAll', moves, onto: area.id, ...(faced.isFaceDown && { isOpened: false }) } };
  }
  if (isHome) return isMyHand ? manualMove(faced, area.id, place(payload.id)) : null;
  const draws = isMyHand ? tapOffers(view, payload.id, payload.area) : [];
  if (draws.length > 0) return { offers: draws };
  // The rules do not allow it. A plain drop is sent anyway, since its refusal tells the player why.
  return (isMyHand ? null : onlyMove(view, payload.id)) ?? manualMove(faced, area.id, place(payload.id));
}

/** Onto a loose card or pile, or chips onto chips. Where a game arranges the cards, their area decides instead. */
export function moveOntoObject(view: Situation, payload: Payload, target: PlacedView): Move | null {
  const area = areaOf(view, target.area);
  const isOffered = dragOffers(view, payload.id).some((offer) => offer.target === target.area);
  if (isOffered || target.id === payload.id || payload.companions.length > 0 || !movesByHand(view, payload))
    return null;
  return area?.layout === 'free' && canReach(view, area) ? manualMove(payload, target.id, target.position) : null;
}

/** Whether a command would pour one stack of several chips into another, where the player could give only some. */
export function poursChips(view: Situation & Pick<TableView, 'things'>, { id, onto }: CommandOf<'drop'>): boolean {
  const [source, target] = [id, onto].map((wanted) => view.things.find((thing) => thing.id === wanted));
  if (source?.piece.type !== 'chips' || target?.piece.type !== 'chips') return false;
  return source.piece.value > 1 && allows(areaOf(view, source.area), 'take');
}
