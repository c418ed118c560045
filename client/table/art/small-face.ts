import { type CardKind, STANDARD_KINDS, type Suit } from '../../../schema/kinds.ts';
import { INK } from './sheet.ts';
import { type Context2D, setFont } from './text.ts';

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

export function hasSmallFace({ id, picture }: CardKind): boolean {
  return !picture && isSuit(STANDARD_KINDS.get(id)?.suit);
}

/** Draws a standard card as only its rank and suit, large. */
export function drawSmallFace(ctx: Context2D, { id }: CardKind, isFourColor: boolean): void {
  const { suit, rank = '' } = STANDARD_KINDS.get(id) ?? {};
  if (!isSuit(suit)) return;
  ctx.fillStyle = (isFourColor ? FOUR_COLORS : TWO_COLORS)[suit];
  setFont(ctx, 60, 700);
  ctx.textAlign = 'center';
  ctx.textBaseline = 'alphabetic';
  ctx.fillText(rank, 27, 54, 46);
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
