import { Container, type NineSlicePlane, type Renderer, Sprite, Texture } from 'pixi.js';
import { CARD_SIZE, type Point, type Size } from '../../../schema/geometry.ts';
import type { Side } from '../art/paint-card.ts';
import { LAYER, type Pose } from '../layout/zone.ts';
import type { Animated, Canvas } from './canvas.ts';
import { Spring } from './spring.ts';
import { RING_MARGIN, type Textures } from './textures.ts';

export interface Rendering {
  readonly canvas: Canvas;
  readonly textures: Textures;
}

export interface Emphasis {
  ring: string | null;
  /** How far it rises from its place, in pixels. */
  rise: number;
  isDimmed: boolean;
}

const FLIP_TIME = 240;
/** How far a name, a badge or a shadow can reach past a sprite's corner. */
const DECORATION_REACH = 50;

function centered(texture: Texture): Sprite {
  const sprite = new Sprite(texture);
  sprite.anchor.set(0.5);
  return sprite;
}

/** Something on the table that glides to wherever it is told to be, and turns over when its side changes. */
export class TableSprite extends Container implements Animated {
  /** Where the view puts it. */
  rest: Pose = { x: 0, y: 0, scale: 1, rotation: 0, depth: 0 };
  /** In a card's units. */
  extent: Size = CARD_SIZE;
  side: Side | null = null;
  readonly face = centered(Texture.EMPTY);
  protected readonly rendering: Rendering;
  protected readonly body = new Container();
  /** Its face has a small shadow of its own. This is the one that it casts from the air. */
  readonly #shadow: Sprite;
  /** Where a drag holds it, in place of `rest`. */
  #held: Pose | null = null;
  #emphasis: Emphasis = { ring: null, rise: 0, isDimmed: false };
  #ring: NineSlicePlane | null = null;
  readonly #x = new Spring(0.4);
  readonly #y = new Spring(0.4);
  readonly #size = new Spring(0.004);
  readonly #turn = new Spring(0.004);
  readonly #height = new Spring(0.03);
  readonly #springs = [this.#x, this.#y, this.#size, this.#turn, this.#height];
  #flip: { time: number; from: Side } | null = null;
  #wait = 0;
  #isFlying = false;
  #onArrival: (() => void) | null = null;

  constructor(rendering: Rendering) {
    super();
    this.rendering = rendering;
    this.#shadow = centered(rendering.textures.shadow);
    this.body.addChild(this.#shadow, this.face);
    this.addChild(this.body);
    rendering.canvas.root.addChild(this);
  }

  get isHeld(): boolean {
    return this.#held !== null;
  }

  /** Where it is drawn at this moment. */
  get pose(): Pose {
    const { depth } = this.rest;
    return { x: this.#x.value, y: this.#y.value, scale: this.#size.value, rotation: this.#turn.value, depth };
  }

  /** Its resting shape is what is pressed, so that neither a flight nor a rise moves it out from under a pointer. */
  contains(point: Point): boolean {
    const { x, y, scale, rotation } = this.rest;
    const [dx, dy] = [point.x - x, point.y - y];
    const across = rotation === 0 ? dx : dx * Math.cos(rotation) + dy * Math.sin(rotation);
    const down = rotation === 0 ? dy : dy * Math.cos(rotation) - dx * Math.sin(rotation);
    const half = (this.extent.height * scale) / 2;
    return Math.abs(across) <= (this.extent.width * scale) / 2 && down <= half && down >= -half - this.#emphasis.rise;
  }

  /** Whether a drag holds it over this point. */
  isCarriedOver({ x, y }: Point): boolean {
    const held = this.#held;
    if (!held || this.#height.goal === 0) return false;
    return (
      Math.abs(x - held.x) * 2 <= this.extent.width * held.scale &&
      Math.abs(y - held.y) * 2 <= this.extent.height * held.scale
    );
  }

  place(pose: Pose): void {
    const { x, y, scale, rotation, depth } = this.rest;
    if (x === pose.x && y === pose.y && scale === pose.scale && rotation === pose.rotation && depth === pose.depth)
      return;
    this.rest = pose;
    this.#aim();
  }

  /** `isLifted` casts the shadow of something in the air. */
  hold(pose: Pose | null, isLifted = true): void {
    if (this.destroyed || (!pose && !this.#held)) return;
    this.#held = pose;
    this.#height.goal = pose && isLifted ? 1 : 0;
    this.#isFlying = !pose;
    this.#wait = 0;
    this.#aim();
  }

  /** Keeps up with a pointer exactly, and leans into the motion. */
  follow(pose: Pose): void {
    this.#turn.velocity += Math.max(-30, Math.min(30, pose.x - this.#x.value)) * 0.00007;
    this.hold(pose);
    this.#x.jump();
    this.#y.jump();
  }

  /** Goes to its place at once. */
  arrive(): void {
    for (const spring of this.#springs) spring.jump();
    this.#draw();
    this.rendering.canvas.redraw();
  }

  /** Starts from `pose`, after `wait` milliseconds. */
  flyFrom(pose: Pose, wait = 0, onArrival: (() => void) | null = null): void {
    this.#x.jump(pose.x);
    this.#y.jump(pose.y);
    this.#size.jump(pose.scale);
    this.#turn.jump(pose.rotation);
    this.#wait = wait;
    this.#onArrival = onArrival;
    // A card that only changed its id stays in its place in the fan.
    this.#isFlying = Math.abs(pose.depth - this.rest.depth) > 500 || onArrival !== null;
    this.#aim();
    this.#draw();
    this.rendering.canvas.redraw();
  }

  /** Raises it over everything else on its way to a new place. */
  takeOff(): void {
    this.#isFlying = true;
  }

  /** Knocks it out of its place, to which it then returns. */
  kick(sideways: number, spin: number): void {
    this.#x.velocity += sideways;
    this.#turn.velocity += spin;
    this.rendering.canvas.animate(this);
  }

  show(side: Side | null, canFlip: boolean): void {
    const from = this.side;
    this.side = side;
    if (canFlip && from && side && !from.kind !== !side.kind && !this.#flip) {
      this.#flip = { time: 0, from };
      this.rendering.canvas.animate(this);
    }
    this.repaint();
  }

  repaint(): void {
    const side = this.#flip && this.#flip.time < FLIP_TIME / 2 ? this.#flip.from : this.side;
    const { canvas, textures } = this.rendering;
    this.face.texture = side ? textures.side(side, (this.#held ?? this.rest).scale, canvas.resolution) : Texture.EMPTY;
    this.face.visible = side !== null;
    canvas.animate(this);
  }

  emphasize(emphasis: Emphasis): void {
    const old = this.#emphasis;
    if (old.ring === emphasis.ring && old.rise === emphasis.rise && old.isDimmed === emphasis.isDimmed) return;
    this.#emphasis = emphasis;
    this.face.tint = emphasis.isDimmed ? 0xc2c9c4 : 0xffffff;
    if (emphasis.ring) {
      // Over the body, and under the count and the names that are added to it.
      this.#ring ??= this.addChildAt(this.rendering.textures.frame('ring'), this.getChildIndex(this.body) + 1);
      this.#ring.tint = emphasis.ring;
    }
    if (this.#ring) this.#ring.visible = emphasis.ring !== null;
    this.#aim();
  }

  step(elapsed: number): boolean {
    if (this.destroyed) return false;
    const time = this.rendering.canvas.isMotionReduced ? 60_000 : elapsed;
    this.#wait -= time;
    this.renderable = this.#wait <= 0 || !this.#isFlying;
    if (this.#wait > 0) return true;
    let isMoving = false;
    for (const spring of this.#springs) isMoving = spring.step(time) || isMoving;
    if (this.#flip) {
      this.#flip.time += time;
      if (this.#flip.time >= FLIP_TIME) this.#flip = null;
      this.repaint();
    }
    const gap = Math.abs(this.#x.value - this.#x.goal) + Math.abs(this.#y.value - this.#y.goal);
    if (this.#isFlying && gap < 12 && Math.abs(this.#x.velocity) < 0.2) {
      this.#isFlying = false;
      this.#restack();
    }
    this.#draw();
    if (isMoving || this.#flip) return true;
    const onArrival = this.#onArrival;
    this.#onArrival = null;
    onArrival?.();
    return false;
  }

  override render(renderer: Renderer): void {
    const { clip } = this.rendering.canvas;
    const reach = (Math.hypot(this.extent.width, this.extent.height) / 2) * this.#size.value + DECORATION_REACH;
    const isOutside =
      clip &&
      (this.x + reach < clip.left ||
        this.x - reach > clip.right ||
        this.y + reach < clip.top ||
        this.y - reach > clip.bottom);
    if (!isOutside) super.render(renderer);
  }

  override destroy(): void {
    if (this.destroyed) return;
    this.rendering.canvas.redraw();
    super.destroy({ children: true });
  }

  /** Places whatever keeps its size on the screen while the body is drawn at `scale`. */
  protected placeDecorations(_scale: number): void {}

  #aim(): void {
    const { x, y, scale, rotation } = this.#held ?? this.rest;
    const isResized = scale !== this.#size.goal;
    this.#x.goal = x;
    this.#y.goal = y - (this.#held ? 0 : this.#emphasis.rise);
    this.#size.goal = scale;
    // The short way round.
    this.#turn.goal = rotation + Math.round((this.#turn.value - rotation) / (Math.PI * 2)) * Math.PI * 2;
    if (isResized) this.repaint();
    this.#restack();
    this.rendering.canvas.animate(this);
  }

  #restack(): void {
    const depth = this.#held?.depth ?? this.rest.depth + (this.#isFlying ? LAYER.flying : 0);
    if (depth !== this.zIndex) this.zIndex = depth;
  }

  #draw(): void {
    const scale = this.#size.value;
    const turned = this.#flip ? (this.#flip.time / FLIP_TIME) * Math.PI : 0;
    const height = Math.max(this.#height.value, Math.sin(turned));
    this.position.set(this.#x.value, this.#y.value);
    this.rotation = this.#turn.value;
    this.body.scale.set(scale * Math.abs(Math.cos(turned)), scale * (1 + Math.sin(turned) * 0.08));
    this.#shadow.position.set(height * 4, height * 12);
    this.#shadow.alpha = this.side ? height * 0.3 : 0;
    if (this.#ring?.visible) {
      this.#ring.width = this.extent.width * this.body.scale.x + RING_MARGIN * 2;
      this.#ring.height = this.extent.height * this.body.scale.y + RING_MARGIN * 2;
      this.#ring.position.set(-this.#ring.width / 2, -this.#ring.height / 2);
    }
    this.placeDecorations(scale);
  }
}
