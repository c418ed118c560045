import type { Point } from '../../../schema/geometry.ts';
import type { Plan } from './plan.ts';
import type { Rect } from './screen.ts';
import { clamp, LAYER, type Zone } from './zone.ts';

const CLOSEST = 4;

export function isOnBoard(zone: Zone): boolean {
  return zone.layer < LAYER.dock;
}

/** The pan and zoom of the board. Hands and plates stay where they are. */
export class Camera {
  #zoom = 1;
  #shift: Point = { x: 0, y: 0 };
  #window: Rect = { x: 0, y: 0, width: 1, height: 1 };
  #content: Rect = this.#window;

  get zoom(): number {
    return this.#zoom;
  }

  /** Some of the board is out of sight. */
  get canPan(): boolean {
    const [content, window] = [this.#content, this.#window];
    return content.width * this.#zoom > window.width + 1 || content.height * this.#zoom > window.height + 1;
  }

  reset(): void {
    this.#zoom = 1;
    this.#shift = { x: 0, y: 0 };
  }

  /** Takes what is drawn at `from` to `to`, and makes it `factor` times as large. */
  move(from: Point, to: Point, factor: number): void {
    const zoom = clamp(this.#zoom * factor, 1, CLOSEST);
    const gain = zoom / this.#zoom;
    this.#shift = { x: to.x - (from.x - this.#shift.x) * gain, y: to.y - (from.y - this.#shift.y) * gain };
    this.#zoom = zoom;
    this.#keepInSight();
  }

  /** The plan's zones as they look through the camera. */
  look({ zones, board }: Plan): Zone[] {
    const rects = [board, ...zones.filter(isOnBoard).map((zone) => zone.rect)];
    const [x, y] = [Math.min(...rects.map((rect) => rect.x)), Math.min(...rects.map((rect) => rect.y))];
    const width = Math.max(...rects.map((rect) => rect.x + rect.width)) - x;
    const height = Math.max(...rects.map((rect) => rect.y + rect.height)) - y;
    this.#window = board;
    this.#content = { x, y, width, height };
    this.#keepInSight();
    const zoom = this.#zoom;
    const seen = (rect: Rect): Rect => ({
      x: rect.x * zoom + this.#shift.x,
      y: rect.y * zoom + this.#shift.y,
      width: rect.width * zoom,
      height: rect.height * zoom,
    });
    return zones.map((zone) => {
      if (!isOnBoard(zone)) return zone;
      return { ...zone, rect: seen(zone.rect), reach: zone.reach && seen(zone.reach), zoom, scale: zone.scale * zoom };
    });
  }

  #keepInSight(): void {
    const [content, window, zoom] = [this.#content, this.#window, this.#zoom];
    const kept = (axis: 'x' | 'y', side: 'width' | 'height'): number =>
      clamp(
        this.#shift[axis],
        window[axis] + window[side] - (content[axis] + content[side]) * zoom,
        window[axis] - content[axis] * zoom,
      );
    this.#shift = { x: kept('x', 'width'), y: kept('y', 'height') };
  }
}
