import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInfo } from '../../../schema/api.ts';
import { ACCOUNT_LIMITS } from '../../../schema/lobby.ts';
import { Button } from '../kit/button.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { route } from '../session/address.ts';
import { currentPlayer, player, serverInfo } from '../session/player.ts';
import { isolate, say } from '../session/say.ts';
import { gameName } from './games.ts';
import { accept, challenges, decline, expire, goOnline, isMine, type Waiting, withdraw } from './live.ts';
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

/** The player's open challenges, over whatever screen they are on. They take neither the focus nor the table's input. */
export function Notices(): JSX.Element {
  const [server] = useAnswer(serverInfo, []);
  const me = player.value;
  useEffect(() => (me ? goOnline(me) : void currentPlayer().catch(() => {})), [me]);
  const games = server.state === 'ready' ? server.value.games : [];
  const open = challenges.value
    .filter(({ state }) => state === 'open')
    .sort((a, b) => Number(isMine(a)) - Number(isMine(b)));
  const isAtTable = route.value.path.startsWith('t/');
  // A table has its own use for the title.
  const caller = isAtTable ? undefined : open.find((each) => !isMine(each))?.from.name;
  useEffect(() => (caller === undefined ? undefined : retitle(say('lobby.challengesYou', isolate(caller)))), [caller]);
  return (
    <div class={`challenges ${isAtTable ? 'at-table' : ''}`} aria-live="polite">
      {open.slice(0, MOST_SHOWN).map((waiting) => (
        <ChallengeNotice key={waiting.id} waiting={waiting} games={games} />
      ))}
    </div>
  );
}
