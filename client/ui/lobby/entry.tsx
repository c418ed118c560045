import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Phrase } from '../../../schema/text.ts';
import type { TableView } from '../../../schema/view.ts';
import { type Action, action } from '../actions/action.ts';
import { navigate } from '../app/address.ts';
import { say } from '../app/say.ts';
import { followOtherTab } from '../app/session.ts';
import { recall, storedSwitch } from '../app/storage.ts';
import { Link } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { lazyScreen } from '../kit/lazy.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import type { Sitting } from '../table/sitting.ts';

// This is all of the lobby that a guest's page loads.

export const ENTRY = {
  lobby: ['Lobby', '로비', 'ロビー'],
  signUp: ['Sign up…', '회원가입…', '新規登録…'],
} as const satisfies Record<string, Phrase>;

/** What this browser last learnt. The server has the last word. */
export const isSignedIn = storedSwitch('signed-in', false);

export const isPlaying = signal(false);

// Logging in or out in one tab does so in all.
addEventListener('storage', () => {
  isSignedIn.value = recall('signed-in') === 'true';
  followOtherTab();
});

export const LobbyScreen = lazyScreen(async () => (await import('./lobby-screen.tsx')).LobbyScreen);

/** Keeps a signed-in player online, and shows their challenges, on every screen. */
export function Presence(): JSX.Element | null {
  const isWanted = isSignedIn.value;
  const [code] = useAnswer(async () => (isWanted ? import('./notices.tsx') : null), [isWanted]);
  return isWanted && code.state === 'ready' && code.value ? <code.value.Notices /> : null;
}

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

export function ToLobby({ class: look = '' }: { class?: string }): JSX.Element {
  return (
    <Link to="lobby" class={`button ${look}`}>
      <Icon name="people" />
      {say(ENTRY.lobby)}
    </Link>
  );
}

/** For a table's menu. A guest signs up without leaving the table, and their seat takes the name that they give. */
export function lobbyAction(sitting: Sitting): Action {
  const rename = (name: string): unknown => sitting.send({ type: 'rename', name });
  return isSignedIn.value
    ? action({ phrase: ENTRY.lobby, icon: 'trophy' }, () => navigate('lobby'))
    : action({ phrase: ENTRY.signUp, icon: 'trophy' }, async () => (await import('./door.tsx')).openSignUp(rename));
}
