import { effect, type Signal } from '@preact/signals';
import { recall, remember } from '../session/storage.ts';
import type { TableModel } from './table-model.ts';

/** Gives a model the modes and folds that this browser last had at its table, and keeps them from now on. */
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
  return model;
}
