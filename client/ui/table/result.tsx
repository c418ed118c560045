import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Result } from '../../../schema/view.ts';
import { LABELS } from '../actions/labels.ts';
import { openNextGame } from '../actions/next-game.tsx';
import { openSheet, shown } from '../actions/score-sheet.tsx';
import { Button, Link } from '../kit/button.tsx';
import { isDialogOpen } from '../kit/dialog.tsx';
import { groupsOf } from '../kit/groups.ts';
import { Icon } from '../kit/icon.tsx';
import { withSuits } from '../kit/suits.tsx';
import { ToLobby } from '../lobby/entry.tsx';
import { standingsOf } from '../model/standings.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { navigate, route } from '../session/address.ts';
import { listOf, say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { Tally } from './tally.tsx';
import { openSetup } from './waiting-room.tsx';

export function verdictOf({ view }: TableModel, { winners }: Result): string {
  const seats = view.seats.filter(({ id }) => winners.includes(id));
  const names = seats.map(({ name }) => name);
  const isTeam = seats.length > 1 && seats.every(({ team }) => team !== null && team === seats[0]?.team);
  const partners = seats.filter(({ id }) => id !== view.me).map(({ name }) => name);
  if (isTeam && partners.length === seats.length) return say('play.teamWins', listOf(names));
  if (isTeam) return seats.length === view.seats.length ? say('play.allWin') : say('play.youAndWin', listOf(partners));
  if (names.length > 1) return say('table.shared', listOf(names));
  if (winners[0] === view.me) return say('table.youWin');
  if (names.length === 0) return say(view.seats.length === 1 ? 'table.gameOver' : 'table.noWinner');
  return say('table.wins', listOf(names));
}

function signed(chips: number): string {
  return chips > 0 ? `+${chips}` : shown(chips);
}

function Standings({ model, result }: ModelProps & { result: Result }): JSX.Element {
  const { winners, scores, chips } = result;
  const isWinner = (id: string): boolean => winners.includes(id);
  const seats = standingsOf(model.view, result);
  // Partners with one result share a line.
  const lines = groupsOf(seats, ({ id, team }) => (team === null ? id : [team, scores?.[id], chips?.[id]].join()));
  return (
    <table class="standings">
      <thead>
        <tr>
          <th>{say('table.players')}</th>
          {scores && <th>{say('table.score')}</th>}
          {chips && <th>{say('table.chips')}</th>}
        </tr>
      </thead>
      <tbody>
        {lines
          .map((side) => ({ side, id: side[0]?.id ?? '' }))
          .map(({ side, id }) => (
            <tr key={id} class={isWinner(id) ? 'winner' : ''}>
              <td class="clip">
                <bdi>{listOf(side.map(({ name }) => name))}</bdi>{' '}
                {side.some((seat) => seat.id === model.view.me) && <span class="tag">{say('table.you')}</span>}
              </td>
              {scores && <td>{shown(scores[id] ?? '–')}</td>}
              {chips && <td>{signed(chips[id] ?? 0)}</td>}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** How the game ended. It can be put away to look at the table, and "Play again" is then in the dock. */
export function ResultPanel({ model, result }: ModelProps & { result: Result }): JSX.Element | null {
  const { view, game } = model;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    // Focus the panel and not its button, or an Enter meant for one more card would start the next game.
    if (!isDialogOpen() && !document.activeElement?.matches('input')) panel.current?.focus();
  }, []);
  if (!model.isResultShown.value) return null;
  const verdict = verdictOf(model, result);
  const isMine = view.me !== null && result.winners.includes(view.me);
  return (
    <section ref={panel} class={`result panel ${isMine ? 'won' : ''}`} tabIndex={-1} aria-label={say('table.result')}>
      {result.winners.length > 0 && (
        <span class="emblem">
          <Icon name="trophy" />
        </span>
      )}
      <h2>{verdict}</h2>
      {view.headline && <p>{withSuits(view.headline)}</p>}
      {(result.scores || result.chips) && view.seats.length > 1 && <Standings model={model} result={result} />}
      <Tally model={model} />
      {!model.isHost && <p class="muted">{say('table.waitingFor', model.nameOf(view.host))}</p>}
      <div class="row">
        {model.isHost && (
          <Button look="primary" class="grow" onClick={() => model.send({ type: 'start' })}>
            {say(LABELS.playAgain.phrase)}
          </Button>
        )}
        {model.isHost && game && (
          <Button icon="settings" label={say('table.setup')} onClick={() => void openSetup(model, game)} />
        )}
        {isSignedIn.value && <ToLobby class="grow" />}
        {!isSignedIn.value && route.value.path !== 'dev' && (
          <Link to="" class="button grow">
            {say('common.home')}
          </Link>
        )}
      </div>
      {model.isHost && route.value.path !== 'dev' && (
        <Button icon="cards" onClick={() => void openNextGame(model)}>
          {say('evening.change')}
        </Button>
      )}
      <div class="row looking-back">
        {view.sheet && (
          <Button look="quiet" icon="list" onClick={() => void openSheet(model)}>
            {say('play.sheet')}
          </Button>
        )}
        {view.me !== null && route.value.path !== 'dev' && (
          <Button look="quiet" icon="play" onClick={() => navigate(`t/${view.code}?replay`)}>
            {say('table.watchReplay')}
          </Button>
        )}
      </div>
      <Button
        look="quiet"
        class="corner"
        icon="close"
        label={say('common.close')}
        onClick={() => {
          model.isResultShown.value = false;
        }}
      />
    </section>
  );
}
