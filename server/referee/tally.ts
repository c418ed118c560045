import { tallyKey } from '../table/records.ts';
import type { Table } from '../table/table.ts';

/** The tally remembers this many of the latest winners, seated or not. */
const WINNERS_KEPT = 32;

/** Adds a game to the evening's tally. */
export function tallyWins(table: Table, winners: readonly string[]): void {
  const { wins = {} } = table.about;
  const keys = table.seats.filter(({ id }) => winners.includes(id)).map(tallyKey);
  const others = Object.entries(wins).filter(([key]) => !keys.includes(key));
  const latest = keys.map((key): [string, number] => [key, (wins[key] ?? 0) + 1]);
  table.updateAbout({ wins: Object.fromEntries([...others, ...latest].slice(-WINNERS_KEPT)) });
}
