import type { JSX } from 'preact';
import { Person, tagsOf } from '../actions/people.tsx';
import { seatActions } from '../actions/seat-actions.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';

/** The waiting room's seats in the order of play, taken or not, as rows of a list. */
export function Chairs({ model }: ModelProps): JSX.Element {
  const { view, isHost } = model;
  const forBots = view.chairs
    .filter(({ seat }) => seat === null)
    .toReversed()
    .slice(0, view.setup.bots);
  return (
    <>
      {view.chairs.map((each, chair) => {
        const seat = view.seats.find(({ id }) => id === each.seat);
        const team = each.team === null ? [] : [say('evening.team', each.team + 1)];
        const canTake = view.me !== null && (!seat || (isHost && seat.id !== view.me));
        const take = canTake && (
          <Button class="take-chair" onClick={() => model.send({ type: 'takeChair', chair })}>
            {say(seat ? 'evening.swap' : 'evening.sitHere')}
          </Button>
        );
        return seat ? (
          <Person
            key={seat.id}
            name={seat.name}
            tags={[...tagsOf(seat, view), ...team]}
            actions={seatActions(model, seat)}
          >
            {take}
          </Person>
        ) : (
          <li key={chair} class="muted empty-chair">
            <span class="emblem vacant">
              <Icon name="bot" />
            </span>
            <span class="person grow">
              {say(forBots.includes(each) ? 'table.botSeat' : 'table.emptySeat')}
              {team.length > 0 && <span class="tag">{team}</span>}
            </span>
            {take}
          </li>
        );
      })}
    </>
  );
}
