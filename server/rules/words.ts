import { catalogueOf, LANGUAGES, type Language } from '../../locales/index.ts';
import type { Translations } from '../../schema/text.ts';

/** A game's texts: under each English text or template, what it reads as in other languages. */
export type GameTranslations = Record<string, Partial<Record<Language, string>>>;

/** A game's translations, with the terms that any game may say, as a client looks them up. */
export function byLanguage(own: GameTranslations = {}): Translations {
  const wordsIn = (language: Language): Record<string, string> => {
    const terms = Object.entries(catalogueOf(language).term).filter(([key]) => !Object.hasOwn(own, key));
    const entries = [...terms, ...Object.entries(own).map(([key, words]) => [key, words[language]] as const)];
    return Object.fromEntries(entries.flatMap(([key, words]) => (typeof words === 'string' ? [[key, words]] : [])));
  };
  return Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language)]));
}
