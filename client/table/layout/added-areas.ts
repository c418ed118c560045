import { CARD_SIZE, type Size } from '../../../schema/geometry.ts';
import { type Block, CAPTION, flow, type Item, type Mat, naturalSize, zonesOf } from './board.ts';
import type { Rect } from './screen.ts';
import type { Zone } from './zone.ts';

const GAP = 8;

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

/** Sets a free table's other areas at the edges of `room`, the player's own opposite the rest. The felt gets what is left. */
export function arrangeAddedAreas(mats: readonly Mat[], room: Rect, scale: number): { zones: Zone[]; rest: Rect } {
  const isWide = room.width > room.height * 1.5;
  const blockOf = (isNear: boolean): Block =>
    (isWide ? stack : band)(
      mats.filter((mat) => (mat.side === 'bottom') === isNear),
      room,
      scale,
    );
  const [far, near] = [blockOf(false), blockOf(true)];
  const [axis, side] = isWide ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const [before, after] = [far[side] && far[side] + GAP, near[side] && near[side] + GAP];
  const length = Math.max(room[side] - before - after, CARD_SIZE.height * scale * 1.7);
  const set = (block: Block, along: number): Zone[] =>
    isWide
      ? zonesOf(block, room.x + along, room.y + (block === near ? Math.max(0, room.height - block.height) : 0), scale)
      : zonesOf(block, room.x + (room.width - block.width) / 2, room.y + along, scale);
  return {
    zones: [...set(far, 0), ...set(near, before + length + GAP)],
    rest: { ...room, [axis]: room[axis] + before, [side]: length },
  };
}
