import { effect, signal } from '@preact/signals';
import type { Challenge, Member, Online } from '../../../schema/lobby.ts';
import type { LivePlayer } from '../../net/player.ts';
import { withPassword } from '../kit/server-password.tsx';
import { toast } from '../kit/toast.tsx';
import { navigate, route } from '../session/address.ts';
import { isolate, say } from '../session/say.ts';
import { playSound } from '../session/sound.ts';
import { recall, remember } from '../session/storage.ts';
import { account, ask, forgetLogin, readAccount } from './account.ts';
import { LobbyLink } from './lobby-link.ts';
import { isPlaying } from './playing.ts';

/** A challenge, and when it expires by `Date.now()` here, which need not agree with the server's. */
export type Waiting = Challenge & { endsAt: number };

/** Null while it is not known. */
export const online = signal<Online | null>(null);
export const challenges = signal<Waiting[]>([]);
/** Whether this page shows who is online. */
export const isLooking = signal(false);

/** The challenges that were made in this tab and have yet to lead anywhere. */
const awaited = new Set<string>();

export function isMine({ from }: Challenge): boolean {
  return from.player === account.value?.player;
}

function goTo(code: string): void {
  remember('sent-challenges', null);
  if (route.peek().path !== `t/${code}`) navigate(`t/${code}`);
}

/** The tab that made a challenge goes to its table. If that tab is gone, the first of this browser's that is looked at. */
function followAccepted(): void {
  const last = challenges.peek().findLast(({ code, endsAt }) => code !== null && endsAt > Date.now());
  if (!last?.code) return;
  const isUnclaimed = recall('sent-challenges')?.includes(last.id) && !document.hidden && !isPlaying.peek();
  if (awaited.delete(last.id) || isUnclaimed) goTo(last.code);
}

function receiveChallenges(received: Challenge[]): void {
  for (const each of received) {
    const before = challenges.peek().find(({ id }) => id === each.id);
    if (!before && each.state === 'open' && !isMine(each)) playSound('turn');
    if (before?.state === 'open' && each.state === 'declined' && isMine(each))
      toast(say('lobby.declined', isolate(each.to.name)));
  }
  const sent = received.filter((each) => each.state === 'open' && isMine(each)).map(({ id }) => id);
  if (sent.length > 0) remember('sent-challenges', sent.join(' '));
  challenges.value = received.map((each) => ({ ...each, endsAt: Date.now() + each.millisecondsLeft }));
  followAccepted();
}

export function expire(gone: Challenge): void {
  challenges.value = challenges.peek().filter(({ id }) => id !== gone.id);
  if (isMine(gone)) toast(say('lobby.unanswered', isolate(gone.to.name)));
}

/** Puts the player online until the function that it returns is called. */
export function goOnline(player: LivePlayer): () => void {
  const whereabouts = () => ({ isPlaying: isPlaying.value, isLooking: isLooking.value });
  const lost = (): void => {
    online.value = null;
  };
  const link = new LobbyLink(player, whereabouts(), {
    online(received) {
      online.value = received;
    },
    challenges(received) {
      // Telling one's own challenges from others' takes the account, which only the lobby's screen has asked for.
      const known = account.peek() ? Promise.resolve() : readAccount();
      known.then(() => receiveChallenges(received), lost);
    },
    lost,
    ended(why) {
      lost();
      if (why === 'logged-out') forgetLogin(player.token).catch(lost);
      if (why === 'no-account') readAccount().catch(lost);
    },
  });
  const stopMoving = effect(() => link.move(whereabouts()));
  document.addEventListener('visibilitychange', followAccepted);
  return () => {
    document.removeEventListener('visibilitychange', followAccepted);
    stopMoving();
    link.close();
    lost();
    challenges.value = [];
  };
}

async function postAndFollow(path: string, body?: object): Promise<void> {
  const { id, code } = await ask<Pick<Challenge, 'id' | 'code'>>('POST', path, body);
  if (code !== null) return goTo(code);
  awaited.add(id);
  followAccepted();
}

export function challenge({ player }: Member, game: string): Promise<void> {
  return withPassword((password) => postAndFollow('challenges', { to: player, game, password }), 'lobby.challenge');
}

export function accept({ id }: Challenge): Promise<void> {
  return postAndFollow(`challenges/${id}/accept`);
}

export function decline({ id }: Challenge): Promise<void> {
  return ask('POST', `challenges/${id}/decline`);
}

export function withdraw({ id }: Challenge): Promise<void> {
  return ask('DELETE', `challenges/${id}`);
}
