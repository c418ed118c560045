import type { Table } from '../../../client/net/index.ts';
import type { LivePlayer } from '../../../client/net/player.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { must } from '../baize.ts';
import { type Scene, type Site, times } from './site.ts';

const DECKS = 22;
const CARDS = DECKS * 54;

const pileOf = ({ view }: Table): string => view.piles[0]?.id ?? '';

async function largeTable(site: Site, player: LivePlayer): Promise<Table> {
  const table = await site.enter(player, { game: 'freeform' });
  await must(table, { type: 'remove', id: pileOf(table) });
  await must(table, { type: 'addDeck', size: 54, copies: DECKS });
  return table;
}

export const reopening: Scene = async (site) => {
  const player = await site.player();
  const table = await largeTable(site, player);
  for (let shuffle = 0; shuffle < 245; shuffle++) await must(table, { type: 'shuffle', id: pileOf(table) });
  await site.restart();
  const back = await site.player(player.token);
  return { 'Reopening 1,188 cards after 245 shuffles': () => site.enter(back, table.code) };
};

export const sorting: Scene = async (site) => {
  const table = await largeTable(site, await site.player());
  const id = `hand:${table.view.me}`;
  return {
    'Dealing 1,188 cards to one hand': () => must(table, { type: 'deal', id: pileOf(table), count: CARDS }),
    '100 quick sorts of that hand': () =>
      times(100, (sort) => must(table, { type: 'sort', id, by: sort % 2 ? 'suit' : 'rank' })),
  };
};

/** The largest moves, at a table that has only its host or else every seat and spectator. */
function handling(isFull: boolean): Scene {
  return async (site) => {
    const host = await largeTable(site, await site.player());
    const ids = (): string[] => host.view.cards.slice(0, LIMITS.selection).map(({ id }) => id);
    await must(host, { type: 'open', id: pileOf(host) });
    const spread = (): Promise<void> => must(host, { type: 'spread', id: pileOf(host) });
    const arrive = async (count: number, spectate: boolean): Promise<unknown> =>
      times(count, async () => site.enter(await site.player(), host.code, spectate));
    if (isFull) {
      await arrive(LIMITS.seats - 1, false);
      await spread();
    }
    const where = isFull ? 'before 40 people' : 'alone';
    return {
      ...(isFull
        ? { '32 spectators joining 1,188 loose cards at once': () => arrive(LIMITS.spectators, true) }
        : { 'Spreading 1,188 cards, alone': spread }),
      [`Dropping 200 cards, ${where}`]: () => {
        const moves = ids().map((id, place) => ({ id, position: { x: 100 + 3 * place, y: 400 } }));
        return must(host, { type: 'dropAll', moves, onto: 'table' });
      },
      [`Gathering 1,188 cards, ${where}`]: () => must(host, { type: 'gather' }),
      ...(isFull
        ? { 'Spreading 1,188 cards, before 40 people': spread }
        : { 'Searching a pile of 1,188 cards': () => must(host, { type: 'search', id: pileOf(host) }) }),
    };
  };
}

export const handlingAlone = handling(false);
export const handlingWatched = handling(true);
