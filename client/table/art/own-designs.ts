import { type CardKind, SUIT_SIGNS } from '../../../schema/kinds.ts';
import { plainText } from './plain-text.ts';
import { INK } from './sheet.ts';
import { type Context2D, fillBox, fillDisc, outline, write, writeBlock } from './text.ts';

// Everything here is drawn on a card of 100 by 140.

const NAVY = '#22407c';
const GOLD = '#e9b949';

export function drawBack(ctx: Context2D): void {
  ctx.save();
  fillBox(ctx, NAVY, 5, 5, 90, 130, 4.5);
  ctx.clip();
  ctx.beginPath();
  for (let x = -140; x <= 100; x += 10) {
    ctx.moveTo(x, 0);
    ctx.lineTo(x + 140, 140);
    ctx.moveTo(x + 140, 0);
    ctx.lineTo(x, 140);
  }
  outline(ctx, '#ffffff30', 0.9);
  ctx.restore();
  fillBox(ctx, 'transparent', 9.5, 9.5, 81, 121, 2.5);
  outline(ctx, '#ffffff90', 1);
  fillDisc(ctx, NAVY, 50, 70, 21);
  outline(ctx, GOLD, 1.4);
  ctx.fillStyle = GOLD;
  ctx.fill(new Path2D('M50 54Q53 67 63 70Q53 73 50 86Q47 73 37 70Q47 67 50 54Z'));
}

export function drawLabel(ctx: Context2D, label: string): void {
  fillBox(ctx, NAVY, 14, 34, 72, 72, 36);
  outline(ctx, GOLD, 1.6);
  const block = { size: 50, smallest: 9, width: 56, height: 62, weight: 700, color: '#fff', isCentered: true };
  writeBlock(ctx, label, 50, 39, block);
}

const HAT = [
  'M35 84Q36 66 25 70Q32 48 48 70L52 84Z',
  'M71 84Q70 66 81 70Q74 48 58 70L54 84Z',
  'M43 84Q41 58 53 45Q65 58 63 84Z',
];

/** The two differ in more than colour: one has a star for its sign and the other a moon. */
export function drawJoker(ctx: Context2D, isColored: boolean): void {
  const ink = isColored ? INK.red : INK.black;
  const sign = isColored
    ? 'M0-10L2.900-3.600 9.800-3 4.600 1.700 6.100 8.500 0 5-6.100 8.500-4.600 1.700-9.800-3-2.900-3.600Z'
    : 'M3-9A9.300 9.300 0 1 0 8.500 4.500A7.500 7.500 0 0 1 3-9Z';
  for (const turn of [0, Math.PI]) {
    ctx.save();
    ctx.translate(50, 70);
    ctx.rotate(turn);
    ctx.translate(-37, -55);
    ctx.fillStyle = ink;
    ctx.fill(new Path2D(sign));
    [...'JOKER'].forEach((letter, index) => {
      write(ctx, letter, 0, 18 + index * 11.5, { size: 13, weight: 800, color: ink });
    });
    ctx.restore();
  }
  ctx.translate(2.3, 5);
  ctx.scale(0.9, 0.9);
  const cloths = isColored ? [INK.blue, INK.green, INK.red] : ['#6b7280', '#6b7280', INK.black];
  HAT.forEach((path, index) => {
    ctx.fillStyle = cloths[index] ?? ink;
    ctx.fill(new Path2D(path));
  });
  const trim = isColored ? GOLD : '#c4c8d0';
  for (const [x, y] of [
    [25, 73],
    [81, 73],
    [53, 43],
  ] as const) {
    fillDisc(ctx, trim, x, y, 4);
    outline(ctx, ink, 0.9);
  }
  fillBox(ctx, trim, 32, 82, 42, 9, 4);
  outline(ctx, ink, 0.9);
}

const BANDS = ['#22407c', '#9c2b3a', '#1d6b4f', '#7a4a12', '#5b3a8c', '#15616d'];
const SIGNS: Record<string, string> = SUIT_SIGNS;

/** A suit that is named for a colour is drawn in it, in a shade that can be read on paper and under white letters. */
const NAMED_INKS = new Map(
  Object.entries({
    ...{ hearts: INK.red, diamonds: INK.red, spades: INK.black, clubs: INK.black },
    ...{ red: INK.red, green: INK.green, blue: INK.blue, black: INK.black, yellow: '#c08c00', orange: '#d9600a' },
    ...{ purple: '#7133ab', pink: '#d23b86', brown: '#7a4a12', white: '#8b939e', grey: '#5c636e', gray: '#5c636e' },
  }),
);

export function inkOf({ suit, name }: CardKind): string {
  const hash = [...(suit ?? name)].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  return NAMED_INKS.get(suit?.toLowerCase() ?? '') ?? BANDS[hash % BANDS.length] ?? NAVY;
}

/** The rank, the suit and the first few short fields, such as a cost and a strength. */
function footerOf({ rank, suit, fields = {} }: CardKind): string {
  const short = Object.entries(fields).filter(([name, value]) => `${name}${value}`.length <= 20);
  const shown = short.slice(0, 3).map(([name, value]) => `${name}\u00a0${plainText(String(value))}`);
  return [rank, suit, ...shown].filter(Boolean).join(' · ');
}

/** All that a card says besides its suit, if that is a value such as 7, × or K♠: its name, or the 7 of "Red 7". */
export function faceValue({ name: written, text = '', rank = '', suit = '', fields = {} }: CardKind): string | null {
  const name = plainText(written) || written;
  const isValue = (word: string): boolean => /^.{1,3}$/u.test(word) && !/\p{L}{2}|\p{Lo}/u.test(word);
  if (plainText(text) !== '') return null;
  if (isValue(name)) return name;
  const saysNoMore = [`${suit} ${rank}`, `${rank} ${suit}`, `${rank} of ${suit}`].some(
    (words) => words.toLowerCase() === name.toLowerCase(),
  );
  return saysNoMore && isValue(rank) && Object.keys(fields).length === 0 ? rank : null;
}

export function inkOfValue(kind: CardKind): string {
  return kind.suit ? inkOf(kind) : /^\d+$/.test(kind.name) ? INK.black : INK.red;
}

/** A card with no picture. Whatever tells it from others is at the top left, where a fan leaves it showing. */
export function drawFromWords(ctx: Context2D, kind: CardKind): void {
  const { suit } = kind;
  const name = plainText(kind.name) || kind.name;
  const details = plainText(kind.text ?? '');
  const value = faceValue(kind);
  if (value !== null) {
    const color = inkOfValue(kind);
    write(ctx, value, 6, 17, { size: 24, weight: 700, color, align: 'left', width: 40 });
    writeBlock(ctx, value, 50, 30, {
      size: 74,
      smallest: 20,
      width: 86,
      height: 88,
      color,
      weight: 700,
      isCentered: true,
    });
    const sign = suit && Object.hasOwn(SIGNS, suit) ? SIGNS[suit] : suit;
    if (sign) write(ctx, sign, 6, 126, { size: 16, weight: 600, color, align: 'left', width: 88 });
    return;
  }
  const ink = inkOf(kind);
  fillBox(ctx, ink, 4, 4, 92, 36, 5);
  const title = { size: 15, smallest: 8, width: 84, height: 33, weight: 700, color: '#fff', isCentered: true };
  writeBlock(ctx, name, 8, 5.5, { ...title, align: 'left' });
  const footer = footerOf(kind);
  if (footer)
    writeBlock(ctx, footer, 50, 118, { size: 9, smallest: 7, color: ink, width: 88, height: 19, isCentered: true });
  const body = { smallest: 5.5, width: 84, height: footer ? 72 : 89, isCentered: true };
  if (details) writeBlock(ctx, details.slice(0, 700), 50, 45, { ...body, size: 12, weight: 400, color: INK.black });
  else writeBlock(ctx, name, 50, 45, { ...body, size: 26, weight: 700, color: ink });
}
