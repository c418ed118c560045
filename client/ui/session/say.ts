import type { Phrase, Values } from '../../../locales/catalogue.ts';
import { lookUp, translate } from '../../../locales/translate.ts';
import type { GameInfo } from '../../../schema/api.ts';
import { render } from '../../../schema/text.ts';
import { language } from './preferences.ts';

/** A phrase in the reader's language. A component that calls it is drawn again when the language changes. */
export function say<P extends Phrase>(phrase: P, ...values: Values[P]): string {
  return translate(language.value, phrase, ...values);
}

/** One of a game's own texts: its name or summary, or the name of an option, a value, a preset or a bot. */
export function sayOf(game: Pick<GameInfo, 'translations'> | null, text: string): string {
  return render(text, { language: language.value, translations: game?.translations });
}

/** An id of a game's, such as the preset `one-deal`, as a label. */
export function sayId(game: Pick<GameInfo, 'translations'> | null, id: string): string {
  const text = sayOf(game, id);
  return text
    .replace(/^[a-z]/, (first) => first.toUpperCase())
    .replace(/(?<=[a-z])-(?=[a-z])/g, text === id ? ' ' : '-');
}

/** An area's id as a label. The catalogues know the usual ones, such as `stock`. */
export function sayArea(game: Pick<GameInfo, 'translations'> | null, id: string): string {
  return (sayOf(game, id) === id ? lookUp(language.value, `area.${id}`) : null) ?? sayId(game, id);
}

/** Keeps a right-to-left name from reordering the sentence around it, where `<bdi>` cannot be used. */
export function isolate(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}\u202a-\u202e]/u.test(name) ? `\u2068${name}\u2069` : name;
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(names.map(isolate));
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "5 minutes ago", "yesterday". */
export function timeAgo(time: number): string {
  const format = new Intl.RelativeTimeFormat(language.value, { numeric: 'auto' });
  const passed = Date.now() - time;
  const [unit, length] = UNITS.find(([, each]) => passed >= each) ?? ['second', Number.POSITIVE_INFINITY];
  return format.format(-Math.floor(passed / length), unit);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `reason` of a refusal, or null for any other error. */
export function reasonOf(error: unknown): string | null {
  return error instanceof Error && 'reason' in error && typeof error.reason === 'string' ? error.reason : null;
}
