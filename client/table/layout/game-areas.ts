import type { AreaView, TableView } from '../../../schema/view.ts';
import { allows, handOf } from '../../input/moves.ts';
import { heldOutTo, type Screen, type Shape, sortAreas } from './plan.ts';
import type { Placed } from './poses.ts';
import type { Rect } from './screen.ts';
import type { Seating } from './seating.ts';

// Which of a game's areas lie in the middle, in the trick and before each seat.

/** A game's table, before it is laid out. */
export interface PlanInput {
  view: TableView;
  screen: Screen;
  shape: Shape;
  contents: ReadonlyMap<string, Placed[]>;
  /** Clockwise from the bottom. */
  seatings: Seating[];
  /** Those whose plates go round the edge. */
  others: Seating[];
  /** Above the player's own hand and buttons. */
  room: Rect;
}

function isEmpty({ contents }: PlanInput, { id }: AreaView): boolean {
  return (contents.get(id) ?? []).every((placed) => 'count' in placed && placed.count === 0);
}

function isUnused(input: PlanInput, area: AreaView): boolean {
  return isEmpty(input, area) && !allows(area, 'drop') && !input.view.offers.some(({ target }) => target === area.id);
}

export function isHiddenNow(input: PlanInput, area: AreaView): boolean {
  return area.hidesEmpty === true && isUnused(input, area);
}

export function facesIn({ contents }: PlanInput, area: AreaView | undefined): number {
  return (contents.get(area?.id ?? '') ?? []).filter((placed) => 'kind' in placed && placed.kind !== null).length;
}

/** Another's hand whose faces show is laid before them to be read, unless it is so few that they fit behind the plate. */
export function isLaidOut(input: PlanInput, hand: AreaView | undefined): boolean {
  const least = hand?.seenBy === 'others' ? 1 : 3;
  return hand !== undefined && hand.owner !== input.view.me && facesIn(input, hand) >= least;
}

/** The area from which each seat plays to the trick, if the game has one. */
export function trickAreas(input: PlanInput, middle: readonly AreaView[]): (AreaView | undefined)[] {
  const { view, seatings, shape, contents } = input;
  const declared = seatings.map(({ seat }) =>
    view.areas.find((area) => area.owner === seat.id && area.style === 'trick'),
  );
  if (declared.some(Boolean)) return declared;
  // One card before each seat, with nothing between them, is a trick too.
  const fronts = seatings.map((seating) => sortAreas(view, seating, shape).front);
  const isOneCard = ([area, ...more]: AreaView[]): boolean =>
    area?.layout === 'row' && more.length === 0 && area.name === '' && (contents.get(area.id)?.length ?? 0) <= 1;
  return middle.length === 0 && seatings.length > 1 && fronts.every(isOneCard) ? fronts.flat() : [];
}

export function sharedAreas(input: PlanInput): AreaView[] {
  const { view } = input;
  const declared = view.layout?.portrait.flat(2) ?? [];
  const hasMore = declared.length > 0 || view.areas.some(({ owner, isShared }) => owner !== null && isShared);
  // A stock that has all been dealt would only push the rest apart.
  const isSpent = (area: AreaView): boolean =>
    hasMore && area.layout === 'pile' && area.name === '' && !declared.includes(area.id) && isUnused(input, area);
  return view.areas.filter((area) => !view.seats.some(({ id }) => id === area.owner) && !isSpent(area));
}

export function frontAreas(input: PlanInput, seating: Seating, trick: readonly (AreaView | undefined)[]): AreaView[] {
  const { view, shape } = input;
  const hand = handOf(view, seating.seat.id);
  const areas = [...(hand && isLaidOut(input, hand) ? [hand] : []), ...sortAreas(view, seating, shape).front];
  return areas.filter((area) => !trick.includes(area) && !heldOutTo(view).includes(area));
}
