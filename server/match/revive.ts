import { LIMITS } from '../../schema/limits.ts';
import { refusal, refuse } from '../../schema/refusal.ts';
import type { Facts } from '../../schema/rows.ts';
import { PAST_STEPS } from '../bots/memory.ts';
import { migrate } from '../referee/migrate.ts';
import type { Game } from '../rules/game.ts';
import { checkTable } from '../table/invariants.ts';
import { Ledger } from '../table/ledger.ts';
import { ONLY } from '../table/records.ts';
import { Table } from '../table/table.ts';
import type { Environment, Save } from './ports.ts';

/** Stands in for a game that is missing, so that its table can still be looked at. */
const NO_GAME: Game = {
  definition: { id: '', name: '', version: 1, seats: { min: 1, max: LIMITS.seats }, deck: [], areas: {} },
  rules: {},
};

/** A saved table, brought up to its game's version in the draft. If that cannot be done, `pause` says why. */
export async function reviveTable(
  save: Save,
  games: (id: string) => Game | undefined,
  environment: Environment,
): Promise<{ table: Table; game: Game; pause: Facts['pause'] }> {
  const table = tableOf(save, environment);
  const { game: id, gameVersion } = table.about;
  const game = games(id);
  if (!game) return { table, game: NO_GAME, pause: { text: refusal('plugin-missing', id).text, detail: null } };
  try {
    await environment.guard(() => {
      table.renumberClashingAreas();
      migrate(table, game);
      const state = table.ledger.get('state', ONLY);
      if (state !== undefined) game.definition.state?.parse(JSON.parse(state));
    });
    return { table, game, pause: null };
  } catch (error) {
    const { text } = refusal('cannot-migrate', gameVersion, game.definition.version);
    const detail = error instanceof Error ? error.message : null;
    return { table: tableOf(save, environment), game: NO_GAME, pause: { text, detail } };
  }
}

function tableOf({ diffs }: Save, environment: Environment): Table {
  try {
    const table = new Table(new Ledger(diffs, PAST_STEPS), environment.newRandom());
    checkTable(table);
    if (!table.ledger.get('about', ONLY) || !table.ledger.get('play', ONLY)) throw new Error('A record is missing.');
    return table;
  } catch (error) {
    environment.report(error);
    return refuse('damaged-save', 'its records do not make a table');
  }
}
