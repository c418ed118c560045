import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ScenePreferences } from '../../table/layout/screen.ts';
import type { Scene, SceneHooks } from '../../table/scene-api.ts';
import { openMoveChips } from '../actions/chips.tsx';
import { enlarge } from '../actions/faces.tsx';
import { openMenu } from '../actions/menus.ts';
import { askOffer } from '../actions/offers.ts';
import { editThing } from '../actions/thing-editors.tsx';
import { confirmFirst } from '../kit/dialog.tsx';
import { toast } from '../kit/toast.tsx';
import type { ModelProps, TableModel, TableSource } from '../model/table-model.ts';
import { hasFourColours, isDark, language, prefersSimpleTable, reducesMotion } from '../session/preferences.ts';
import { say } from '../session/say.ts';
import { playSound } from '../session/sound.ts';
import { learn } from './tips.tsx';

declare global {
  interface Window {
    /** The table on this page, for browser tests and the console. It holds nothing that the player may not see. */
    baize?: { table: TableSource; scene: Scene | null };
  }
}

const CONTEXT_TIMEOUT = 3000;

const loadScene = (): Promise<typeof import('../../table/index.ts')> => import('../../table/index.ts');

/** Fetches the canvas's code while the table is being joined. */
export function preloadScene(): void {
  if (!prefersSimpleTable.peek()) loadScene().catch(() => {});
}

function hooksFor(model: TableModel): SceneHooks {
  return {
    openMenu: (target, at) => openMenu(model, target, at),
    prompt: askOffer,
    refused: (message) => toast(message, 'error'),
    unfold: (area) => model.toggleFold(area),
    enlarge: (kind) => void enlarge(model, kind),
    openThing: (id) => void editThing(model, id),
    moveChips: (source, onto) => void openMoveChips(model, source, onto),
    async confirmPile(count) {
      let isMeant = false;
      await confirmFirst(say('scene.takePile'), say('scene.takePileWarning', count), () => {
        isMeant = true;
      });
      return isMeant;
    },
    picked(cards) {
      model.picked.value = cards;
    },
    selected(ids) {
      model.selected.value = ids;
    },
    selectionMoved() {
      model.isSelecting.value = false;
    },
    learned: learn,
    cue: playSound,
  };
}

function preferencesOf(model: TableModel): ScenePreferences {
  return {
    language: language.value,
    isFourColor: hasFourColours.value,
    isMotionReduced: reducesMotion.value,
    isDark: isDark.value,
    playsFaceDown: model.playsFaceDown.value,
    isSelecting: model.isSelecting.value,
    isHandOnly: model.isHandOnly.value,
  };
}

/** Calls `onGone` if a canvas in `parent` loses its graphics context and is not given it back. Returns how to stop. */
function watchContext(parent: HTMLElement, onGone: () => void): () => void {
  const watching = new AbortController();
  // These events do not bubble.
  const options = { capture: true, signal: watching.signal };
  let timer: number | undefined;
  const stopWaiting = (): void => clearTimeout(timer);
  const wait = (): void => {
    timer = window.setTimeout(onGone, CONTEXT_TIMEOUT);
  };
  parent.addEventListener('webglcontextlost', wait, options);
  parent.addEventListener('webglcontextrestored', stopWaiting, options);
  return () => {
    stopWaiting();
    watching.abort();
  };
}

/** The canvas. It calls `onFailure` where it cannot be drawn, as without WebGL. */
export function CanvasTable({ model, onFailure }: ModelProps & { onFailure: () => void }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [scene, folded, { areas }] = [model.scene.value, model.folded.value, model.view];
  useEffect(() => (element.current ? watchContext(element.current, onFailure) : undefined), []);
  useEffect(() => {
    let isWanted = true;
    loadScene()
      .then(({ createScene }) => {
        if (!isWanted || !element.current) return;
        model.scene.value = createScene(element.current, model.table, hooksFor(model), preferencesOf(model));
      })
      .catch((error: unknown) => {
        console.warn('The table cannot be drawn, so the simple one is shown.', error);
        onFailure();
      });
    return () => {
      isWanted = false;
      model.scene.peek()?.destroy();
      model.scene.value = null;
    };
  }, [model]);
  useSignalEffect(() => model.scene.value?.setPreferences(preferencesOf(model)));
  useEffect(() => {
    for (const { id } of areas)
      if (scene?.isAreaVisible(id) === folded.includes(id)) scene.setAreaVisible(id, !folded.includes(id));
  }, [scene, folded, areas.length]);
  useSignalEffect(() => model.scene.value?.showHint(model.hinted.value));
  useSignalEffect(() => model.scene.value?.setReceived(model.received.value));
  return <div ref={element} class="canvas-table" aria-hidden="true" />;
}
