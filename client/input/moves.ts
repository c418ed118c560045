import type { Command, Verb } from '../../schema/commands.ts';
import { isMat, MAT_SIZE, matId, POT, type Point } from '../../schema/geometry.ts';
import type { AreaView, OfferView, PlacedView, TableView } from '../../schema/view.ts';
import { chipsOf, stackOf } from './chips.ts';
import type { Joining } from './joining.ts';
import { areaOfTarget, offersOfDrag } from './offered.ts';

/** What a player has picked up. `top` is the top card of the pile `id`. */
export interface Payload {
  type: 'card' | 'pile' | 'row' | 'top' | 'thing';
  id: string;
  area: string;
  isFaceDown: boolean;
  isUnder: boolean;
  /** The rest of a selection, which goes where it goes. */
  companions: string[];
}

/** What a gesture comes to: a command, or the offers that it fits. Several are a question for the player. */
export type Move = { command: Command } | { offers: OfferView[]; cards?: string[] };

export type Situation = Pick<TableView, 'me' | 'areas' | 'offers' | 'cards' | 'piles' | 'rows' | 'things' | 'order'>;

export function idsOf({ id, companions }: Payload): string[] {
  return [id, ...companions];
}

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
    : view.areas.find((area) => area.owner === seat && !area.isShared && isOrdered(area) && area.style !== 'tray');
}

/** A seat's mat. Where everything is free, one that has not been used is there to be played on all the same. */
export function matOf(view: Situation, seat: string | null): AreaView | undefined {
  const felt = view.areas.find((area) => area.owner === null && area.layout === 'free' && area.free === true);
  if (seat === null) return undefined;
  return areaOf(view, matId(seat)) ?? (felt && { ...felt, id: matId(seat), owner: seat, name: '', size: MAT_SIZE });
}

/** What goes along with an object: a row's cards, or those that are attached to a card. */
export function carriedBy({ rows }: Situation, id: string): string[] {
  const row = rows.find((each) => each.id === id || (each.style === 'attached' && each.cards.at(-1) === id));
  return row?.cards.filter((card) => card !== id) ?? [];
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
  const row = view.cards.find((card) => card.id === id)?.row ?? area;
  return own.length > 0
    ? own
    : taps.filter(({ card, target }) => card === undefined && (target === area || target === row));
}

export function pickOffer(view: Situation, id: string): OfferView | undefined {
  return view.offers.find((offer) => offer.pick?.cards.includes(id));
}

/** The move that a card makes wherever on the table it is let go, if its offers all have one target. */
export function onlyMove(view: Situation, id: string): Move | null {
  const offers = dragOffers(view, id);
  return new Set(offers.map((offer) => offer.target)).size === 1 ? { offers } : null;
}

/** The move that a drag makes on a target of which `isAimedAt` holds, if the game offers one. */
export function offeredMove(view: Situation, payload: Payload, isAimedAt: (target?: string) => boolean): Move | null {
  const cards = idsOf(payload);
  const offers = offersOfDrag(view.offers, cards).filter(({ target }) => isAimedAt(target));
  return offers.length > 0 ? { offers, ...(offers.some(({ pick }) => pick) && { cards }) } : null;
}

/** Its owner's screen shows it in an order that they cannot change. */
export function isSorted(view: Situation, area: AreaView): boolean {
  return area.sortBy !== null || (view.order !== undefined && area === handOf(view, view.me));
}

type Place = (id: string) => Point | undefined;

/** The cards of a selection in the order in which they lie, if they all come from one hand or one row. */
export function runOf(view: Situation, payload: Payload): string[] | null {
  const ids = idsOf(payload);
  const area = areaOf(view, payload.area);
  const cards = view.cards.filter((card) => ids.includes(card.id) && card.area === payload.area);
  const run =
    area && isOrdered(area)
      ? cards.sort((a, b) => a.position.x - b.position.x).map(({ id }) => id)
      : view.rows.find((row) => row.cards.includes(payload.id))?.cards.filter((id) => ids.includes(id));
  return ids.length > 1 && run?.length === ids.length ? run : null;
}

/** A selection, with each row that it holds whole in the place of that row's cards. */
function wholesOf({ rows }: Situation, ids: readonly string[]): string[] {
  const wholes = rows.filter((row) => row.cards.every((card) => ids.includes(card)));
  return [...new Set(ids.map((id) => wholes.find((row) => row.cards.includes(id))?.id ?? id))];
}

function manualMove(view: Situation, payload: Payload, onto: string, place: Place, joining: Joining = {}): Move {
  const landing = {
    onto,
    ...joining,
    ...(payload.isFaceDown && { isOpened: false }),
    ...(payload.isUnder && { under: true }),
  };
  const moveOf = (id: string): { id: string; position?: Point } => {
    const position = place(view.rows.find((row) => row.id === id)?.cards[0] ?? id);
    return { id, ...(position && { position }) };
  };
  if (payload.companions.length === 0)
    return { command: { type: payload.type === 'top' ? 'take' : 'drop', ...moveOf(payload.id), ...landing } };
  const ids = runOf(view, payload) ?? wholesOf(view, idsOf(payload));
  return { command: { type: 'dropAll', moves: ids.map(moveOf), ...landing } };
}

/** Chips and markers go to a seat by way of any area of its own, and a player's chips put on the felt are a bet. */
function handOver(view: Situation, { id, companions }: Payload, area: AreaView): Move | null {
  const piece = view.things.find((thing) => thing.id === id)?.piece;
  const seat = isMat(area) || area.layout !== 'free' ? area.owner : null;
  if (companions.length > 0) return null;
  if (piece?.type === 'marker' && seat !== null)
    return { command: { type: 'editThing', id, piece: { ...piece, seat } } };
  const chips = chipsOf(view, id);
  if (chips && seat !== null && chips.seat !== seat)
    return { command: { type: 'drop', id, onto: stackOf(view, seat)?.id ?? matId(seat) } };
  const isBet = chips?.seat !== undefined && area.owner === null && !area.isAdded;
  return isBet && view.things.some((thing) => thing.id === id && thing.area !== area.id)
    ? { command: { type: 'drop', id, onto: POT } }
    : null;
}

/** `place` gives the position in the area of the object, or of one of its companions. */
export function moveOntoArea(view: Situation, payload: Payload, area: AreaView, place: Place): Move | null {
  const isHome = area.id === payload.area;
  const isMyHand = area === handOf(view, view.me);
  // A drop that misses a card, a row or a seat is still meant for the one whose area it is in.
  const isNear = (target?: string): boolean =>
    target === undefined ? area.isShared : target === area.owner || areaOfTarget(view, target) === area.id;
  const offered =
    offeredMove(view, payload, (target) => target === area.id) ?? (isHome ? null : offeredMove(view, payload, isNear));
  if (offered) return offered;
  if (isHome && (isSorted(view, area) || area.layout === 'pile')) return null;
  const handed = payload.type === 'thing' && movesByHand(view, payload) ? handOver(view, payload, area) : null;
  if (handed || (payload.type === 'thing' && area.layout !== 'free')) return handed;
  // A hand shows its owner every card, so facing means nothing there.
  const faced = { ...payload, isFaceDown: payload.isFaceDown && (area.isShared || !isOrdered(area)) };
  const isRow = area.layout === 'free' && runOf(view, payload) !== null;
  if (movesByHand(view, payload)) return manualMove(view, faced, area.id, place, isRow ? { as: 'row' } : {});
  if (isHome) return isMyHand ? manualMove(view, faced, area.id, place) : null;
  const draws = isMyHand ? tapOffers(view, payload.id, payload.area) : [];
  if (draws.length > 0) return { offers: draws };
  // The rules do not allow it. A plain drop is sent anyway, since its refusal tells the player why.
  const targets = new Set(offersOfDrag(view.offers, idsOf(payload)).map(({ target }) => target));
  const isFromHand = payload.area === handOf(view, view.me)?.id;
  return (
    (isFromHand && targets.size === 1 ? offeredMove(view, payload, () => true) : null) ??
    manualMove(view, faced, area.id, place)
  );
}

/** Onto a loose card, a row or a pile, or chips onto chips. Where a game arranges the cards, their area decides instead. */
export function moveOntoObject(
  view: Situation,
  payload: Payload,
  target: PlacedView,
  joining: Joining = {},
): Move | null {
  const area = areaOf(view, target.area);
  const isOffered = dragOffers(view, payload.id).some((offer) => offer.target === target.area);
  const ids = idsOf(payload);
  const isMixed = ids.length > 1 && view.things.some(({ id }) => ids.includes(id));
  if (isOffered || ids.includes(target.id) || isMixed || !movesByHand(view, payload)) return null;
  return area?.layout === 'free' && canReach(view, area)
    ? manualMove(view, payload, target.id, () => target.position, joining)
    : null;
}

/** How many cards a command would put in a hand as whole piles. */
export function pileCardsTakenBy(view: Situation, command: Command): number {
  if (command.type !== 'drop' && command.type !== 'dropAll') return 0;
  const area = areaOf(view, command.onto);
  const ids = command.type === 'drop' ? [command.id] : command.moves.map(({ id }) => id);
  const piles = area && !area.isShared && isOrdered(area) ? view.piles.filter(({ id }) => ids.includes(id)) : [];
  return piles.reduce((sum, { count }) => sum + count, 0);
}
