import type { Argument, Text } from '../../schema/text.ts';
import { audienceOf, EVERYONE, type Viewer } from './audience.ts';
import type { Card } from './card.ts';
import type { Mention, SecretArgument, SecretText } from './records.ts';

/** Names a card to those who can see its face now, and to the seats in `also`. */
export function mention(card: Card, also: readonly string[] = []): Mention {
  const audience = audienceOf(card);
  if (audience === EVERYONE) return { card: card.face };
  const seats = card.table.seats.filter(({ index }) => audience & (1 << index));
  return { card: card.face, seenBy: [...seats.map(({ id }) => id), ...also] };
}

export function listOf(cards: readonly Mention[]): SecretArgument {
  return { text: [cards.map((_, place) => `{${place}}`).join(' '), ...cards] };
}

/** The text itself if it has no secret, so that all viewers share one copy. */
export function readableBy(viewer: Viewer, text: SecretText): Text {
  if (typeof text === 'string' || !hasSecret(text)) return text;
  const [template, ...args] = text;
  return [template, ...args.map((argument) => readableArgument(viewer, argument))];
}

export function hasSecret(text: SecretText): boolean {
  if (typeof text === 'string') return false;
  return text.some((part) => typeof part === 'object' && ('text' in part ? hasSecret(part.text) : part.seenBy));
}

function readableArgument(viewer: Viewer, argument: SecretArgument): Argument {
  if (typeof argument !== 'object') return argument;
  if ('text' in argument) return { text: readableBy(viewer, argument.text) };
  const isReadable = !argument.seenBy || (viewer !== null && argument.seenBy.includes(viewer));
  return { card: isReadable ? argument.card : null };
}
