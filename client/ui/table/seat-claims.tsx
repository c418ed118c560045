import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AwaySeat } from '../../../schema/api.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { LogInButton, leaveChatApp } from '../lobby/entry.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { chatApp } from '../session/chat-app.ts';
import { isolate, messageOf, say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import './seat-claims.css';

/** Asks a newcomer before they take a seat, since one that is away may be theirs from another browser. */
export function WhoAreYou(props: { seats: AwaySeat[]; onAnswer: (seat: AwaySeat | 'new') => void }): JSX.Element {
  return (
    <Notice icon="people" title={say('devices.whoAreYou')} text={say('devices.whoText')}>
      <div class="stack away-seats">
        {props.seats.map((seat) => (
          <Button key={seat.id} icon="person" onClick={() => props.onAnswer(seat)}>
            <span class="clip">{say('devices.iAm', isolate(seat.name))}</span>
          </Button>
        ))}
        <Button look="primary" onClick={() => props.onAnswer('new')}>
          {say('devices.iAmNew')}
        </Button>
        {chatApp && <Button onClick={leaveChatApp}>{say('devices.openBrowser')}</Button>}
        <LogInButton class="quiet" />
      </div>
    </Notice>
  );
}

/** Claims a seat, again after each reconnection, and says how that stands. */
export function Claiming({ model, seat, onBack }: ModelProps & { seat: AwaySeat; onBack: () => void }): JSX.Element {
  const { view, status } = model;
  const [sent, setSent] = useState<{ fault?: string } | null>(null);
  useEffect(() => {
    setSent(null);
    if (status.state !== 'connected') return;
    model.submit({ type: 'claimSeat', seat: seat.id, takesName: !isSignedIn.peek() }).then(
      () => setSent({}),
      (error: unknown) => setSent({ fault: messageOf(error) }),
    );
  }, [status.state]);
  const isDeclined = sent !== null && !view.spectators.some(({ claims }) => claims === seat.id);
  const host = view.seats.find(({ id, isConnected }) => id === view.host && isConnected);
  const waiting = host ? say('devices.waitingFor', isolate(host.name)) : say('devices.nobodyHere');
  return (
    <Notice
      icon={isDeclined ? 'alert' : 'person'}
      title={say('devices.seatOf', isolate(seat.name))}
      text={sent?.fault ?? (isDeclined ? say('devices.declined') : waiting)}
    >
      <Button onClick={onBack}>{say('devices.back')}</Button>
    </Notice>
  );
}

/** Asks the host about the first claim that waits. */
export function ClaimRequest({ model }: ModelProps): JSX.Element | null {
  const { spectators, seats } = model.view;
  const isOpen = (claims?: string): boolean => seats.some(({ id, isConnected }) => id === claims && !isConnected);
  const claimant = spectators.find(({ claims }) => isOpen(claims));
  if (!claimant?.claims || !model.isHost) return null;
  const answer = (agrees: boolean) => () => model.send({ type: 'answerClaim', id: claimant.id, agrees });
  return (
    <div class="panel stack">
      <p>{say('devices.claimAsked', isolate(claimant.name), model.nameOf(claimant.claims))}</p>
      <div class="row">
        <Button class="grow" onClick={answer(false)}>
          {say('table.refuse')}
        </Button>
        <Button look="primary" class="grow" onClick={answer(true)}>
          {say('devices.giveSeat')}
        </Button>
      </div>
    </div>
  );
}
