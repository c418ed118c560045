import type { ScenePreferences } from './layout/screen.ts';
import type { Scene, SceneHooks, SceneTable } from './scene-api.ts';
import { TableScene } from './table-scene.ts';

const USUAL: ScenePreferences = {
  language: 'en',
  isFourColor: false,
  isMotionReduced: false,
  isDark: false,
  playsFaceDown: false,
  isSelecting: false,
  isHandOnly: false,
};

/** Draws `table` in `element`, which must be positioned. It throws where there is no WebGL. */
export function createScene(
  element: HTMLElement,
  table: SceneTable,
  hooks: SceneHooks,
  preferences: Partial<ScenePreferences> = {},
): Scene {
  return new TableScene(element, table, hooks, { ...USUAL, ...preferences });
}
