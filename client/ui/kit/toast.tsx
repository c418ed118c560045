import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const shown = signal<{ text: string; tone: 'info' | 'error'; serial: number } | null>(null);
let serial = 0;
let hiding: ReturnType<typeof setTimeout> | undefined;

/** Shows one line for long enough to read it. A newer line takes its place. */
export function toast(text: string, tone: 'info' | 'error' = 'info'): void {
  serial += 1;
  shown.value = { text, tone, serial };
  clearTimeout(hiding);
  hiding = setTimeout(() => hideToast(text), 2500 + text.length * 50);
}

/** Takes this line away, if it is still shown. */
export function hideToast(text: string): void {
  if (shown.peek()?.text === text) shown.value = null;
}

const inFront = signal<JSX.Element | null>(null);

/** Shows something with the toasts, where no dialog covers it, until the function that it returns is called. */
export function keepInFront(element: JSX.Element): () => void {
  inFront.value = element;
  return () => {
    inFront.value = null;
  };
}

export function Toasts(): JSX.Element {
  const line = shown.value;
  return (
    <>
      {inFront.value}
      <div class="toasts" role="status">
        {line && (
          <p key={line.serial} class={`toast ${line.tone}`}>
            {line.text}
          </p>
        )}
      </div>
    </>
  );
}
