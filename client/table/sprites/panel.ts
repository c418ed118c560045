import { Sprite, Texture } from 'pixi.js';
import type { Size } from '../../../schema/geometry.ts';
import { NIGHT } from '../art/palette.ts';
import { type Context2D, fillBox, outline, textWidth, write } from '../art/text.ts';
import { paintTexture } from './textures.ts';

export interface PillStyle {
  fill: string;
  ink?: string;
  edge?: string;
  size?: number;
  widest?: number;
}

/** A sprite with a picture of its own, centred on its position, which is painted again only when it would differ. */
export class Panel extends Sprite {
  #key = '';

  constructor() {
    super(Texture.EMPTY);
    this.anchor.set(0.5);
  }

  /** `inputs` is everything that `draw` depends on. It may draw up to `margin` outside its size. */
  paint(
    inputs: unknown,
    { width, height }: Size,
    margin: number,
    density: number,
    draw: (ctx: Context2D) => void,
  ): void {
    const key = JSON.stringify([inputs, Math.round(width), Math.round(height), density]);
    if (key === this.#key) return;
    this.#key = key;
    // Even sides, so that a panel centred on a whole pixel has its letters on whole pixels too.
    const even = (length: number): number => Math.ceil(length / 2 + margin) * 2;
    this.#replace(
      paintTexture(even(width), even(height), density, (ctx) => {
        ctx.translate((even(width) - width) / 2, (even(height) - height) / 2);
        draw(ctx);
      }),
    );
  }

  paintPill(text: string, density: number, style: PillStyle): void {
    const { fill, ink = NIGHT, edge, size = 12, widest = 140 } = style;
    const height = Math.round(size * 0.85) * 2;
    const width = Math.max(height, Math.min(widest, textWidth(text, size, 700) + size));
    this.paint([text, style], { width, height }, 2, density, (ctx) => {
      fillBox(ctx, fill, 0, 0, width, height, height / 2);
      if (edge) outline(ctx, edge, 1.5);
      write(ctx, text, width / 2, height / 2, { size, color: ink, weight: 700, width: width - size / 2 });
    });
  }

  override destroy(): void {
    this.#replace(Texture.EMPTY);
    super.destroy();
  }

  #replace(texture: Texture): void {
    const old = this.texture;
    this.texture = texture;
    if (old !== Texture.EMPTY) old.destroy(true);
  }
}
