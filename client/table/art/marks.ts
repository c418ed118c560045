import type { Size } from '../../../schema/geometry.ts';
import type { Mark } from '../../../schema/view.ts';
import { NIGHT } from './palette.ts';
import { type Context2D, fillBox, outline, textWidth, write } from './text.ts';

const COLORS = ['#ffd25e', '#ff9d80', '#7cc4ff', '#8fe3a8', '#c9a7ff', '#ffa3c8'];
const LINE = 17;

/** A label has one colour on every card, so it can be told where there is room only for its number. */
function colorOf(label: string): string {
  const sum = [...label].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return COLORS[sum % COLORS.length] ?? NIGHT;
}

/** Draws a card's marks up from the bottom right of `room`, in pixels: with their labels if they all fit. */
export function drawMarks(ctx: Context2D, marks: readonly Mark[], room: Size): void {
  const hasLabels = marks.length * LINE <= room.height && room.width >= 44;
  const style = { size: 11, weight: 700, color: NIGHT };
  let [right, bottom] = [room.width, room.height];
  for (const { label, value } of hasLabels ? marks.toReversed() : marks) {
    const number = hasLabels && label && value === 1 ? '' : String(value);
    const digits = number ? textWidth(number, 11, 700) + 3 : 0;
    const words = hasLabels && label ? Math.min(textWidth(label, 11, 600) + 3, room.width - digits - 6) : 0;
    const width = Math.max(LINE - 1, digits + words + 6);
    if (right < room.width && (hasLabels || right < width)) [right, bottom] = [room.width, bottom - LINE];
    const [x, y] = [right - width, bottom - LINE / 2];
    fillBox(ctx, colorOf(label), x, y - 8, width, 16, 8);
    outline(ctx, NIGHT, 1);
    if (words) write(ctx, label, x + 3 + words / 2, y, { ...style, weight: 600, width: words - 1 });
    write(ctx, number, words ? right - 3 - digits / 2 : x + width / 2, y, style);
    right = x - 1;
  }
}
