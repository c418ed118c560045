import type { HudItem } from '../rules/game.ts';
import { isText } from '../rules/text.ts';
import type { HudLine } from '../table/projection.ts';
import { isSame } from '../table/same.ts';

/** Each seat's lines start at a multiple of this, so that a new line renumbers few. */
const STRIDE = 8;
const PRIVATE_STEP = 1 / 1024;

/**
 * Checks and numbers the lines of a display. A private line takes a fraction after the public one before it, so that no
 * viewer's numbers have a gap where another's line is. A line that is as it was in `previous` stays the same object.
 */
export function hudLines(items: Iterable<HudItem>, previous: readonly HudLine[] = []): HudLine[] {
  const lines: HudLine[] = [];
  const add = (line: HudLine): void => {
    const old = previous[lines.length];
    lines.push(old && isSame(old, line) ? old : line);
  };
  let number = -1;
  let plate: string | undefined;
  for (const { label, value = null, seat, style, only, outOf } of items) {
    if (!isText(label) || !(value === null || typeof value === 'number' || isText(value)))
      throw new TypeError('A HUD line needs a text as its label, and a text or a number as its value.');
    const more = seat || style || outOf ? { seat: seat?.id, style, outOf } : undefined;
    if (only) {
      const last = lines.findLast((line) => line.only === only.id)?.number ?? number;
      add({ number: Math.max(last, number) + PRIVATE_STEP, label, value, more, only: only.id });
    } else {
      number += seat?.id === plate ? 1 : STRIDE - (number % STRIDE);
      plate = seat?.id;
      add({ number, label, value, more, only: undefined });
    }
  }
  return lines;
}
