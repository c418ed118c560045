import type { CommandOf } from '../../schema/commands.ts';
import { POT } from '../../schema/geometry.ts';
import type { TableView, ThingView } from '../../schema/view.ts';

type Things = Pick<TableView, 'things'>;
type Chips = Extract<ThingView['piece'], { type: 'chips' }>;

export function chipsOf({ things }: Things, id: string | null | undefined): Chips | undefined {
  const piece = things.find((thing) => thing.id === id)?.piece;
  return piece?.type === 'chips' ? piece : undefined;
}

export function stackOf({ things }: Things, seat: string | null): ThingView | undefined {
  return things.find(({ piece }) => piece.type === 'chips' && piece.seat === seat);
}

/** Whether a command would pour a stack into another where the player could give only some. A pot is won whole. */
export function poursChips(view: Things, { id, onto }: CommandOf<'drop'>): boolean {
  const source = chipsOf(view, id);
  return (
    source !== undefined && source.value > 1 && !source.isPot && (onto === POT || chipsOf(view, onto) !== undefined)
  );
}

/** Up to five round bets that suit a stack, of which the greatest is about a quarter of it. */
export function stakesFor(chips: number): number[] {
  const round = Array.from({ length: 9 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();
  return round.filter((stake) => stake <= Math.min(chips, Math.max(20, chips / 4))).slice(-5);
}
