import { expect, test } from 'vitest';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { loadPlugins } from '../../server/plugins/load.ts';
import { resolveSetup } from '../../server/referee/setup.ts';
import { fullViewOf, projectFor } from '../../server/table/projection.ts';
import { BotGame } from '../../server/testing/bot-game.ts';
import { faultsOf, SCREENS } from '../support/fit.ts';

const MOST_STEPS = 160;

const tables = [...(await loadPlugins(['docs/recipes'])).values()]
  .filter(({ info }) => !info.isDropIn)
  .flatMap(({ game, info }) =>
    [...new Set([info.seats.min, info.seats.max])].map((seats) => ({ game, id: info.id, seats })),
  );

function viewOf({ table, display }, seat) {
  const builder = new ViewBuilder({ language: 'en' }, () => 0);
  projectFor(seat, fullViewOf(table, display), builder);
  return builder.view;
}

test.each(tables)(
  '$id for $seats has nothing cut off or covered on any screen, from the deal on',
  ({ game, seats }) => {
    const match = new BotGame(game, resolveSetup(game, { seats }), Array(seats).fill('random'), 'fit', false);
    const faults = new Set();
    let steps = 0;
    while (steps++ < MOST_STEPS && !match.isOver && match.step()) {
      // Each seat has its turn as the viewer.
      const view = viewOf(match.referee, match.referee.table.seats[steps % seats].id);
      for (const screen of SCREENS) for (const fault of faultsOf(view, screen)) faults.add(`${screen.width}: ${fault}`);
    }
    expect(steps).toBeGreaterThan(2);
    expect([...faults]).toEqual([]);
  },
);
