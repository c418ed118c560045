import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../client/net/index.ts';
import { must } from '../support/players.ts';
import { startServer } from '../support/server.ts';
import { newDatabase, query, startPgBouncer, startPostgres } from './services.ts';

test('behind PgBouncer a table is saved, and the timeout holds in Baize’s transactions alone', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const bouncer = await startPgBouncer(postgres);
  onTestFinished(() => bouncer.close());
  const database = (await newDatabase(postgres)).replace(postgres.url, bouncer.url);
  const server = await startServer({ database });
  onTestFinished(() => server.close());

  const player = await connect(server.url);
  const table = await player.create({ game: 'freeform' });
  await must(table, { type: 'chat', text: 'Kept.' });
  await table.leave();
  await server.restart();
  const again = await player.join(table.code);
  expect(again.view.log.at(-1).message).toContain('Kept.');
  await again.leave();

  const show = 'show idle_in_transaction_session_timeout';
  const inside = await server.services.db.transaction().execute((transaction) => sql.raw(show).execute(transaction));
  expect(inside.rows).toEqual([{ idle_in_transaction_session_timeout: '4s' }]);
  expect(await query(database, show)).toEqual([{ idle_in_transaction_session_timeout: '0' }]);
});
