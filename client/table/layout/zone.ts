import { CARD_SIZE, type Point, type Size } from '../../../schema/geometry.ts';
import type { AreaView } from '../../../schema/view.ts';
import type { Rect } from './screen.ts';

/** What is drawn over what. Objects count up from their layer. */
export const LAYER = {
  felt: 0,
  board: 10,
  dock: 3000,
  seats: 3010,
  plates: 6000,
  hand: 6010,
  tray: 8000,
  flying: 10_000,
  dragged: 20_000,
  marks: 30_000,
} as const;

/** An area as this screen shows it, in the canvas's CSS pixels. */
export interface Zone {
  area: AreaView;
  /** `table` is the felt itself, `mini` is beside a seat's plate, `tab` is folded away, and `vacant` is an unused mat. */
  style: 'table' | 'mat' | 'hand' | 'mini' | 'tab' | 'vacant';
  rect: Rect;
  /** Of its cards. */
  scale: number;
  rows: number;
  /** A hand of cards that must be read whole, which overlap only when they have to. */
  isSpread?: boolean;
  /** In a hand, the places of the cards that have a gap before them. */
  breaks?: readonly number[];
  /** How many places are marked on its mat, side by side, if more than one. */
  places?: number;
  layer: number;
  /** Where it takes drops, if that is more than `rect`. */
  reach?: Rect;
  /** Where each of its objects is drawn, from the top left of `rect`, if that does not follow from its position alone. */
  parts?: ReadonlyMap<string, Part & { order: number }>;
  /** How many times as large the camera draws its `parts`. */
  zoom?: number;
}

/** A card, pile, row or thing that has been laid out. Its size is before `scale`. */
export interface Part extends Omit<Pose, 'depth'>, Size {
  id: string;
  hasGrip?: boolean;
}

export interface Pose extends Point {
  scale: number;
  /** Radians. */
  rotation: number;
  depth: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function around({ x, y }: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + by * 2, height: height + by * 2 };
}

export function holds({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x <= x + width && point.y <= y + height;
}

export function zoneOf(area: AreaView, style: Zone['style'], rect: Rect, scale: number, layer: number): Zone {
  return { area, style, rect, scale, layer, rows: 1 };
}

const PADDING = 4;

/** A game's grid or surface, which is drawn true to the size of its cards. The free table's areas stretch. */
export function isRigid({ layout, free }: AreaView): boolean {
  return layout === 'grid' || (layout === 'free' && free !== true);
}

/**
 * How one axis of an area lies on the screen. Positions stretch while cards keep their shape, so it is the span that
 * centres can reach which is matched: a card at the area's edge is then at the zone's edge.
 */
function axis(zone: Zone, side: 'width' | 'height'): { from: number; step: number } {
  const { area, rect, scale } = zone;
  const start = side === 'width' ? rect.x : rect.y;
  if (isRigid(area)) return { from: start, step: rect[side] / area.size[side] };
  const span = Math.max(1, area.size[side] - CARD_SIZE.height);
  const step = Math.max(1, rect[side] - CARD_SIZE[side] * scale - PADDING * 2) / span;
  return { from: start + rect[side] / 2 - (area.size[side] / 2) * step, step };
}

export function toScreen(zone: Zone, position: Point): Point {
  if (zone.style === 'mini' || zone.style === 'tab' || zone.area.layout === 'pile') return centerOf(zone.rect);
  const { x, y } = position;
  if (zone.area.layout === 'fan' || zone.area.layout === 'row') {
    const { rect, area } = zone;
    return { x: rect.x + (x / area.size.width) * rect.width, y: rect.y + (y / area.size.height) * rect.height };
  }
  const [across, down] = [axis(zone, 'width'), axis(zone, 'height')];
  return { x: across.from + x * across.step, y: down.from + y * down.step };
}

/** The place in the area that is drawn at `point`, or the nearest inside it. */
export function toArea(zone: Zone, point: Point): Point {
  const { size, layout } = zone.area;
  const { rect } = zone;
  const stretched = layout === 'free' || layout === 'grid';
  const across = stretched ? axis(zone, 'width') : { from: rect.x, step: rect.width / size.width };
  const down = stretched ? axis(zone, 'height') : { from: rect.y, step: rect.height / size.height };
  const seen = {
    x: clamp((point.x - across.from) / across.step, 0, size.width),
    y: clamp((point.y - down.from) / down.step, 0, size.height),
  };
  return { x: Math.round(seen.x), y: Math.round(seen.y) };
}

/** The share of a card's height that the next row of a hand leaves showing: its rank and suit. */
export const ROW_STEP = 0.5;
/** Between two groups of a crowded hand, as a share of the step between two cards. */
const GROUP_GAP = 0.9;
/** In widths of a card: from one group's last card to the next one's first, and the least step that may be paid for it. */
const CLEAR = { apart: 1.14, leastStep: 0.34 };

/** The step between cards, and what is added between groups. Felt shows between those wherever there is room. */
function spacing(step: number, width: number, room: number, cards: number, gaps: number): [number, number] {
  const apart = width * CLEAR.apart;
  const closer = Math.min(step, (room - gaps * apart) / Math.max(1, cards - 1 - gaps));
  const canClear = gaps > 0 && step * (1 + GROUP_GAP) < apart && closer >= width * CLEAR.leastStep;
  return canClear ? [closer, apart - closer] : [step, step * GROUP_GAP];
}

/** The place of the first card of each row. A hand in two rows breaks between its groups, if they are near its middle. */
function rowStarts({ rows, breaks = [] }: Zone, count: number): number[] {
  const offCentre = (start: number): number => Math.abs(start - count / 2);
  const [between] = breaks.filter((start) => offCentre(start) <= 2).sort((a, b) => offCentre(a) - offCentre(b));
  if (rows === 2 && between !== undefined) return [0, between];
  return Array.from({ length: rows }, (_, row) => row * Math.ceil(count / rows));
}

/** Where the card at `index` of `count` lies in a fan or a row. */
export function slotPose(zone: Zone, index: number, count: number): Pose {
  const { rect, scale, rows, style } = zone;
  // Backs that lie any closer are a blur of white edges, so the rest hide behind them.
  const most = Math.max(2, Math.floor((rect.width - CARD_SIZE.width * scale) / 6) + 1);
  if (style === 'mini' && count > most) {
    return { ...slotPose(zone, Math.floor((index * most) / count), most), depth: zone.layer + 1 + index };
  }
  const [width, height] = [CARD_SIZE.width * scale, CARD_SIZE.height * scale];
  const starts = rowStarts(zone, count);
  const row = starts.findLastIndex((start) => start <= index);
  const lengths = starts.map((start, each) => (starts[each + 1] ?? count) - start);
  const [first = 0, inRow = 1, perRow] = [starts[row], lengths[row], Math.max(...lengths)];
  const isFan = style !== 'mat';
  const loosest = width * (zone.isSpread ? 1.08 : style === 'mini' ? 0.3 : style === 'hand' && count > 3 ? 0.8 : 1.08);
  const gaps = (zone.breaks ?? []).filter((start) => start > first && start < first + inRow);
  const steps = Math.max(1, perRow - 1 + gaps.length * GROUP_GAP);
  const room = Math.max(0, rect.width - width - (isFan ? 0 : PADDING * 2));
  const [step, gap] = spacing(Math.min(loosest, room / steps), width, room, inRow, gaps.length);
  const parted = (gaps.filter((start) => start <= index).length - gaps.length / 2) * gap;
  const offset = (index - first - (inRow - 1) / 2) * step + parted;
  const half = Math.max(((perRow - 1) / 2) * step, width * (style === 'mini' ? 0.8 : 2));
  const lean = !isFan ? 0 : style === 'mini' ? 0.3 : rows > 1 ? 0.035 : 0.085;
  const sag = ((offset / half) ** 2 * Math.min(half, width * 3) * lean) / 2;
  const top = isFan ? rect.y + height / 2 : rect.y + (rect.height - (rows - 1) * height * ROW_STEP) / 2;
  return {
    x: rect.x + rect.width / 2 + offset,
    y: top + row * height * ROW_STEP + sag,
    scale,
    rotation: (offset / half) * lean,
    depth: zone.layer + 1 + index,
  };
}

/** The slot, of `count`, that is nearest to a card's centre. */
export function slotAt(zone: Zone, point: Point, count: number): number {
  const gaps = Array.from({ length: count }, (_, index) => {
    const { x, y } = slotPose(zone, index, count);
    return Math.hypot(x - point.x, y - point.y);
  });
  return Math.max(0, gaps.indexOf(Math.min(...gaps)));
}
