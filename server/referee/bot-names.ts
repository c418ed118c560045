import type { Bot } from '../rules/bot.ts';
import type { Game } from '../rules/game.ts';

/** The names of the built-in search, each with the part of a whole budget that it uses. */
const EFFORTS = new Map([
  ['search', 1],
  ['hard', 1],
  ['normal', 0.1],
]);

/** The bots that a host chooses from. The first is the default. */
export function botLevels({ rules }: Game): string[] {
  const own = Object.keys(rules.bots ?? {});
  if (own.length === 0) return ['search', 'normal', 'easy', 'random'];
  return [...new Set([...own, 'normal', 'easy', 'hard', 'random'])];
}

/** Every name that a bot answers to. The first is the default. */
export function botNames(game: Game): string[] {
  return [...new Set([...botLevels(game), 'search', 'hard'])];
}

export function ownBot({ rules: { bots } }: Game, name: string): Bot | undefined {
  return bots && Object.hasOwn(bots, name) ? bots[name] : undefined;
}

/** How hard the bot of this name searches: 0 if it does not, as when the game has taken the name for one of its own. */
export function effortOf(game: Game, name: string): number {
  return ownBot(game, name) ? 0 : (EFFORTS.get(name) ?? 0);
}

/** Whether a bot of this name ever searches. The built-in `easy` does if `normal` does. */
export function isSearch(game: Game, name: string): boolean {
  return effortOf(game, name === 'easy' && !ownBot(game, name) ? 'normal' : name) > 0;
}
