import { PLACES, type Size } from '../../../schema/geometry.ts';
import type { SeatView } from '../../../schema/view.ts';
import { KNOWN_FAN } from './card-index.ts';
import type { Rect } from './screen.ts';
import { clamp } from './zone.ts';

export type Side = 'bottom' | 'left' | 'top' | 'right';

export interface Seating {
  seat: SeatView;
  side: Side;
}

/** The sides of the other seats, clockwise, by how many of them there are. */
const EVEN_SIDES = ['', 't', 'lr', 'ltr', 'lttr', 'ltttr', 'llttrr', 'lltttrr'];
const SIDES: Record<string, Side> = { l: 'left', t: 'top', r: 'right' };

/** Everyone, clockwise from the seat at the bottom. Places mean only an order, and the seats are spread evenly. */
export function seatRound(seats: readonly SeatView[], me: string | null): Seating[] {
  const mine = seats.find((seat) => seat.id === me);
  const stepsTo = ({ place }: SeatView): number => (place - (mine?.place ?? 0) + PLACES) % PLACES;
  return seats
    .toSorted((a, b) => stepsTo(a) - stepsTo(b))
    .map((seat, index) => ({ seat, side: SIDES[EVEN_SIDES[seats.length - 1]?.[index - 1] ?? ''] ?? 'bottom' }));
}

/** A plate, and above it the room for that seat's hand. */
export interface SeatBox {
  plate: Rect;
  fanHeight: number;
  /** Between the plate and the board, for the cards that lie before the seat. */
  front?: Rect;
}

export interface Ring {
  seatBoxes: Map<string, SeatBox>;
  /** What the seats leave for the board. */
  inside: Rect;
}

const GAP = 5;

export interface RingShape {
  type: 'narrow' | 'short' | 'roomy';
  hasHands: boolean;
  /** Some of the cards behind the plates are known. */
  hasFaces?: boolean;
  /** Lines of small print under a name. */
  lines: number;
  /** The room to keep before each seat: its height under a plate, and its width beside one. */
  front?: Size;
  /** On a narrow screen, even three or four plates take two rows. */
  isTiered?: boolean;
}

/** Sets the plates of `others`, who are in clockwise order, round the edge of `room`. */
export function ringOf(others: readonly Seating[], room: Rect, shape: RingShape): Ring {
  const { type, hasHands, hasFaces, lines, front = { width: 0, height: 0 }, isTiered } = shape;
  const seatBoxes = new Map<string, SeatBox>();
  const height = (type === 'roomy' ? 50 : 40) + Math.max(0, lines - 1) * 14;
  const isCrowded = type !== 'roomy' && others.length > 4;
  const fanHeight = !hasHands ? 4 : type === 'roomy' ? 46 : isCrowded && !hasFaces ? 21 : KNOWN_FAN;
  const pitch = height + fanHeight + GAP;
  const deep = pitch + (front.height && front.height + GAP);
  const put = ({ seat }: Seating, x: number, y: number, width: number, before: Rect, fan = fanHeight): void =>
    void seatBoxes.set(seat.id, {
      plate: { x: x - width / 2, y: y + fan, width, height },
      fanHeight: fan,
      front: before,
    });
  const across = (row: readonly (Seating | null)[], y: number, within: Rect, widest: number): void => {
    const share = Math.min(within.width / row.length, widest * 1.7);
    row.forEach((seating, index) => {
      const x = within.x + within.width / 2 + (index - (row.length - 1) / 2) * share;
      const wide = (row.length === 1 ? within.width : share) - GAP;
      const before = { x: x - wide / 2, y: y + pitch, width: wide, height: front.height };
      if (seating) put(seating, x, y, Math.min(widest, share - GAP), before);
    });
  };

  if (type === 'narrow') {
    // There is no room at the sides, so all the plates go along the top.
    const low = others.length <= (isTiered ? 2 : 4) ? 0 : others.length === 7 ? 2 : 1;
    across(others.slice(low, others.length - low), room.y, room, 164);
    const [left, right] = [others.slice(0, low).reverse(), others.slice(others.length - low).reverse()];
    const isParted = low === 1 && (front.height === 0 || others.length > 4);
    if (low > 0) across([...left, ...(isParted ? [null] : []), ...right], room.y + deep, room, 164);
    const taken = others.length === 0 ? 0 : deep * (low > 0 ? 2 : 1);
    return { seatBoxes, inside: { ...room, y: room.y + taken, height: room.height - taken } };
  }

  const on = (side: Side): Seating[] => others.filter((seating) => seating.side === side);
  const half = Math.ceil(others.length / 2);
  const [left, top, right] =
    type === 'short' ? [others.slice(0, half), [], others.slice(half)] : [on('left'), on('top'), on('right')];
  const width = type === 'short' ? 112 : clamp(room.width * 0.14, 124, 176);
  const margin = left.length + right.length > 0 ? width + GAP * 2 + (front.width && front.width + GAP) : 0;
  const taken = top.length > 0 ? deep + GAP : 0;
  const inside = {
    x: room.x + margin,
    y: room.y + taken,
    width: room.width - margin * 2,
    height: room.height - taken,
  };
  const down = (column: readonly Seating[], x: number, frontLeft: number): void => {
    const share = Math.max(height + 14, Math.min(inside.height / column.length, pitch * 1.9));
    const fan = Math.min(fanHeight, share - height - 2);
    const first = Math.max(inside.y, inside.y + (inside.height - share * (column.length - 1) - height - fan) / 2);
    const tall = Math.min(share, inside.height) - GAP;
    for (const [index, seating] of column.entries()) {
      const y = first + index * share;
      const before = { x: frontLeft, y: y + (fan + height - tall) / 2, width: front.width, height: tall };
      put(seating, x, y, width, before, fan);
    }
  };
  across(top, room.y, inside.width / top.length < 130 ? room : inside, 176);
  down(left.toReversed(), room.x + width / 2, room.x + width + GAP);
  down(right, room.x + room.width - width / 2, room.x + room.width - width - GAP - front.width);
  return { seatBoxes, inside };
}
