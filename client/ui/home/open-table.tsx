import type { NewTable } from '../../../schema/api.ts';
import type { LiveTable } from '../../net/table.ts';
import { withPassword } from '../kit/server-password.tsx';
import { currentPlayer } from '../session/player.ts';
import { goToTable } from '../table/table-screen.tsx';

/** Makes a table and goes to it. With `startsAtOnce`, bots take the other seats as soon as it is drawn. */
export function openTable(wish: NewTable, { startsAtOnce = false } = {}): Promise<void> {
  return withPassword(async (password) => {
    const table: LiveTable = await (await currentPlayer()).create({ ...wish, password });
    // Among bots alone, a hint is unfair to nobody.
    if (startsAtOnce) await table.send({ type: 'configure', allowsHints: true });
    goToTable(table, { startsAtOnce });
  });
}
