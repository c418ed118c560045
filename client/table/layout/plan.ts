import { CARD_SIZE, type Size } from '../../../schema/geometry.ts';
import type { AreaView, TableView } from '../../../schema/view.ts';
import { groupStarts } from '../../input/hand-order.ts';
import { allows, handOf } from '../../input/moves.ts';
import type { Insets, Rect } from './screen.ts';
import type { RingShape, SeatBox, Seating } from './seating.ts';
import { clamp, grown, LAYER, ROW_STEP, type Zone, zoneOf } from './zone.ts';

export interface Screen extends Size {
  insets: Insets;
  isHandOnly: boolean;
  isFolded(area: string): boolean;
  past?: Past;
}

/** What this game has needed room for so far. The board leaves it that room, and so keeps still as things come and go. */
export interface Past {
  /** The highest that the player's hand has reached. */
  handTop: number;
  areas: ReadonlySet<string>;
}

export function pastWith(past: Past | undefined, { handTop, zones }: Plan): Past {
  const areas = new Set([...(past?.areas ?? []), ...zones.map(({ area }) => area.id)]);
  return { handTop: Math.min(handTop, past?.handTop ?? handTop), areas };
}

/** Where everything goes on one screen, before any zoom. */
export interface Plan {
  zones: Zone[];
  plates: Map<string, Rect>;
  /** The room between the seats. */
  board: Rect;
  /** Behind the player's own hand. */
  dock: Rect | null;
  /** Where the offer to play face down appears. */
  strip: Rect | null;
  /** The top of the player's own hand and plate. */
  handTop: number;
}

export type Shape = RingShape['type'];

export const MARGIN = 6;
const OWN_PLATE = 32;
/** The narrowest sliver of a card that a thumb can pick without error. */
const PICKABLE = 29;

export function grownAcross(rect: Rect, by: number): Rect {
  return { ...rect, x: rect.x - by, width: rect.width + by * 2 };
}

export function countIn(view: TableView, area: AreaView): number {
  return view.cards.reduce((sum, card) => sum + (card.area === area.id ? 1 : 0), 0);
}

function hasOwnKinds({ cards, kinds }: TableView, area: AreaView): boolean {
  return cards.some((card) => card.area === area.id && card.kind !== null && Object.hasOwn(kinds, card.kind));
}

/** The hand, standing on the bottom of `room`, in as many rows as keep each card pickable. */
function handZone(view: TableView, area: AreaView, room: Rect, shape: Shape, isAlone: boolean): Zone {
  const count = countIn(view, area);
  const widest = isAlone ? Math.min(room.width / 3.2, room.height / 2.2, 190) : Math.min(room.width / 4.4, 124);
  // A free table needs the height more than the hand does.
  const isFree = view.areas.some(({ layout, free }) => layout === 'free' && free === true);
  const least = shape === 'short' && !isFree ? 88 : 66;
  const width = isAlone ? widest : Math.min(widest, Math.max(room.height / 7, least));
  const inner = Math.min(room.width - 16, 1000);
  const perRow = Math.max(2, Math.floor((inner - width) / Math.max(PICKABLE, width * (isAlone ? 0.45 : 0.3))) + 1);
  const breaks = groupStarts(view);
  // The felt between two groups takes the room of two more cards, and is worth a second row where there is height.
  const gaps = shape === 'short' || count > perRow ? 0 : breaks.filter((start) => start < count).length;
  const rows = clamp(Math.ceil((count + gaps * 2) / perRow), 1, isAlone ? 5 : shape === 'short' ? 2 : 3);
  const scale = (width / CARD_SIZE.width) * (rows > 1 && !isAlone ? 0.9 : 1);
  // Where height is scarce a standard card's lower part, which only repeats the upper, runs off the edge.
  const isMarked =
    area.seenBy === 'others' || view.cards.some((card) => card.area === area.id && card.marks.length > 0);
  const showing =
    isAlone || isMarked || room.height > 700 || hasOwnKinds(view, area)
      ? 1.08
      : shape === 'short' || rows > 1
        ? 0.72
        : 0.9;
  const height = CARD_SIZE.height * scale * (isFree && count === 0 && !isAlone ? 0.4 : showing + (rows - 1) * ROW_STEP);
  const rect = { x: room.x + (room.width - inner) / 2, y: room.y + room.height - height, width: inner, height };
  return { ...zoneOf(area, 'hand', rect, scale, LAYER.hand), rows, breaks };
}

/** Small cards tucked behind a plate: the hand, and at its right the seat's lesser areas. */
export function seatZones({ plate, fanHeight }: SeatBox, hand: AreaView | undefined, lesser: AreaView[]): Zone[] {
  const scale = clamp(fanHeight / 105, 0.22, 0.44);
  const [width, height] = [CARD_SIZE.width * scale, CARD_SIZE.height * scale];
  const y = plate.y - Math.max(fanHeight, 16) + 1;
  const share = Math.min(width + 4, (plate.width * 0.55) / Math.max(1, lesser.length));

  const zones = lesser.map((area, index) =>
    zoneOf(area, 'mini', { x: plate.x + 4 + index * share, y, width: share, height }, scale, LAYER.seats),
  );
  if (!hand) return zones;
  const fan = { x: plate.x + 9 + lesser.length * share, y, width: plate.width - 18 - lesser.length * share, height };
  const reach = grown({ ...plate, y, height: plate.y + plate.height - y }, 3);
  return [{ ...zoneOf(hand, 'mini', fan, scale, LAYER.seats), reach }, ...zones];
}

/** Sorts a seat's other areas into those that lie in front of it and those that are kept small beside its plate. */
export function sortAreas(view: TableView, { seat }: Seating, shape: Shape): { front: AreaView[]; lesser: AreaView[] } {
  const hand = handOf(view, seat.id);
  const all = view.areas.filter((area) => area.owner === seat.id && area !== hand);
  const open = all.filter(({ isShared, style }) => isShared && style !== 'won');
  // Beside a hand, several piles with no names are such as a deck and its discards, which need little room.
  const areLesser = hand && open.length > 1 && open.every(({ layout, name }) => layout === 'pile' && name === '');
  const first = all.find(({ style }) => style === 'trick') ?? (areLesser ? undefined : open[0]);
  const areas = all.filter(({ style }) => style !== 'trick' && (style !== 'tray' || seat.id !== view.me));
  const isInUse = (area: AreaView): boolean =>
    allows(area, 'drop') || view.offers.some((offer) => offer.target === area.id);
  const holdsCards = (area: AreaView): boolean =>
    countIn(view, area) > 0 || view.piles.some((pile) => pile.area === area.id && pile.count > 0);
  // A small screen has no room for another's tableau while it has neither a name nor a card.
  const canWait = (area: AreaView): boolean =>
    shape !== 'roomy' &&
    seat.id !== view.me &&
    area.layout === 'free' &&
    area.name === '' &&
    !holdsCards(area) &&
    !view.things.some((thing) => thing.area === area.id);
  const front = areas.filter((area) =>
    area.isShared ? (area === first || area.layout !== 'pile') && !canWait(area) : seat.id === view.me && isInUse(area),
  );
  return { front, lesser: areas.filter((area) => !front.includes(area) && (holdsCards(area) || isInUse(area))) };
}

/** The width that the player's own plate takes beside their hand, or 0 where it goes above. */
export function flankOf(view: TableView, screen: Screen, room: Rect, shape: Shape): number {
  const isBeside = shape === 'roomy' && room.width > 800 && handOf(view, view.me) && !screen.isHandOnly;
  const hasPrint = view.hud.some(({ seat }) => seat === view.me);
  return isBeside ? clamp(room.width * (hasPrint ? 0.18 : 0.14), 118, 216) + MARGIN : 0;
}

/** Lays the player's own hand along the bottom of `room`, and returns the top of what it used. */
export function placeHand(plan: Plan, view: TableView, screen: Screen, room: Rect, shape: Shape): number {
  const area = handOf(view, view.me);
  const flank = flankOf(view, screen, room, shape);
  const isBeside = flank > 0;
  const bottom = room.y + room.height;
  let top = bottom - MARGIN;
  if (area && screen.isFolded(area.id)) {
    top -= isBeside ? 56 : 36;
    const rect = { x: room.x + room.width / 2 - 60, y: bottom - 40, width: 120, height: 34 };
    plan.zones.push(zoneOf(area, 'tab', rect, 0.3, LAYER.hand));
  } else if (area) {
    const within = grownAcross(room, isBeside ? -flank - 12 : 0);
    const zone = handZone(view, area, within, shape, screen.isHandOnly);
    // Room for the cards that rise to show that they can be played.
    top = zone.rect.y - (shape === 'roomy' ? 20 : 13);
    plan.dock = { x: 0, y: top, width: screen.width, height: screen.height - top };
    plan.zones.push({ ...zone, reach: plan.dock, isSpread: hasOwnKinds(view, area) });
  }
  plan.strip = { x: room.x + room.width - 132, y: top - 44, width: 132, height: 44 };
  return top;
}

/** Lays out the bottom of `room` for the player's own seat, and returns the top of what it used. */
export function placeOwnSeat(
  plan: Plan,
  view: TableView,
  own: Seating,
  screen: Screen,
  room: Rect,
  shape: Shape,
): number {
  const area = handOf(view, own.seat.id);
  const flank = flankOf(view, screen, room, shape);
  const bottom = room.y + room.height;
  let top = placeHand(plan, view, screen, room, shape);
  // On a low screen the player's plate joins the others at the sides.
  if (shape === 'short') return top;
  const { lesser } = sortAreas(view, own, shape);
  const hasLines = view.hud.some((line) => line.seat === own.seat.id);
  if (flank > 0) {
    const height = smallPrint(view, own.seat.id).length > 1 ? 64 : 50;
    const y = Math.min(bottom - height - MARGIN, (top + bottom - height) / 2 + (lesser.length > 0 ? 12 : 0));
    const plate = { x: room.x, y, width: flank - MARGIN, height };
    plan.plates.set(own.seat.id, plate);
    plan.zones.push(...seatZones({ plate, fanHeight: 40 }, undefined, lesser));
    plan.strip = { x: room.x + room.width - plate.width, y: (top + bottom) / 2 - 30, width: plate.width, height: 60 };
    return top;
  }
  const tools = screen.insets.besidePlate ?? 0;
  const height = tools > 0 ? 44 : area ? OWN_PLATE : 40;
  top -= height + 3;
  const width = Math.min(hasLines || shape === 'roomy' ? 250 : 200, room.width - tools - lesser.length * 34);
  const plate = { x: area || tools > 0 ? room.x : room.x + (room.width - width) / 2, y: top, width, height };
  plan.plates.set(own.seat.id, plate);
  lesser.forEach((small, index) => {
    const rect = { x: room.x + room.width - tools - (index + 1) * 34, y: top + height - 36, width: 32, height: 36 };
    plan.zones.push(zoneOf(small, 'mini', rect, 0.25, LAYER.seats));
  });

  return top;
}

/** The part of the screen that the page's controls leave. */
export function roomOn(screen: Screen): { full: Rect; shape: Shape } {
  const { insets } = screen;
  const full = {
    x: insets.left + MARGIN,
    y: insets.top + MARGIN,
    width: Math.max(200, screen.width - insets.left - insets.right - MARGIN * 2),
    height: Math.max(200, screen.height - insets.top - insets.bottom - MARGIN),
  };
  const shape: Shape = screen.height < 540 && full.width > 440 ? 'short' : full.width < 560 ? 'narrow' : 'roomy';
  return { full, shape };
}

/** The hands that others hold out for the player to take a card from. */
export function heldOutTo({ areas, me }: TableView): AreaView[] {
  return areas.filter((area) => me !== null && area.heldOutTo === me && area.owner !== me);
}

/** Lays those hands above `bottom`, and returns the top of what they used. */
export function placeHeldOut(plan: Plan, view: TableView, room: Rect, bottom: number): number {
  return heldOutTo(view).reduce((below, area) => {
    const width = Math.min(room.width, 40 + countIn(view, area) * 66);
    const rect = { x: room.x + (room.width - width) / 2, y: below - 112 + MARGIN, width, height: 92 };
    plan.zones.push(zoneOf(area, 'mat', rect, 0.6, LAYER.seats));
    return below - 112;
  }, bottom);
}

/** The lines of the game's display that go under a seat's name. */
export function smallPrint(view: TableView, seat: string): string[] {
  return view.hud
    .filter((line) => line.seat === seat && line.style !== 'alert' && line.style !== 'big' && line.outOf === undefined)
    .map(({ label, value }) => (value === undefined ? label : `${label} ${withMinusSign(value)}`.trim()));
}

export function withMinusSign(value: string): string {
  return value.replace(/^-(?=\d)/, '−');
}
