import { BaseTexture, MIPMAP_MODES, NineSlicePlane, Texture } from 'pixi.js';
import { CARD_SIZE } from '../../../schema/geometry.ts';
import { CARD_RADIUS, drawSide, type PaintOptions, pictureOf, type Side } from '../art/paint-card.ts';
import { loadedPicture } from '../art/pictures.ts';
import { INK } from '../art/sheet.ts';
import { type Context2D, fillBox, outline } from '../art/text.ts';
import { isSmallAt } from '../layout/card-index.ts';

/** A texture of `width` by `height` units, with `density` pixels to each. */
export function paintTexture(width: number, height: number, density: number, draw: (ctx: Context2D) => void): Texture {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width * density));
  canvas.height = Math.max(1, Math.ceil(height * density));
  // Kept in main memory, where it outlives a lost graphics context.
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  ctx?.scale(density, density);
  if (ctx) draw(ctx);
  return new Texture(new BaseTexture(canvas, { resolution: density, mipmap: MIPMAP_MODES.OFF }));
}

/** The border of a card's texture. It holds the shadow, and without it a tilted card would have jagged edges. */
const BLEED = 5;
const DENSITIES = [0.4, 0.6, 0.8, 1, 1.2, 1.6, 2, 2.6, 3.6];
/** Beyond this many pixels, the faces that no card is showing are thrown away. */
const PIXEL_BUDGET = 16_000_000;
export const RING_MARGIN = 14;

function paintCardSized(density: number, margin: number, draw: (ctx: Context2D) => void): Texture {
  return paintTexture(CARD_SIZE.width + margin * 2, CARD_SIZE.height + margin * 2, density, (ctx) => {
    ctx.translate(margin, margin);
    draw(ctx);
  });
}

/** Draws only the shadow, by putting what casts it out of sight. A canvas measures shadows in its own pixels. */
function drawShadow(ctx: Context2D, color: string, blur: number, drop: number): void {
  const density = ctx.getTransform().a;
  ctx.save();
  Object.assign(ctx, {
    shadowColor: color,
    shadowBlur: blur * density,
    shadowOffsetX: 200 * density,
    shadowOffsetY: drop * density,
  });
  fillBox(ctx, '#000', -200, 0, CARD_SIZE.width, CARD_SIZE.height, CARD_RADIUS);
  ctx.restore();
}

function paintResting(density: number, draw: (ctx: Context2D) => void): Texture {
  return paintCardSized(density, BLEED, (ctx) => {
    drawShadow(ctx, '#00000058', 3.4, 1);
    draw(ctx);
  });
}

/** Where the middle quad's two triangles are among a nine-slice mesh's indices. */
const MIDDLE = [24, 30] as const;

function paintFrame(draw: (ctx: Context2D) => void): Texture {
  return paintTexture(64, 64, 3, draw);
}

/** The textures that objects share. A face is painted at about the size at which it is shown, so it stays sharp. */
export class Textures {
  options: PaintOptions = { isFourColor: false, allowsRemotePictures: false };
  readonly #sides = new Map<string, Texture>();
  #pixels = 0;

  readonly shadow = paintCardSized(0.5, 14, (ctx) => drawShadow(ctx, '#000', 10, 0));

  readonly blank = paintResting(1.6, (ctx) => {
    fillBox(ctx, INK.paper, 0.4, 0.4, 99.2, 139.2, CARD_RADIUS);
    outline(ctx, '#8d8a80', 0.8);
  });

  readonly #frames = {
    ring: paintFrame((ctx) => {
      Object.assign(ctx, { shadowColor: '#fff', shadowBlur: 18 });
      fillBox(ctx, 'transparent', RING_MARGIN - 1, RING_MARGIN - 1, 66 - RING_MARGIN * 2, 66 - RING_MARGIN * 2, 8);
      outline(ctx, '#fff', 3.2);
    }),
    mat: paintFrame((ctx) => {
      fillBox(ctx, '#00140c2b', 1, 1, 62, 62, 10);
      outline(ctx, '#ffffff30', 1.2);
    }),
    table: paintFrame((ctx) => {
      fillBox(ctx, 'transparent', 1, 1, 62, 62, 20);
      outline(ctx, '#ffffff24', 1.5);
    }),
    dock: paintFrame((ctx) => fillBox(ctx, '#fff', 0, 0, 64, 128, 20)),
  };

  /** A rounded shape that keeps its corners at any size. */
  frame(name: 'ring' | 'mat' | 'table' | 'dock'): NineSlicePlane {
    const frame = new NineSlicePlane(this.#frames[name], 26, 26, 26, 26);
    // Clear pixels cost as much as any, and the middle of an outline can be most of the screen.
    const data: unknown = frame.geometry.getIndex().data;
    if ((name === 'ring' || name === 'table') && data instanceof Uint16Array) data.fill(0, ...MIDDLE);
    return frame;
  }

  side(side: Side, scale: number, resolution: number): Texture {
    const isSmall = isSmallAt(scale);
    const density = DENSITIES.find((step) => step >= scale * resolution * 0.97) ?? Math.max(...DENSITIES);
    const picture = pictureOf(side, this.options);
    const shown = loadedPicture(picture, this.options.allowsRemotePictures) && picture;
    const { kind, label } = side;
    const key = `${density} ${isSmall} ${side.isKnown} ${shown?.url} ${shown?.cell?.index} ${kind ? `${kind.id} ${kind.name}` : `/${label ?? ''}`}`;
    const known = this.#sides.get(key);
    if (known) return known;
    const texture = paintResting(density, (ctx) => drawSide(ctx, { ...side, isSmall }, this.options));
    this.#sides.set(key, texture);
    this.#pixels += texture.baseTexture.realWidth * texture.baseTexture.realHeight;
    return texture;
  }

  sweep(inUse: () => ReadonlySet<Texture>): void {
    if (this.#pixels < PIXEL_BUDGET) return;
    const kept = inUse();
    for (const [key, texture] of this.#sides) {
      if (kept.has(texture)) continue;
      this.#pixels -= texture.baseTexture.realWidth * texture.baseTexture.realHeight;
      this.#sides.delete(key);
      texture.destroy(true);
    }
  }

  destroy(): void {
    for (const texture of [...this.#sides.values(), ...Object.values(this.#frames), this.shadow, this.blank]) {
      texture.destroy(true);
    }
  }
}
