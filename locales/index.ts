import type { Catalogue } from './catalogue.ts';
import en from './en.ts';
import ja from './ja.ts';
import ko from './ko.ts';

// The server and `baize/client` hold every language. The page's build puts `on-demand.ts` in this module's place.

const CATALOGUES = { en, ko, ja };

/** A language that the interface speaks. */
export type Language = keyof typeof CATALOGUES;

export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

export function catalogueOf(language: Language): Catalogue {
  return CATALOGUES[language] ?? en;
}
