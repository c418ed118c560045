import { effect, type Signal } from '@preact/signals';
import { recall, remember } from '../session/storage.ts';
import type { TableModel } from './table-model.ts';

/** Gives a model the modes, folds and shown cards that this browser last had at its table, and keeps them from now on. */
export function remembered(model: TableModel): TableModel {
  const keyOf = (name: string): string => `${name}.${model.table.code}`;
  const keepMode = (name: string, isOn: Signal<boolean>): void => {
    isOn.value = recall(keyOf(name)) !== null;
    effect(() => remember(keyOf(name), isOn.value ? 'true' : null));
  };
  keepMode('face-down', model.playsFaceDown);
  keepMode('large-hand', model.isHandOnly);
  model.folded.value = recall(keyOf('folded'))?.split('\n') ?? [];
  effect(() => remember(keyOf('folded'), model.folded.value.join('\n') || null));
  model.collectShown(model.table.view, Number(recall(keyOf('shown')) ?? Number.POSITIVE_INFINITY));
  effect(() => remember(keyOf('shown'), model.shown.value[0]?.id.toString() ?? null));
  return model;
}
