import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { ACCOUNT_LIMITS, type Ranking, type Standing } from '../../schema/lobby.ts';
import type { Database, Schema } from '../store/database.ts';

/** One ranking: of one game or of all, among people or against bots alone. */
export interface Board {
  game: string | null;
  isAgainstBots: boolean;
}

type Tally = Pick<Schema['standings'], 'is_unplayed' | 'wins' | 'losses'>;
type Row = Omit<Standing, 'rank'> & Tally;
type Filter = (row: ExpressionBuilder<Schema, 'standings'>) => Expression<SqlBool>;

const OVERALL: Board = { game: null, isAgainstBots: false };

function nameOf({ game, isAgainstBots }: Board): string {
  return `${isAgainstBots ? 'bots' : 'people'}:${game ?? ''}`;
}

/** Puts a new account in the rankings, with whatever it won as a guest. The overall one lists it even with nothing, last. */
export async function listPlayer(transaction: Database, player: string): Promise<void> {
  await transaction
    .insertInto('standings')
    .values({ player, board: nameOf(OVERALL), is_listed: 1, is_unplayed: 1, wins: 0, losses: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await transaction.updateTable('standings').set({ is_listed: 1 }).where('player', '=', player).execute();
}

/** Adds one game to a player's totals for that game, and to their overall ones. */
export async function addToStandings(
  transaction: Database,
  board: Board,
  gain: Omit<Schema['standings'], 'board' | 'is_unplayed'>,
): Promise<void> {
  await transaction
    .insertInto('standings')
    .values([board, { ...board, game: null }].map((each) => ({ ...gain, board: nameOf(each), is_unplayed: 0 })))
    .onConflict((conflict) =>
      conflict.columns(['player', 'board']).doUpdateSet({
        is_unplayed: 0,
        wins: sql`standings.wins + excluded.wins`,
        losses: sql`standings.losses + excluded.losses`,
        chips: sql`coalesce(standings.chips + excluded.chips, standings.chips, excluded.chips)`,
      }),
    )
    .execute();
}

function shown({ is_unplayed: _, ...standing }: Row & Standing): Standing {
  return standing;
}

/** One page of a ranking, counted from 1, and where `me` stands in it. */
export async function readRanking(db: Database, board: Board, page: number, me: string): Promise<Ranking> {
  const { pageSize } = ACCOUNT_LIMITS;
  const listed = db.selectFrom('standings').where('board', '=', nameOf(board)).where('is_listed', '=', 1);

  const count = async (filter?: Filter): Promise<number> => {
    const rows = filter ? listed.where(filter) : listed;
    return Number((await rows.select(db.fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
  };
  // Two ranges of the index, where one condition with an `or` would read all of it.
  const rankOf = async ({ is_unplayed, wins, losses }: Tally): Promise<number> => {
    const played: Filter = (row) => row('is_unplayed', '=', 0);
    if (is_unplayed) return 1 + (await count(played));
    return (
      1 +
      (await count((row) => row.and([played(row), row('wins', '>', wins)]))) +
      (await count((row) => row.and([played(row), row('wins', '=', wins), row('losses', '<', losses)])))
    );
  };
  // The page is found in the index alone, and only its own rows are joined.
  const describe = (chosen: typeof listed): Promise<Row[]> =>
    db
      .selectFrom('standings')
      .innerJoin('accounts', 'accounts.player', 'standings.player')
      .innerJoin('players', 'players.id', 'standings.player')
      .select(['standings.player', 'name', 'picture', 'is_unplayed', 'wins', 'losses', 'chips'])
      .where('board', '=', nameOf(board))
      .where('standings.player', 'in', chosen.select('player'))
      .orderBy('is_unplayed')
      .orderBy('wins', 'desc')
      .orderBy('losses')
      .orderBy('standings.player')
      .execute();

  const skipped = (page - 1) * pageSize;
  const inOrder = listed.orderBy('is_unplayed').orderBy('wins', 'desc').orderBy('losses').orderBy('player');
  const standings: (Row & Standing)[] = [];
  for (const row of await describe(inOrder.limit(pageSize).offset(skipped))) {
    const above = standings.at(-1);
    const isTied = above?.wins === row.wins && above.losses === row.losses && above.is_unplayed === row.is_unplayed;
    const rank = above ? (isTied ? above.rank : skipped + standings.length + 1) : await rankOf(row);
    standings.push({ ...row, rank });
  }
  const [mine] = await describe(listed.where('player', '=', me));
  return {
    standings: standings.map(shown),
    mine: mine ? shown({ ...mine, rank: await rankOf(mine) }) : null,
    pages: Math.ceil((await count()) / pageSize),
  };
}
