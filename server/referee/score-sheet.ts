import { LIMITS } from '../../schema/limits.ts';
import type { ScoreLine, ScoreSheet } from '../../schema/notices.ts';
import type { Text as PublicText } from '../../schema/text.ts';
import type { AnyShape } from '../rules/shape.ts';
import type { SummaryLine, TableBase } from '../rules/table.ts';
import { isText, type Text, text } from '../rules/text.ts';
import { markSeen } from '../table/audience.ts';
import { ONLY } from '../table/records.ts';
import { readableBy } from '../table/secret-text.ts';
import type { Table } from '../table/table.ts';
import { tableCard } from './objects.ts';

/** The ids of each team's seats. Without teams, each seat is one. */
export function sidesOf({ seats }: Table): string[][] {
  const sides: string[][] = [];
  seats.forEach(({ id, team }, index) => {
    const side = sides[team ?? index] ?? [];
    side.push(id);
    sides[team ?? index] = side;
  });
  return sides;
}

export function totalOf({ ledger }: Table, side: number): number {
  return ledger.get('sheet', ONLY)?.totals[side] ?? 0;
}

export function totalsOf(table: Table): number[] {
  return sidesOf(table).map((_, side) => totalOf(table, side));
}

/** Words for everyone, so a card is named only if all may see it. */
export function publicText(words: Text): PublicText {
  if (!isText(words)) throw new TypeError(`A text was expected, not ${String(words)}.`);
  return readableBy(null, words);
}

export function writeScore(table: Table, ...[points, summary = {}]: Parameters<TableBase<AnyShape>['score']>): void {
  const before = totalsOf(table);
  const { title, isQuiet, lines = [], totals = before.map((total, side) => total + (points[side] ?? 0)) } = summary;
  for (const numbers of [points, totals]) {
    if (numbers.length !== before.length || !numbers.every(Number.isFinite))
      throw new TypeError(`A score has a number for each of the ${before.length} teams or seats, not [${numbers}].`);
  }
  if (lines.length > LIMITS.summaryLines) throw new RangeError(`A summary has at most ${LIMITS.summaryLines} lines.`);
  const deals = table.ledger.get('sheet', ONLY)?.deals ?? [];
  const number = (deals.at(-1)?.number ?? 0) + 1;
  const deal = { number, label: publicText(title ?? text`Deal ${number}`), points: [...points] };
  table.ledger.set('sheet', ONLY, {
    deals: [...deals.slice(1 - LIMITS.scoreRounds), deal],
    totals: [...totals],
    summary: lines.map((line) => lineOf(table, line)),
    ...(isQuiet && { isQuiet }),
  });
}

function lineOf(table: Table, { label, values: given = [], seat, cards }: SummaryLine): ScoreLine<PublicText> {
  const sides = sidesOf(table).length;
  const isOwn = seat && given.length === 1;
  const values = isOwn ? sidesOf(table).map((ids) => (ids.includes(seat.id) ? (given[0] ?? null) : null)) : given;
  if (values.length > 1 && values.length !== sides)
    throw new TypeError(
      `A summary's line has one value, or one for each of the ${sides} teams or seats, not ${values.length}.`,
    );
  for (const card of cards ?? []) markSeen(tableCard(card), table.seated);
  return {
    label: publicText(label),
    values: values.map((value) => (value === null || typeof value === 'number' ? value : publicText(value))),
    ...(cards && { cards: cards.map(({ kind }) => kind.id) }),
  };
}

export function sheetOf(table: Table): ScoreSheet<PublicText> | undefined {
  const sheet = table.ledger.get('sheet', ONLY);
  if (!sheet) return undefined;
  const sides = sidesOf(table);
  // A seat that was added later scored nothing in the deals before it.
  const deals = sheet.deals.map((deal) =>
    deal.points.length === sides.length ? deal : { ...deal, points: sides.map((_, side) => deal.points[side] ?? 0) },
  );
  return { sides, ...sheet, deals, totals: sides.map((_, side) => totalOf(table, side)) };
}
