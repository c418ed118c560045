import { CARD_SIZE, type Size } from '../../../schema/geometry.ts';
import type { AreaView } from '../../../schema/view.ts';
import type { Rect } from './screen.ts';
import type { Side } from './seating.ts';
import { clamp, LAYER, type Zone, zoneOf } from './zone.ts';

/** An area that lies between the seats: in the middle, or in front of the seat at one side. */
export interface Mat {
  area: AreaView;
  side: Side | 'middle';
  isFolded: boolean;
  /** How many loose cards it holds. */
  count: number;
}

interface Item extends Size {
  mat: Mat;
}

interface Block extends Size {
  items: (Item & Rect)[];
}

/** A card is never drawn smaller than this. A board that then does not fit is panned. */
const SMALLEST = 0.42;
const TAB: Size = { width: 104, height: 34 };
const CAPTION = 16;

export function isCaptioned(area: AreaView): boolean {
  return area.isAdded || (area.layout !== 'grid' && area.name !== '');
}

function gapAt(scale: number): number {
  return Math.round(4 + 16 * scale);
}

function naturalSize({ area, isFolded, count }: Mat, scale: number, stretch: number): Size {
  if (isFolded) return TAB;
  const [width, height] = [CARD_SIZE.width * scale + 8, CARD_SIZE.height * scale + 8];
  if (area.layout === 'pile') return { width, height };
  if (area.layout === 'grid') return { width: area.size.width * scale, height: area.size.height * scale };
  if (area.layout === 'free') {
    return { width: Math.max(width, area.size.width * stretch), height: Math.max(height, area.size.height * stretch) };
  }
  // A row grows with its cards up to a point, after which they overlap as a fan's do.
  const steps = Math.max(0, count - 1);
  const extra = Math.max(steps * 0.34, area.layout === 'row' ? Math.min(steps, 4) * 1.08 : 0);
  return { width: width + extra * CARD_SIZE.width * scale, height };
}

function captionOf({ area, isFolded }: Mat): number {
  return isCaptioned(area) && !isFolded ? CAPTION : 0;
}

/** Sets items in centred rows no wider than `limit`. */
function flow(items: readonly Item[], limit: number, gap: number): Block {
  const rows: Item[][] = [];
  const widthOf = (row: readonly Item[]): number => row.reduce((sum, item) => sum + item.width + gap, -gap);
  for (const item of items) {
    const row = rows.at(-1);
    if (row && widthOf([...row, item]) <= limit + 0.5) row.push(item);
    else rows.push([item]);
  }
  const block: Block = { width: Math.max(0, ...rows.map(widthOf)), height: 0, items: [] };
  for (const row of rows) {
    const top = block.items.length > 0 ? block.height + gap / 2 : 0;
    const tallest = Math.max(...row.map((item) => item.height + captionOf(item.mat)));
    let x = (block.width - widthOf(row)) / 2;
    for (const item of row) {
      block.items.push({ ...item, x, y: top + (tallest - item.height - captionOf(item.mat)) / 2 });
      x += item.width + gap;
    }
    block.height = top + tallest;
  }
  return block;
}

function zonesOf(block: Block, left: number, top: number, scale: number): Zone[] {
  return block.items.map(({ mat, x, y, width, height }) =>
    zoneOf(mat.area, mat.isFolded ? 'tab' : 'mat', { x: left + x, y: top + y, width, height }, scale, LAYER.board + 1),
  );
}

/** The middle's areas with each seat's round them, or with `isStacked` in bands above and below. */
function arrangeBySide(mats: readonly Mat[], room: Rect, scale: number, isStacked: boolean): Size & { zones: Zone[] } {
  const gap = gapAt(scale);
  const on = (...sides: Mat['side'][]): Item[] =>
    mats
      .filter((mat) => sides.includes(mat.side))
      .map((mat) => {
        const { width, height } = naturalSize(mat, scale, scale);
        const canSqueeze = mat.area.layout !== 'grid';
        return { mat, width: canSqueeze ? Math.min(width, room.width) : width, height };
      });
  const left = flow(isStacked ? [] : on('left').reverse(), 0, gap);
  const right = flow(isStacked ? [] : on('right'), 0, gap);
  const flank = Math.max(left.width, right.width) && Math.max(left.width, right.width) + gap / 2;
  const column = [isStacked ? on('left', 'top', 'right') : on('top'), on('middle'), on('bottom')]
    .filter((items) => items.length > 0)
    .map((items) => flow(items, room.width - flank * 2, gap));
  const inner = Math.max(0, ...column.map((block) => block.width));
  const tall = column.reduce((sum, block) => sum + block.height + gap / 2, -gap / 2);
  const height = Math.max(tall, left.height, right.height);
  const [x, y] = [room.x + room.width / 2, room.y + Math.max(room.height, height) / 2];
  const zones = [
    ...zonesOf(left, x - inner / 2 - flank, y - left.height / 2, scale),
    ...zonesOf(right, x + inner / 2 + flank - right.width, y - right.height / 2, scale),
  ];
  let top = y - tall / 2;
  for (const block of column) {
    zones.push(...zonesOf(block, x - block.width / 2, top, scale));
    top += block.height + gap / 2;
  }
  return { zones, width: inner + flank * 2, height };
}

/** A board of a game's own areas, with the largest cards that fit. */
export function arrangeMats(mats: readonly Mat[], room: Rect, largest: number): Zone[] {
  const largestFit = (isStacked: boolean): { zones: Zone[]; worth: number } => {
    for (let scale = largest; ; scale = Math.max(SMALLEST, scale * 0.97)) {
      const { zones, width, height } = arrangeBySide(mats, room, scale, isStacked);
      const overflow = Math.max(1, width / room.width, height / room.height);
      if (overflow === 1 || scale === SMALLEST) return { zones, worth: scale / overflow };
    }
  };
  const [round, stacked] = [largestFit(false), largestFit(true)];
  // Prefer to keep each seat's areas on its own side, even if the cards are then somewhat smaller.
  return round.worth >= stacked.worth * 0.75 ? round.zones : stacked.zones;
}

const GAP = 8;
/**
 * How far a free table's distances may be drawn from their true length in cards. Within this, a run that is laid out on
 * one screen can be read on another.
 */
const STRETCH = { least: 0.8, most: 1.3 };
/** The lower limit from top to bottom, where a card's index stays readable with less room. */
const SQUASH = 0.63;

/** The length of a side of a free table, at a scale of 1. */
function stretched({ size }: AreaView, side: keyof Size, stretch: number): number {
  return (size[side] - CARD_SIZE.height) * stretch + CARD_SIZE[side];
}

function isElastic({ isFolded, area }: Mat): boolean {
  return !isFolded && area.layout !== 'pile' && area.layout !== 'grid';
}

/** Areas side by side across `room`, squeezed a little before they take another row. */
function band(mats: readonly Mat[], room: Size, scale: number): Block {
  const items = mats.map((mat) => ({ mat, ...naturalSize(mat, scale, scale * 0.7) }));
  const wanted = items.reduce((sum, { width }) => sum + width, 0);
  const squeeze = Math.min(1, (room.width - GAP * (mats.length - 1)) / wanted);
  const narrowest = Math.min((room.width - GAP * 3) / 4, CARD_SIZE.width * scale * 2);
  const tallest = Math.max(CARD_SIZE.height * scale + 8, room.height * 0.22);
  const squeezed = (item: Item): Item => ({
    ...item,
    width: Math.max(Math.min(item.width, narrowest), item.width * squeeze),
    height: Math.min(item.height, tallest),
  });
  return flow(
    items.map((item) => (isElastic(item.mat) ? squeezed(item) : item)),
    room.width,
    GAP,
  );
}

/** Areas one above another down `room`, in as many columns as that takes. */
function stack(mats: readonly Mat[], room: Size, scale: number): Block {
  const lowest = CARD_SIZE.height * scale + 8 + CAPTION + GAP / 2;
  const columns = Math.ceil(mats.length / Math.max(1, Math.floor(room.height / lowest)));
  const widest = Math.max(CARD_SIZE.width * scale + 8, (room.width * 0.25) / columns);
  const tallest = Math.max(lowest, room.height / Math.ceil(mats.length / columns)) - CAPTION - GAP / 2;
  const items = mats.map((mat) => {
    const { width, height } = naturalSize(mat, scale, scale * 0.8);
    return isElastic(mat)
      ? { mat, width: Math.min(width, widest), height: Math.min(height, tallest) }
      : { mat, width, height };
  });
  return flow(items, columns * (widest + GAP) - GAP, GAP);
}

/** A free table, between the other areas: the player's own on one side, the rest opposite. */
export function arrangeTable(table: AreaView, turns: number, mats: readonly Mat[], room: Rect): Zone[] {
  const least = mats.length > 0 ? SMALLEST : 0.48;
  let scale = clamp(room.width / stretched(table, 'width', STRETCH.least), least, 1.05);
  for (; ; scale = Math.max(least, scale * 0.97)) {
    const zones = tableAt(scale, table, turns, mats, room);
    // Height is what a screen squashes most, and what the server sets apart should still be apart.
    if (scale === least || (zones[0]?.rect.height ?? 0) >= stretched(table, 'height', SQUASH) * scale) return zones;
  }
}

function tableAt(scale: number, table: AreaView, turns: number, mats: readonly Mat[], room: Rect): Zone[] {
  const isWide = room.width > room.height * 1.5;
  const arrange = isWide ? stack : band;
  const far = arrange(
    mats.filter((mat) => mat.side !== 'bottom'),
    room,
    scale,
  );
  const near = arrange(
    mats.filter((mat) => mat.side === 'bottom'),
    room,
    scale,
  );
  const [side, other] = isWide ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const longest = (which: keyof Size): number => stretched(table, which, STRETCH.most) * scale;
  const [before, after] = [far[side] && far[side] + GAP, near[side] && near[side] + GAP];
  const length = Math.max(Math.min(room[side] - before - after, longest(side)), CARD_SIZE.height * scale * 1.7);
  const breadth = Math.min(room[other], longest(other));
  const start = Math.max(before, Math.min((room[side] - length) / 2, room[side] - length - after));
  const margin = (room[other] - breadth) / 2;
  const rect = isWide
    ? { x: room.x + start, y: room.y + margin, width: length, height: breadth }
    : { x: room.x + margin, y: room.y + start, width: breadth, height: length };
  const set = (block: Block, along: number): Zone[] =>
    isWide
      ? zonesOf(
          block,
          room.x + along,
          room.y + Math.max(0, room.height - block.height) * (block === near ? 1 : 0),
          scale,
        )
      : zonesOf(block, room.x + (room.width - block.width) / 2, room.y + along, scale);
  return [
    { ...zoneOf(table, 'table', rect, scale, LAYER.board), turns },
    ...set(far, start - before),
    ...set(near, start + length + GAP),
  ];
}
