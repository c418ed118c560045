import { refuse } from '../../schema/refusal.ts';
import type { RowChange } from '../../schema/replay.ts';
import type { Game } from '../rules/game.ts';
import type { History, HistoryEntry } from '../store/history.ts';
import type { TimeSlices } from '../time-slices.ts';
import { Displays, Viewpoint } from './positions.ts';

function endsGame({ diff }: HistoryEntry): boolean {
  return diff.some(([name, , record]) => name === 'play' && record?.phase === 'over');
}

/** The pages up to the end of the game, without whatever was done at the table afterwards. */
async function* pagesOfGame(history: History, slices: TimeSlices): AsyncGenerator<HistoryEntry[]> {
  for await (const page of history.pages(slices)) {
    const end = page.findIndex(endsGame);
    if (end !== -1) return yield page.slice(0, end + 1);
    yield page;
  }
}

/** Refuses unless the game is over, whole, and one that the player had a seat in. It gives the id of the game's rules. */
export async function checkReplay(history: History, player: string, slices: TimeSlices): Promise<string> {
  let game = '';
  let hasPlayed = false;
  let isOver = false;
  for await (const page of pagesOfGame(history, slices)) {
    for (const [name, , record] of page.flatMap(({ diff }) => diff)) {
      if (name === 'about' && record) game ||= record.game;
      if (name === 'seats' && record?.player === player) hasPlayed = true;
    }
    isOver = page.some(endsGame);
  }
  if (!isOver) refuse('not-now');
  if (!hasPlayed) refuse('spectator');
  return game;
}

/** A game that has passed `checkReplay`, as the player saw it or with every card shown. */
export async function* replaySteps(
  history: History,
  { game, player, showsAll }: { game: Game | undefined; player: string; showsAll: boolean },
  slices: TimeSlices,
): AsyncGenerator<RowChange[]> {
  const displays = new Displays(game);
  const viewpoint = new Viewpoint(player, showsAll);
  for await (const page of pagesOfGame(history, slices)) {
    while (page.length > 0) {
      await slices.pause();
      for (const display of await displays.next(page)) {
        await slices.pause();
        const entry = page.shift();
        const changes = entry ? viewpoint.step(entry, display) : [];
        // A move that this player could not see must not show as a step.
        if (changes.length > 0) yield changes;
      }
    }
  }
}
