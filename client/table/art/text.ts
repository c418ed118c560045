export type Context2D = CanvasRenderingContext2D;

const FAMILY =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Helvetica Neue", Arial, sans-serif';

export function setFont(ctx: Context2D, size: number, weight = 600): void {
  ctx.font = `${weight} ${size}px ${FAMILY}`;
}

function segments(text: string, granularity: 'word' | 'grapheme'): string[] {
  if (!('Segmenter' in Intl)) return granularity === 'word' ? text.split(/(?<= )/) : [...text];
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
}

/** The first letter as a reader sees it, which may be several code points. */
export function initialOf(text: string): string {
  return (segments(text, 'grapheme')[0] ?? '').toLocaleUpperCase();
}

export function ellipsize(ctx: Context2D, text: string, width: number): string {
  if (ctx.measureText(text).width <= width) return text;
  const letters = segments(text.slice(0, 200), 'grapheme');
  while (letters.length > 1 && ctx.measureText(`${letters.join('')}…`).width > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

/** Breaks between words, also in scripts without spaces, and inside a word only if it is wider than a line. */
export function wrap(ctx: Context2D, text: string, width: number): string[] {
  const fits = (line: string): boolean => ctx.measureText(line.trimEnd()).width <= width;
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    const words = segments(paragraph, 'word').flatMap((word) => (fits(word) ? [word] : segments(word, 'grapheme')));
    for (const word of words) {
      if (line === '' || fits(line + word) || /^[.,:;!?)。、」]$/.test(word)) line += word;
      else {
        lines.push(line.trimEnd());
        line = word.trimStart();
      }
    }
    return [...lines, line.trimEnd()];
  });
}

export interface TextStyle {
  size: number;
  color: string;
  weight?: number;
  align?: CanvasTextAlign;
  /** The line shrinks a little to fit this, and is then cut short. */
  width?: number;
}

/** Writes one line, centred on `y`. */
export function write(ctx: Context2D, text: string, x: number, y: number, style: TextStyle): void {
  const { size, color, weight, align = 'center', width = Number.POSITIVE_INFINITY } = style;
  setFont(ctx, size, weight);
  const fitted = size * Math.max(0.8, Math.min(1, (width - 0.5) / ctx.measureText(text).width));
  setFont(ctx, fitted, weight);
  ctx.fillStyle = color;
  ctx.textAlign = align;
  ctx.textBaseline = 'alphabetic';
  ctx.fillText(ellipsize(ctx, text, width), x, y + fitted * 0.35, Number.isFinite(width) ? width : undefined);
}

export interface Block extends TextStyle {
  width: number;
  height: number;
  smallest: number;
  isCentered?: boolean;
}

const LEADING = 1.2;

/** Writes a paragraph as large as fits its box, whose top is at `y`. Returns the height that it took. */
export function writeBlock(ctx: Context2D, text: string, x: number, y: number, block: Block): number {
  const { width, height, smallest } = block;
  const words = segments(text, 'word');
  let size = block.size;
  for (; size > smallest; size = Math.max(smallest, size * 0.88)) {
    setFont(ctx, size, block.weight);
    if (words.some((word) => ctx.measureText(word).width > width)) continue;
    if (wrap(ctx, text, width).length * size * LEADING <= height) break;
  }
  setFont(ctx, size, block.weight);
  const all = wrap(ctx, text, width);
  const lines = all.slice(0, Math.max(1, Math.floor(height / (size * LEADING))));
  const taken = lines.length * size * LEADING;
  const top = block.isCentered ? y + (height - taken) / 2 : y;
  lines.forEach((line, index) => {
    const isCut = index === lines.length - 1 && lines.length < all.length;
    write(ctx, isCut ? `${line}…` : line, x, top + (index + 0.5) * size * LEADING, {
      ...block,
      size,
      width: width + 2,
    });
  });
  return taken;
}

export function fillBox(ctx: Context2D, color: string, ...box: [number, number, number, number, number]): void {
  ctx.fillStyle = color;
  ctx.beginPath();
  ctx.roundRect(...box);
  ctx.fill();
}

export function fillDisc(ctx: Context2D, color: string, x: number, y: number, radius: number): void {
  fillBox(ctx, color, x - radius, y - radius, radius * 2, radius * 2, radius);
}

/** Strokes the shape that was filled last. */
export function outline(ctx: Context2D, color: string, width: number): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke();
}

let measuringContext: Context2D | null = null;

export function textWidth(text: string, size: number, weight?: number): number {
  measuringContext ??= document.createElement('canvas').getContext('2d');
  if (!measuringContext) return text.length * size;
  setFont(measuringContext, size, weight);
  return Math.ceil(measuringContext.measureText(text).width);
}
