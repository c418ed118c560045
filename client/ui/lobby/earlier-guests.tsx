import type { JSX } from 'preact';
import { Button } from '../kit/button.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { player, switchPlayer } from '../session/player.ts';
import { isolate, say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { earlierGuests } from './account.ts';
import { type FormerGuest, formerGuest } from './arrival.ts';
import './devices.css';

function Guest({ guest }: { guest: FormerGuest }): JSX.Element {
  const { token, name, tables, templates } = guest;
  const belongings = [tables && say('devices.seats', tables), templates && say('devices.templates', templates)];
  const offer = (): void => {
    formerGuest.value = guest;
  };
  // Whatever lists the player's tables or templates reads them again.
  const goBack = (): Promise<void> => switchPlayer(token).then(() => location.reload());
  return (
    <li class="panel row">
      <span class="grow">
        <strong class="clip">{isolate(name)}</strong>
        <small>{belongings.filter(Boolean).join(' · ')}</small>
      </span>
      <span class="row">
        {!isSignedIn.value && <Button onClick={goBack}>{say('devices.iAm', isolate(name))}</Button>}
        <Button onClick={offer}>{say('devices.bring')}</Button>
      </span>
    </li>
  );
}

/** The way back to guests whom a link or a login has displaced, for as long as they have a seat or a template. */
export function EarlierGuests(): JSX.Element | null {
  const [guests] = useAnswer(earlierGuests, [player.value?.token]);
  if (guests.state !== 'ready' || guests.value.length === 0) return null;
  return (
    <section class="stack">
      <h2>{say('devices.earlierGuests')}</h2>
      <ul class="earlier-guests stack">
        {guests.value.map((guest) => (
          <Guest key={guest.token} guest={guest} />
        ))}
      </ul>
    </section>
  );
}
