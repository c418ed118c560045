import type { JSX, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameInfo } from '../../../schema/api.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { Templates } from '../decks/templates.tsx';
import { Cover } from '../game/cover.tsx';
import { byGenre, seatsFor } from '../game/genres.ts';
import { openRules } from '../game/rules-page.tsx';
import { Button, Link } from '../kit/button.tsx';
import { Select, TextField } from '../kit/field.tsx';
import { Icon } from '../kit/icon.tsx';
import { Loading, Notice } from '../kit/notice.tsx';
import { openPreferences, openRename } from '../kit/preferences-dialog.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { EarlierGuests, LogInButton, ToLobby } from '../lobby/entry.tsx';
import { navigate, urlOf } from '../session/address.ts';
import { currentPlayer, player, renamePlayer, serverInfo } from '../session/player.ts';
import { listOf, messageOf, say, sayOf, timeAgo } from '../session/say.ts';
import './home.css';
import { openTable } from './open-table.tsx';
import { ReadyTables } from './ready-tables.tsx';

const RECENT_TABLES = 4;

function GameTile({ game }: { game: GameInfo }): JSX.Element {
  const name = sayOf(game, game.name);
  const { min, max } = game.seats;
  return (
    <li class="game-tile">
      <div class="game-art felt">
        <Cover game={game} />
      </div>
      <div class="game-text">
        <h3>{name}</h3>
        <small>{`${say('game.players', min === max ? min : `${min}–${max}`)} · ${say(`genre.${game.genre ?? 'other'}`)}`}</small>
        <p>{sayOf(game, game.summary)}</p>
      </div>
      <Button
        look="quiet"
        class="game-rules"
        icon="book"
        label={say('game.rulesOf', name)}
        onClick={() => void openRules(game)}
      />
      <fieldset class="game-buttons" aria-label={name}>
        {!game.isDropIn && (
          <Button look="primary" onClick={() => openTable({ game: game.id }, { startsAtOnce: true })}>
            {say('home.playBots')}
          </Button>
        )}
        <Button onClick={() => openTable({ game: game.id })}>{say('home.withFriends')}</Button>
      </fieldset>
    </li>
  );
}

/** The games in order of genre, narrowed to a genre or a number of players. */
function Games({ games, section }: { games: GameInfo[]; section: RefObject<HTMLElement | null> }): JSX.Element {
  const [players, setPlayers] = useState(0);
  const [genre, setGenre] = useState(-1);
  const groups = byGenre(games);
  const any = say('evening.any');
  const counts = Array.from({ length: LIMITS.seats + 1 }, (_, value) => ({
    value,
    label: value ? String(value) : any,
  }));
  const genres = [{ value: -1, label: any }, ...groups.map(({ title }, value) => ({ value, label: title }))];
  const shown = (groups[genre]?.games ?? groups.flatMap((group) => group.games)).filter(
    (game) => players === 0 || seatsFor(game, players),
  );
  return (
    <section ref={section} class="stack" tabIndex={-1}>
      <h2>{say('home.games')}</h2>
      <div class="game-filters">
        <Select label={say('table.players')} choices={counts} value={players} onChange={setPlayers} />
        <Select label={say('evening.genre')} choices={genres} value={genre} onChange={setGenre} />
      </div>
      {shown.length === 0 && <p role="status">{say('evening.noGames')}</p>}
      <ul class="game-tiles">
        {shown.map((game) => (
          <GameTile key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}

function YourTables({ games }: { games: GameInfo[] }): JSX.Element | null {
  const [tables] = useAnswer(async () => (await currentPlayer()).tables(), [player.value?.token]);
  const [showsAll, setShowsAll] = useState(false);
  if (tables.state !== 'ready' || tables.value.length === 0) return null;
  const inOrder = tables.value.toSorted((a, b) => Number(b.isMyTurn) - Number(a.isMyTurn));
  const shown = showsAll ? inOrder : inOrder.slice(0, RECENT_TABLES);
  return (
    <section class="stack">
      <h2>{say('home.yourTables')}</h2>
      <ul class="your-tables">
        {shown.map(({ code, game: id, names, playedAt, isMyTurn }) => {
          const game = games.find((each) => each.id === id);
          return (
            <li key={code}>
              <Link to={`t/${code}`}>
                <span class="emblem">
                  <Icon name="cards" />
                </span>
                <span class="grow">
                  <strong class="clip">{game ? sayOf(game, game.name) : id}</strong>
                  <small class="clip">{`${timeAgo(playedAt)} · ${listOf(names)}`}</small>
                </span>
                {isMyTurn ? <span class="tag">{say('table.yourTurn')}</span> : <Icon name="forward" />}
              </Link>
            </li>
          );
        })}
      </ul>
      {shown.length < tables.value.length && (
        <Button onClick={() => setShowsAll(true)}>{say('home.showAll', tables.value.length)}</Button>
      )}
    </section>
  );
}

function JoinByCode({ form }: { form: RefObject<HTMLFormElement | null> }): JSX.Element {
  const [typed, setTyped] = useState('');
  const join = (event: Event): void => {
    event.preventDefault();
    // A whole invite link may be pasted, and a code that was read aloud gets spaces and dashes.
    const code = typed.normalize('NFKC').replace(/^.*\/t\/|[?#].*$|[\s/-]/g, '');
    if (code) navigate(`t/${encodeURIComponent(code)}`);
  };
  return (
    <section class="stack">
      <h2>{say('home.haveCode')}</h2>
      <form ref={form} class="join-form" onSubmit={join}>
        <TextField label={say('home.code')} value={typed} onChange={setTyped} isVerbatim required />
        <Button type="submit">{say('home.join')}</Button>
      </form>
    </section>
  );
}

function Header(): JSX.Element {
  const name = player.value?.name;
  return (
    <div class="masthead">
      <span class="wordmark">
        <img src={urlOf('icon.svg')} alt="" width="36" height="36" />
        Baize
      </span>
      {name !== undefined && (
        <Button class="glass" icon="person" onClick={() => void openRename({ name, rename: renamePlayer })}>
          <span class="unseen">{say('app.rename')}</span>
          <bdi class="clip">{name}</bdi>
        </Button>
      )}
      <Button class="glass" icon="settings" label={say('app.preferences')} onClick={() => void openPreferences()} />
    </div>
  );
}

export function Home(): JSX.Element {
  const [server, retry] = useAnswer(serverInfo, []);
  const codeForm = useRef<HTMLFormElement>(null);
  const gameList = useRef<HTMLElement>(null);
  const showGames = (): void => {
    gameList.current?.focus({ preventScroll: true });
    gameList.current?.scrollIntoView();
  };
  if (server.state === 'waiting') return <Loading />;
  if (server.state === 'failed') {
    return (
      <Notice icon="alert" title={say('common.failed')} text={messageOf(server.error)}>
        <Button look="primary" onClick={retry}>
          {say('common.retry')}
        </Button>
      </Notice>
    );
  }
  const { games } = server.value;
  const byHand = games.find((game) => game.isDropIn);
  const others = games.filter((game) => game !== byHand);
  return (
    <div class="home">
      <header class="felt">
        <Header />
        <div class="hero">
          {byHand && <Cover game={byHand} pixels={300} />}
          <div class="hero-text">
            <h1>{say('home.headline')}</h1>
            <p>{say('home.pitch')}</p>
            <div class="row">
              {byHand && (
                <Button class="gold large" onClick={() => openTable({ game: byHand.id })}>
                  {say('common.openTable')}
                </Button>
              )}
              {others.length > 0 && (
                <Button class="gold large" onClick={showGames}>
                  {say('home.chooseGame')}
                </Button>
              )}
            </div>
            <div class="row">
              <ToLobby class="glass" />
              <LogInButton class="glass" />
            </div>
            <Button look="quiet" class="to-code" onClick={() => codeForm.current?.querySelector('input')?.focus()}>
              {say('home.haveCode')}
            </Button>
          </div>
        </div>
      </header>
      <main>
        <YourTables games={games} />
        <EarlierGuests />
        {byHand && <ReadyTables />}
        {others.length > 0 && <Games games={others} section={gameList} />}
        <JoinByCode form={codeForm} />
        <Templates />
      </main>
    </div>
  );
}
