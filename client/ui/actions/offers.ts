import type { Point } from '../../../schema/geometry.ts';
import type { OfferView } from '../../../schema/view.ts';
import { askWhich } from '../kit/menu.tsx';
import { toast } from '../kit/toast.tsx';
import { describe } from '../model/describe.ts';
import { objectsOf, type Placed } from '../model/places.ts';
import { type TableModel, toggled } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import type { Action } from './action.ts';

/** Asks which of several offers that share a gesture is meant. */
export function askOffer(offers: OfferView[], at?: Point): Promise<OfferView | null> {
  return askWhich(say('action.choose'), offers, at, 'menu prompt');
}

export function offerAction(model: TableModel, offer: OfferView, label = offer.label): Action {
  return { label, icon: 'play', run: () => model.send({ type: 'choose', offer: offer.id }) };
}

/** Whether a tap or a drag of this object makes the offer. A tap on an area of one pile is a tap on that pile. */
export function isOfferOn({ card, target }: OfferView, object: Placed): boolean {
  return card === undefined ? 'count' in object && target === object.area : card === object.id;
}

export function isPickable({ offers }: { offers: OfferView[] }, id: string): boolean {
  return offers.some(({ pick }) => pick?.cards.includes(id));
}

/** The moves that the game offers with an object. */
export function offersOn(model: TableModel, object: Placed): Action[] {
  const { view, picked } = model;
  const moves = view.offers.filter((offer) => isOfferOn(offer, object)).map((offer) => offerAction(model, offer));
  if (!isPickable(view, object.id)) return moves;
  const label = say(picked.value.includes(object.id) ? 'action.unpick' : 'action.pick');
  return [...moves, { label, icon: 'check', run: () => model.pick(toggled(picked.peek(), object.id)) }];
}

/** An offer's label, with its card where the label alone would not tell it from the others. */
function nameOffer(model: TableModel, offer: OfferView): string {
  const object = objectsOf(model.view).find(({ id }) => id === offer.card);
  return object ? `${offer.label} · ${describe(model.view, object)}` : offer.label;
}

export function allMoves(model: TableModel): Action[] {
  const offers = model.view.offers.filter(({ pick }) => !pick);
  return offers.map((offer) => offerAction(model, offer, nameOffer(model, offer)));
}

export async function showHint(model: TableModel): Promise<void> {
  const { offer: id, cards } = (await model.send({ type: 'hint' })) ?? {};
  const offer = model.view.offers.find((each) => each.id === id);
  if (!offer) return;
  model.hinted.value = { offer: offer.id, cards: cards ?? [] };
  model.scene.peek()?.showHint(offer.id, cards);
  const named = model.view.cards.filter((card) => cards?.includes(card.id)).map((card) => describe(model.view, card));
  toast(say('action.suggestion', [nameOffer(model, offer), ...named].join(' · ')));
}
