import type { Result, SeatView, TableView } from '../../../schema/view.ts';

/** The seats from best to worst. Of two with one score, whoever stayed longer in the game is first. */
export function standingsOf({ seats, sheet }: TableView, { winners, scores, chips }: Result): SeatView[] {
  // A game does not say whether high or low is good, but whoever is nearer to the winner did better.
  const scoreOf = (id = ''): number => (scores ?? chips)?.[id] ?? 0;
  const behind = ({ id }: SeatView): number =>
    winners.includes(id) ? -1 : Math.abs(scoreOf(id) - scoreOf(winners[0]));
  const { sides = [], deals = [] } = sheet ?? {};
  const lastDealOf = ({ id, isOut }: SeatView): number => {
    const side = sides.findIndex((members) => members.includes(id));
    return isOut ? deals.findLastIndex(({ points }) => points[side]) : deals.length;
  };
  return seats.toSorted((a, b) => behind(a) - behind(b) || lastDealOf(b) - lastDealOf(a));
}
