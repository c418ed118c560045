import type { Seat, Table } from '../table/table.ts';
import type { FinishedGame } from './ports.ts';

/** The players who have given this seat up in the present game. */
export function leaversOf(table: Table, { forfeit }: Seat): string[] {
  return forfeit?.game === table.play.games ? [...(forfeit.earlier ?? []), forfeit.player] : [];
}

/** Notes that a seat's player has given the game up, if they ever took part in it. */
export function forfeit(table: Table, seat: Seat): void {
  const { id, player, isAbsent } = seat;
  if (player === null || isAbsent) return;
  const earlier = leaversOf(table, seat).filter((each) => each !== player);
  table.updateSeat(id, { forfeit: { player, game: table.play.games, earlier } });
}

/** Ends the game as a loss for a seat's side, and a win for the others. */
export function concede(table: Table, seat: Seat): void {
  const side = table.teamOf(seat.id);
  const winners = table.seats.filter(({ id }) => (table.seatBit(id) & side) === 0).map(({ id }) => id);
  forfeit(table, seat);
  table.updatePlay({ phase: 'over', result: { winners } });
}

/** The result by player. Each who took part is in it once, however often they came and went. */
export function finishedGame(table: Table): FinishedGame {
  const { about, play, seats } = table;
  const { winners = [], scores, chips } = play.result ?? {};
  const playerOf = ({ player, isAbsent }: Seat): string | null => (isAbsent ? null : player);
  const leavers = new Set(seats.flatMap((seat) => leaversOf(table, seat)));
  const counted = new Set(seats.map(playerOf));
  const lines: FinishedGame['seats'] = [];
  for (const seat of seats) {
    const { id, name } = seat;
    const [player, isWinner] = [playerOf(seat), winners.includes(id)];
    const gone = leaversOf(table, seat).filter((each) => !counted.has(each));
    for (const each of gone) counted.add(each);
    // What the seat went on to win belongs to the bot or the latecomer.
    const hasHeir = isWinner || player !== null || gone.length === 0;
    const totals = { score: scores?.[id] ?? null, chips: chips?.[id] ?? null };
    for (const each of gone) {
      const share = !hasHeir && each === gone.at(-1) ? totals : { score: null, chips: null };
      lines.push({ ...share, name, player: each, isWinner: false, hasForfeited: true });
    }
    const hasForfeited = !isWinner && player !== null && leavers.has(player);
    if (hasHeir) lines.push({ ...totals, name, player, isWinner, hasForfeited });
  }
  return { game: about.game, number: play.games, challenger: about.challenger ?? null, seats: lines };
}
