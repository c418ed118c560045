import type { FederatedPointerEvent } from '@pixi/events';
import type { Point } from '../../schema/geometry.ts';
import type { Gestures, Touch } from '../input/gesture.ts';
import type { Felt } from './felt.ts';
import { holds } from './layout/zone.ts';
import type { SceneParts } from './scene-parts.ts';

const BUTTON = { middle: 1, right: 2 };

function touchOf(event: FederatedPointerEvent): Touch {
  return {
    pointer: event.pointerId,
    point: { x: event.global.x, y: event.global.y },
    time: event.nativeEvent instanceof Event ? event.nativeEvent.timeStamp : event.timeStamp,
    isFinger: event.pointerType !== 'mouse',
    hasShift: event.shiftKey,
    hasAlt: event.altKey,
  };
}

/** Feeds the mouse, pens and fingers to the gestures, until `signal` aborts. */
export function listenToPointers(scene: SceneParts, gestures: Gestures, felt: Felt, signal: AbortSignal): void {
  const { canvas, drawing, interaction, peers } = scene;
  const { root, element } = canvas;
  let holding: ReturnType<typeof setTimeout> | undefined;

  const hover = (point: Point | null): void => {
    const id = (point && drawing.objectAt(point)?.id) ?? null;
    peers.sendPointer(point);
    if (id === interaction.hovered) return;
    interaction.hovered = id;
    root.cursor = id === null ? 'default' : 'pointer';
    scene.mark();
  };

  const down = (event: FederatedPointerEvent): void => {
    const touch = touchOf(event);
    felt.mustPan = event.button === BUTTON.middle;
    const isBackdrop = felt.mustPan || scene.strip.contains(touch.point) || scene.stakes.stakeAt(touch.point) !== null;
    gestures.down(touch, (isBackdrop ? null : drawing.objectAt(touch.point)) ?? felt);
    clearTimeout(holding);
    const { deadline } = gestures;
    if (event.button === BUTTON.right) gestures.hold();
    else if (deadline !== null) {
      // After a frame, so that on a busy page a move or a release that is already on its way is heard first.
      holding = setTimeout(() => requestAnimationFrame(() => gestures.tick(deadline)), deadline - touch.time);
    }
  };

  const move = (event: FederatedPointerEvent): void => {
    const touch = touchOf(event);
    // A button that was released over another window is never reported.
    if (!touch.isFinger && event.buttons === 0) gestures.interrupt(touch.pointer);
    gestures.move(touch);
    if (!touch.isFinger && event.buttons === 0) hover(event.nativeEvent.target === element ? touch.point : null);
  };

  const up = (event: FederatedPointerEvent): void => {
    const touch = touchOf(event);
    if (holds(canvas.renderer.screen, touch.point)) gestures.up(touch);
    else gestures.interrupt(touch.pointer);
  };

  // The root takes every event, and `drawing` finds what is under it. Pixi's own hit test would visit every card.
  root.eventMode = 'static';
  root.interactiveChildren = false;
  root.on('pointerdown', (event) => canvas.timed(() => down(event)));
  root.on('globalpointermove', (event) => canvas.timed(() => move(event)));
  root.on('pointerup', up);
  root.on('pointerupoutside', up);

  const prevent = (event: Event): void => event.preventDefault();
  window.addEventListener('pointercancel', (event) => gestures.interrupt(event.pointerId), { signal, capture: true });
  window.addEventListener('blur', () => gestures.interrupt(), { signal });
  document.addEventListener('visibilitychange', () => gestures.interrupt(), { signal });
  element.addEventListener('pointerleave', () => hover(null), { signal });
  // By the time that the browser asks about its own menu, the table's may be what is under the pointer.
  let isOnTable = false;
  const notePress = ({ target }: Event): void => {
    isOnTable = target === element;
  };
  for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, notePress, { signal, capture: true });
  window.addEventListener('contextmenu', (event) => isOnTable && prevent(event), { signal });
  // Otherwise the finger that opened a menu would, as it lifts, click whatever the menu has put under it.
  element.addEventListener('touchend', (event) => event.cancelable && prevent(event), { signal });
  // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on a button in stopping it.
  element.addEventListener('touchmove', (event) => event.cancelable && prevent(event), { signal, passive: false });
  element.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      if (gestures.phase === 'dragging') return;
      const at = { x: event.offsetX, y: event.offsetY };
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A trackpad's pinch arrives as a fine wheel with Ctrl held.
      scene.moveCamera(at, { x: at.x - event.deltaX, y: at.y }, Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)));
    },
    { signal, passive: false },
  );
  signal.addEventListener('abort', () => clearTimeout(holding));
}
