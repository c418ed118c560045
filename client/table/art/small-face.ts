import { type CardKind, STANDARD_KINDS, type Suit } from '../../../schema/kinds.ts';
import { faceValue, inkOfValue } from './own-designs.ts';
import { INK } from './sheet.ts';
import { type Context2D, fillDisc, setFont, write } from './text.ts';

/** Each is 20 units square, about its middle. */
const SUIT_SHAPES: Record<Suit, string> = {
  spades:
    'M0-10C3-5 9.500-2 9.500 3A4.400 4.400 0 0 1 1.200 5Q1.500 8.500 4 10H-4Q-1.500 8.500-1.200 5A4.400 4.400 0 0 1-9.500 3C-9.500-2-3-5 0-10Z',
  hearts: 'M0 10C-3 5-9.600 1-9.600-4.200A4.900 4.900 0 0 1 0-5.200A4.900 4.900 0 0 1 9.600-4.200C9.600 1 3 5 0 10Z',
  diamonds: 'M0-10.500Q3.600-4.600 8.400 0Q3.600 4.600 0 10.500Q-3.600 4.600-8.400 0Q-3.600-4.600 0-10.500Z',
  clubs:
    'M-2.600-1.600A4.500 4.500 0 1 1 2.600-1.600A4.500 4.500 0 1 1 1.100 4Q1.400 8.400 4 10H-4Q-1.400 8.400-1.100 4A4.500 4.500 0 1 1-2.600-1.600Z',
};

const TWO_COLORS: Record<Suit, string> = { spades: INK.black, hearts: INK.red, diamonds: INK.red, clubs: INK.black };
const FOUR_COLORS: Record<Suit, string> = { ...TWO_COLORS, diamonds: INK.blue, clubs: INK.green };

function isSuit(suit: string | undefined): suit is Suit {
  return suit !== undefined && Object.hasOwn(SUIT_SHAPES, suit);
}

export function hasSmallFace(kind: CardKind): boolean {
  return !kind.picture && !kind.design && (isSuit(STANDARD_KINDS.get(kind.id)?.suit) || faceValue(kind) !== null);
}

/** Draws a card as only its rank and suit, large. A suit that has no shape goes by its initial. */
export function drawSmallFace(ctx: Context2D, kind: CardKind, isFourColor: boolean): void {
  const { suit, rank } = STANDARD_KINDS.get(kind.id) ?? { suit: kind.suit, rank: faceValue(kind) ?? '' };
  ctx.fillStyle = isSuit(suit) ? (isFourColor ? FOUR_COLORS : TWO_COLORS)[suit] : inkOfValue(kind);
  setFont(ctx, 60, 700);
  ctx.textAlign = 'center';
  ctx.textBaseline = 'alphabetic';
  // With no suit to make room for, a value may be wider.
  ctx.fillText(rank, suit ? 27 : 38, 54, suit ? 46 : 68);
  if (!isSuit(suit)) {
    const [initial] = suit?.toUpperCase() ?? '';
    if (!initial) return;
    fillDisc(ctx, inkOfValue(kind), 27, 83, 21);
    write(ctx, initial, 27, 84, { size: 30, weight: 700, color: '#fff', width: 32 });
    return;
  }
  for (const [x, y, size] of [
    [27, 83, 2],
    [75, 114, 1.8],
  ] as const) {
    ctx.save();
    ctx.translate(x, y);
    ctx.scale(size, size);
    ctx.fill(new Path2D(SUIT_SHAPES[suit]));
    ctx.restore();
  }
}
