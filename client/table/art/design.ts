import type { CardKind, Picture } from '../../../schema/kinds.ts';
import { inkOf } from './own-designs.ts';
import { plainText } from './plain-text.ts';
import { INK } from './sheet.ts';
import { type Context2D, fillBox, fillDisc, outline, write, writeBlock } from './text.ts';

// Drawn on a card of 100 by 140.

/** Black or white, whichever is easier to read on the colour that was filled last. */
function inkOnFill({ fillStyle }: Context2D): string {
  const [red = 0, green = 0, blue = 0] = (String(fillStyle).match(/\w\w/g) ?? []).map((hex) =>
    Number.parseInt(hex, 16),
  );
  return red * 0.299 + green * 0.587 + blue * 0.114 > 150 ? INK.black : '#fff';
}

/** Fills a window of the card with the middle of a picture. */
function drawArt(ctx: Context2D, image: HTMLImageElement, { cell }: Picture, top: number, height: number): void {
  const { columns, rows, index } = cell ?? { columns: 1, rows: 1, index: 0 };
  const [across, down] = [image.naturalWidth / columns, image.naturalHeight / rows];
  const fit = Math.max(92 / across, height / down);
  const [wide, tall] = [92 / fit, height / fit];
  const left = (index % columns) * across + (across - wide) / 2;
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, left, Math.floor(index / columns) * down + (down - tall) / 2, wide, tall, 4, top, 92, height);
}

/** A kind's own design. Its name is large and at the top left, and its cost under that, where a fan leaves them showing. */
export function drawDesign(ctx: Context2D, kind: CardKind, image: HTMLImageElement | null): void {
  const { art, cost, color } = kind.design ?? {};
  const name = plainText(kind.name) || kind.name;
  const details = plainText(kind.text ?? '').slice(0, 400);
  // A colour that the browser cannot read leaves this one in place.
  ctx.fillStyle = inkOf(kind);
  fillBox(ctx, color ?? inkOf(kind), 0, 0, 100, 140, 0);
  const ink = inkOnFill(ctx);
  const isValue = [...name].length <= 2;
  const title = {
    size: isValue ? 32 : 21,
    smallest: 10,
    width: 89,
    height: isValue ? 39 : 28,
    weight: 700,
    color: ink,
  };
  writeBlock(ctx, name, 6, isValue ? 0 : 3, { ...title, align: 'left', isCentered: true });

  const top = isValue ? 38 : 32;
  const window = !art ? 0 : details === '' ? 136 - top : details.length > 40 ? 40 : 56;
  fillBox(ctx, INK.paper, 4, top, 92, 136 - top, 4);
  ctx.save();
  ctx.clip();
  if (art && image) drawArt(ctx, image, art, top, window);
  ctx.restore();
  const from = top + 2 + Math.max(window, cost === undefined ? 0 : 28);
  const body = { smallest: 6, width: 86, height: 134 - from, color: INK.black, isCentered: true };
  if (details) writeBlock(ctx, details, 50, from, { ...body, size: 19, weight: 500 });
  else if (!art) writeBlock(ctx, name, 50, from, { ...body, size: isValue ? 64 : 24, weight: 700 });
  if (cost === undefined) return;
  fillDisc(ctx, '#f3ca5e', 19, top + 15, 13.5);
  outline(ctx, INK.black, 1.4);
  write(ctx, String(cost), 19, top + 15, { size: 20, weight: 800, color: INK.black, width: 23 });
}
