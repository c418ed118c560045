import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInfo } from '../../../schema/api.ts';
import type { Account, AccountInfo } from '../../../schema/lobby.ts';
import { Button, Link } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Loading, Notice } from '../kit/notice.tsx';
import { openPreferences } from '../kit/preferences-dialog.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { toast } from '../kit/toast.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { navigate, route, urlOf } from '../session/address.ts';
import { player, serverInfo } from '../session/player.ts';
import { messageOf, say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { recall, remember } from '../session/storage.ts';
import { account, readAccount, returnFromProvider, tableAt } from './account.ts';
import { SignIn } from './sign-in.tsx';
import './lobby-tabs.css';
import { OnlineTab } from './online-tab.tsx';
import './podium.css';
import { ProfileTab } from './profile-tab.tsx';
import { RankingTab } from './ranking-tab.tsx';
import './records.css';

const TABS = ['online', 'ranking', 'profile'] as const;

function LobbyTabs({ me, games, info }: { me: Account; games: GameInfo[]; info: AccountInfo }): JSX.Element {
  const tab = TABS.find((each) => route.value.path === `lobby/${each}`) ?? 'online';
  return (
    <div class="lobby">
      <header class="felt">
        <Link to="" class="button glass round" label={say('common.home')}>
          <Icon name="home" />
        </Link>
        <h1 class="grow">{say('lobby.lobby')}</h1>
        <Button class="glass" icon="settings" label={say('app.preferences')} onClick={() => void openPreferences()} />
      </header>
      <main>
        <Tabs
          label={say('lobby.lobby')}
          tabs={TABS.map((value) => ({ value, label: say(`lobby.${value}`) }))}
          value={tab}
          onChange={(chosen) => navigate(chosen === 'online' ? 'lobby' : `lobby/${chosen}`, { replace: true })}
        >
          {tab === 'online' && <OnlineTab me={me} games={games} />}
          {tab === 'ranking' && <RankingTab games={games} />}
          {tab === 'profile' && <ProfileTab me={me} games={games} provider={info.provider} />}
        </Tabs>
      </main>
    </div>
  );
}

function LobbyOrSignIn({ fault }: { fault: string }): JSX.Element {
  const [answer, retry] = useAnswer(
    () => Promise.all([readAccount(), serverInfo()]),
    [player.value?.token, isSignedIn.value],
  );
  if (answer.state === 'waiting') return <Loading />;
  if (answer.state === 'failed') {
    return (
      <Notice icon="alert" title={say('common.failed')} text={messageOf(answer.error)}>
        <Button look="primary" onClick={retry}>
          {say('common.retry')}
        </Button>
      </Notice>
    );
  }
  const [info, { games }] = answer.value;
  const me = account.value;
  return me ? <LobbyTabs me={me} games={games} info={info} /> : <SignIn info={info} fault={fault} />;
}

/** Finishes a sign-in, and goes back to the table at which it began, if any. */
async function finishSignIn(query: URLSearchParams, setFault: (fault: string) => void): Promise<void> {
  // The provider's code should not stay in the address bar or the history.
  history.replaceState(null, '', urlOf('lobby'));
  const from = recall('left-from') ?? '';
  remember('left-from', null);
  const table = tableAt(from);
  await returnFromProvider(query, table).catch((error: unknown) => {
    if (table) toast(messageOf(error), 'error');
    else setFault(messageOf(error));
  });
  navigate(table ? from : 'lobby', { replace: true });
}

export function LobbyScreen(): JSX.Element {
  const { path, query } = route.value;
  const isBack = path === 'lobby/callback';
  const [fault, setFault] = useState('');
  useEffect(() => void (isBack && finishSignIn(query, setFault)), [isBack]);
  useEffect(() => void (isSignedIn.value && setFault('')), [isSignedIn.value]);
  return isBack ? <Loading /> : <LobbyOrSignIn fault={fault} />;
}
