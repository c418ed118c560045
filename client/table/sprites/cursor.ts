import type { Point } from '../../../schema/geometry.ts';
import type { SeatView } from '../../../schema/view.ts';
import { NIGHT, seatColor } from '../art/palette.ts';
import { fillBox, textWidth, write } from '../art/text.ts';
import { LAYER } from '../layout/zone.ts';
import type { Animated, Canvas } from './canvas.ts';
import { Panel } from './panel.ts';
import { Spring } from './spring.ts';

/** A pointer that has not moved for this long is no longer pointing at anything. */
const LINGER = 2500;

/** Another player's pointer. */
export class Cursor extends Panel implements Animated {
  readonly #canvas: Canvas;
  readonly #x = new Spring(0.5);
  readonly #y = new Spring(0.5);
  #fading: ReturnType<typeof setTimeout> | undefined;

  constructor(canvas: Canvas) {
    super();
    this.#canvas = canvas;
    this.anchor.set(0);
    this.zIndex = LAYER.marks;
    this.visible = false;
    canvas.root.addChild(this);
  }

  pointAt({ x, y }: Point, { name, place }: SeatView): void {
    const width = Math.min(110, textWidth(name, 11) + 12);
    this.paint([name, place], { width: width + 10, height: 32 }, 1, this.#canvas.resolution, (ctx) => {
      fillBox(ctx, seatColor({ place }), 10, 14, width, 18, 9);
      ctx.fill(new Path2D('M0 0L14 8 7.500 9.500 4 16Z'));
      write(ctx, name, 10 + width / 2, 23, { size: 11, color: NIGHT, width: width - 8 });
    });
    this.#x.goal = x;
    this.#y.goal = y;
    if (!this.visible) {
      for (const spring of [this.#x, this.#y]) spring.jump();
      this.position.set(x, y);
    }
    this.visible = true;
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => this.hide(), LINGER);
    this.#canvas.animate(this);
  }

  hide(): void {
    clearTimeout(this.#fading);
    if (this.visible) this.#canvas.redraw();
    this.visible = false;
  }

  step(elapsed: number): boolean {
    const moving = [this.#x.step(elapsed), this.#y.step(elapsed)];
    this.position.set(this.#x.value, this.#y.value);
    return moving.includes(true);
  }
}
