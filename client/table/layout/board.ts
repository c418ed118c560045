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

export const TAB: Size = { width: 104, height: 34 };
export const CAPTION = 16;

export function isCaptioned(area: AreaView): boolean {
  return area.isAdded || (area.layout !== 'grid' && area.name !== '');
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
