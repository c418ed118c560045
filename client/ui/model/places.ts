import { keepInside, type Point, quarterTurnsOf, type Size, turnPoint } from '../../../schema/geometry.ts';
import type { AreaView, CardView, PileView, TableView, ThingView } from '../../../schema/view.ts';

export type Placed = CardView | PileView | ThingView;

/** Where something is put down. */
export interface Landing {
  onto: string;
  position: Point;
}

export function objectsOf(view: TableView): Placed[] {
  return [...view.piles, ...view.cards, ...view.things];
}

export function areaOf(view: TableView, id: string | undefined): AreaView | undefined {
  return view.areas.find((area) => area.id === id);
}

export function isHand(area: AreaView): boolean {
  return area.owner !== null && !area.isShared && !area.isHidden;
}

export function handOf(view: TableView, seat = view.me): AreaView | undefined {
  return view.areas.find((area) => area.owner === seat && isHand(area));
}

/** The open felt in the middle, which a refereed game may not have. */
export function mainAreaOf(view: TableView): AreaView | undefined {
  return view.areas.find((area) => area.owner === null && area.layout === 'free' && !area.isAdded);
}

/** How far the player's screen turns an area, so that their own seat is at the bottom. */
export function turnsOf(view: TableView, area: AreaView): number {
  return area === mainAreaOf(view) ? quarterTurnsOf(placeOf(view, view.me)) : 0;
}

/** Where a point of an area is on this player's screen. */
export function asSeen(view: TableView, area: AreaView, point: Point): Point {
  return turnPoint(point, area.size, -turnsOf(view, area));
}

/** The point of an area that this player sees at `seen`. */
export function fromSeen(view: TableView, area: AreaView, seen: Point): Point {
  return keepInside(turnPoint(seen, area.size, turnsOf(view, area)), area.size);
}

/** `point`, moved by a step that is given as the player sees the area. */
export function stepped(view: TableView, area: AreaView, point: Point, step: Point): Point {
  const { x, y } = asSeen(view, area, point);
  return fromSeen(view, area, { x: x + step.x, y: y + step.y });
}

/** A screen stretches the table to its own shape, and a laptop's leaves little height, so rows keep well apart. */
const ROOM: Size = { width: 124, height: 240 };
const OFFSETS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

/** The first of these steps from `start` that ends `room` away from everything else in the area. */
function firstClear(view: TableView, area: AreaView, start: Point, steps: Point[], room: Size): Point | undefined {
  const taken = objectsOf(view).flatMap((each) => (each.area === area.id ? [asSeen(view, area, each.position)] : []));
  const isClear = (spot: Point): boolean => {
    const seen = asSeen(view, area, spot);
    return taken.every(
      ({ x, y }) => Math.abs(x - seen.x) >= room.width * 0.8 || Math.abs(y - seen.y) >= room.height * 0.8,
    );
  };
  return steps.map((step) => stepped(view, area, start, step)).find(isClear);
}

/** A place in an area that covers nothing, as near to `around` as there is one: for a move made without a pointer. */
export function landingIn(view: TableView, area: AreaView, around?: Point): Landing {
  const onto = area.id;
  const start = around ?? { x: area.size.width / 2, y: area.size.height / 2 };
  if (isHand(area)) {
    const last = Math.max(0, ...view.cards.map((card) => (card.area === onto ? card.position.x : 0)));
    return { onto, position: { x: last + 1, y: 0 } };
  }
  if (area.layout !== 'free') return { onto, position: start };
  const steps = OFFSETS.flatMap((down) => OFFSETS.map((across) => ({ x: across * ROOM.width, y: down * ROOM.height })));
  steps.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  return { onto, position: firstClear(view, area, start, steps, ROOM) ?? keepInside(start, area.size) };
}

/** A phone draws cards large for its table, and whoever sits opposite sees an overlap cover their indices. */
const ROW_STEP = 140;

/** A point near a seat's edge of an area. `along` is from that player's left, as a part of the width. */
function pointBefore(view: TableView, area: AreaView, place: number, along: number): Point {
  const seen = { x: area.size.width * along, y: area.size.height * 0.88 };
  return turnPoint(seen, area.size, area === mainAreaOf(view) ? quarterTurnsOf(place) : 0);
}

function placeOf(view: TableView, seat: string | null): number {
  return view.seats.find(({ id }) => id === seat)?.place ?? 0;
}

/** A place at a player's edge of an area, to the side of the cards that are dealt there. */
export function landingBefore(view: TableView, area: AreaView, seat = view.me): Landing {
  const place = placeOf(view, seat);
  return landingIn(view, area, pointBefore(view, area, place, place % 2 === 1 ? 0.3 : 0.74));
}

/** Where the `at`th of `count` cards lies in a row at the player's own edge of an area. */
export function inRowBefore(view: TableView, area: AreaView, at: number, count: number): Point {
  const place = placeOf(view, view.me);
  const [middle, span] = place % 2 === 1 ? [0.15, 0.14] : [0.42, 0.36];
  const step = Math.min(ROW_STEP / area.size.width, span / Math.max(count - 1, 1));
  return keepInside(pointBefore(view, area, place, middle + (at - (count - 1) / 2) * step), area.size);
}

/** Where a menu that belongs to a button opens. */
export function pointOf(element: Element): Point {
  const { left, bottom } = element.getBoundingClientRect();
  return { x: left - 12, y: bottom + 30 };
}
