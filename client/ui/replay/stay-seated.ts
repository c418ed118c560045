import { useEffect } from 'preact/hooks';
import type { LiveTable } from '../../net/table.ts';
import { toast } from '../kit/toast.tsx';
import { currentPlayer } from '../session/player.ts';
import { say } from '../session/say.ts';
import { goToTable } from '../table/table-screen.tsx';

/** Null for someone who has given up their seat, since joining would give them another. */
async function rejoin(code: string): Promise<LiveTable | null> {
  const player = await currentPlayer();
  return (await player.tables()).some((table) => table.code === code) ? player.join(code) : null;
}

/** Keeps a player at their table while they watch its replay, and takes them back when the next game begins. */
export function useStaySeated(code: string): void {
  useEffect(() => {
    let state: 'watching' | 'returned' | 'left' = 'watching';
    const joining = rejoin(code).catch(() => null);
    void joining.then((table) => {
      if (!table) return;
      const { game } = table.view;
      const follow = (): void => {
        const { phase, game: now } = table.view;
        if (state !== 'watching' || phase !== 'playing' || (now === game && table.game?.isDropIn)) return;
        state = 'returned';
        toast(say('log.started'));
        goToTable(table);
      };
      table.onChange(follow);
      follow();
    });
    return () => {
      if (state === 'returned') return;
      state = 'left';
      void joining.then((table) => table?.leave());
    };
  }, [code]);
}
