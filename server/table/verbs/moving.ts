import type { CommandOf } from '../../../schema/commands.ts';
import type { Point } from '../../../schema/geometry.ts';
import { refuse } from '../../../schema/refusal.ts';
import { CardArea } from '../area.ts';
import { isPublic } from '../audience.ts';
import { Card } from '../card.ts';
import { type Landing, moveCards, moveWhole } from '../move.ts';
import { CardPile } from '../pile.ts';
import type { SecretArgument } from '../records.ts';
import { mention } from '../secret-text.ts';
import type { Placed } from '../table.ts';
import { Thing } from '../thing.ts';
import { type Actor, cardsOf, describe, type Verbs } from './actor.ts';
import { chipsTarget, dropThing, takeChips } from './things.ts';
import { setFacing } from './turning.ts';

export const MOVING: Verbs<'drop' | 'dropAll' | 'take' | 'spread' | 'stackAll'> = {
  drop(actor, command) {
    if (!reorderHand(actor, command)) drop(actor, command);
  },

  dropAll(actor, { type: _, moves, onto, ...landing }) {
    const objects = moves.map(({ id, position }) => ({ object: actor.reach(id, 'dropAll'), position }));
    const isOntoObject = actor.table.find(onto) !== undefined;
    const isAsOne = isOntoObject || (landing.as && !actor.table.areas.get(onto)?.isHand);
    if (isAsOne) {
      const { position } = moves[0] ?? {};
      const target = actor.target(onto, position, objects[0]?.object);
      const cards = objects.flatMap(({ object }) => (object === target ? [] : movable(object)));
      if (target instanceof Thing) refuse('wrong-area');
      if (cards.length === 0 || cards.some((card) => card === target)) refuse('onto-itself');
      return void transfer(actor, [...new Set(cards)], target, { ...landing, position });
    }
    const isReordering = objects.every(({ object }) => object.area.isHand && object.area.id === onto);
    for (const { object, position } of objects.sort((a, b) => byLayer(a.object, b.object))) {
      const command = { type: 'drop', id: object.id, onto, position, ...landing } as const;
      if (!reorderHand(actor, command)) drop(actor, command);
    }
    actor.isPrivate = isReordering;
  },

  take(actor, { id, onto, count = 1, depth = 0, from, ...landing }) {
    const source = actor.reach(id, 'take');
    const { position, under } = landing;
    if (source instanceof Thing)
      return void takeChips(actor, source, count, chipsTarget(actor, onto, position, source), position);
    const target = actor.target(onto, position, source);
    if (!(source instanceof CardPile)) refuse('not-a-pile');
    if (target instanceof Thing) refuse('wrong-area');
    if ((target === source || (target === source.area && source.isFixed)) && !under) refuse('onto-itself');
    if (count + depth > source.count) refuse('too-few-cards', count + depth, source.count);
    const cards = source.topCards(count, from === 'bottom' ? source.count - count - depth : depth);
    if (cards.some((card) => card === target)) refuse('onto-itself');
    const as = landing.as ?? (count > 1 && target instanceof CardArea ? source.style : undefined);
    const style = as === 'pile' ? undefined : as;
    const isTurningUp = style && !position && !source.isRow && target instanceof CardArea && target.layout === 'free';
    const holder = isTurningUp ? source.rowIn(target, style, count) : target;
    // Cards that come off a pile one by one lie with the top card first.
    const isOneByOne = holder instanceof CardArea ? holder.isHand || style : rowOf(holder) || style;
    const origin = from === 'bottom' ? 'log.took-bottom' : depth > 0 ? 'log.took-inside' : undefined;
    if (source.isRow) transfer(actor, cards, holder, { ...landing, as });
    else transfer(actor, isOneByOne ? cards.reverse() : cards, holder, landing, origin);
  },

  spread(actor, { id }) {
    const pile = actor.reachPile(id, 'spread');
    actor.logIn(pile.area, 'log.spread', describe(pile.stack));
    pile.spread();
  },

  stackAll(actor, { ids }) {
    const objects = [...new Set(ids)].map((id) => actor.reachCards(id, 'stackAll')).sort(byLayer);
    const [base, ...rest] = objects;
    if (!base || (rest.length === 0 && !rowOf(base))) refuse('onto-itself');
    if (!objects.every(({ area }) => area === base.area && area.layout === 'free')) refuse('wrong-area');
    const cardsIn = (list: readonly (Card | CardPile)[]): Card[] => [...new Set(list.flatMap(cardsOf))];
    if (rowOf(base)) moveCards(cardsIn(objects), base.area, { position: base.position });
    else moveCards(cardsIn(rest), base);
  },
};

/** The row that it is, or lies in. */
function rowOf(object: Placed): CardPile | null {
  return object instanceof Card ? object.row : object instanceof CardPile && object.isRow ? object : null;
}

/** From the lowest to the highest. A card in a row has its place there as its `z`. */
function byLayer(a: Placed, b: Placed): number {
  return (rowOf(a) ?? a).z - (rowOf(b) ?? b).z || a.z - b.z;
}

function movable(object: Placed): Card[] {
  if (object instanceof Thing) refuse('not-a-card');
  return object instanceof CardPile && object.isFixed ? refuse('fixed-pile') : cardsOf(object);
}

/** Anyone may put their own hand in order, whatever the rules. */
function reorderHand(actor: Actor, { id, onto, position }: CommandOf<'drop'>): boolean {
  const card = actor.hold(id, true);
  const { area } = card;
  if (!(card instanceof Card) || !area.isHand || onto === id) return false;
  if (onto !== area.id && actor.table.find(onto)?.area !== area) return false;
  actor.requireOwn(area);
  area.rearrange(placedAt(position?.x ?? Number.POSITIVE_INFINITY, card, area.loose));
  actor.isPrivate = true;
  return true;
}

function placedAt(x: number, card: Card, cards: readonly Card[]): Card[] {
  const others = cards.filter((other) => other !== card);
  return others.toSpliced(others.filter((other) => other.position.x < x).length, 0, card);
}

function drop(actor: Actor, { id, onto, ...landing }: CommandOf<'drop'>): void {
  const object = actor.reach(id, 'drop');
  const { position, as } = landing;
  if (onto === id) refuse('onto-itself');
  if (object instanceof Thing) return dropThing(actor, object, chipsTarget(actor, onto, position, object), position);
  const target = actor.target(onto, position, object);
  if (target instanceof Thing) refuse('wrong-area');
  const cards = movable(object);
  if (cards.some((card) => card === target)) refuse('onto-itself');
  const from = object.area;
  if (!isPublic(from) && from.owner !== actor.seat.id) from.update({ heldOutTo: null });
  if (!(target instanceof CardArea) || target.layout !== 'free') return transfer(actor, cards, target, landing);
  const row = rowOf(object);
  if (object instanceof CardPile) dropPile(actor, object, target, landing);
  else if (as || row?.style !== 'attached' || row.stack.at(-1) !== object) transfer(actor, cards, target, landing);
  else {
    actor.requireFree(row);
    dropPile(actor, row, target, { ...landing, position: position && startOf(row, object, position) });
  }
}

/** Where a row starts if one of its cards is to lie at `position`. */
function startOf(row: CardPile, card: Card, { x, y }: Point): Point {
  return { x: x + row.position.x - card.position.x, y: y + row.position.y - card.position.y };
}

/** A pile or a row keeps its id, unless it changes shape or comes from where others could not see it. */
function dropPile(actor: Actor, pile: CardPile, target: CardArea, landing: Landing): void {
  const from = pile.area;
  const shape = pile.style ?? 'pile';
  const { as = shape } = landing;
  if (as !== shape || !(target === from || isPublic(from))) {
    const position = landing.position ?? (target === from ? pile.position : undefined);
    return transfer(actor, pile.cards, target, { ...landing, as, position });
  }
  moveWhole(pile, target, landing.position);
  if (landing.isOpened !== undefined) setFacing(actor, pile, landing.isOpened);
  if (isPublic(from) && !isPublic(target)) actor.log('log.took', describe(pile.stack));
}

/** Moves cards, and logs it if they changed hands or were turned. */
function transfer(
  actor: Actor,
  cards: Card[],
  target: CardArea | CardPile | Card,
  landing: Landing,
  origin?: 'log.took-inside' | 'log.took-bottom',
): void {
  const [first] = cards;
  if (!first) return;
  const from = (cards.find((card) => !isPublic(card.area)) ?? first).area;
  const before = describe(cards);
  const wereCovered = cards.length > 1 && cards.some((card) => card.isInPile && card.isOpened);
  const wereOpened = cards.map((card) => card.isOpened);
  moveCards(cards, target, landing);
  const turned = cards.find((card, at) => card.isOpened !== wereOpened[at]);
  const to = first.area;
  const host = first.row?.style === 'attached' ? first.row.stack.findLast((card) => !cards.includes(card)) : undefined;
  const what = seenEither(before, describe(cards));
  const isOthers = (area: CardArea): boolean => !isPublic(area) && area.owner !== actor.seat.id;
  actor.needsConsent ||= isOthers(from) || isOthers(to);
  if (isOthers(from)) actor.log('log.took-from', what, actor.nameOf(from.owner));
  else if (isOthers(to)) actor.log('log.gave', what, actor.nameOf(to.owner));
  else if (origin) actor.logIn(from, origin, what);
  else if (host && isPublic(to)) actor.log('log.attached', what, mention(host));
  else if (landing.under && first.isInPile) actor.logIn(to, 'log.put-under', what);
  else if (isPublic(from) && !isPublic(to)) actor.log('log.took', what);
  else if (!isPublic(from)) actor.logIn(to, cards.at(-1)?.isOpened ? 'log.played' : 'log.played-down', what);
  else if (turned) actor.log(turned.isOpened ? 'log.opened' : 'log.closed', what);
  else if (wereCovered && first.row) actor.log('log.spread', what);
}

/** Whoever saw the card at either end of its move knows which it was. */
function seenEither(before: SecretArgument, after: SecretArgument): SecretArgument {
  if (typeof before !== 'object' || typeof after !== 'object' || !('card' in before) || !('card' in after))
    return after;
  const { card } = after;
  return before.seenBy && after.seenBy ? { card, seenBy: [...before.seenBy, ...after.seenBy] } : { card };
}
