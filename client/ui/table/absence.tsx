import type { JSX } from 'preact';
import type { SeatView } from '../../../schema/view.ts';
import { Button } from '../kit/button.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { Steady } from './steady.tsx';

/** A player who has gone from the game and has no bot: if there are several, one whom it is waiting for. */
export function absenteeOf({ view, game }: TableModel): SeatView | undefined {
  if (view.me === null || view.phase !== 'playing' || view.pause || game?.isDropIn) return undefined;
  const away = view.seats.filter(({ isConnected, isBot, isOut }) => !isConnected && !isBot && !isOut);
  return away.find(({ id }) => view.turn.includes(id)) ?? away[0];
}

export function Absence({ model, seat: { id } }: ModelProps & { seat: SeatView }): JSX.Element {
  return (
    <Steady meaning={id} class="absence">
      <p role="alert">{say('evening.away', model.nameOf(id))}</p>
      <Button class="paper" icon="bot" onClick={() => model.send({ type: 'standIn', seat: id })}>
        {say('label.standIn')}
      </Button>
    </Steady>
  );
}
