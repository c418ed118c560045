import type { CommandOf } from '../../../schema/commands.ts';
import type { Point } from '../../../schema/geometry.ts';
import type { OfferView } from '../../../schema/view.ts';
import { pickedFor, stillPickable, togglePick } from '../../input/sets.ts';
import { askWhich } from '../kit/menu.tsx';
import { toast } from '../kit/toast.tsx';
import { describe, nameArea } from '../model/describe.ts';
import { areaOf, objectsOf, type Placed } from '../model/places.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import type { Action } from './action.ts';

/** Asks which of several offers that share a gesture is meant. */
export function askOffer(offers: OfferView[], at?: Point): Promise<OfferView | null> {
  return askWhich(offers[0]?.prompt ?? say('action.choose'), offers, at, 'menu prompt');
}

export type Amount = NonNullable<OfferView['amount']>;

export function amountsIn({ min, max, step }: Amount): number[] {
  return Array.from({ length: Math.ceil((max - min) / step) + 1 }, (_, steps) => Math.min(max, min + steps * step));
}

export function nearestAmount({ min, max, step }: Amount, wanted: number): number {
  return wanted >= max ? max : Math.min(max, min + Math.max(0, Math.round((wanted - min) / step)) * step);
}

/** The number that the player has set for an offer that takes one. */
export function amountOf(model: TableModel, { id, amount }: OfferView): number | undefined {
  return amount && (model.amounts.value[id] ?? amount.min);
}

export function labelFor({ label, stops }: OfferView, amount: number): string {
  return `${label} ${stops?.find(({ value }) => value === amount)?.label ?? amount}`;
}

/** The command that makes an offer, with the cards or the number that the player has set for it. */
export function chooseCommand(model: TableModel, offer: OfferView): CommandOf<'choose'> {
  const cards = offer.pick && pickedFor(offer, model.picked.peek());
  return {
    type: 'choose',
    offer: offer.id,
    ...(cards && { cards }),
    ...(offer.amount && { amount: amountOf(model, offer) }),
  };
}

export function offerAction(model: TableModel, offer: OfferView, label = offer.label): Action {
  return { label, icon: 'play', run: () => model.send(chooseCommand(model, offer)) };
}

/** Whether a tap or a drag of this object makes the offer. A tap on an area of one pile is a tap on that pile. */
export function isOfferOn({ gesture, card, target }: OfferView, object: Placed): boolean {
  if (card !== undefined) return card === object.id;
  const isTapped = 'count' in object ? target === object.area : 'row' in object && target === object.row;
  return gesture === 'tap' && isTapped;
}

export function isPickable({ offers }: { offers: OfferView[] }, id: string): boolean {
  return offers.some(({ pick }) => pick?.cards.includes(id));
}

/** Whether an object is marked as one that the player can do something with. */
export function playableIn({ view, picked }: TableModel): (object: Placed) => boolean {
  const pickable = stillPickable(view.offers, picked.value);
  return (object) => pickable.has(object.id) || view.offers.some((offer) => isOfferOn(offer, object));
}

function nameTarget(model: TableModel, id: string | undefined): string {
  const { view } = model;
  const area = areaOf(view, id);
  const ids = view.rows.find((row) => row.id === id)?.cards ?? [id];
  const objects = ids.flatMap((each) => objectsOf(view).find((object) => object.id === each) ?? []);
  return area ? nameArea(model, area) : objects.map((object) => describe(view, object)).join(', ') || model.nameOf(id);
}

/** An offer's label, with its target where another of `rivals` has the same. */
function labelAmong(model: TableModel, offer: OfferView, rivals: readonly OfferView[]): string {
  const isAlike = rivals.some(
    ({ label, card, target }) => label === offer.label && card === offer.card && target !== offer.target,
  );
  return isAlike && offer.target ? `${offer.label} → ${nameTarget(model, offer.target)}` : offer.label;
}

/** The moves that the game offers with an object. */
export function offersOn(model: TableModel, object: Placed): Action[] {
  const { view, picked } = model;
  const offers = view.offers.filter((offer) => isOfferOn(offer, object));
  const moves = offers.map((offer) => offerAction(model, offer, labelAmong(model, offer, offers)));
  if (!isPickable(view, object.id)) return moves;
  const label = say(picked.value.includes(object.id) ? 'action.unpick' : 'action.pick');
  return [...moves, { label, icon: 'check', run: () => model.pick(togglePick(view.offers, picked.peek(), object.id)) }];
}

/** An offer's label, with its card where the label alone would not tell it from the others. */
function nameOffer(model: TableModel, offer: OfferView): string {
  const object = objectsOf(model.view).find(({ id }) => id === offer.card);
  const amount = amountOf(model, offer);
  const label = amount === undefined ? labelAmong(model, offer, model.view.offers) : labelFor(offer, amount);
  return [offer.prompt, label, object && describe(model.view, object)].filter(Boolean).join(' · ');
}

export function allMoves(model: TableModel): Action[] {
  return model.view.offers.map((offer) => {
    const action = offerAction(model, offer, nameOffer(model, offer));
    const { pick } = offer;
    if (!pick || pickedFor(offer, model.picked.peek()).length >= pick.min) return action;
    // Its cards are still to be chosen, so the focus goes to them.
    const focus = (): void => {
      const items = [...document.querySelectorAll<HTMLElement>('.item.playable')];
      items.find(({ dataset }) => pick.cards.includes(dataset.id ?? ''))?.focus();
    };
    return { ...action, label: `${action.label}…`, run: focus };
  });
}

export async function showHint(model: TableModel): Promise<void> {
  const { offer: id, cards, amount } = (await model.send({ type: 'hint' })) ?? {};
  const offer = model.view.offers.find((each) => each.id === id);
  if (!offer) return;
  if (amount !== undefined) model.amounts.value = { [offer.id]: amount };
  const named = model.view.cards.filter((card) => cards?.includes(card.id)).map((card) => describe(model.view, card));
  const words = say('action.suggestion', [nameOffer(model, offer), ...named].join(' · '));
  model.hinted.value = { offer: offer.id, cards: cards ?? [], amount, words };
  toast(words);
}
