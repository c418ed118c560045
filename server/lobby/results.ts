import { ACCOUNT_LIMITS, type History, type PastSeat } from '../../schema/lobby.ts';
import type { FinishedGame } from '../match/ports.ts';
import type { Database } from '../store/database.ts';
import { hashToken } from '../store/players.ts';
import type { SaveHooks } from '../store/saves.ts';
import { addToStandings } from './ranking.ts';
import { flag, lockPlayers } from './rows.ts';

async function recordResult(transaction: Database, code: string, finished: FinishedGame): Promise<void> {
  const { game, number, challenger, seats } = finished;
  // Hashed, since a table's code lets anyone join it.
  const id = hashToken(`${code} ${number}`).slice(0, 22);
  const people = seats.flatMap(({ player }) => player ?? []);
  const isAgainstBots = people.length < 2;
  const isNew = await transaction
    .insertInto('results')
    .values({ id, game, is_against_bots: flag(isAgainstBots) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isNew) return;

  // A seat outlives a player who deletes their account.
  const living = await lockPlayers(transaction, people);
  const finished_at = Date.now();
  const rows = seats.map(({ player, name, isWinner, hasForfeited, score, chips }, place) => ({
    result: id,
    place,
    player: player !== null && living.has(player) ? player : null,
    bot_name: player === null ? name : null,
    // Whoever plays again at a challenge's table has challenged nobody.
    is_challenger: flag(number === 1 && player !== null && player === challenger),
    is_winner: flag(isWinner),
    has_forfeited: flag(hasForfeited),
    score,
    chips,
    finished_at,
  }));
  await transaction.insertInto('result_seats').values(rows).execute();

  const hasWinner = seats.some(({ isWinner }) => isWinner);
  for (const { player, is_winner, has_forfeited, chips } of rows) {
    if (player === null) continue;
    const account = transaction.selectFrom('accounts').select('player').where('player', '=', player);
    const is_listed = flag((await account.executeTakeFirst()) !== undefined);
    const gain = { player, is_listed, wins: is_winner, losses: has_forfeited || flag(hasWinner && !is_winner), chips };
    await addToStandings(transaction, { game, isAgainstBots }, gain);
  }
}

/** Records each result in the transaction of the move that ended its game. */
export const RESULT_HOOKS: SaveHooks = {
  finished: (transaction, { code, finished }) => recordResult(transaction, code, finished),
};

/** One page of a player's games, counted from 1. */
export async function readHistory(db: Database, me: string, page: number): Promise<History> {
  const { pageSize } = ACCOUNT_LIMITS;
  const mine = db.selectFrom('result_seats').where('player', '=', me);
  const { count } = await mine.select(db.fn.countAll().as('count')).executeTakeFirstOrThrow();
  const onPage = mine
    .select('result')
    .orderBy('finished_at', 'desc')
    .orderBy('result', 'desc')
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  const rows = await db
    .selectFrom('results')
    .innerJoin('result_seats', 'result_seats.result', 'results.id')
    .leftJoin('players', 'players.id', 'result_seats.player')
    .leftJoin('accounts', 'accounts.player', 'result_seats.player')
    .selectAll('result_seats')
    .select(['game', 'is_against_bots', 'name', 'picture'])
    .where('results.id', 'in', onPage)
    .orderBy('finished_at', 'desc')
    .orderBy('result', 'desc')
    .orderBy('place')
    .execute();

  const games: History['games'] = [];
  for (const row of rows) {
    const { result: id, game, picture, score, chips } = row;
    const seat: PastSeat = {
      name: row.name ?? row.bot_name,
      picture,
      isMe: row.player === me,
      isBot: row.bot_name !== null,
      isChallenger: row.is_challenger === 1,
      isWinner: row.is_winner === 1,
      hasForfeited: row.has_forfeited === 1,
      score,
      chips,
    };
    const last = games.at(-1);
    const isAgainstBots = row.is_against_bots === 1;
    if (last?.id === id) last.seats.push(seat);
    else games.push({ id, game, finishedAt: Number(row.finished_at), isAgainstBots, seats: [seat] });
  }
  return { games, pages: Math.ceil(Number(count) / pageSize) };
}
