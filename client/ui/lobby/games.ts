import type { GameInfo } from '../../../schema/api.ts';
import { sayOf } from '../session/say.ts';

/** A game's name, or its id if the server no longer has it. */
export function gameName(games: readonly GameInfo[], id: string): string {
  const game = games.find((each) => each.id === id);
  return game ? sayOf(game, game.name) : id;
}

/** The games that two can play: duels first, and free tables last. */
export function gamesForTwo(games: readonly GameInfo[]): GameInfo[] {
  return games
    .filter(({ seats }) => seats.max >= 2)
    .sort((a, b) => Number(a.isDropIn) - Number(b.isDropIn) || a.seats.min - b.seats.min || a.seats.max - b.seats.max);
}
