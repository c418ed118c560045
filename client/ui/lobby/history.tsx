import type { JSX } from 'preact';
import type { GameInfo } from '../../../schema/api.ts';
import type { History, PastGame, PastSeat } from '../../../schema/lobby.ts';
import { Icon } from '../kit/icon.tsx';
import { language } from '../session/preferences.ts';
import { say, timeAgo } from '../session/say.ts';
import { gameName } from './games.ts';
import { chipsText, Empty, Paged } from './paged.tsx';
import { Picture } from './picture.tsx';

function Seat({ name, picture, isBot, isChallenger, isWinner, score, chips }: PastSeat): JSX.Element {
  return (
    <li class={isWinner ? 'winner' : ''}>
      <Picture picture={picture} isBot={isBot} />
      <bdi class="clip">{name ?? say('lobby.deletedPlayer')}</bdi>
      {isWinner && (
        <>
          <Icon name="crown" />
          <span class="unseen">{say('lobby.winner')}</span>
        </>
      )}
      <small class="grow">{isChallenger && say('lobby.challenger')}</small>
      {chips !== null && <small>{say('lobby.chipsWon', chipsText(chips))}</small>}
      {score !== null && <span class="score">{score}</span>}
    </li>
  );
}

function Game({ past, games }: { past: PastGame; games: GameInfo[] }): JSX.Element {
  const { game, finishedAt, isAgainstBots, seats } = past;
  const mine = seats.find(({ isMe }) => isMe);
  const isDecided = mine?.hasForfeited || seats.some(({ isWinner }) => isWinner);
  const outcome = mine?.isWinner ? 'won' : isDecided ? 'lost' : 'drawn';
  // A clock that is behind the server's would put a game that has just ended in the future.
  const when = timeAgo(Math.min(finishedAt, Date.now()));
  return (
    <li class="past-game">
      <div class="row">
        <span class={`tag ${outcome}`}>{say(`lobby.${outcome}`)}</span>
        <h3 class="grow clip">{gameName(games, game)}</h3>
        <small title={new Date(finishedAt).toLocaleString(language.value)}>
          {isAgainstBots ? `${say('lobby.againstBots')} · ${when}` : when}
        </small>
      </div>
      <ul>
        {seats.map((seat, place) => (
          <Seat key={place} {...seat} />
        ))}
      </ul>
    </li>
  );
}

export function PastGames({ games }: { games: GameInfo[] }): JSX.Element {
  return (
    <Paged<History> path="account/history">
      {(history) =>
        history.games.length === 0 ? (
          <Empty icon="cards" text={say('lobby.noGames')} />
        ) : (
          <ol class="past-games">
            {history.games.map((past) => (
              <Game key={past.id} past={past} games={games} />
            ))}
          </ol>
        )
      }
    </Paged>
  );
}
