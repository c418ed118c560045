import { CARD_SIZE } from '../../../schema/geometry.ts';
import { type CardKind, type Picture, STANDARD_KINDS } from '../../../schema/kinds.ts';
import { drawDesign } from './design.ts';
import { drawBack, drawFromWords, drawJoker, drawLabel } from './own-designs.ts';
import { loadedPicture, loadPicture } from './pictures.ts';
import { INK, sheetCell } from './sheet.ts';
import { drawSmallFace, hasSmallFace } from './small-face.ts';
import { type Context2D, fillBox, outline } from './text.ts';

/** One side of a card: the face of `kind`, or with none its back. */
export interface Side {
  kind: CardKind | null;
  back?: Picture | null;
  label?: string | null;
  /** It is drawn too small for its usual index to be read. */
  isSmall?: boolean;
  /** It lies face down, and the viewer knows its face all the same. */
  isKnown?: boolean;
}

export interface PaintOptions {
  isFourColor: boolean;
  allowsRemotePictures: boolean;
}

export const CARD_RADIUS = 7.5;
const { width, height } = CARD_SIZE;

export function pictureOf({ kind, back }: Side, { isFourColor }: PaintOptions): Picture | null {
  if (!kind) return back ?? null;
  const standard = STANDARD_KINDS.get(kind.id);
  return (
    kind.picture ?? kind.design?.art ?? (standard?.suit ? sheetCell(standard.suit, standard.rank, isFourColor) : null)
  );
}

function drawPicture(ctx: Context2D, image: HTMLImageElement, { cell }: Picture): void {
  const { columns, rows, index } = cell ?? { columns: 1, rows: 1, index: 0 };
  const [across, down] = [image.naturalWidth / columns, image.naturalHeight / rows];
  const [left, top] = [(index % columns) * across, Math.floor(index / columns) * down];
  // A shape near a card's is stretched to fill it. Any other is shown whole.
  const isNear = Math.abs(Math.log(across / down / (width / height))) < 0.2;
  const fit = Math.min(width / across, height / down);
  const [wide, tall] = isNear ? [width, height] : [across * fit, down * fit];
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, left, top, across, down, (width - wide) / 2, (height - tall) / 2, wide, tall);
}

/** Draws a side, 100 by 140, with whatever pictures have arrived. */
export function drawSide(ctx: Context2D, side: Side, options: PaintOptions): void {
  const picture = pictureOf(side, options);
  const image = loadedPicture(picture, options.allowsRemotePictures);
  ctx.save();
  fillBox(ctx, INK.paper, 0, 0, width, height, CARD_RADIUS);
  ctx.clip();
  if (side.isSmall && side.kind && hasSmallFace(side.kind)) drawSmallFace(ctx, side.kind, options.isFourColor);
  else if (side.kind?.design && !side.kind.picture) drawDesign(ctx, side.kind, image ?? null);
  else if (picture && image) drawPicture(ctx, image, picture);
  else if (!side.kind) drawBack(ctx);
  else if (STANDARD_KINDS.get(side.kind.id)?.rank === 'joker') drawJoker(ctx, side.kind.id === 'joker-color');
  else drawFromWords(ctx, side.kind);
  if (!side.kind && side.label) drawLabel(ctx, side.label);
  if (side.isKnown) {
    fillBox(ctx, side.isSmall ? '#22407c20' : '#22407c48', 0, 0, width, height, CARD_RADIUS);
    outline(ctx, '#22407c', 7);
  }
  ctx.restore();
  fillBox(ctx, 'transparent', 0.4, 0.4, width - 0.8, height - 0.8, CARD_RADIUS - 0.4);
  outline(ctx, '#00000038', 0.8);
}

const latest = new WeakMap<HTMLCanvasElement, Side>();

/** Fills a canvas of the page with one side of a card, once its picture has arrived or failed. */
export async function paintCard(canvas: HTMLCanvasElement, side: Side, options: PaintOptions): Promise<void> {
  latest.set(canvas, side);
  const picture = pictureOf(side, options);
  if (picture) await loadPicture(picture, options.allowsRemotePictures);
  const ctx = canvas.getContext('2d');
  if (!ctx || latest.get(canvas) !== side) return;
  ctx.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  ctx.clearRect(0, 0, width, height);
  drawSide(ctx, side, options);
}
