import { DECK_LIMITS } from '../../schema/decks.ts';
import { parseCount } from './count.ts';
import { isObject } from './documents.ts';
import { isKnown, type Row } from './header.ts';
import type { ImportContext } from './import-context.ts';
import { countedOf } from './list-line.ts';
import { fold, HEADERS, isHeadingWord, MAIN_HEADINGS, placeOf } from './vocabulary.ts';

interface CardRecord {
  section: string;
  fields: Map<string, string>;
}

const ABOUT_DECK = /^(tags|authors|formats)$/i;
const isCardsKey = (key: string): boolean => /^card(s|list)?$/.test(fold(key)) || MAIN_HEADINGS.has(fold(key));

/** Whether a list of cards is somewhere in a value. A lone `card` is one card's details. */
function holdsCards(value: unknown): boolean {
  if (!isObject(value)) return false;
  return Object.entries(value).some(
    ([key, inner]) =>
      (isCardsKey(key) && (key === 'card' ? Array.isArray(inner) : isObject(inner))) || holdsCards(inner),
  );
}

/** A card's own values, and then those of the objects in it. A list of words is one value. */
function fieldsOf(card: Record<string, unknown>): Map<string, string> {
  // In XML, `#text` is what stands between an element's tags.
  const entries = Object.entries(card).map(([key, value]): [string, unknown] => [
    key === '#text' ? 'name' : key,
    isObject(value) && '#text' in value ? value['#text'] : value,
  ]);
  const inner = entries.flatMap(([, value]) => (isObject(value) && !Array.isArray(value) ? Object.entries(value) : []));
  const fields = new Map<string, string>();
  for (const [key, value] of [...entries, ...inner]) {
    const values = [value ?? ''].flat();
    if (!fields.has(key) && !values.some(isObject)) fields.set(key, values.join(', ').trim());
  }
  return fields;
}

/** The cards of a list, or of a map from each card's name to its count or its details. */
function cardsOf(list: Record<string, unknown>, context: ImportContext): Map<string, string>[] {
  const areCounted = Object.values(list).every((item) => typeof item === 'string' && countedOf(item.slice(0, 200)));
  return Object.entries(list).map(([key, item]) => {
    if (isObject(item)) {
      const fields = fieldsOf(item);
      const hasName =
        Array.isArray(list) || [...fields.keys()].some((header) => placeOf(header, HEADERS.name) < Infinity);
      return hasName ? fields : fields.set('name', key);
    }
    const text = String(item ?? '');
    if (!Array.isArray(list)) return fieldsOf({ name: key, [parseCount(text) === null ? 'text' : 'count']: text });
    const counted = areCounted ? countedOf(text.slice(0, 200)) : null;
    if (counted && !counted.isMarked) context.note('number-as-count', text);
    return fieldsOf(counted ? { name: counted.rest, count: counted.count } : { name: text });
  });
}

/** Whether an object is itself the cards, and not a deck's description with lists of them. */
function isCardMap(value: Record<string, unknown>): boolean {
  const items = Object.values(value);
  const isDetails = (item: unknown): boolean =>
    isObject(item) && !Object.values(item).every(isObject) && !Array.isArray(item);
  return (
    items.length > 1 &&
    (items.every(isDetails) || items.every((item) => !isObject(item) && parseCount(String(item)) !== null))
  );
}

/** Whether a list's items are keyed by their own names, as in `- Imp: 4`, or are groups, as in `- spells: [...]`. */
function isKeyed(list: readonly unknown[]): boolean {
  const entries = list.filter(isObject).map((item) => Object.entries(item));
  const keys = entries.flat().map(([key]) => key);
  if (list.some(Array.isArray) || entries.some(({ length }) => length !== 1) || keys.every(isKnown)) return false;
  return new Set(keys).size > keys.length / 2 || entries.flat().every(([, inner]) => Array.isArray(inner));
}

function recordsOf(value: unknown, section: string, isList: boolean, context: ImportContext): CardRecord[] {
  if (!isObject(value)) return [];
  const isHolder = holdsCards(value);
  if (!isHolder && Array.isArray(value) && isKeyed(value)) {
    const areCards = !value.some((item) => isObject(item) && Object.values(item).every(Array.isArray));
    return value.flatMap((item) => recordsOf(isObject(item) ? item : [item], section, areCards, context));
  }
  // An object with a name of its own may be a deck with its sections, or one card with its details.
  const keys = typeof (value.name ?? value.id) === 'string' ? Object.keys(value) : [];
  const hasSections = keys.some((key) => isHeadingWord(fold(key)));
  const isCard = keys.filter(isKnown).length > 1;
  if (!isHolder && !hasSections && (isList || Array.isArray(value) || isCardMap(value)))
    return (isCard ? [fieldsOf(value)] : cardsOf(value, context)).map((fields) => ({ section, fields }));
  const own = typeof value.name === 'string' ? value.name : section;
  return Object.entries(value).flatMap(([key, inner]) => {
    const isEntry = isObject(inner) && Object.keys(inner).sort().join() === 'count,id';
    const isNamedList = isEntry || isCardsKey(key) || isHeadingWord(fold(key));
    if (isHolder ? !isNamedList && !holdsCards(inner) : ABOUT_DECK.test(key)) {
      if (Array.isArray(inner) && (!isHolder || inner.some(isObject))) context.note('other-lists', key);
      return [];
    }
    const isUntitled = isCardsKey(key) || Array.isArray(value) || (isHolder && !isNamedList);
    return recordsOf(inner, isUntitled ? own : key, isNamedList, context);
  });
}

/** The cards in a JSON, YAML or XML document, as rows under a header of their keys. */
export function toTable(document: unknown, context: ImportContext): { header: Row; body: Row[] } {
  const records = recordsOf(document, '', false, context);
  if (records.length > DECK_LIMITS.lines) context.fail('too-many-cards', DECK_LIMITS.cards);
  const keys = [...new Set(records.flatMap(({ fields }) => [...fields.keys()]))];
  if (keys.length > DECK_LIMITS.columns) context.fail('too-many-columns', DECK_LIMITS.columns);
  return {
    header: { line: 0, cells: keys },
    body: records.map(({ section, fields }) => ({ line: 0, section, cells: keys.map((key) => fields.get(key) ?? '') })),
  };
}
