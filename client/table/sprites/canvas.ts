import '@pixi/unsafe-eval';
import {
  AccessibilityManager,
  BatchRenderer,
  Container,
  DisplayObject,
  extensions,
  Rectangle,
  Renderer,
  Ticker,
} from 'pixi.js';
import type { Point } from '../../../schema/geometry.ts';

// Screen readers use the simple table, and an idle table must not tick.
extensions.remove(AccessibilityManager);
Ticker.system.autoStart = false;
Ticker.system.stop();
// A weak graphics chip pays on every pixel for each texture that a batch could choose from.
BatchRenderer.defaultMaxTextures = 4;

export interface Animated {
  /** Moves on by `elapsed` milliseconds, and says whether it needs another frame. */
  step(elapsed: number): boolean;
}

const FIRST_FRAME = 16;
/** The margin that is redrawn round a moving sprite, to clear a ring or a badge that it has just lost. */
const REDRAW_MARGIN = 20;
/** With more than this moving, finding the part that changed costs more than drawing it all. */
const MOST_TRACKED = 60;

/** The canvas, which draws a frame only when something has changed, and then only the part that has. */
export class Canvas {
  readonly root = new Container();
  readonly element = document.createElement('canvas');
  readonly renderer: Renderer;
  readonly work = { frames: 0, milliseconds: 0 };
  isMotionReduced = false;
  /** The part that is being drawn, or null for the whole. */
  clip: Rectangle | null = null;
  #isAllStale = true;
  readonly #moving = new Set<Animated>();
  #request: number | null = null;
  #lastFrame: number | null = null;
  #isDestroyed = false;

  constructor(parent: HTMLElement) {
    this.renderer = new Renderer({
      view: this.element,
      backgroundAlpha: 0,
      antialias: false,
      autoDensity: true,
      preserveDrawingBuffer: true,
    });
    this.root.sortableChildren = true;
    this.element.setAttribute('aria-hidden', 'true');
    Object.assign(this.element.style, { position: 'absolute', left: '0', top: '0', userSelect: 'none' });
    for (const name of ['-webkit-user-select', '-webkit-touch-callout']) this.element.style.setProperty(name, 'none');
    this.element.style.setProperty('-webkit-tap-highlight-color', 'transparent');
    // Every texture is a canvas that is kept, so Pixi can upload them all again.
    this.element.addEventListener('webglcontextrestored', () => this.redraw());
    parent.append(this.element);
  }

  get resolution(): number {
    return this.renderer.resolution;
  }

  get isStill(): boolean {
    return this.#request === null;
  }

  resize(width: number, height: number): void {
    this.renderer.resolution = Math.min(2, Math.max(0.5, devicePixelRatio));
    this.renderer.resize(width, height);
    this.root.hitArea = this.renderer.screen;
  }

  toViewport({ x, y }: Point): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: x + left, y: y + top };
  }

  /** Steps it on each frame until it rests. If it is a sprite, only where it was and where it is are drawn again. */
  animate(animated: Animated): void {
    this.#moving.add(animated);
    this.#askForFrame();
  }

  redraw(): void {
    this.#isAllStale = true;
    this.#askForFrame();
  }

  /** Draws at once: resizing has just cleared the canvas, and waiting for a frame would show it bare. */
  render(part: Rectangle | null = null): void {
    const { gl, screen, resolution } = this.renderer;
    this.clip = part;
    if (part) {
      const { x, bottom, width, height } = part.fit(screen).ceil();
      const [left, up] = [Math.floor(x * resolution), Math.floor(this.element.height - bottom * resolution)];
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(left, up, Math.ceil(width * resolution), Math.ceil(height * resolution));
    }
    this.renderer.render(this.root);
    gl.disable(gl.SCISSOR_TEST);
    this.#isAllStale = false;
    this.work.frames += 1;
  }

  timed(task: () => void): void {
    const start = performance.now();
    task();
    this.work.milliseconds += performance.now() - start;
  }

  destroy(): void {
    this.#isDestroyed = true;
    if (this.#request !== null) cancelAnimationFrame(this.#request);
    this.root.destroy({ children: true });
    this.renderer.destroy(true);
  }

  #askForFrame(): void {
    if (!this.#isDestroyed) this.#request ??= requestAnimationFrame((time) => this.timed(() => this.#frame(time)));
  }

  #frame(time: number): void {
    const elapsed = this.#lastFrame === null ? FIRST_FRAME : time - this.#lastFrame;
    const covered: Rectangle[] = [];
    const cover = (animated: Animated): void => {
      if (this.#isAllStale || covered.length > MOST_TRACKED * 2 || !(animated instanceof DisplayObject))
        this.#isAllStale = true;
      else if (animated.renderable && animated.visible && !animated.destroyed)
        covered.push(animated.getBounds(false, new Rectangle()));
    };
    try {
      for (const animated of this.#moving) {
        cover(animated);
        if (!animated.step(elapsed)) this.#moving.delete(animated);
        cover(animated);
      }
      const [first, ...rest] = covered.filter(({ width }) => width > 0);
      if (this.#isAllStale) this.render();
      else if (first) this.render(rest.reduce((all, part) => all.enlarge(part), first).pad(REDRAW_MARGIN));
    } finally {
      this.#request = null;
    }
    this.#lastFrame = this.#moving.size > 0 ? time : null;
    if (this.#moving.size > 0) this.#askForFrame();
  }
}
