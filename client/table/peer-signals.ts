import type { Point } from '../../schema/geometry.ts';
import type { Signal, Spot } from '../../schema/protocol.ts';
import { allows, carriedBy, type Payload } from '../input/moves.ts';
import type { HeardSignal } from '../net/signals.ts';
import { seatColor } from './art/palette.ts';
import type { Drawing } from './drawing.ts';
import { centerOf, clamp, LAYER, type Pose, toArea, toScreen } from './layout/zone.ts';
import type { SceneHooks, SceneTable } from './scene-api.ts';
import { CardPile } from './sprites/card-pile.ts';
import { Cursor } from './sprites/cursor.ts';
import { floatEmoji, ripple } from './sprites/effects.ts';
import type { SceneContext, TableObject } from './sprites/table-object.ts';

const INTERVALS = { drag: 33, pointer: 100 };

/** The parts of the scene that signals are sent through and drawn on. */
export interface SignalContext extends SceneContext {
  readonly table: SceneTable;
  readonly hooks: SceneHooks;
  readonly drawing: Drawing;
}

/** What players see of each other between moves: drags, pointers, pings and emoji. */
export class PeerSignals {
  readonly #scene: SignalContext;
  readonly #cursors = new Map<string, Cursor>();
  /** The objects that others are dragging, with who had each and what goes along with it. */
  readonly #dragged = new Map<TableObject, { seat: string; carried: TableObject[] }>();
  #waiting: Signal | null = null;
  #pause: ReturnType<typeof setTimeout> | null = null;
  #isPointing = false;

  constructor(scene: SignalContext) {
    this.#scene = scene;
  }

  /** The place that others know this point by, if it is in an area that they can see. */
  spotAt(point: Point): Spot | null {
    const zone = this.#scene.drawing.areaAt(point)?.zone;
    return zone?.area.isShared && zone.style !== 'vacant'
      ? { area: zone.area.id, position: toArea(zone, point) }
      : null;
  }

  sendDrag({ id, type }: Payload, center: Point): void {
    this.#sendThrottled({ type: 'drag', id, at: this.spotAt(center), isTop: type === 'top' });
  }

  /** Only where cards move by hand: over a game's grid, a pointer would give a player's thinking away. */
  sendPointer(point: Point | null): void {
    const { drawing, view } = this.#scene;
    const at = point && view.me !== null && allows(drawing.areaAt(point)?.area, 'drop') ? this.spotAt(point) : null;
    if ((at || this.#isPointing) && view.seats.length + view.spectators.length > 1)
      this.#sendThrottled({ type: 'pointer', at });
    this.#isPointing = at !== null;
  }

  stopSending(): void {
    this.#waiting = null;
  }

  announce(signal: Extract<Signal, { type: 'ping' | 'emoji' }>): void {
    const { table, view } = this.#scene;
    if (view.me === null) return;
    table.signal(signal);
    this.receive({ ...signal, seat: view.me });
  }

  receive(signal: HeardSignal): void {
    if (signal.type === 'drag') {
      this.#receiveDrag(signal);
      return;
    }
    const { view, canvas, drawing, hooks } = this.#scene;
    const seat = view.seats.find(({ id }) => id === signal.seat);
    if (!seat) return;
    if (signal.type === 'emoji') {
      const plate = drawing.seats.rectOf(seat.id);
      if (plate && drawing.plan) floatEmoji(canvas, signal.emoji, centerOf(plate), centerOf(drawing.plan.board));
      return;
    }
    const point = this.pointOf(signal.at);
    if (signal.type === 'ping') {
      if (point) ripple(canvas, point, seatColor(seat));
      hooks.cue('ping');
      return;
    }
    const cursor = this.#cursors.get(seat.id) ?? new Cursor(canvas);
    this.#cursors.set(seat.id, cursor);
    if (point && seat.id !== view.me) cursor.pointAt(point, seat);
    else cursor.hide();
  }

  pointOf(spot: Spot | null): Point | null {
    const zone = spot && this.#scene.drawing.areas.get(spot.area)?.zone;
    if (!spot || !zone) return null;
    // A narrow screen's margin is, once stretched, beyond the edge of a wide one.
    const [{ x, y }, { rect }] = [toScreen(zone, spot.position), zone];
    return { x: clamp(x, rect.x, rect.x + rect.width), y: clamp(y, rect.y, rect.y + rect.height) };
  }

  /** Lets go of whatever the view no longer shows as held. */
  refresh(): void {
    for (const [object, { seat, carried }] of this.#dragged) {
      if (!object.destroyed && object.placed.lockedBy === seat) continue;
      this.#dragged.delete(object);
      for (const sprite of [object, ...carried]) sprite.hold(null);
      if (object instanceof CardPile) object.lowerTop(false);
    }
  }

  destroy(): void {
    clearTimeout(this.#pause ?? undefined);
    for (const cursor of this.#cursors.values()) cursor.hide();
  }

  #receiveDrag({ id, at, isTop }: Extract<HeardSignal, { type: 'drag' }>): void {
    const { drawing } = this.#scene;
    const object = drawing.objects.get(id);
    const seat = object?.placed.lockedBy;
    if (!object || !seat) return;
    const carried = carriedBy(this.#scene.view, id).flatMap((each) => drawing.objects.get(each) ?? []);
    this.#dragged.set(object, { seat, carried });
    this.#cursors.get(seat)?.hide();
    const sprite = isTop && object instanceof CardPile ? object.liftTop() : object;
    const [point, plate] = [this.pointOf(at), drawing.seats.rectOf(seat)];
    const zone = at && drawing.areas.get(at.area)?.zone;
    const rotation = object.zone?.area.layout === 'free' ? object.rest.rotation : 0;
    let pose: Pose | null = null;
    if (point && zone) {
      const scale = (object.type === 'thing' ? object.rest.scale : zone.scale) * 1.08;
      pose = { ...point, scale, rotation, depth: LAYER.dragged - 1 };
    } else if (plate && object.zone?.style !== 'mini') {
      pose = {
        x: plate.x + plate.width / 2,
        y: plate.y + plate.height,
        scale: 0.4,
        rotation,
        depth: LAYER.dragged - 1,
      };
    }
    sprite.hold(pose);
    const { rest } = object;
    for (const card of carried) {
      const gain = (pose?.scale ?? 1) / rest.scale;
      const [x, y] = [(card.rest.x - rest.x) * gain, (card.rest.y - rest.y) * gain];
      card.hold(pose && { ...pose, x: pose.x + x, y: pose.y + y, depth: pose.depth + (card.depth - rest.depth) / 100 });
    }
  }

  /** Sends at once if it can, and otherwise the latest signal as soon as it may. */
  #sendThrottled(signal: Extract<Signal, { type: 'drag' | 'pointer' }>): void {
    this.#waiting = signal;
    if (this.#pause !== null) return;
    const send = (): void => {
      const waiting = this.#waiting;
      this.#waiting = null;
      this.#pause = waiting && setTimeout(send, waiting.type === 'drag' ? INTERVALS.drag : INTERVALS.pointer);
      if (waiting) this.#scene.table.signal(waiting);
    };
    send();
  }
}
