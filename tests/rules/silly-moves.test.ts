import { simulate } from 'baize/testing';
import { expect, test } from 'vitest';
import { moveSeen, SILLY_MOVES } from '../support/silly-moves.ts';

const GAMES = Number(process.env.SILLY_GAMES ?? 3);

test.each(Object.keys(SILLY_MOVES))('the normal bot of %s makes no silly move', async (id) => {
  const { default: game } = await import(`../../examples/${id}/game.ts`);
  const counts = {};
  const watched = (view) => {
    const answer = game.rules.bots.normal(view);
    for (const [name, isSilly] of Object.entries(answer ? SILLY_MOVES[id] : {}))
      if (isSilly(moveSeen(view, answer))) counts[name] = (counts[name] ?? 0) + 1;
    return answer;
  };
  const preset = game.definition.presets?.['one-deal'] && 'one-deal';
  const report = simulate(
    { ...game, rules: { ...game.rules, bots: { watched } } },
    {
      games: GAMES,
      preset,
      seats: game.definition.seats.usual ?? Math.min(4, game.definition.seats.max),
      bots: ['watched'],
      checks: false,
    },
  );
  expect({ finished: report.finished, failures: report.failures, counts }).toEqual({
    finished: GAMES,
    failures: [],
    counts: {},
  });
});
