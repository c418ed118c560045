import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { AwaySeat } from '../../../schema/api.ts';
import { request } from '../../net/http.ts';
import type { LiveTable } from '../../net/table.ts';
import { sitLater } from '../actions/table-actions.tsx';
import { Button, Link } from '../kit/button.tsx';
import { closeDialogs } from '../kit/dialog.tsx';
import { Loading, Notice } from '../kit/notice.tsx';
import type { Answer } from '../kit/use-answer.ts';
import { logins } from '../lobby/arrival.ts';
import { LogInButton } from '../lobby/entry.tsx';
import { remembered } from '../model/remembered.ts';
import { TableModel } from '../model/table-model.ts';
import { navigate } from '../session/address.ts';
import { currentPlayer } from '../session/player.ts';
import { messageOf, reasonOf, say } from '../session/say.ts';
import { preloadScene } from './canvas-table.tsx';
import { JoinedTable } from './joined-table.tsx';
import { Claiming, WhoAreYou } from './seat-claims.tsx';

export type Role = 'player' | 'spectator' | 'screen';

interface Joined {
  table: LiveTable;
  startsAtOnce: boolean;
}

let expected: Joined | null = null;

/** Shows a table that is already joined, without joining it again. */
export function goToTable(table: LiveTable, { startsAtOnce = false } = {}): void {
  expected = { table, startsAtOnce };
  navigate(`t/${table.code}`);
}

/** Who a newcomer has said that they are. One who is `late` watches until the next deal. Null if they have not been asked. */
type Identity = AwaySeat | 'new' | 'late' | null;

/** Joins the table, unless there are seats to ask the newcomer about first. One who claims a seat waits as a spectator. */
async function join(code: string, role: Role, identity: Identity): Promise<Joined | AwaySeat[]> {
  const handed = expected;
  expected = null;
  if (handed?.table.code === code) return handed;
  const player = await currentPlayer();
  const away = role === 'player' && !identity ? await request<AwaySeat[]>(player, 'GET', `tables/${code}/away`) : [];
  if (away.length > 0) return away;
  const spectate = role !== 'player' || (identity !== null && identity !== 'new');
  return { table: await player.join(code, { spectate, screen: role === 'screen' }), startsAtOnce: false };
}

const FOR_GOOD = ['deleted', 'removed', 'no-such-table'];

function Unavailable(props: {
  code: string;
  title: string;
  reason: string;
  text: string;
  retry: () => void;
  joinLate: () => void;
}): JSX.Element {
  const { code, title, reason, text, retry, joinLate } = props;
  const canWatch = reason === 'full';
  const watch = (): void => navigate(`t/${code}?watch`, { replace: true });
  useEffect(closeDialogs, []);
  if (reason === 'started') {
    return (
      <Notice icon="people" title={say('evening.late')} text={say('evening.lateText')}>
        <Button look="primary" icon="person" onClick={joinLate}>
          {say('label.sitLater')}
        </Button>
        <Button icon="eye" onClick={watch}>
          {say('table.watch')}
        </Button>
        <LogInButton />
        <Link to="" class="button">
          {say('common.home')}
        </Link>
      </Notice>
    );
  }
  return (
    <Notice icon={canWatch ? 'people' : reason === 'table-locked' ? 'lock' : 'alert'} title={title} text={text}>
      {canWatch && (
        <Button look="primary" icon="eye" onClick={watch}>
          {say('table.watch')}
        </Button>
      )}
      {!FOR_GOOD.includes(reason) && (
        <Button look={canWatch ? 'plain' : 'primary'} onClick={retry}>
          {say(reason === 'replaced' ? 'table.playHere' : 'common.retry')}
        </Button>
      )}
      {!FOR_GOOD.includes(reason) && <LogInButton />}
      <Link to="" class={FOR_GOOD.includes(reason) ? 'button primary' : 'button'}>
        {say('common.home')}
      </Link>
    </Notice>
  );
}

interface TableProps {
  code: string;
  role: Role;
}

export function TableScreen(props: TableProps): JSX.Element {
  return <Visit key={logins.value} {...props} />;
}

/** Joins the table of an invite link, and says what to do if that fails or the table later closes. */
function Visit({ code, role }: TableProps): JSX.Element {
  const [visit, setVisit] = useState<Answer<{ model: TableModel; startsAtOnce: boolean } | AwaySeat[]>>({
    state: 'waiting',
  });
  const [{ identity, count }, setAttempt] = useState<{ identity: Identity; count: number }>({
    identity: null,
    count: 0,
  });
  const hasSat = useRef(false);
  const tryAs = (who: Identity): void => {
    setVisit({ state: 'waiting' });
    setAttempt({ identity: who, count: count + 1 });
  };
  useEffect(() => {
    let isWanted = true;
    hasSat.current = false;
    preloadScene();
    const joining = join(code, role, identity);
    joining.then(
      (joined) => {
        if (!isWanted) return;
        const value = Array.isArray(joined)
          ? joined
          : { model: remembered(new TableModel(joined.table)), startsAtOnce: joined.startsAtOnce };
        if (identity === 'late' && !Array.isArray(value)) void sitLater(value.model);
        setVisit({ state: 'ready', value });
      },
      (error: unknown) => isWanted && setVisit({ state: 'failed', error }),
    );
    return () => {
      isWanted = false;
      joining.then(
        (joined) => (Array.isArray(joined) ? undefined : joined.table.leave()),
        () => {},
      );
    };
  }, [count]);

  const unavailable = { code, retry: () => tryAs(null), joinLate: () => tryAs('late') };
  if (visit.state === 'waiting') return <Loading text={say('table.joining')} />;
  if (visit.state === 'failed') {
    const { error } = visit;
    return (
      <Unavailable
        {...unavailable}
        title={say('table.cannotJoin')}
        reason={reasonOf(error) ?? ''}
        text={messageOf(error)}
      />
    );
  }
  if (Array.isArray(visit.value)) return <WhoAreYou seats={visit.value} onAnswer={tryAs} />;
  const { model } = visit.value;
  const { status, view } = model;
  // Only the game that the table was opened for starts by itself.
  if (view.phase !== 'waiting') visit.value.startsAtOnce = false;
  const { startsAtOnce } = visit.value;
  if (status.state === 'closed') {
    return <Unavailable {...unavailable} title={say('table.closed')} reason={status.reason} text={status.message} />;
  }
  const claimed = typeof identity === 'string' ? null : identity;
  if (claimed && model.view.me !== null) hasSat.current = true;
  if (claimed && !hasSat.current) return <Claiming model={model} seat={claimed} onBack={() => tryAs(null)} />;
  return (
    <JoinedTable key={model.view.game} model={model} startsAtOnce={startsAtOnce} isSharedScreen={role === 'screen'} />
  );
}
