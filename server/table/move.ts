import { keepInside, type Point, ROW_STEPS, type RowStyle } from '../../schema/geometry.ts';
import { Refusal, refusal } from '../../schema/refusal.ts';
import { CardArea } from './area.ts';
import { audienceOf, EVERYONE, isPublic } from './audience.ts';
import { Card } from './card.ts';
import { gridCells } from './layout.ts';
import { CardPile } from './pile.ts';
import { copyOfCard } from './records.ts';
import type { Thing } from './thing.ts';

/** How cards are put down. Without a position they go to the end of an order, or to a free spot. */
export interface Landing {
  position?: Point | undefined;
  isOpened?: boolean | undefined;
  /** At the bottom of the pile that they land on. */
  under?: boolean | undefined;
  /** What they make in a `free` area, or with the loose card that they land on. */
  as?: 'pile' | RowStyle | undefined;
  /** How many of the other cards in a row come before them. */
  index?: number | undefined;
}

type Place = Point & { z: number; rotation: number };

/** The one way that cards change place. They are given, and stay, in order from bottom to top. */
export function moveCards(cards: readonly Card[], target: CardArea | CardPile | Card, landing: Landing = {}): void {
  const { table } = target;
  if (cards.some((card) => card.isGone || card.table !== table))
    throw new Error('That card is no longer at the table.');
  const sources = cards.map((card) => card.pile);
  const holder = holderFor(target, cards.length, landing);
  const isPile = holder instanceof CardPile && !holder.isRow;
  const area = holder instanceof CardPile ? holder.area : holder;
  const isOnClosed = isPile && holder.stack.at(-1)?.isOpened === false;
  const placeOf =
    holder instanceof CardPile
      ? placesInGroup(holder, cards, target, landing)
      : placesIn(area, cards, landing.position);
  // In a hidden area, only those who see it can go on following a card.
  const followers = audienceOf(area, 'backs');
  cards.forEach((card, index) => {
    const from = card.area;
    const isOpened = facingIn(area, card, landing.isOpened, isOnClosed);
    // Out of a pile or a hidden area, a card must not be known by the id that it had before.
    const isUnfollowed = !isPile && (sources[index]?.isRow === false || (from !== area && !isPublic(from, 'backs')));
    const { x, y, z, rotation } = placeOf(index, card);
    const record = copyOfCard(card.record);
    record.x = x;
    record.y = y;
    record.z = z;
    record.rotation = rotation;
    record.holder = holder.id;
    record.isOpened = isOpened;
    record.isLastOfPile = undefined;
    if (isUnfollowed) record.id = table.newId();
    card.rewrite(record);
    if (followers !== EVERYONE) card.keepFollowers(followers);
  });
  for (const pile of sources) if (pile && pile !== holder) dissolveIfThin(pile);
}

/** Moves a whole pile, a row or a thing to a place in a `free` area. */
export function moveWhole(object: CardPile | Thing, area: CardArea, position?: Point): void {
  const followers = audienceOf(area, 'backs');
  const isCards = object instanceof CardPile;
  if (isCards && followers !== EVERYONE) for (const card of object.stack) card.keepFollowers(followers);
  const spot =
    position ?? (isCards && object.style ? area.spotForRow(object.style, object.count) : area.table.freeSpotIn(area));
  object.update({ area: area.id, ...keepInside(spot, area.size), z: area.topZ + 1 });
}

export function raise(object: Card | CardPile | Thing): void {
  const { area } = object;
  const whole = (object instanceof Card && object.row) || object;
  if (area.layout === 'free' && whole.z !== area.topZ) whole.update({ z: area.topZ + 1 });
}

function holderFor(target: CardArea | CardPile | Card, count: number, { position, as }: Landing): CardArea | CardPile {
  if (target instanceof CardPile) return target;
  const { table } = target;
  const style = as === 'pile' ? undefined : as;
  if (target instanceof CardArea) {
    if (target.layout !== 'free') return target.pile ?? target;
    if (style) return table.addPile(target, position ?? target.spotForRow(style, count), { style });
    return count > 1 ? table.addPile(target, position) : target;
  }
  if (target.area.layout !== 'free') return target.pile ?? target.area;
  // A card leaves a plain row to take attachments, since a card has one holder.
  if (target.pile && !(style === 'attached' && target.row && target.row.style !== style)) return target.pile;
  const pile = table.addPile(target.area, target.position, style && { style });
  moveCards([target], pile, { isOpened: target.isOpened });
  return pile;
}

function facingIn(area: CardArea, card: Card, wanted: boolean | undefined, isOnClosed: boolean): boolean {
  if (area.isHand) return card.area === area ? card.isOpened : true;
  if (wanted !== undefined) return Boolean(wanted);
  if (area.record.facing) return area.record.facing === 'up';
  return card.isOpened && !(isOnClosed && !isPublic(card.area));
}

/** Where each of the cards that are moving goes. */
type Places = (index: number, card: Card) => Place;

function placesInGroup(group: CardPile, cards: readonly Card[], target: unknown, { under, index }: Landing): Places {
  const { style } = group;
  if (!style) return placesInPile(group, cards.length, under);
  const { position, area } = group;
  const others = group.stack.filter((card) => !cards.includes(card));
  const after = target instanceof Card ? others.indexOf(target) + 1 : others.length;
  const before = style === 'attached' || under ? 0 : Math.min(index ?? after, others.length);
  if (before === 0 && others.length > 0) {
    // The cards that were there stay where they lie.
    const [step, gained] = [ROW_STEPS[style], cards.length + others.length - group.count];
    group.update(keepInside({ x: position.x - gained * step.x, y: position.y - gained * step.y }, area.size));
  }
  for (const [place, other] of others.entries()) {
    const z = place < before ? place : place + cards.length;
    if (other.z !== z) other.update({ z });
  }
  return (moved, { rotation }) => ({ x: 0, y: 0, z: before + moved, rotation });
}

function placesInPile({ stack }: CardPile, count: number, under = false): Places {
  const lowest = under ? (stack[0]?.z ?? 1) - count : (stack.at(-1)?.z ?? -1) + 1;
  return (index) => ({ x: 0, y: 0, z: lowest + index, rotation: 0 });
}

function placesIn(area: CardArea, cards: readonly Card[], position: Point | undefined): Places {
  const isWithin = cards.some((card) => card.holder.area === area);
  const others = isWithin ? area.loose.filter((card) => !cards.includes(card)) : area.loose;
  if (area.isOrdered) return placesInOrder(area, others, cards.length, position?.x ?? Number.POSITIVE_INFINITY);
  if (area.layout === 'grid') return placesInGrid(area, others, position);
  const spot = position ? keepInside(position, area.size) : area.table.freeSpotIn(area, [], others);
  return (_, { rotation }) => ({ x: spot.x, y: spot.y, z: area.topZ + 1, rotation });
}

function placesInOrder({ record }: CardArea, others: readonly Card[], count: number, wanted: number): Places {
  let before = others.at(-1)?.record.x ?? 0;
  if (wanted <= before || before + count > record.width) {
    before = others.filter((other) => other.record.x < wanted).length;
    for (const [index, other] of [...others].entries()) {
      const x = index + 1 + (index < before ? 0 : count);
      if (other.record.x !== x) other.update({ x });
    }
  }
  return (index) => ({ x: before + 1 + index, y: record.height / 2, z: 0, rotation: 0 });
}

function placesInGrid(area: CardArea, others: readonly Card[], wanted: Point | undefined): Places {
  const taken = new Set(others.map(({ record: { x, y } }) => `${x} ${y}`));
  const distance = ({ x, y }: Point): number => (wanted ? Math.hypot(x - wanted.x, y - wanted.y) : 0);
  const cells = gridCells(area.size)
    .filter(({ x, y }) => !taken.has(`${x} ${y}`))
    .sort((a, b) => distance(a) - distance(b));
  return (index) => {
    const cell = cells[index];
    if (!cell) throw new Refusal('wrong-area', refusal('grid-full').text);
    return { x: cell.x, y: cell.y, z: 0, rotation: 0 };
  };
}

/** A pile or a row that is left with one card becomes that card, where it lies. */
export function dissolveIfThin(pile: CardPile): void {
  const { table, area } = pile;
  if (pile.count > 1 || pile.isFixed || !table.piles.has(pile.id)) return;
  const [last] = pile.stack;
  last?.update({ ...pile.position, z: pile.z, holder: area.id, id: pile.isRow ? last.id : table.newId() });
  if (last && !pile.isRow && !last.isOpened) last.update({ isLastOfPile: true });
  table.forget(pile);
}
