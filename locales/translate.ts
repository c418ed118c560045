import type { Entry, Phrase, Value, Values } from './catalogue.ts';
import { catalogueOf, type Language } from './index.ts';

export function fill(template: string, values: readonly Value[]): string {
  return template.replace(/\{(\d+)\}/g, (mark, place: string) => String(values[Number(place)] ?? mark));
}

/** Null unless `key` is a phrase. It may be any text, such as a game's. */
export function lookUp(language: Language, key: string, values: readonly Value[] = []): string | null {
  const [, group = '', name = ''] = /^(\w+)\.([\w-]+)$/.exec(key) ?? [];
  const entry = own(own<Record<string, Entry>>(catalogueOf(language), group) ?? {}, name);
  if (entry === undefined) return null;
  if (typeof entry === 'string') return fill(entry, values);
  const category = new Intl.PluralRules(language).select(Number(values[entry.by ?? 0]));
  return fill(entry[category] ?? entry.other, values);
}

export function translate<P extends Phrase>(language: Language, phrase: P, ...values: Values[P]): string {
  return lookUp(language, phrase, values) ?? phrase;
}

function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
