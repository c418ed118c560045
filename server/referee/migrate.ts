import type { Game } from '../rules/game.ts';
import { ONLY } from '../table/records.ts';
import type { Table } from '../table/table.ts';
import { schemaOf } from './agenda.ts';
import { blamingPlugin } from './failure.ts';
import { argumentOf } from './json.ts';
import { addMissingAreas } from './seating.ts';
import { parseOptions } from './setup.ts';

/** Brings a saved table up to this version of its game, in the draft. It throws if the game cannot do that. */
export function migrate(table: Table, { definition, rules }: Game): void {
  const { gameVersion, setup } = table.about;
  const { version } = definition;
  if (gameVersion > version) throw new Error('The save is from a later version of the game.');
  addMissingAreas(table, definition);
  for (const entry of table.ledger.get('agenda', ONLY) ?? []) schemaOf(definition, entry).parse(argumentOf(entry));
  const options = parseOptions(definition, setup.options);
  if (gameVersion === version && JSON.stringify(options) === JSON.stringify(setup.options)) return;
  table.updateAbout({ gameVersion: version, setup: { ...setup, options } });
  const state = table.ledger.get('state', ONLY);
  if (gameVersion === version || state === undefined) return;
  if (!rules.migrate) throw new Error('The game has no `migrate`.');
  const migrated = blamingPlugin(() => JSON.stringify(rules.migrate?.(JSON.parse(state), gameVersion)));
  table.ledger.set('state', ONLY, migrated ?? null);
}
