import type { CommandOf } from '../../../schema/commands.ts';
import { quarterTurnsOf } from '../../../schema/geometry.ts';
import { refuse } from '../../../schema/refusal.ts';
import { CardArea } from '../area.ts';
import { isPublic } from '../audience.ts';
import { Card } from '../card.ts';
import { cardsByDeck, gather, nameDeckPile } from '../decks.ts';
import { centreOf, freeSpot, positionBefore } from '../layout.ts';
import { type Landing, moveCards, moveWhole } from '../move.ts';
import { CardPile } from '../pile.ts';
import type { SecretArgument } from '../records.ts';
import { Thing } from '../thing.ts';
import { type Actor, cardsOf, describe, handOf, mainAreaOf, type Verbs } from './actor.ts';
import { dropThing, takeChips } from './things.ts';
import { setFacing } from './turning.ts';

export const MOVING: Verbs<'drop' | 'dropAll' | 'take' | 'deal' | 'spread' | 'stackAll' | 'gather'> = {
  drop(actor, command) {
    if (!reorderHand(actor, command)) drop(actor, command);
  },

  dropAll(actor, { moves, onto, isOpened }) {
    const objects = moves.map(({ id, position }) => ({ object: actor.reach(id, 'dropAll'), position }));
    const area = actor.seeArea(onto);
    const isReordering = area.isHand && objects.every(({ object }) => object.area === area);
    for (const { object, position } of objects.sort((a, b) => a.object.z - b.object.z)) {
      const command = { type: 'drop', id: object.id, onto: area.id, position, isOpened } as const;
      if (!reorderHand(actor, command)) drop(actor, command);
    }
    actor.isPrivate = isReordering;
  },

  take(actor, { id, onto, count = 1, depth = 0, ...landing }) {
    const source = actor.reach(id, 'take');
    const target = actor.target(onto, landing.position, source);
    if (source instanceof Thing) return void takeChips(actor, source, count, target, landing.position);
    if (!(source instanceof CardPile)) refuse('not-a-pile');
    if (target instanceof Thing) refuse('wrong-area');
    if ((target === source || target === source.area) && source.isFixed && !landing.under) refuse('onto-itself');
    if (target === source && !landing.under) refuse('onto-itself');
    const cards = source.topCards(count, depth);
    const isIntoHand = target instanceof CardArea && target.isHand;
    transfer(actor, isIntoHand ? cards.reverse() : cards, target, landing, depth > 0);
  },

  deal(actor, { id, count, to, into = 'hand', isOpened }) {
    const { table } = actor;
    const pile = actor.reachPile(id, 'deal');
    const seats = to ? [...new Set(to)].map((seat) => actor.otherSeat(seat)) : table.seats;
    const areas = seats.map(
      (seat) => (into === 'hand' ? handOf(table, seat.id) : mainAreaOf(table)) ?? refuse('wrong-area'),
    );
    if (!areas.every((area) => area.allows('drop'))) actor.circumstances.forbid(pile);
    const cards = pile.topCards(count * areas.length);
    pile.deal(count, areas, (turn, round) => {
      const [seat, area] = [seats[turn], areas[turn]];
      if (into === 'hand' || !seat || !area) return {};
      return { position: positionBefore(seat.place, round, count, area.size), isOpened: isOpened ?? false };
    });
    actor.needsConsent = into === 'hand';
    actor.log(seats.length > 1 ? 'log.dealt' : 'log.dealt-one', count, seats.map((seat) => seat.name).join(', '));
    if (into !== 'hand' && isOpened) actor.log('log.opened', describe(cards));
  },

  spread(actor, { id }) {
    const pile = actor.reachPile(id, 'spread');
    actor.logIn(pile.area, 'log.spread', describe(pile.stack));
    pile.spread(pile.area === mainAreaOf(actor.table) ? quarterTurnsOf(actor.seat.place) : 0);
  },

  stackAll(actor, { ids }) {
    const objects = [...new Set(ids)].map((id) => actor.reachCards(id, 'stackAll')).sort((a, b) => a.z - b.z);
    const [base, ...rest] = objects;
    if (!base || rest.length === 0) refuse('onto-itself');
    if (!objects.every(({ area }) => area === base.area && area.layout === 'free')) refuse('wrong-area');
    moveCards(rest.flatMap(cardsOf), base);
  },

  gather(actor) {
    const { table } = actor;
    const main = actor.mainArea('gather');
    for (const area of table.areas.values()) if (area.count > 0 && !area.allows('gather')) actor.circumstances.forbid();
    for (const object of [...table.piles.values(), ...table.cards.values()]) actor.requireFree(object);
    const taken = main.things.map((thing) => thing.position);
    for (const cards of cardsByDeck(table).values()) {
      const position = taken.length > 0 ? freeSpot(main.size, taken) : centreOf(main.size);
      taken.push(position);
      gather(cards, main, position);
      nameDeckPile(cards);
    }
    actor.log('log.gathered');
  },
};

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
  if (onto === id) refuse('onto-itself');
  const target = actor.target(onto, landing.position, object);
  if (object instanceof Thing) return dropThing(actor, object, target, landing.position);
  if (target instanceof Thing) refuse('wrong-area');
  if (object instanceof CardPile && object.isFixed) refuse('fixed-pile');
  const from = object.area;
  if (!isPublic(from) && from.owner !== actor.seat.id) from.update({ heldOutTo: null });
  const staysWhole = target instanceof CardArea && target.layout === 'free' && (target === from || isPublic(from));
  if (object instanceof Card || !staysWhole) return transfer(actor, cardsOf(object), target, landing);
  moveWhole(object, target, landing.position);
  if (landing.isOpened !== undefined) setFacing(actor, object, landing.isOpened);
  if (isPublic(from) && !isPublic(target)) actor.log('log.took', describe(object.stack));
}

/** Moves cards, and logs it if they changed hands or were turned. */
function transfer(
  actor: Actor,
  cards: Card[],
  target: CardArea | CardPile | Card,
  landing: Landing,
  isFromInside = false,
): void {
  const [first] = cards;
  if (!first) return;
  const from = first.area;
  const before = describe(cards);
  const wereOpened = cards.map((card) => card.isOpened);
  moveCards(cards, target, landing);
  const turned = cards.find((card, at) => card.isOpened !== wereOpened[at]);
  const to = first.area;
  const what = seenEither(before, describe(cards));
  const isOthers = (area: CardArea): boolean => !isPublic(area) && area.owner !== actor.seat.id;
  actor.needsConsent ||= isOthers(from) || isOthers(to);
  if (isOthers(from)) actor.log('log.took-from', what, actor.nameOf(from.owner));
  else if (isOthers(to)) actor.log('log.gave', what, actor.nameOf(to.owner));
  else if (isFromInside) actor.logIn(from, 'log.took-inside', what);
  else if (landing.under && first.pile) actor.logIn(to, 'log.put-under', what);
  else if (isPublic(from) && !isPublic(to)) actor.log('log.took', what);
  else if (!isPublic(from)) actor.logIn(to, cards.at(-1)?.isOpened ? 'log.played' : 'log.played-down', what);
  else if (turned) actor.log(turned.isOpened ? 'log.opened' : 'log.closed', what);
}

/** Whoever saw the card at either end of its move knows which it was. */
function seenEither(before: SecretArgument, after: SecretArgument): SecretArgument {
  if (typeof before !== 'object' || typeof after !== 'object' || !('card' in before) || !('card' in after))
    return after;
  const { card } = after;
  return before.seenBy && after.seenBy ? { card, seenBy: [...before.seenBy, ...after.seenBy] } : { card };
}
