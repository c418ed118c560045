import { useEffect } from 'preact/hooks';
import { forcedMove } from '../../input/early.ts';
import type { TableModel } from '../model/table-model.ts';
import { playsForcedMoves } from '../session/preferences.ts';

/** As long and as uneven as a person's thought, since a quick or a steady move would tell the others that it was forced. */
const DELAY = { least: 1200, spread: 2800 };

/** Makes the player's move when they have only one, if they have asked for that. */
export function useForcedMoves({ view, table, status }: TableModel): void {
  const move = playsForcedMoves.value && status.state === 'connected' ? forcedMove(view) : undefined;
  useEffect(() => {
    if (!move) return;
    // A refusal needs no message: the player has made the move first.
    const play = (): void =>
      void table.send({ type: 'choose', offer: move.id, ...(move.pick && { cards: move.pick.cards }) });
    const timer = setTimeout(play, DELAY.least + Math.random() * DELAY.spread);
    return () => clearTimeout(timer);
  }, [move?.id, view.cards]);
}
