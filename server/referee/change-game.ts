import type { Setup } from '../../schema/commands.ts';
import { refuse } from '../../schema/refusal.ts';
import { ONLY } from '../table/records.ts';
import { botLevels } from './bot-names.ts';
import type { Referee } from './referee.ts';
import { addMissingAreas, removeSeat, spaceSeats } from './seating.ts';
import { resolveSetup, usualSeats } from './setup.ts';

/** Lays the table afresh for this referee's game. The players keep their seats and their chat, and the bots go. */
export function changeGame(referee: Referee, wish: Setup): void {
  const { table, game } = referee;
  const { definition } = game;
  const { about } = table;
  const players = table.seats.filter(({ player }) => player !== null).length;
  const usual = {
    seats: wish.seats ?? Math.max(usualSeats(definition), players + (wish.bots ?? 0)),
    bot: wish.bot ?? botLevels(game).find((level) => level === about.setup.bot),
  };
  const setup =
    about.game === definition.id ? resolveSetup(game, wish, about.setup) : resolveSetup(game, { ...wish, ...usual });
  if (players > setup.seats - setup.bots) refuse('bad-setup', { text: ['setup.seated', players] });

  table.clear();
  table.ledger.set('state', ONLY, null);
  for (const area of [...table.areas.values()]) table.removeArea(area);
  const { chipsEach: _, ...settings } = about.settings;
  table.updateAbout({ game: definition.id, gameVersion: definition.version, setup, settings });
  table.updatePlay({ phase: 'waiting', result: null });
  for (const { id, player } of table.seats) {
    if (player === null) removeSeat(table, definition, id);
    else table.updateSeat(id, { isOut: false, isLeft: undefined, chips: 0, team: undefined });
  }
  spaceSeats(table, definition);
  addMissingAreas(table, definition);
  referee.reread();

  // The last game's lines are in its own words, and name its cards. They go after the new one has taken its number.
  const stale = [...table.ledger.all('log')].filter(([, line]) => line.type !== 'chat');
  table.log({ text: ['evening.next', { text: definition.name }] });
  for (const [id] of stale) table.ledger.set('log', id, null);
  if (definition.isDropIn) referee.start();
}
