import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo } from '../../../schema/api.ts';
import type { Ranking, Standing } from '../../../schema/lobby.ts';
import { Segments, Switch } from '../kit/field.tsx';
import { Icon } from '../kit/icon.tsx';
import { say, sayOf } from '../session/say.ts';
import { NamesakeTag } from './namesakes.tsx';
import { chipsText, Empty, Paged, rankText } from './paged.tsx';
import { Picture } from './picture.tsx';

/** The table says all of this again, so it is not read out. */
function Podium({ leaders }: { leaders: Standing[] }): JSX.Element {
  return (
    <div class="podium felt" aria-hidden="true">
      {leaders.map(({ player, rank, name, picture, wins }) => (
        <div key={player} class={`step-${rank}`}>
          {rank === 1 && <Icon name="crown" />}
          <Picture picture={picture} />
          <bdi class="clip">{name}</bdi>
          <div class="plinth">
            <span class={`rank medal-${rank}`}>{rank}</span>
            {say('lobby.winsOf', wins)}
          </div>
        </div>
      ))}
    </div>
  );
}

function Board(ranking: Ranking): JSX.Element {
  if (ranking.standings.length === 0) return <Empty icon="trophy" text={say('lobby.noRanking')} />;
  const leaders = ranking.standings.slice(0, 3).filter(({ rank, wins }) => rank <= 3 && wins > 0);
  return (
    <>
      {leaders.length > 0 && <Podium leaders={leaders} />}
      <Standings {...ranking} />
    </>
  );
}

function Standings({ standings, mine }: Ranking): JSX.Element {
  // A player whose place is on another page still sees it, apart from the rest.
  const apart = mine && !standings.some(({ player }) => player === mine.player) ? mine : null;
  const rows = apart ? [...standings, apart] : standings;
  const hasChips = rows.some(({ chips }) => chips !== null);
  return (
    <table class="ranking" aria-label={say('lobby.ranking')}>
      <thead>
        <tr>
          <th>{say('lobby.rank')}</th>
          <th>{say('lobby.player')}</th>
          <th>{say('lobby.wins')}</th>
          <th>{say('lobby.losses')}</th>
          {hasChips && <th>{say('lobby.chips')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, rank, name, picture, wins, losses, chips }) => (
          <tr key={player} class={player === apart?.player ? 'apart' : ''} aria-current={player === mine?.player}>
            <td>
              <span class={`rank ${wins > 0 ? `medal-${rank}` : ''}`}>{rankText({ rank, wins, losses })}</span>
            </td>
            <td>
              <span class="ranked">
                <Picture picture={picture} />
                <bdi class="clip">{name}</bdi>
                <NamesakeTag of={{ player, name }} among={rows} />
              </span>
            </td>
            <td>
              <strong>{wins}</strong>
            </td>
            <td>{losses}</td>
            {hasChips && <td>{chips === null ? '–' : chipsText(chips)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RankingTab({ games }: { games: GameInfo[] }): JSX.Element {
  const [game, setGame] = useState('');
  const [isAgainstBots, setAgainstBots] = useState(false);
  const choices = [
    { value: '', label: say('lobby.allGames') },
    ...games.filter(({ isDropIn }) => !isDropIn).map((each) => ({ value: each.id, label: sayOf(each, each.name) })),
  ];
  const query = { ...(game && { game }), bots: String(isAgainstBots) };
  return (
    <div class="columns aside-first">
      <div class="panel aside filters">
        <Segments label={say('lobby.game')} choices={choices} value={game} onChange={setGame} />
        <Switch label={say('lobby.againstBots')} value={isAgainstBots} onChange={setAgainstBots} />
      </div>
      <div class="panel">
        <Paged<Ranking> key={JSON.stringify(query)} path="ranking" query={query}>
          {(ranking) => <Board {...ranking} />}
        </Paged>
      </div>
    </div>
  );
}
