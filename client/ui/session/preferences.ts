import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { LANGUAGES, loadCatalogue } from '../../../locales/on-demand.ts';
import type { Language } from '../../../schema/text.ts';
import { storedChoice, storedSwitch } from './storage.ts';

export function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const isMatch = signal(media.matches);
  media.addEventListener('change', () => {
    isMatch.value = media.matches;
  });
  return isMatch;
}

function browserLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) =>
    LANGUAGES.filter((each) => each === tag || each === tag.split('-')[0]),
  );
  return spoken[0] ?? 'en';
}

export const THEMES = ['auto', 'light', 'dark'] as const;

/** Changed only by `speak`, so that its words are there. */
export const language = storedChoice('language', LANGUAGES, browserLanguage());
export const theme = storedChoice('theme', THEMES, 'auto');
export const hasFourColours = storedSwitch('four-colours', false);
export const hasSound = storedSwitch('sound', true);
export const hasVibration = storedSwitch('vibration', true);
export const reducesMotion = storedSwitch('reduced-motion', matchMedia('(prefers-reduced-motion: reduce)').matches);
export const playsForcedMoves = storedSwitch('forced-moves', false);
/** Speech input types letters by accident, so shortcuts of one letter can be switched off. */
export const hasLetterKeys = storedSwitch('letter-keys', true);
/** Shows the table as buttons and lists, in place of the canvas. */
export const prefersSimpleTable = storedSwitch('plain-table', false);

let wanted: Language;

/** Fetches a language's words, and shows the page in it unless another was asked for meanwhile. */
export async function speak(chosen: Language): Promise<void> {
  wanted = chosen;
  await loadCatalogue(chosen);
  if (wanted === chosen) language.value = chosen;
}

const prefersDark = matches('(prefers-color-scheme: dark)');
export const isDark = computed(() => (theme.value === 'auto' ? prefersDark.value : theme.value === 'dark'));

effect(() => {
  const root = document.documentElement;
  root.lang = language.value;
  root.dataset.theme = isDark.value ? 'dark' : 'light';
  root.classList.toggle('four-colours', hasFourColours.value);
  root.classList.toggle('still', reducesMotion.value);
});
