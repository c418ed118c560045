import { translate } from '../../locales/translate.ts';
import type { Point } from '../../schema/geometry.ts';
import { drawBack } from './art/own-designs.ts';
import { MARKS, NIGHT } from './art/palette.ts';
import { fillBox, outline, write } from './art/text.ts';
import type { Rect } from './layout/screen.ts';
import { centerOf, holds, LAYER } from './layout/zone.ts';
import { Panel } from './sprites/panel.ts';
import type { SceneContext } from './sprites/table-object.ts';

/**
 * Appears beside the hand while a card of it is picked up. A card let go on it is played face down before its owner;
 * one that rests on it for a moment turns over, and can then be dragged anywhere.
 */
export class FaceDownStrip {
  rect: Rect | null = null;
  /** The card that is picked up will go face down. */
  isOn = false;
  #wasOn = false;
  readonly #context: SceneContext;
  readonly #panel = new Panel();

  constructor(context: SceneContext) {
    this.#context = context;
    this.#panel.zIndex = LAYER.flying - 1;
    context.canvas.root.addChild(this.#panel);
  }

  contains(point: Point): boolean {
    return this.rect !== null && holds(this.rect, point);
  }

  show(rect: Rect | null): void {
    const { preferences, canvas } = this.#context;
    if (rect === this.rect && this.isOn === this.#wasOn) return;
    canvas.redraw();
    this.#wasOn = rect !== null && this.isOn;
    this.rect = rect;
    this.#panel.visible = rect !== null;
    if (!rect) {
      this.isOn = false;
      return;
    }
    const { width, height } = rect;
    const isLit = this.isOn !== preferences.playsFaceDown;
    const words = translate(preferences.language, 'scene.faceDown');
    this.#panel.position.copyFrom(centerOf(rect));
    this.#panel.paint([words, isLit], rect, 2, canvas.resolution, (ctx) => {
      fillBox(ctx, isLit ? MARKS.chosen : NIGHT, 0, 0, width, height, 12);
      ctx.setLineDash(isLit ? [] : [5, 4]);
      outline(ctx, '#ffffffb0', 1.5);
      ctx.setLineDash([]);
      const icon = width < 124 ? 0 : 30;
      write(ctx, words, (width + icon) / 2, height / 2, {
        size: 14,
        color: isLit ? NIGHT : '#fff',
        width: width - 16 - icon,
      });
      if (icon === 0) return;
      ctx.translate(11, height / 2 - 14);
      ctx.scale(0.2, 0.2);
      fillBox(ctx, '#fff', 0, 0, 100, 140, 10);
      drawBack(ctx);
    });
  }
}
