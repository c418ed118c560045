import { CARD_SIZE, type Point, type Size } from '../../../schema/geometry.ts';
import type { Piece } from '../../../schema/things.ts';
import type { CardView, RowView } from '../../../schema/view.ts';
import { sizeOfPiece } from '../art/pieces.ts';
import { indexAt } from './card-index.ts';
import type { Group } from './groups.ts';
import type { Rect } from './screen.ts';
import { around, centerOf, clamp, type Part } from './zone.ts';

/** A group as it is drawn, in pixels from its top left. */
export interface Shape extends Size {
  /** The point that stands for the group's position. */
  anchor: Point;
  /** From the lowest up. */
  parts: Part[];
  /** A row in it goes on in a second line. */
  isWrapped?: boolean;
}

export interface Bounds {
  /** A row is laid out card beside card as far as this width allows. */
  roomy: number;
  /** A row that is wider even when it is closed up goes on in another line. */
  widest: number;
  /** A spread that is larger than this is squeezed into it. */
  squeezeTo?: Size;
  isOnMat?: boolean;
}

/** A row's handle, under its cards. Small cards on a mat have no room for one. */
export const GRIP = 11;
const LEAST_GRIPPED = 0.36;
/** Cards are smaller than this only on a felt that is short of room, where things shrink with them. */
const CROWDED = 0.46;
const SIDE_BY_SIDE = 106;
/** How far a pile's count stands out from its corner. */
const BADGE = { width: 17, height: 13 };

/** On the felt each is then still 44 pixels across where it is pressed. */
const SMALLEST_PIECE: Record<Piece['type'], number> = {
  counter: 0.79,
  die: 0.79,
  chips: 0.7,
  marker: 0.79,
  note: 0.62,
  scorepad: 0.75,
};

function partOf({ id, rotation }: CardView, x: number, y: number, scale: number): Part {
  return { id, x, y, scale, rotation: (rotation * Math.PI) / 180, ...CARD_SIZE };
}

/** The upright box that holds a part. */
export function boxOf({ x, y, width, height, scale, rotation }: Omit<Part, 'id'>): Rect {
  const [along, across] = [Math.abs(Math.cos(rotation)) * scale, Math.abs(Math.sin(rotation)) * scale];
  return around({ x, y }, width * along + height * across, height * along + width * across);
}

function boxRound(boxes: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** `parts` are placed about the anchor. */
function shapeFrom(parts: readonly Part[], { x, y, width, height } = boxRound(parts.map(boxOf))): Shape {
  return {
    width,
    height,
    anchor: { x: -x, y: -y },
    parts: parts.map((part) => ({ ...part, x: part.x - x, y: part.y - y })),
  };
}

function rowParts(cards: readonly CardView[], scale: number, { roomy, widest }: Bounds): Part[] {
  const fitting = (roomy / scale - CARD_SIZE.width) / Math.max(1, cards.length - 1);
  // Cards that nearly clear each other look like a mistake, so they either do or plainly overlap.
  const step =
    fitting >= CARD_SIZE.width + 3 ? Math.min(fitting, SIDE_BY_SIDE) : clamp(fitting, indexAt(scale).width + 4, 66);
  const parts: Part[] = [];
  cards.forEach((card, index) => {
    const [last, before] = [parts.at(-1), cards[index - 1]];
    const part = partOf(card, 0, last?.y ?? 0, scale);
    if (last && before) {
      // A card that is turned or marked is left whole.
      const isWhole = before.rotation % 180 !== 0 || before.marks.length > 0;
      const start = boxOf(last).x + (isWhole ? boxOf(last).width + 2 : step * scale);
      const { width } = boxOf(part);
      const fits = start + width + (CARD_SIZE.width * scale) / 2 <= widest + 0.01;
      Object.assign(part, fits ? { x: start + width / 2 } : { y: last.y + CARD_SIZE.height * scale + 2 });
    }
    parts.push(part);
  });
  return parts;
}

function columnParts(cards: readonly CardView[], scale: number): Part[] {
  let y = 0;
  return cards.map((card) => {
    const part = partOf(card, 0, y, scale);
    y += (card.kind === null ? 18 : indexAt(scale).height) * scale;
    return part;
  });
}

function rowShape({ id, style }: RowView, cards: readonly CardView[], scale: number, bounds: Bounds): Shape {
  const parts =
    style === 'row'
      ? rowParts(cards, scale, bounds)
      : style === 'column'
        ? columnParts(cards, scale)
        : cards.map((card, index) => partOf(card, index * indexAt(scale).width * scale, index * 20 * scale, scale));
  const box = boxRound(parts.map(boxOf));
  const hasGrip = style !== 'attached' && (scale >= LEAST_GRIPPED || !bounds.isOnMat);
  if (hasGrip) box.height += GRIP;
  const whole = {
    id,
    ...centerOf(box),
    scale,
    rotation: 0,
    width: box.width / scale,
    height: box.height / scale,
    hasGrip,
  };
  return { ...shapeFrom([whole, ...parts], box), isWrapped: style === 'row' && parts.some(({ y }) => y > 0) };
}

function spreadShape(cards: readonly CardView[], origin: Point, scale: number, { squeezeTo }: Bounds): Shape {
  const stepOf = (axis: keyof Point, side: keyof Size): number => {
    const all = cards.map(({ position }) => position[axis]);
    const room = Math.max(1, (squeezeTo?.[side] ?? Number.POSITIVE_INFINITY) - CARD_SIZE.height * scale);
    return Math.min(scale, room / (Math.max(...all) - Math.min(...all)));
  };
  const [across, down] = [stepOf('x', 'width'), stepOf('y', 'height')];
  return shapeFrom(
    cards.map((card) =>
      partOf(card, (card.position.x - origin.x) * across, (card.position.y - origin.y) * down, scale),
    ),
  );
}

export function shapeOf(group: Group, scale: number, bounds: Bounds): Shape {
  const upright = { x: 0, y: 0, scale, rotation: 0 };
  switch (group.type) {
    case 'row':
      return rowShape(group.row, group.cards, scale, bounds);
    case 'spread':
      return spreadShape(group.cards, group.position, scale, bounds);
    case 'pile': {
      const part = { id: group.pile.id, ...upright, ...CARD_SIZE };
      const { x, y, width, height } = boxOf(part);
      return shapeFrom([part], {
        x,
        y: y - BADGE.height,
        width: width + BADGE.width,
        height: height + BADGE.height + 4 * scale,
      });
    }
    case 'thing': {
      const { id, piece } = group.thing;
      const size = sizeOfPiece(piece);
      const wanted = bounds.isOnMat
        ? clamp(scale * 1.53, 0.46, 0.9)
        : Math.max(scale, SMALLEST_PIECE[piece.type] * Math.min(1, scale / CROWDED));
      return shapeFrom([{ id, ...upright, scale: Math.min(wanted, bounds.widest / size.width), ...size }]);
    }
  }
}

/** What lies on a mat, in centred lines. The mat is from `least` to `most` pixels wide. */
export function matShape(
  groups: readonly Group[],
  scale: number,
  least: number,
  most: number,
): Shape & { scale: number } {
  const [padding, gap] = scale < LEAST_GRIPPED ? [2, 3] : [4, Math.round(scale * 18)];
  const widest = most - padding * 2;
  const widthOf = (line: readonly Shape[]): number => line.reduce((sum, { width }) => sum + width + gap, -gap);
  const linesWith = (roomy: number): Shape[][] => {
    const lines: Shape[][] = [];
    for (const shape of groups.map((group) => shapeOf(group, scale, { roomy, widest, isOnMat: true }))) {
      const line = lines.at(-1);
      if (line && widthOf([...line, shape]) <= widest + 0.01) line.push(shape);
      else lines.push([shape]);
    }
    return lines;
  };
  const loose = linesWith(Math.min(widest, CARD_SIZE.width * scale * 3.2));
  const lines = loose.length > 1 ? linesWith(0) : loose;
  const width = Math.max(least, ...lines.map((line) => widthOf(line) + padding * 2));
  const parts: Part[] = [];
  let top = padding;
  for (const line of lines) {
    const height = Math.max(...line.map((shape) => shape.height));
    let left = (width - widthOf(line)) / 2;
    for (const shape of line) {
      const y =
        top +
        (shape.parts.length > 1
          ? 0
          : Math.min(height - shape.height, Math.max(0, CARD_SIZE.height * scale - shape.height)) / 2);
      parts.push(...shape.parts.map((part) => ({ ...part, x: part.x + left, y: part.y + y })));
      left += shape.width + gap;
    }
    top += height + padding;
  }
  return {
    width,
    height: top,
    anchor: { x: 0, y: 0 },
    parts,
    scale,
    isWrapped: lines.flat().some((shape) => shape.isWrapped),
  };
}
