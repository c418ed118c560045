import { effect, type Signal, signal } from '@preact/signals';

// Browsers that block site data throw on any use of `localStorage`. The page then works, and forgets on reload.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`baize.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`baize.${key}`);
    else localStorage.setItem(`baize.${key}`, value);
  } catch {}
}

/** One of `choices`, kept in this browser. Only a departure from `usual` is stored. */
export function storedChoice<T extends string | boolean>(key: string, choices: readonly T[], usual: T): Signal<T> {
  const choice = signal(choices.find((each) => String(each) === recall(key)) ?? usual);
  effect(() => remember(key, choice.value === usual ? null : String(choice.value)));
  return choice;
}

export function storedSwitch(key: string, usual: boolean): Signal<boolean> {
  return storedChoice(key, [true, false], usual);
}
