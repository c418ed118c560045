import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { TableView } from '../../../schema/view.ts';

export const isPlaying = signal(false);

/** Marks the player as playing while they have a seat in a game that is not over. */
export function usePlaying({ me, phase }: TableView): void {
  const isSeated = me !== null && phase !== 'over';
  useEffect(() => {
    isPlaying.value = isSeated;
    return () => {
      isPlaying.value = false;
    };
  }, [isSeated]);
}
