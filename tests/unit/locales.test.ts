import { expect, test } from 'vitest';
import { catalogueOf, LANGUAGES } from '../../locales/index.ts';
import { translate } from '../../locales/translate.ts';
import { render } from '../../schema/text.ts';

const entriesOf = (language) =>
  Object.entries(catalogueOf(language)).flatMap(([group, entries]) =>
    Object.entries(entries).map(([key, entry]) => [`${group}.${key}`, entry]),
  );
const argumentsOf = (template) => [...new Set(template.match(/\{.*?\}/g))].sort();
const argumentsByPhrase = (language) =>
  Object.fromEntries(entriesOf(language).map(([phrase, entry]) => [phrase, argumentsOf(entry.other ?? entry)]));

test('the languages that the page finds as files are those that the server lists', async () => {
  const page = await import('../../locales/on-demand.ts');
  expect(page.LANGUAGES.toSorted()).toEqual(LANGUAGES.toSorted());
});

test('English numbers its arguments from 0, with no gap', () => {
  for (const [phrase, marks] of Object.entries(argumentsByPhrase('en')))
    expect(marks, phrase).toEqual(marks.map((_, place) => `{${place}}`));
});

test.each(LANGUAGES)('%s has every phrase, with the arguments that it has in English', (language) => {
  expect(argumentsByPhrase(language)).toEqual(argumentsByPhrase('en'));
});

test.each(LANGUAGES)('each plural in %s has all its forms, which leave out nothing but the number', (language) => {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  for (const [phrase, entry] of entriesOf(language).filter(([, each]) => typeof each !== 'string')) {
    const { by = 0, ...forms } = entry;
    expect(Object.keys(forms).sort(), phrase).toEqual(pluralCategories.toSorted());
    for (const form of Object.values(forms))
      expect(argumentsOf(`${form}{${by}}`), phrase).toEqual(argumentsOf(forms.other));
  }
});

test('a number chooses its plural form', () => {
  const players = [1, 2, '1–8'].map((count) => translate('en', 'game.players', count));
  expect(players).toEqual(['1 player', '2 players', '1–8 players']);
  expect(translate('ko', 'game.players', 1)).toBe('1명');
  expect(translate('en', 'table.undoAsked', '2', 1)).toBe('2 asks to take back the last move.');
  expect(render(['refusal.too-few-chips', 1, 0], { language: 'en' })).toBe('That needs 1 chip; this stack has 0.');
});

test.each(['log.constructor', 'constructor.name', '__proto__.toString', 'log', 'log.won.'])(
  'a game’s text “%s” is no phrase, and reads as it is',
  (text) => expect(render(text, { language: 'ja' })).toBe(text),
);
