import type { Game } from '../rules/game.ts';

const SEARCH_NAMES = ['search', 'hard'];

/** The bots that a host chooses from. The first is the default. */
export function botLevels({ rules }: Game): string[] {
  const own = Object.keys(rules.bots ?? {});
  return [...new Set([...own, own.length > 0 ? 'hard' : 'search', 'random'])];
}

/** Every name that a bot answers to. The first is the default. */
export function botNames(game: Game): string[] {
  return [...new Set([...botLevels(game), ...SEARCH_NAMES])];
}

/** Whether this name means the built-in search, as it does unless the game has taken it for a bot of its own. */
export function isSearch({ rules }: Game, name: string): boolean {
  return SEARCH_NAMES.includes(name) && !Object.hasOwn(rules.bots ?? {}, name);
}
