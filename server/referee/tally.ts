import type { Table } from '../table/table.ts';

/** Adds a game to the evening's tally, which keeps only those who are seated. */
export function tallyWins(table: Table, winners: readonly string[]): void {
  const counts = table.seats.map(({ id, player }): [string, number] => {
    const key = player ?? id;
    return [key, (table.about.wins?.[key] ?? 0) + Number(winners.includes(id))];
  });
  table.updateAbout({ wins: Object.fromEntries(counts) });
}
