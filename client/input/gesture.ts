import type { Point } from '../../schema/geometry.ts';

/** One report from a mouse, a pen or a finger. */
export interface Touch {
  pointer: number;
  point: Point;
  /** Milliseconds on any steady clock. */
  time: number;
  isFinger: boolean;
  hasShift: boolean;
  hasAlt: boolean;
}

/** `dropped` ends a drag, `lifted` a press that never became one, and `cancelled` either. */
export type Ending = 'dropped' | 'lifted' | 'cancelled';

/** What can be pressed. Each `onTouchStart` is followed by exactly one `onTouchEnd`. */
export interface MovableObject {
  /** A second finger turns a drag of this into a pinch. It never disturbs a drag of anything else. */
  readonly isBackdrop?: boolean;
  onTouchStart(touch: Touch): void;
  /** Called only once the pointer has gone past the threshold. */
  onTouchMove(touch: Touch): void;
  /** The gesture lasts until the promise settles. */
  onHold(touch: Touch): Promise<void>;
  onTap(touch: Touch): void;
  onDoubleTap(touch: Touch): void;
  /** After a drop it may return a promise, which settles when the server answers. */
  onTouchEnd(touch: Touch, ending: Ending): Promise<void> | null;
}

/** The point between two fingers went `from` here `to` there, and they spread by `factor`. */
export type Pinch = (from: Point, to: Point, factor: number) => void;

export const HOLD_TIME = 450;
export const DOUBLE_TAP_TIME = 320;
export const THRESHOLD = { finger: 9, mouse: 4 } as const;
const DOUBLE_TAP_REACH = 32;

type State =
  | { phase: 'idle' }
  | { phase: 'pressed' | 'dragging' | 'menu' | 'pending'; object: MovableObject; start: Touch; last: Touch }
  | { phase: 'pinching'; fingers: [Touch, Touch] };

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between([a, b]: [Touch, Touch]): Point {
  return { x: (a.point.x + b.point.x) / 2, y: (a.point.y + b.point.y) / 2 };
}

/** Turns the reports of every kind of pointer into the events of a `MovableObject`. */
export class Gestures {
  #state: State = { phase: 'idle' };
  #lastTap: { object: MovableObject; touch: Touch } | null = null;
  readonly #pinch: Pinch;

  constructor(pinch: Pinch) {
    this.#pinch = pinch;
  }

  get phase(): State['phase'] {
    return this.#state.phase;
  }

  /** When a press becomes a hold. The owner of the clock calls `tick` then. */
  get deadline(): number | null {
    return this.#state.phase === 'pressed' ? this.#state.start.time + HOLD_TIME : null;
  }

  down(touch: Touch, object: MovableObject): void {
    // A pointer cannot go down twice, so its release was lost.
    if (this.#follows(touch.pointer)) this.cancel();
    const state = this.#state;
    // A slow answer must not hold up the next move.
    if (state.phase === 'idle' || (state.phase === 'pending' && state.object !== object)) {
      this.#state = { phase: 'pressed', object, start: touch, last: touch };
      object.onTouchStart(touch);
    } else if (state.phase === 'pressed' || (state.phase === 'dragging' && state.object.isBackdrop)) {
      if (!touch.isFinger || !state.last.isFinger) return;
      this.cancel();
      this.#state = { phase: 'pinching', fingers: [state.last, touch] };
    }
  }

  move(touch: Touch): void {
    const state = this.#state;
    if (state.phase === 'idle' || !this.#follows(touch.pointer)) return;
    if (state.phase === 'pinching') {
      const before = state.fingers;
      const after: [Touch, Touch] = before[0].pointer === touch.pointer ? [touch, before[1]] : [before[0], touch];
      const spread = ([a, b]: [Touch, Touch]): number => Math.max(1, distance(a.point, b.point));
      state.fingers = after;
      this.#pinch(between(before), between(after), spread(after) / spread(before));
      return;
    }
    state.last = touch;
    if (distance(touch.point, state.start.point) > THRESHOLD[touch.isFinger ? 'finger' : 'mouse']) {
      state.phase = 'dragging';
      this.#lastTap = null;
    }
    if (state.phase === 'dragging') state.object.onTouchMove(touch);
  }

  up(touch: Touch): void {
    const state = this.#state;
    if (state.phase === 'idle' || !this.#follows(touch.pointer)) return;
    this.#state = { phase: 'idle' };
    if (state.phase === 'pinching') return;
    const answer = state.object.onTouchEnd(touch, state.phase === 'dragging' ? 'dropped' : 'lifted');
    if (state.phase === 'pressed') this.#tap(state.object, state.start, touch);
    else if (answer) this.#waitIn({ ...state, phase: 'pending' }, answer, () => {});
  }

  tick(time: number): void {
    if (time >= (this.deadline ?? Number.POSITIVE_INFINITY)) this.hold();
  }

  /** Makes the press a hold at once, as a right click does. */
  hold(): void {
    const state = this.#state;
    if (state.phase !== 'pressed') return;
    this.#lastTap = null;
    const { object, last } = state;
    this.#waitIn({ ...state, phase: 'menu' }, object.onHold(last), () => object.onTouchEnd(last, 'lifted'));
  }

  /** The browser took one pointer away, or with none named all of them. An open menu needs no pointer. */
  interrupt(pointer?: number): void {
    if (pointer === undefined ? this.phase !== 'menu' : this.#follows(pointer)) this.cancel();
  }

  cancel(): void {
    const state = this.#state;
    this.#state = { phase: 'idle' };
    this.#lastTap = null;
    if ('object' in state && state.phase !== 'pending') state.object.onTouchEnd(state.last, 'cancelled');
  }

  #follows(pointer: number): boolean {
    const state = this.#state;
    if (state.phase === 'pinching') return state.fingers.some((finger) => finger.pointer === pointer);
    return (state.phase === 'pressed' || state.phase === 'dragging') && state.start.pointer === pointer;
  }

  #tap(object: MovableObject, start: Touch, touch: Touch): void {
    const last = this.#lastTap;
    const isSecond =
      last?.object === object &&
      start.time - last.touch.time <= DOUBLE_TAP_TIME &&
      distance(touch.point, last.touch.point) <= DOUBLE_TAP_REACH;
    this.#lastTap = isSecond ? null : { object, touch };
    if (isSecond) object.onDoubleTap(touch);
    else object.onTap(touch);
  }

  #waitIn(state: State, promise: Promise<void>, then: () => void): void {
    this.#state = state;
    const leave = (): void => {
      if (this.#state !== state) return;
      this.#state = { phase: 'idle' };
      then();
    };
    promise.then(leave, leave);
  }
}
