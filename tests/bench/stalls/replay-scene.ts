import { request } from '../../../client/net/http.ts';
import { REPLAYS_AT_ONCE, type Replay } from '../../../schema/replay.ts';
import type { Database } from '../../../server/store/database.ts';
import { openSqlite } from '../../../server/store/sqlite.ts';
import { must } from '../baize.ts';
import { type Scene, times } from './site.ts';

const PLAYED = 250;

/** Makes a finished game longer, far sooner than playing would: it goes back to its start, as a snapshot, before its last move. */
async function lengthen(db: Database, code: string, moves: number): Promise<void> {
  const saved = await db.selectFrom('commits').selectAll().where('code', '=', code).orderBy('seq').execute();
  const round = saved.slice(saved.findIndex(({ type }) => type === 'start')).slice(0, PLAYED + 1);
  const last = round.pop();
  if (!last) throw new Error('The game was not saved.');
  await db.deleteFrom('commits').where('code', '=', code).where('seq', '>=', last.seq).execute();
  for (let shift = PLAYED; shift < moves; shift += PLAYED) {
    const copies = round.map(
      (row) => ({ ...row, seq: row.seq + shift, type: row.type === 'diff' ? 'diff' : 'snapshot' }) as const,
    );
    await db.insertInto('commits').values(copies).execute();
  }
  await db
    .insertInto('commits')
    .values({ ...last, seq: last.seq + moves - PLAYED })
    .execute();
}

export const replaying: Scene = async (site) => {
  const player = await site.player();
  const play = async (moves: number, decks: number): Promise<{ code: string; moves: number }> => {
    const table = await site.enter(player, { game: 'marathon', options: { moves: PLAYED, decks } });
    await must(table, { type: 'start' });
    while (table.view.phase !== 'over') await must(table, { type: 'choose', offer: table.view.offers[0]?.id ?? '' });
    return { code: table.code, moves };
  };
  const [short, large, long] = await Promise.all([play(2500, 1), play(2500, 22), play(19_000, 1)]);
  await site.restart(async (data) => {
    const db = await openSqlite(data);
    for (const { code, moves } of [short, large, long]) await lengthen(db, code, moves);
    await db.destroy();
  });
  const replay = async ({ code, moves }: typeof long, query = ''): Promise<void> => {
    const caller = { ...player, url: site.server.url, signal: AbortSignal.timeout(300_000) };
    const { steps } = await request<Replay>(caller, 'GET', `tables/${code}/replay${query}`);
    if (steps.length !== moves + 1) throw new Error(`A replay of ${moves} moves has ${steps.length} steps.`);
  };
  return {
    'A replay of 2,500 moves': () => replay(short),
    'The same with 1,188 cards, all shown': () => replay(large, '?cards=all'),
    'A replay of 19,000 moves': () => replay(long),
    'Four of those at once': () => times(REPLAYS_AT_ONCE, (place) => replay(long, place % 2 ? '?cards=all' : '')),
  };
};
