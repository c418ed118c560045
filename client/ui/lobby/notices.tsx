import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInfo } from '../../../schema/api.ts';
import { ACCOUNT_LIMITS } from '../../../schema/lobby.ts';
import { Button } from '../kit/button.tsx';
import { keepInFront } from '../kit/toast.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { route } from '../session/address.ts';
import { currentPlayer, player, serverInfo } from '../session/player.ts';
import { isolate, say } from '../session/say.ts';
import { gameName } from './games.ts';
import { accept, challenges, decline, expire, goOnline, isMine, type Waiting, withdraw } from './live.ts';
import { tagOf } from './namesakes.tsx';
import { Picture } from './picture.tsx';

const MOST_SHOWN = 3;

/** Alerts a player by the title of a background tab, until the function that it returns is called. */
function retitle(call: string): () => void {
  const before = document.title;
  document.title = `● ${call} · ${before}`;
  return () => {
    if (document.title.includes(call)) document.title = before;
  };
}

function ChallengeNotice({ waiting, games }: { waiting: Waiting; games: GameInfo[] }): JSX.Element {
  const [, setTick] = useState(0);
  const seconds = Math.max(0, Math.ceil((waiting.endsAt - Date.now()) / 1000));
  useEffect(() => {
    const ticking = setInterval(() => (Date.now() < waiting.endsAt ? setTick(Date.now()) : expire(waiting)), 1000);
    return () => clearInterval(ticking);
  }, [waiting]);
  const isSent = isMine(waiting);
  const other = isSent ? waiting.to : waiting.from;
  const title = say(isSent ? 'lobby.waitingFor' : 'lobby.challengesYou', isolate(other.name));
  return (
    <section class={`challenge panel ${isSent ? 'sent' : ''}`} aria-label={title}>
      <Picture picture={other.picture} />
      <p class="grow">
        <strong>{title}</strong>
        <small>
          {gameName(games, waiting.game)}
          <span aria-hidden="true">{` · ${say('lobby.seconds', seconds)}`}</span>
          {` · ${tagOf(other)}`}
        </small>
      </p>
      {isSent ? (
        <Button onClick={() => withdraw(waiting)}>{say('lobby.withdraw')}</Button>
      ) : (
        <div class="answers">
          <Button onClick={() => decline(waiting)}>{say('lobby.decline')}</Button>
          <Button look="primary" onClick={() => accept(waiting)}>
            {say('lobby.accept')}
          </Button>
        </div>
      )}
      <span class="time-left" style={{ scale: `${seconds / ACCOUNT_LIMITS.challengeSeconds} 1` }} />
    </section>
  );
}

function openChallenges(): Waiting[] {
  return challenges.value.filter(({ state }) => state === 'open').sort((a, b) => Number(isMine(a)) - Number(isMine(b)));
}

/** The player's open challenges, over whatever screen or dialog is in front. They take neither the focus nor its input. */
function Challenges(): JSX.Element {
  const [server] = useAnswer(serverInfo, []);
  const games = server.state === 'ready' ? server.value.games : [];
  const isAtTable = route.value.path.startsWith('t/');
  return (
    <div class={`challenges ${isAtTable ? 'at-table' : ''}`} aria-live="polite">
      {openChallenges()
        .slice(0, MOST_SHOWN)
        .map((waiting) => (
          <ChallengeNotice key={waiting.id} waiting={waiting} games={games} />
        ))}
    </div>
  );
}

/** Keeps the player online, and has their challenges shown. */
export function Notices(): null {
  const me = player.value;
  useEffect(() => (me ? goOnline(me) : void currentPlayer().catch(() => {})), [me]);
  useEffect(() => keepInFront(<Challenges />), []);
  // A table has its own use for the title.
  const caller = route.value.path.startsWith('t/')
    ? undefined
    : openChallenges().find((each) => !isMine(each))?.from.name;
  useEffect(() => (caller === undefined ? undefined : retitle(say('lobby.challengesYou', isolate(caller)))), [caller]);
  return null;
}
