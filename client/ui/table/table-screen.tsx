import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LiveTable } from '../../net/table.ts';
import { Button, Link } from '../kit/button.tsx';
import { closeDialogs } from '../kit/dialog.tsx';
import { Loading, Notice } from '../kit/notice.tsx';
import type { Answer } from '../kit/use-answer.ts';
import { remembered } from '../model/remembered.ts';
import { TableModel } from '../model/table-model.ts';
import { navigate } from '../session/address.ts';
import { currentPlayer } from '../session/player.ts';
import { messageOf, reasonOf, say } from '../session/say.ts';
import { preloadScene } from './canvas-table.tsx';
import { JoinedTable } from './joined-table.tsx';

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

async function join(code: string, role: Role): Promise<Joined> {
  const handed = expected;
  expected = null;
  if (handed?.table.code === code) return handed;
  return { table: await (await currentPlayer()).join(code, { spectate: role !== 'player' }), startsAtOnce: false };
}

const CAN_WATCH = ['full', 'started'];
const FOR_GOOD = ['deleted', 'removed', 'no-such-table'];

function Unavailable(props: {
  code: string;
  title: string;
  reason: string;
  text: string;
  retry: () => void;
}): JSX.Element {
  const { code, title, reason, text, retry } = props;
  const canWatch = CAN_WATCH.includes(reason);
  useEffect(closeDialogs, []);
  return (
    <Notice icon={canWatch ? 'people' : reason === 'table-locked' ? 'lock' : 'alert'} title={title} text={text}>
      {canWatch && (
        <Button look="primary" icon="eye" onClick={() => navigate(`t/${code}?watch`, { replace: true })}>
          {say('table.watch')}
        </Button>
      )}
      {!FOR_GOOD.includes(reason) && (
        <Button look={canWatch ? 'plain' : 'primary'} onClick={retry}>
          {say(reason === 'replaced' ? 'table.playHere' : 'common.retry')}
        </Button>
      )}
      <Link to="" class={FOR_GOOD.includes(reason) ? 'button primary' : 'button'}>
        {say('common.home')}
      </Link>
    </Notice>
  );
}

/** Joins the table of an invite link, and says what to do if that fails or the table later closes. */
export function TableScreen({ code, role }: { code: string; role: Role }): JSX.Element {
  const [visit, setVisit] = useState<Answer<{ model: TableModel; startsAtOnce: boolean }>>({ state: 'waiting' });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    setVisit({ state: 'waiting' });
    preloadScene();
    const joining = join(code, role);
    joining.then(
      ({ table, startsAtOnce }) =>
        isWanted && setVisit({ state: 'ready', value: { model: remembered(new TableModel(table)), startsAtOnce } }),
      (error: unknown) => isWanted && setVisit({ state: 'failed', error }),
    );
    return () => {
      isWanted = false;
      joining.then(
        ({ table }) => table.leave(),
        () => {},
      );
    };
  }, [code, role, attempt]);

  const unavailable = { code, retry: () => setAttempt(attempt + 1) };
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
  const { status } = visit.value.model;
  if (status.state === 'closed') {
    return <Unavailable {...unavailable} title={say('table.closed')} reason={status.reason} text={status.message} />;
  }
  return <JoinedTable {...visit.value} isSharedScreen={role === 'screen'} />;
}
