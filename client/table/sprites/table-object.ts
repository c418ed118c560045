import { isMat, type Point } from '../../../schema/geometry.ts';
import type { SeatView, TableView } from '../../../schema/view.ts';
import type { Dropped, DropTarget } from '../../input/drop-chain.ts';
import type { Ending, MovableObject, Touch } from '../../input/gesture.ts';
import type { Joining } from '../../input/joining.ts';
import { moveOntoObject, offeredMove, type Payload } from '../../input/moves.ts';
import { seatColor } from '../art/palette.ts';
import type { Placed } from '../layout/poses.ts';
import type { ScenePreferences } from '../layout/screen.ts';
import type { Part, Zone } from '../layout/zone.ts';
import { Panel } from './panel.ts';
import { type Rendering, TableSprite } from './table-sprite.ts';

/** Receives the gestures that are made on an object. */
export interface GestureHandler {
  press(object: TableObject, touch: Touch): void;
  drag(touch: Touch): void;
  openMenu(object: TableObject, touch: Touch): Promise<void>;
  tap(object: TableObject, touch: Touch): void;
  doubleTap(object: TableObject, touch: Touch): void;
  release(touch: Touch, ending: Ending): Promise<void> | null;
}

export interface SceneContext extends Rendering {
  readonly view: TableView;
  readonly input: GestureHandler;
  readonly preferences: ScenePreferences;
  objectOf(id: string): TableObject | undefined;
}

/** A card, a pile, a row or a thing: it can be picked up, and others can be dropped on it. */
export abstract class TableObject<View extends Placed = Placed>
  extends TableSprite
  implements MovableObject, DropTarget
{
  placed: View;
  zone: Zone | null = null;
  protected readonly context: SceneContext;
  #tag: Panel | null = null;

  constructor(context: SceneContext, placed: View) {
    super(context);
    this.context = context;
    this.placed = placed;
  }

  get id(): string {
    return this.placed.id;
  }

  get depth(): number {
    return this.rest.depth;
  }

  get part(): Part | undefined {
    return this.zone?.parts?.get(this.id);
  }

  get isOnMat(): boolean {
    return this.zone !== null && isMat(this.zone.area);
  }

  abstract readonly type: 'card' | 'pile' | 'row' | 'thing';

  /** Draws what `placed` says, which before this view was `old`. */
  abstract refresh(old: View | null): void;

  /** What a press at this point picks up. */
  payloadAt(_point: Point): Payload['type'] {
    return this.type;
  }

  /** The middle of a part that can be pressed by itself. */
  partAt(_name: string): Point | null {
    return null;
  }

  onTouchStart(touch: Touch): void {
    this.context.input.press(this, touch);
  }

  onTouchMove(touch: Touch): void {
    this.context.input.drag(touch);
  }

  onHold(touch: Touch): Promise<void> {
    return this.context.input.openMenu(this, touch);
  }

  onTap(touch: Touch): void {
    this.context.input.tap(this, touch);
  }

  onDoubleTap(touch: Touch): void {
    this.context.input.doubleTap(this, touch);
  }

  onTouchEnd(touch: Touch, ending: Ending): Promise<void> | null {
    return this.context.input.release(touch, ending);
  }

  drop(object: Dropped, position: Point): boolean {
    const { view } = this.context;
    const ids = [this.id, ('row' in this.placed && this.placed.row) || this.id];
    const offered = this.contains(position) && offeredMove(view, object.payload, (target = '') => ids.includes(target));
    const joining = this.joiningFor(object, position);
    const move = offered || (joining && moveOntoObject(view, object.payload, this.placed, joining));
    if (move) object.land(move);
    return Boolean(move);
  }

  /** Shows who else is holding it. */
  showHolder(holder: SeatView | null): void {
    if (!holder) {
      this.#tag?.destroy();
      this.#tag = null;
      return;
    }
    this.#tag ??= this.addChild(new Panel());
    this.#tag.paintPill(holder.name, this.rendering.canvas.resolution, { fill: seatColor(holder) });
    this.placeDecorations(this.pose.scale);
  }

  /** How the object would join this one if it were let go, or null if it would not. */
  protected abstract joiningFor(object: Dropped, position: Point): Joining | null;

  /** From this one's middle to the object's, in a card's units. */
  protected offsetOf(object: Dropped): Point {
    const { x, y } = object.centerOf(object.payload.id);
    return { x: (x - this.rest.x) / this.rest.scale, y: (y - this.rest.y) / this.rest.scale };
  }

  protected override placeDecorations(scale: number): void {
    this.#tag?.position.set(0, (this.extent.height * scale) / 2 + 10);
  }
}
