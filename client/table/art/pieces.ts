import type { Size } from '../../../schema/geometry.ts';
import type { Piece } from '../../../schema/things.ts';
import { NIGHT } from './palette.ts';
import { INK } from './sheet.ts';
import { type Context2D, fillBox, fillDisc, initialOf, outline, write, writeBlock } from './text.ts';

type Of<Type extends Piece['type']> = Extract<Piece, { type: Type }>;

const COLUMN = 52;
const LINE = 19;
const ROUNDS_SHOWN = 3;
/** From a counter's middle to its buttons. */
export const COUNTER_REACH = 50;

export function sizeOfPiece(piece: Piece): Size {
  switch (piece.type) {
    case 'counter':
      return { width: 152, height: 56 };
    case 'die':
    case 'marker':
      return { width: 56, height: 56 };
    case 'chips':
      return { width: 64, height: 72 };
    case 'note':
      return { width: 140, height: piece.text.length > 60 ? 140 : 84 };
    case 'scorepad': {
      const lines = Math.min(piece.rounds.length, ROUNDS_SHOWN) + 3;
      return { width: Math.max(2, piece.columns.length) * COLUMN + 12, height: lines * LINE + 14 };
    }
  }
}

function fillWithShadow(ctx: Context2D, color: string, { width, height }: Size, radius: number): void {
  fillBox(ctx, '#00000040', 0, 2.5, width, height, radius);
  fillBox(ctx, color, 0, 0, width, height, radius);
}

function drawCounter(ctx: Context2D, { label, value }: Of<'counter'>, size: Size): void {
  fillWithShadow(ctx, INK.paper, size, 28);
  const middle = size.width / 2;
  for (const way of [-1, 1]) {
    const x = middle + way * COUNTER_REACH;
    fillDisc(ctx, '#e3e9e4', x, 28, 19);
    fillBox(ctx, NIGHT, x - 8, 26.5, 16, 3, 1.5);
    if (way > 0) fillBox(ctx, NIGHT, x - 1.5, 20, 3, 16, 1.5);
  }
  write(ctx, String(value), middle, label ? 35 : 28, { size: 25, weight: 700, color: NIGHT, width: 60 });
  write(ctx, label, middle, 13, { size: 12, color: '#46554d', width: 72 });
}

/** The cells of a three by three grid that hold a pip. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

function drawDie(ctx: Context2D, { sides, value }: Of<'die'>, size: Size): void {
  fillWithShadow(ctx, INK.paper, size, 12);
  if (sides !== 6) {
    write(ctx, String(value), 28, 24, { size: 27, weight: 700, color: INK.black, width: 48 });
    write(ctx, `d${sides}`, 28, 46, { size: 11, color: '#46554d' });
    return;
  }
  for (const cell of [...(PIPS[value - 1] ?? '')].map(Number)) {
    const [x, y] = [14 + (cell % 3) * 14, 14 + Math.floor(cell / 3) * 14];
    fillDisc(ctx, value === 1 ? INK.red : INK.black, x, y, value === 1 ? 8 : 5.2);
  }
}

/** One chip about the origin, on `levels` more. */
export function drawChip(ctx: Context2D, value: number, levels: number): void {
  const color =
    value === 0 ? '#66756d' : value >= 500 ? '#5b3a8c' : value >= 100 ? '#23272f' : value >= 25 ? INK.blue : INK.red;
  fillDisc(ctx, '#00000040', 0, 3 + levels * 3, 30);
  for (let level = levels; level >= 0; level--) {
    fillDisc(ctx, color, 0, level * 3, 30);
    outline(ctx, '#00000070', 1);
    fillDisc(ctx, 'transparent', 0, level * 3, 27.5);
    ctx.setLineDash([8, 13.6]);
    outline(ctx, '#fff', 4);
    ctx.setLineDash([]);
  }
  fillDisc(ctx, INK.paper, 0, 0, 23);
  const text = value < 10_000 ? String(value) : Intl.NumberFormat('en', { notation: 'compact' }).format(value);
  write(ctx, text, 0, 0, { size: Math.min(24, 72 / text.length), weight: 700, color: NIGHT, width: 43 });
}

function drawChips(ctx: Context2D, { label, value }: Of<'chips'>): void {
  ctx.translate(32, 30);
  drawChip(ctx, value, Math.min(3, Math.ceil(Math.log10(value + 1))));
  if (!label) return;
  fillBox(ctx, NIGHT, -34, 24, 68, 20, 10);
  write(ctx, label, 0, 34, { size: 15, color: '#fff', width: 60 });
}

/** At a plate it is small, and shows only its label's first letter. */
function drawMarker(ctx: Context2D, { label, seat }: Of<'marker'>): void {
  fillDisc(ctx, '#00000050', 28, 31, 27);
  fillDisc(ctx, INK.paper, 28, 28, 27);
  fillDisc(ctx, 'transparent', 28, 28, 24);
  outline(ctx, '#d9a520', 4);
  const style = { weight: 700, color: NIGHT, width: 42 };
  write(ctx, seat === null ? label : initialOf(label), 28, 28, { ...style, size: seat === null ? 14 : 31 });
}

function drawScorepad(ctx: Context2D, { columns, rounds }: Of<'scorepad'>, size: Size, title: string): void {
  fillWithShadow(ctx, INK.paper, size, 6);
  write(ctx, title, size.width / 2, 13, { size: 11, color: '#46554d', width: size.width - 12 });
  const share = (size.width - 12) / columns.length;
  const shown = rounds.slice(-ROUNDS_SHOWN);
  for (const line of [2, shown.length + 2]) fillBox(ctx, '#c5ccc6', 6, line * LINE + 4, size.width - 12, 1, 0);
  columns.forEach((name, column) => {
    const total = rounds.reduce((sum, round) => sum + (round[column] ?? 0), 0);
    [name, ...shown.map((round) => round[column] ?? ''), total].forEach((cell, line) => {
      const isTotal = line > shown.length;
      const style = { size: isTotal ? 16 : 13, weight: line === 0 || isTotal ? 700 : 400, color: NIGHT };
      const y = (line + 1.5) * LINE + (isTotal ? 7 : 4);
      write(ctx, String(cell), 6 + (column + 0.5) * share, y, { ...style, width: share - 4 });
    });
  });
}

export function drawPiece(ctx: Context2D, piece: Piece, scorepadTitle: string): void {
  const size = sizeOfPiece(piece);
  if (piece.type === 'counter') drawCounter(ctx, piece, size);
  else if (piece.type === 'die') drawDie(ctx, piece, size);
  else if (piece.type === 'chips') drawChips(ctx, piece);
  else if (piece.type === 'marker') drawMarker(ctx, piece);
  else if (piece.type === 'scorepad') drawScorepad(ctx, piece, size, scorepadTitle);
  else {
    fillWithShadow(ctx, '#fff0a6', size, 3);
    const box = { width: size.width - 16, height: size.height - 14, align: 'left' } as const;
    writeBlock(ctx, piece.text, 8, 7, { ...box, size: 18, smallest: 11, weight: 500, color: '#3a2f05' });
  }
}
