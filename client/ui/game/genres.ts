import { type GameInfo, GENRES } from '../../../schema/api.ts';
import { say } from '../session/say.ts';

export function seatsFor({ seats }: GameInfo, players: number): boolean {
  return seats.min <= players && players <= seats.max;
}

/** The games under a heading for each genre that has any. */
export function byGenre(games: readonly GameInfo[]): { title: string; games: GameInfo[] }[] {
  return [...GENRES, undefined]
    .map((genre) => ({ title: say(`genre.${genre ?? 'other'}`), games: games.filter((game) => game.genre === genre) }))
    .filter((group) => group.games.length > 0);
}
