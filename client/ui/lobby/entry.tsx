import type { JSX } from 'preact';
import { Link } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { lazyScreen } from '../kit/lazy.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';

// A guest's page loads this file, and the rest of the lobby only on demand.

export const LobbyScreen = lazyScreen(async () => (await import('./lobby-screen.tsx')).LobbyScreen);

/** Keeps a signed-in player online, and shows their challenges, on every screen. */
export function LobbyConnection(): JSX.Element | null {
  const isWanted = isSignedIn.value;
  const [code] = useAnswer(async () => (isWanted ? import('./notices.tsx') : null), [isWanted]);
  return isWanted && code.state === 'ready' && code.value ? <code.value.Notices /> : null;
}

export function ToLobby({ class: look = '' }: { class?: string }): JSX.Element {
  return (
    <Link to="lobby" class={`button ${look}`}>
      <Icon name="people" />
      {say('lobby.lobby')}
    </Link>
  );
}

export async function openSignUp(onSignedUp: (name: string) => unknown): Promise<void> {
  await (await import('./sign-in.tsx')).openSignUp(onSignedUp);
}
