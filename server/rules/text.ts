import { CardArea } from '../table/area.ts';
import { Card as TableCard } from '../table/card.ts';
import type { SecretArgument, SecretText } from '../table/records.ts';
import { mention } from '../table/secret-text.ts';
import type { Card } from './cards.ts';

/** Words for players: a string, or what `text` makes. Either is translated, if the game has a translation of it. */
export type Text = SecretText;

/** What can stand in a `text` or a log line: a text, a number, a seat, a card, or a list of seats or of cards. */
export type TextPart = Text | number | Named | Card | readonly Named[] | readonly Card[];

type Named = { readonly name: string };

const templates = new WeakMap<TemplateStringsArray, string>();

const tupleOf = <Items extends unknown[]>(...items: Items): Items => items;

/**
 * Makes a text with parts: text`Play as ${suit}`. Its key among the translations is `Play as {0}`. A card is named
 * only to those who can see its face.
 */
export function text(strings: TemplateStringsArray, ...parts: TextPart[]): Text {
  let template = templates.get(strings);
  if (template === undefined) {
    template = strings.reduce((joined, next, place) => `${joined}{${place - 1}}${next}`);
    templates.set(strings, template);
  }
  // A spread into brackets would leave room for 16 more parts in every line that the log keeps.
  return tupleOf(template, ...parts.map(argumentOf));
}

function argumentOf(part: TextPart): SecretArgument {
  if (typeof part === 'number' && Number.isFinite(part)) return part;
  if (part instanceof TableCard) return mention(part);
  if (isText(part)) return { text: part };
  if (Array.isArray(part)) return { text: listOf(part.map(argumentOf), part[0] instanceof TableCard ? ' ' : ', ') };
  if (typeof part === 'object' && part !== null && 'name' in part && 'isBot' in part) return part.name;
  throw new TypeError(
    `A text takes strings, numbers, seats and cards, and was given ${part instanceof CardArea ? 'an area' : String(part)}.`,
  );
}

export function listOf(parts: SecretArgument[], separator: string): Text {
  return parts.length > 0 ? [parts.map((_, place) => `{${place}}`).join(separator), ...parts] : 'nothing';
}

export function isText(value: unknown): value is Text {
  return typeof value === 'string' || (Array.isArray(value) && typeof value[0] === 'string');
}
