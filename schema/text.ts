import type { Catalogue, Phrase } from '../locales/catalogue.ts';
import type { Language } from '../locales/index.ts';
import { fill, lookUp } from '../locales/translate.ts';
import { type CardKind, STANDARD_KINDS } from './kinds.ts';

export type { Language };

/** Why a command or a request can be refused. */
export type Reason = keyof Catalogue['refusal'];

/** A line of the table's log, or a noun in one. */
export type LogWord = Extract<Phrase, `${'log' | 'thing'}.${string}`>;

/** A game's own sentences by language, each under its English template. */
export type Translations = Partial<Record<Language, Record<string, string>>>;

/** A string or number is shown as it is, so users' text is never translated. A card that is unseen is null. */
export type Argument = string | number | { card: string | null } | { text: Text };

/** Words that each reader gets in their own language: a phrase of `locales/` or a game's template, and its arguments. */
export type Text = string | [template: string, ...args: Argument[]];

export interface Reader {
  language: Language;
  translations?: Translations;
  kinds?: Readonly<Record<string, CardKind>>;
}

export function render(text: Text, reader: Reader): string {
  const [key, ...args] = typeof text === 'string' ? [text] : text;
  const values = args.map((argument) => renderArgument(argument, reader));
  const own = reader.translations?.[reader.language];
  if (own && Object.hasOwn(own, key)) return fill(own[key] ?? key, values);
  return lookUp(reader.language, key, values) ?? fill(key, values);
}

/** A list of cards that are all unseen reads as their number, and one with names that are words takes commas. */
function listed(text: Text): Text {
  if (typeof text === 'string' || text.length < 3 || !/^[{}\d ]+$/.test(text[0])) return text;
  const [, ...parts] = text;
  const cards = parts.flatMap((part) => (typeof part === 'object' && 'card' in part ? [part.card] : []));
  if (cards.length < parts.length) return text;
  if (cards.every((card) => card === null)) return ['card.several', parts.length];
  const hasWords = cards.some((card) => card !== null && !STANDARD_KINDS.has(card));
  return hasWords ? [text[0].replaceAll(' ', ', '), ...parts] : text;
}

function renderArgument(argument: Argument, reader: Reader): string | number {
  if (typeof argument !== 'object') return argument;
  if ('text' in argument) return render(listed(argument.text), reader);
  if (argument.card === null) return render('card.unseen', reader);
  if (lookUp(reader.language, `card.${argument.card}`) !== null) return render(`card.${argument.card}`, reader);
  return (reader.kinds?.[argument.card] ?? STANDARD_KINDS.get(argument.card))?.name ?? argument.card;
}
