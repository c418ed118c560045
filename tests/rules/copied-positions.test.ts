import { scenario } from 'baize/testing';
import { expect, test } from 'vitest';
import { positionTest } from '../../server/dev/position-test.ts';
import { tableAt } from '../../server/dev/positions.ts';
import { loadPlugins } from '../../server/plugins/load.ts';
import { resolveSetup } from '../../server/referee/setup.ts';
import { BotGame } from '../../server/testing/bot-game.ts';

const refereed = [...(await loadPlugins())].filter(([, { info }]) => !info.isDropIn);

test.each(refereed)('positions of %s, copied as tests, pass and lay every card as it lay', (_, { game, info }) => {
  const played = new BotGame(game, resolveSetup(game, {}), Array(info.seats.usual).fill('random'), 'copied', true);
  const { table } = played.referee;
  const copy = () => tableAt(table.ledger.snapshot());
  played.step();
  const dealt = copy();
  let copied = 0;
  for (; copied < 60 && !played.isOver; copied++, played.step()) {
    let made;
    const body = positionTest(copy(), dealt, game, 'game.ts').replace(/^import .*/gm, '');
    const keep = (...given) => (made = scenario(...given));
    new Function('test', 'expect', 'scenario', 'rules', body)((_, run) => run(), expect, keep, game);
    for (const area of table.areas.values()) {
      const seat = table.seats.findIndex(({ id }) => id === area.owner);
      const cards = made.cards(area.id.split(':')[0], seat < 0 ? undefined : seat);
      expect(cards).toEqual(area.cards.map(({ kind }) => kind.id));
    }
    const { cards, piles } = made.view(null);
    const open = [...table.areas.values()]
      .filter(({ isShared }) => isShared)
      .flatMap(({ loose, piles: stacks }) => [...loose, ...stacks.flatMap((pile) => pile.cards.slice(-1))])
      .filter(({ isOpened }) => isOpened);
    const shown = [...cards, ...piles.map(({ top }) => top)].flatMap((card) => card?.kind ?? []);
    expect(shown.sort()).toEqual(open.map(({ kind }) => kind.id).sort());
  }
  expect(copied).toBeGreaterThan(10);
  while (!played.isOver && played.history.length < 300) played.step();
  if (played.isOver) expect(positionTest(copy(), dealt, game, 'game.ts')).toBeNull();
});
