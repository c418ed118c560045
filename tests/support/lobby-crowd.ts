import { sql } from 'kysely';
import type { Database } from '../../server/store/database.ts';

/** Fills a database with accounts `p0`, `p1` and so on, and duels among them. `p0` plays in every tenth. */
export async function addCrowd(db: Database, accounts: number, results: number): Promise<void> {
  const upTo = (count: number): string =>
    `with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${count})`;
  const winner = `case when i % 10 = 0 then 0 else (i % 1009) * (i % 997) % ${accounts} end`;
  const totals = (board: string): string =>
    `insert into standings (player, board, is_listed, wins, losses, chips) select player, ${board}, 1, sum(is_winner), sum(1 - is_winner), sum(chips)
     from result_seats join results on id = result where game like 'game_' group by 1, 2`;
  const statements = [
    `${upTo(accounts)} insert into players (id, name, created_at) select 'p' || i, 'Player ' || i, 0 from n`,
    `${upTo(accounts)} insert into accounts (player, login, picture, created_at) select 'p' || i, 'p' || i,
       case i % 4 when 0 then 'fox' when 1 then 'owl' when 2 then 'cat' else 'frog' end, 0 from n`,
    `${upTo(results)} insert into results select 'r' || i, 'game' || (i % 3), 0 from n`,
    `${upTo(results)} insert into result_seats select 'r' || i, 0, 'p' || ${winner}, null, 1, 1, 5, 10, i, 0 from n`,
    `${upTo(results)} insert into result_seats select 'r' || i, 1,
       'p' || ((${winner} + 1 + i % (${accounts} - 1)) % ${accounts}), null, 0, 0, i % 5, -10, i, 0 from n`,
    totals("'people:'"),
    totals("'people:' || game"),
  ];
  await db.transaction().execute(async (transaction) => {
    for (const statement of statements) await sql.raw(statement).execute(transaction);
  });
}
