import type { AreaView, TableView } from '../../../schema/view.ts';
import { allows, handOf } from '../../input/moves.ts';
import { hasFace } from './known-cards.ts';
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
  /** No room is kept for what is not there just now. */
  isCramped?: boolean;
  /** The game's layout gives way to a single line. */
  isJoined?: boolean;
}

function isEmpty({ contents }: PlanInput, { id }: AreaView): boolean {
  return (contents.get(id) ?? []).every((placed) => 'count' in placed && placed.count === 0);
}

export function isUnused(input: PlanInput, area: AreaView): boolean {
  return isEmpty(input, area) && !allows(area, 'drop') && !input.view.offers.some(({ target }) => target === area.id);
}

export function isHiddenNow(input: PlanInput, area: AreaView): boolean {
  return area.hidesEmpty === true && isUnused(input, area);
}

export function facesIn({ contents }: PlanInput, area: AreaView | undefined): number {
  return (contents.get(area?.id ?? '') ?? []).filter(hasFace).length;
}

/** How many known cards can be read behind a plate. */
const BEHIND_PLATE = 5;

/**
 * Another's hand whose faces show is laid before them to be read. While only some are known, or one hand of several,
 * they stay behind the plate if they fit, so that the table need not move.
 */
export function isLaidOut(input: PlanInput, hand: AreaView | undefined): boolean {
  const { view, others, contents } = input;
  const faces = facesIn(input, hand);
  if (!hand || hand.owner === view.me || faces === 0) return false;
  if (hand.seenBy === 'others' || faces > BEHIND_PLATE) return true;
  const isOpen = (each: AreaView | undefined): boolean =>
    each?.owner === view.me || (contents.get(each?.id ?? '') ?? []).every(hasFace);
  return faces >= 3 && others.every(({ seat }) => isOpen(handOf(view, seat.id)));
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

/** The players are being asked something, such as their bids, and the deal's first card has not been led. */
export function isBeforeTricks(input: PlanInput, trick: readonly (AreaView | undefined)[]): boolean {
  const { asking, lastTrick } = input.view;
  return (
    trick.length > 0 && asking !== undefined && !lastTrick && trick.every((area) => !area || isUnused(input, area))
  );
}

/** A pile that is only dealt from would push the rest of the board apart, and is not drawn. */
export function isDealersPile(view: TableView, area: AreaView): boolean {
  const pile = view.piles.find((each) => each.area === area.id);
  const isPlaced = view.layout && [...view.layout.portrait, ...view.layout.landscape].flat(2).includes(area.id);
  const isOffered = view.offers.some(({ target, card, pick }) =>
    [target, card, ...(pick?.cards ?? [])].some((id) => id === area.id || id === pile?.id),
  );
  if (!pile || area.layout !== 'pile' || area.owner !== null || area.name !== '') return false;
  if (isPlaced || isOffered || allows(area, 'drop') || allows(area, 'take') || pile.top?.kind) return false;
  const isArranged = view.layout !== undefined || view.areas.some(({ style }) => style === 'trick');
  return isArranged || (pile.count === 0 && view.areas.some(({ owner, isShared }) => owner !== null && isShared));
}

export function sharedAreas({ view }: PlanInput): AreaView[] {
  return view.areas.filter((area) => !view.seats.some(({ id }) => id === area.owner) && !isDealersPile(view, area));
}

export function frontAreas(input: PlanInput, seating: Seating, trick: readonly (AreaView | undefined)[]): AreaView[] {
  const { view, shape } = input;
  const hand = handOf(view, seating.seat.id);
  const areas = [...(hand && isLaidOut(input, hand) ? [hand] : []), ...sortAreas(view, seating, shape).front];
  return areas.filter((area) => !trick.includes(area) && !heldOutTo(view).includes(area));
}
