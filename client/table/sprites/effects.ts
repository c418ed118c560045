import type { Point } from '../../../schema/geometry.ts';
import { fillDisc, outline, write } from '../art/text.ts';
import { LAYER } from '../layout/zone.ts';
import type { Canvas } from './canvas.ts';
import { Panel } from './panel.ts';

/** Shows a panel for `duration` milliseconds. `move` gets the share of that time which has passed. */
function play(canvas: Canvas, panel: Panel, at: Point, duration: number, move: (progress: number) => void): void {
  let time = 0;
  panel.zIndex = LAYER.marks;
  panel.position.copyFrom(at);
  canvas.root.addChild(panel);
  canvas.animate({
    step(elapsed) {
      time += elapsed;
      if (time >= duration) panel.destroy();
      else if (!canvas.isMotionReduced) move(time / duration);
      return time < duration;
    },
  });
}

export function ripple(canvas: Canvas, at: Point, color: string): void {
  const panel = new Panel();
  panel.paint(color, { width: 96, height: 96 }, 4, canvas.resolution, (ctx) => {
    for (const radius of [46, 28]) {
      fillDisc(ctx, `${color}30`, 48, 48, radius);
      outline(ctx, color, 4);
    }
  });
  play(canvas, panel, at, 1500, (progress) => {
    const wave = (progress * 2) % 1;
    panel.scale.set(1.1 - (1 - wave) ** 3);
    panel.alpha = 1 - wave ** 3;
  });
}

/** Floats an emoji from a seat some way towards the middle of the table. */
export function floatEmoji(canvas: Canvas, emoji: string, from: Point, towards: Point): void {
  const panel = new Panel();
  panel.paint(emoji, { width: 72, height: 72 }, 2, canvas.resolution, (ctx) => {
    write(ctx, emoji, 36, 36, { size: 54, color: '#fff' });
  });
  play(canvas, panel, from, 2200, (progress) => {
    const way = (1 - (1 - progress) ** 3) * 0.45;
    panel.position.set(from.x + (towards.x - from.x) * way, from.y + (towards.y - from.y) * way);
    panel.scale.set(Math.min(1, 0.3 + progress * 7));
    panel.alpha = Math.min(1, (1 - progress) * 5);
  });
}
