import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Link } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { lazyScreen } from '../kit/lazy.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { route } from '../session/address.ts';
import { chatApp } from '../session/chat-app.ts';
import { player, wasRevoked } from '../session/player.ts';
import { say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { recall, remember } from '../session/storage.ts';
import { tokens } from '../session/tokens.ts';
import { formerGuest } from './arrival.ts';

// A guest's page loads this file, and the rest of the lobby only on demand.

export const LobbyScreen = lazyScreen(async () => (await import('./lobby-screen.tsx')).LobbyScreen);
export const ContinueScreen = lazyScreen(async () => (await import('./devices.tsx')).ContinueScreen);

/** Keeps a signed-in player online, and shows their challenges, on every screen. */
export function LobbyConnection(): JSX.Element | null {
  const isWanted = isSignedIn.value;
  const [code] = useAnswer(async () => (isWanted ? import('./notices.tsx') : null), [isWanted]);
  return isWanted && code.state === 'ready' && code.value ? <code.value.Notices /> : null;
}

/** Only a browser that has been more than one player loads the list. */
export function EarlierGuests(): JSX.Element | null {
  const [code] = useAnswer(
    async () => (tokens().length > 1 ? import('./earlier-guests.tsx') : null),
    [player.value?.token],
  );
  return code.state === 'ready' && code.value ? <code.value.EarlierGuests /> : null;
}

function Revoked(): JSX.Element {
  const close = (): void => {
    wasRevoked.value = false;
  };
  return (
    <Dialog title={say('devices.loggedOut')} onClose={close}>
      <p>{say('accountRefusal.password-changed')}</p>
      <Button look="primary" onClick={() => openLogIn().then(close)}>
        {say('lobby.logIn')}
      </Button>
    </Dialog>
  );
}

/** It is made once. The menu of a table keeps the way out. */
function ChatAppOffer({ app }: { app: string }): JSX.Element | null {
  const [isAnswered, setAnswered] = useState(recall('chat-app-offer') !== null);
  const close = (): void => {
    remember('chat-app-offer', 'made');
    setAnswered(true);
  };
  return isAnswered ? null : (
    <Dialog title={say('devices.openBrowser')} onClose={close}>
      <p>{say('devices.chatAppText', app)}</p>
      <Button look="primary" onClick={() => leaveChatApp().then(close)}>
        {say('devices.openBrowser')}
      </Button>
      <Button onClick={close}>{say('devices.stayHere')}</Button>
    </Dialog>
  );
}

/** What must be said, on any screen, about who this browser is. */
export function PlayerPrompts(): JSX.Element | null {
  const guest = formerGuest.value;
  const [code] = useAnswer(async () => guest && import('./devices.tsx'), [guest]);
  if (wasRevoked.value) return <Revoked />;
  if (guest) return code.state === 'ready' && code.value ? <code.value.BringAlong guest={guest} /> : null;
  const isSettled = player.value && !/^(continue|lobby\/callback)/.test(route.value.path);
  return chatApp && isSettled ? <ChatAppOffer app={say(`devices.${chatApp.name}`)} /> : null;
}

export function ToLobby({ class: look = '' }: { class?: string }): JSX.Element {
  return (
    <Link to="lobby" class={`button ${look}`}>
      <Icon name="people" />
      {say('lobby.lobby')}
    </Link>
  );
}

/** Only a guest sees it. */
export function LogInButton({ class: look = '' }: { class?: string }): JSX.Element | null {
  return isSignedIn.value ? null : (
    <Button class={look} onClick={openLogIn}>
      {say('lobby.logIn')}
    </Button>
  );
}

export async function openSignUp(onSignedUp: (name: string) => unknown): Promise<void> {
  await (await import('./sign-in.tsx')).openSignUp(onSignedUp);
}

export async function openLogIn(): Promise<void> {
  await (await import('./sign-in.tsx')).openLogIn();
}

export async function openDeviceLink(): Promise<void> {
  await (await import('./devices.tsx')).openDeviceLink();
}

export async function leaveChatApp(): Promise<void> {
  await (await import('./devices.tsx')).leaveChatApp();
}
