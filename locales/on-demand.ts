import type { Catalogue } from './catalogue.ts';
import type { Language } from './index.ts';

// What the page has in place of `index.ts`: each language is a file of its own, fetched when someone reads it.

const FILES = import.meta.glob<Catalogue>(['./??.ts', './??-??.ts'], { import: 'default' });
const loaded = new Map<Language, Catalogue>();

export const LANGUAGES = Object.keys(FILES).map((path) => path.slice('./'.length, -'.ts'.length)) as Language[];

export async function loadCatalogue(language: Language): Promise<void> {
  const catalogue = await FILES[`./${language}.ts`]?.();
  if (catalogue) loaded.set(language, catalogue);
}

/** Shared code words its errors in English, which the page may not have. The reader's own language stands in. */
export function catalogueOf(language: Language): Catalogue {
  const catalogue = loaded.get(language) ?? [...loaded.values()].at(-1);
  if (!catalogue) throw new Error('No language is loaded yet.');
  return catalogue;
}
