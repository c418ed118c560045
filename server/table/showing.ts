import { markSeen, sees } from './audience.ts';
import type { Card } from './card.ts';
import type { SecretArgument, SecretText } from './records.ts';
import { listOf } from './secret-text.ts';
import type { Seat, Table } from './table.ts';

/** Shows cards to some seats or, without `to`, to everyone, by a line of the log that only they can read in full. */
export function showCards(table: Table, cards: readonly Card[], from: Seat | null, to: readonly string[] | null): void {
  const readers = to ? table.seatBits(to) : table.seated;
  for (const card of cards) markSeen(card, readers);
  const list = listOf(
    cards.map((card) => ({ card: card.face, ...(to && { seenBy: [...to, ...showerOf(card, from)] }) })),
  );
  table.log({
    text: wordsFor(list, from?.name, to?.map((seat) => table.seat(seat)?.name).join(', ')),
    type: 'look',
    isShown: true,
    ...(from && { seat: from.id }),
    ...(to?.length === 1 && { to: to[0] }),
  });
}

function wordsFor(cards: SecretArgument, from: string | undefined, to: string | undefined): SecretText {
  if (from === undefined) return to === undefined ? ['log.shown-all', cards] : ['log.shown', cards, to];
  return to === undefined ? ['log.showed-all', from, cards] : ['log.showed', from, cards, to];
}

/** Whoever shows a card reads its name only if they see its face. */
function showerOf(card: Card, from: Seat | null): string[] {
  return from && sees(from.id, card) ? [from.id] : [];
}
