import { CARD_SIZE, type Point, type Size } from '../../../schema/geometry.ts';

// Where the cards of a trick, a column or an area of rows lie, as the centres of cards at a scale of 1.

const { width: WIDE, height: TALL } = CARD_SIZE;
const APART = 1.07;

/**
 * Where each seat's card lies in a trick, clockwise from the seat at the bottom: across in cards from the middle, and
 * down from -1 to 1. They follow the plates on every screen.
 */
export function trickPlaces(seats: number): Point[] {
  if (seats === 3) return [{ x: 0, y: 0.7 }, ...[-1.1, 1.1].map((x) => ({ x, y: -0.7 }))];
  const hasFlanks = seats >= 4;
  const far = seats - (hasFlanks ? 3 : 1);
  const opposite = Array.from({ length: far }, (_, index) => ({ x: index - (far - 1) / 2, y: -1 }));
  const flank = (x: number): Point[] => (hasFlanks ? [{ x, y: seats === 4 ? 0 : 1 }] : []);
  return [{ x: 0, y: 1 }, ...flank(-1), ...opposite, ...flank(1)];
}

/** The shares of a card's height that the next card of a column leaves showing, when there is room. */
const COLUMN_STEP = { open: 0.46, closed: 0.13 };

/** Down a column, in which the backs close up before the faces do. */
export function columnSpots(faces: readonly boolean[], height: number): Point[] {
  const covered = faces.slice(0, -1);
  const open = covered.filter(Boolean).length;
  const closed = covered.length - open;
  const room = Math.max(0, height / TALL - 1);
  const back = Math.min(
    COLUMN_STEP.closed,
    Math.max(room / 60, (room - open * COLUMN_STEP.open) / Math.max(1, closed)),
  );
  const face = Math.min(COLUMN_STEP.open, Math.max(0, room - closed * back) / Math.max(1, open));
  let y = TALL / 2;
  return faces.map((isOpen) => {
    const spot = { x: WIDE / 2, y };
    y += TALL * (isOpen ? face : back);
    return spot;
  });
}

const ROW_STEP = 0.34 * WIDE;
const ROW_GAP = 0.2 * WIDE;

/** Rows of these lengths side by side, in as many centred lines of `width` as they take. */
export function rowSpots(lengths: readonly number[], width: number): Size & { spots: Point[][] } {
  const widthOf = (line: readonly number[]): number =>
    line.reduce((sum, length) => sum + WIDE + (length - 1) * ROW_STEP + ROW_GAP, -ROW_GAP);
  const lines: number[][] = [];
  for (const length of lengths) {
    const line = lines.at(-1);
    if (line && widthOf([...line, length]) <= width) line.push(length);
    else lines.push([length]);
  }
  const widest = Math.max(WIDE, ...lines.map(widthOf));
  const spots = lines.flatMap((line, down) =>
    line.map((length, index) => {
      const left = (widest - widthOf(line)) / 2 + widthOf(line.slice(0, index)) + ROW_GAP;
      return Array.from({ length }, (_, card) => ({
        x: left + WIDE / 2 + card * ROW_STEP,
        y: TALL * (0.5 + down * APART),
      }));
    }),
  );
  return { spots, width: widest, height: TALL * (1 + Math.max(0, lines.length - 1) * APART) };
}
