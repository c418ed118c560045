import type { AreaView, TableView } from '../../../schema/view.ts';
import { handOf } from '../../input/moves.ts';
import { type AreaCell, areasOf, cellOf, spreadIn, zoneIn } from './area-cells.ts';
import { type Fit, inCards, largestFit, place, sizeOf, wrap } from './cells.ts';
import {
  facesIn,
  frontAreas,
  isBeforeTricks,
  isHiddenNow,
  isLaidOut,
  isUnused,
  type PlanInput,
  sharedAreas,
  trickAreas,
} from './game-areas.ts';
import { withKnownCards } from './known-cards.ts';
import { fitMiddle, joined, type MiddleFit, middleOf } from './middle.ts';
import {
  grownAcross,
  heldOutTo,
  MARGIN,
  type Plan,
  placeHeldOut,
  placeOwnSeat,
  roomOn,
  type Screen,
  seatZones,
  smallPrint,
  sortAreas,
} from './plan.ts';
import { contentsOf, type Placed } from './poses.ts';
import { type Ring, ringOf, type SeatBox, type Seating, seatRound } from './seating.ts';
import { around, centerOf, clamp, LAYER, type Zone, zoneOf } from './zone.ts';

/** A card in the middle is never drawn smaller than this. A board that then does not fit is panned. */
const SMALLEST = 0.36;
const SMALLEST_BEFORE_SEAT = 0.28;
/** Room is kept for an area that hides while it is empty, as long as that leaves the cards this large. */
const WORTH_KEEPING = { ever: 0.6, onceShown: 0.46 };
/** On a low screen, open hands get two rows of plates only if that leaves the cards this large. */
const WORTH_TIERS = 0.4;

interface Board {
  scale: number;
  overflow: number;
  ring: Ring;
  middle: MiddleFit;
  fronts: Fit<AreaCell>[];
}

function isOpenFan(area: AreaView | null | undefined): boolean {
  return area?.layout === 'fan' && area.isShared && !area.hidesEmpty;
}

/** The board with the largest cards that fit, for the areas that `isKept`. */
function fitBoard(
  input: PlanInput,
  trick: readonly (AreaView | undefined)[],
  isKept: (area: AreaView) => boolean,
): Board {
  const { view, screen, shape, seatings, others, room } = input;
  const declared = view.layout?.[screen.width < screen.height ? 'portrait' : 'landscape'] ?? [];
  const arranged = middleOf(sharedAreas(input).filter(isKept), declared, screen.isFolded, trick.length);
  const middle = input.isJoined ? joined(arranged) : arranged;
  const cellsOf = (seating: Seating): AreaCell[] =>
    frontAreas(input, seating, trick)
      .filter(isKept)
      .map((area) => cellOf(area, screen.isFolded(area.id), area.isShared ? 1.8 : 3));
  const nearest = seatings.find(({ side }) => side === 'bottom');
  const near = nearest && (nearest.seat.id === view.me || !others.includes(nearest)) ? nearest : undefined;
  const ownCells = near ? cellsOf(near) : [];
  const theirs = others.flatMap((seating) => (seating === near ? [] : [{ seating, cells: cellsOf(seating) }]));
  const hasOpenHands = theirs.some(({ cells }) => cells.some(({ area }) => area?.isShared === false));
  const lines = Math.max(0, ...others.map(({ seat }) => smallPrint(view, seat.id).length));
  const needsFan = (hand: AreaView | undefined): boolean =>
    hand !== undefined && !isLaidOut(input, hand) && !(input.isCramped && input.contents.get(hand.id)?.length === 0);
  const fans = others.map(({ seat }) => handOf(view, seat.id)).filter(needsFan);
  const ringShape = {
    type: shape,
    hasHands: fans.length > 0,
    hasFaces: fans.some((hand) => facesIn(input, hand) > 0),
    lines: Math.min(lines, others.length > 4 && shape !== 'roomy' ? 1 : 2),
  };
  // Two who each play to a fan of their own look at those, more than at the middle.
  const isFaceToFace = theirs.length === 1 && ownCells.length === 1 && isOpenFan(ownCells[0]?.area);
  const lesser = hasOpenHands || theirs.length === 1 ? 0.9 : theirs.length <= 3 ? 0.7 : 0.56;
  const beforeSeat = (scale: number, share: number): number =>
    isFaceToFace ? scale : clamp(scale * share, SMALLEST_BEFORE_SEAT, shape === 'roomy' ? 0.8 : 0.62);
  const isTrickAway = isBeforeTricks(input, trick);

  const attempt = (scale: number, isTiered: boolean): Board => {
    // A seat's share of the width is the same for any height of cards before it.
    const boxes = ringOf(others, room, { ...ringShape, isTiered, front: { width: 0, height: 1 } }).seatBoxes;
    const small = beforeSeat(scale, lesser);
    // A line of areas that is too wide for a seat's share is drawn smaller, and does not take a second line.
    const sizes = theirs.map(({ cells }) => sizeOf(cells.length > 0 ? [cells] : [], small));
    const widest = Math.max(0, ...sizes.map(({ width }) => width));
    const share = Math.min(...[...boxes.values()].map(({ front }) => front?.width || Number.POSITIVE_INFINITY));
    const front = {
      width: Math.min(widest * 1.25, room.width * 0.2),
      height: Math.max(0, ...sizes.map(({ height }) => height)) * clamp(share / widest, 0.7, 1),
    };
    const ring = ringOf(others, room, { ...ringShape, isTiered, front });
    const inside = grownAcross(ring.inside, shape === 'narrow' ? 0 : -MARGIN);
    const ownScale = beforeSeat(scale, 0.9);
    const ownLines = wrap(ownCells, inside.width, ownScale);
    const taken = sizeOf(ownLines, ownScale).height;
    const height = Math.max(1, inside.height - (taken && taken + MARGIN));
    const own = place(ownLines, { ...inside, y: inside.y + inside.height - taken, height: taken }, ownScale);
    const fit = fitMiddle(middle, { ...inside, height }, scale);
    const before = theirs.flatMap(({ seating, cells }) => {
      const rect = ring.seatBoxes.get(seating.seat.id)?.front;
      const isFinal = fit.overflow <= 1 || scale === SMALLEST;
      return rect && isFinal ? [largestFit(small, 0.15, (at) => place(wrap(cells, rect.width, at), rect, at))] : [];
    });
    // The trick lends its place, and still decides the scale, so that the seats do not move when it comes.
    const lent = isTrickAway && fitMiddle({ ...middle, trickSeats: 0 }, { ...inside, height }, scale * 1.2);
    return {
      scale,
      ring,
      middle: lent && lent.overflow <= 1 ? lent : fit,
      fronts: [own, ...before],
      overflow: fit.overflow,
    };
  };
  const largest = (isTiered: boolean): Board =>
    largestFit(shape === 'roomy' ? clamp(room.height / 480, 1, 1.5) : 1, SMALLEST, (scale) => attempt(scale, isTiered));
  const isTall = screen.height >= 760;
  const usual = largest(hasOpenHands || (isTall && trick.length === 4 && others.length === 3));
  return hasOpenHands && !isTall && usual.scale < WORTH_TIERS ? largest(false) : usual;
}

function steadiestBoard(input: PlanInput, trick: readonly (AreaView | undefined)[]): Board {
  const whole = fitBoard(input, trick, () => true);
  if (whole.scale >= WORTH_KEEPING.ever) return whole;
  const isShown = (area: AreaView): boolean => !isHiddenNow(input, area);
  const known = fitBoard(input, trick, (area) => isShown(area) || input.screen.past?.areas.has(area.id) === true);
  if (known.scale >= WORTH_KEEPING.onceShown) return known;
  const present = fitBoard(input, trick, isShown);
  if (present.scale > SMALLEST) return present;
  const { room, screen } = input;
  const height = room.height + (screen.insets.spare ?? 0);
  const cramped = { ...input, room: { ...room, height }, isCramped: true };
  const tight = fitBoard(cramped, trick, isShown);
  if (tight.overflow <= 1) return tight;
  // Rather than lie over one another, the seats' empty areas go, and then the game's layout.
  const isNeeded = (area: AreaView): boolean => isShown(area) && (area.owner === null || !isUnused(input, area));
  const bare = fitBoard(cramped, trick, isNeeded);
  const flat = bare.overflow > 1 && fitBoard({ ...cramped, isJoined: true }, trick, isNeeded);
  return flat && flat.overflow < bare.overflow ? flat : bare;
}

function boardZones(input: PlanInput, board: Board, trick: readonly (AreaView | undefined)[]): Zone[] {
  const { view, screen, contents } = input;
  const cardsIn = ({ id }: AreaView): Placed[] => contents.get(id) ?? [];
  const zones = [board.middle.areas, ...board.fronts].flatMap((fit) =>
    areasOf(fit).map(([area, cell]) =>
      screen.isFolded(area.id)
        ? zoneOf(area, 'tab', cell, fit.scale, LAYER.board + 1)
        : zoneIn(view, area, cardsIn(area), cell, fit.scale),
    ),
  );
  const played = trick.flatMap((area, index) => {
    const rect = board.middle.trick[index];
    if (!area || !rect) return [];
    const cards = cardsIn(area);
    const step = Math.min(0.36, (trick.length === 2 ? 1.1 : 0.3) / Math.max(1, cards.length - 1));
    const { x, y } = centerOf(rect);
    const first = { x: x - (Math.max(0, cards.length - 1) * step * rect.width) / 2, y };
    return [spreadIn(zoneOf(area, 'mat', rect, board.scale, LAYER.board + 1), first, cards, step, cards.length)];
  });
  return [...zones.filter(({ area }) => !isHiddenNow(input, area)), ...played];
}

/** The cards behind a seat's plate. */
function zonesAt(input: PlanInput, seating: Seating, box: SeatBox): Zone[] {
  const { view, shape, contents } = input;
  const hand = handOf(view, seating.seat.id);
  const isBehind = seating.seat.id !== view.me && !isLaidOut(input, hand);
  const zones = seatZones(box, isBehind ? hand : undefined, sortAreas(view, seating, shape).lesser);
  return zones
    .filter(({ area }) => !heldOutTo(view).includes(area))
    .map((zone) =>
      zone.area === hand && facesIn(input, hand) > 0
        ? withKnownCards(zone, contents.get(hand.id) ?? [], box.fanHeight)
        : zone,
    );
}

/** The player's private cards to choose among, over the bottom of the board. */
function trayZones({ view, contents, room }: PlanInput): Zone[] {
  const trays = view.areas.filter(
    ({ id, owner, style }) => style === 'tray' && owner === view.me && contents.get(id)?.length,
  );
  return trays.map((area) => {
    const across = 1 + ((contents.get(area.id)?.length ?? 1) - 1) * 1.08;
    const scale = clamp((room.width - 24) / (across * 100), 0.62, 1.1);
    const { width, height } = inCards(across + 0.1, 1.1, scale);
    const middle = { x: centerOf(room).x, y: room.y + room.height - height / 2 - 18 };
    return zoneOf(area, 'mat', around(middle, Math.min(room.width, width), height), scale, LAYER.tray);
  });
}

/** Lays out a game's areas round any number of seats, with the viewer's own at the bottom. */
export function planTable(view: TableView, screen: Screen): Plan {
  const { full, shape } = roomOn(screen);
  // Round a game's few areas, the seats draw closer.
  const width = shape === 'roomy' ? Math.min(full.width - 16, full.height * 1.6) : full.width;
  const whole = grownAcross(full, (width - full.width) / 2);
  const seatings = seatRound(view.seats, view.me);
  const own = seatings.find(({ seat }) => seat.id === view.me);
  const plan: Plan = { zones: [], plates: new Map(), board: whole, dock: null, strip: null, handTop: 0 };
  const seatBoxes = new Map<string, SeatBox>();

  plan.handTop = own ? placeOwnSeat(plan, view, own, screen, whole, shape) : whole.y + whole.height - MARGIN;
  const nearest = !own && shape === 'roomy' ? seatings.find(({ side }) => side === 'bottom') : undefined;
  if (nearest) {
    const plate = { x: whole.x + whole.width / 2 - 88, y: plan.handTop - 50, width: 176, height: 50 };
    seatBoxes.set(nearest.seat.id, { plate, fanHeight: 46 });
    plan.handTop -= handOf(view, nearest.seat.id) ? 100 : 54;
  }
  const handTop = Math.min(plan.handTop, screen.past?.handTop ?? plan.handTop);
  const bottom = placeHeldOut(plan, view, whole, handTop - (screen.insets.aboveHand ?? 0) - MARGIN);
  const others = seatings.filter((seating) => (shape === 'short' || seating !== own) && seating !== nearest);
  const room = { ...whole, height: Math.max(80, bottom - whole.y) };
  const input: PlanInput = { view, screen, shape, contents: contentsOf(view), seatings, others, room };

  const trick = trickAreas(input, sharedAreas(input));
  const board = steadiestBoard(input, trick);
  plan.board = { ...room, height: Math.max(60, room.height) };
  for (const seating of seatings) {
    const box = board.ring.seatBoxes.get(seating.seat.id) ?? seatBoxes.get(seating.seat.id);
    if (!box) continue;
    plan.plates.set(seating.seat.id, box.plate);
    plan.zones.push(...zonesAt(input, seating, box));
  }
  plan.zones.push(...boardZones(input, board, trick), ...trayZones(input));
  return plan;
}
