import { CARD_SIZE, type Size } from '../../../schema/geometry.ts';
import type { AreaView } from '../../../schema/view.ts';
import type { Rect } from './screen.ts';
import type { Side } from './seating.ts';
import { LAYER, type Zone, zoneOf } from './zone.ts';

/** An area that lies between the seats: in the middle, or in front of the seat at one side. */
export interface Mat {
  area: AreaView;
  side: Side | 'middle';
  isFolded: boolean;
  /** How many loose cards it holds. */
  count: number;
}

export interface Item extends Size {
  mat: Mat;
}

export interface Block extends Size {
  items: (Item & Rect)[];
}

/** A card is never drawn smaller than this. A board that then does not fit is panned. */
export const SMALLEST = 0.42;
const TAB: Size = { width: 104, height: 34 };
export const CAPTION = 16;

export function isCaptioned(area: AreaView): boolean {
  return area.isAdded || (area.layout !== 'grid' && area.name !== '');
}

function gapAt(scale: number): number {
  return Math.round(4 + 16 * scale);
}

export function naturalSize({ area, isFolded, count }: Mat, scale: number, stretch: number): Size {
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
export function flow(items: readonly Item[], limit: number, gap: number): Block {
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

export function zonesOf(block: Block, left: number, top: number, scale: number): Zone[] {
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
