import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Home } from '../home/home.tsx';
import { Button, Link } from '../kit/button.tsx';
import { closeDialogs, Overlays } from '../kit/dialog.tsx';
import { lazyScreen } from '../kit/lazy.tsx';
import { Notice } from '../kit/notice.tsx';
import { ContinueScreen, LobbyConnection, LobbyScreen, PlayerPrompts } from '../lobby/entry.tsx';
import { type Route, route } from '../session/address.ts';
import { say } from '../session/say.ts';
import { TableScreen } from '../table/table-screen.tsx';

const DevScreen = lazyScreen(async () => (await import('../dev/dev-screen.tsx')).DevScreen);
const ReplayScreen = lazyScreen(async () => (await import('../replay/replay-screen.tsx')).ReplayScreen);

function Screen({ path, query }: Route): JSX.Element {
  const [section, code] = path.split('/');
  if (path === '') return <Home />;
  if (section === 'lobby') return <LobbyScreen />;
  if (section === 'continue') return <ContinueScreen code={code} />;
  if (path === 'dev') return <DevScreen />;
  if (section === 't' && code && query.has('replay')) return <ReplayScreen key={code} code={code} />;
  if (section === 't' && code) {
    const role = query.has('screen') ? 'screen' : query.has('watch') ? 'spectator' : 'player';
    return <TableScreen key={`${code} ${role}`} code={code} role={role} />;
  }
  return (
    <Notice icon="search" title={say('app.lost')} text={say('app.lostText')}>
      <Link to="" class="button primary">
        {say('common.home')}
      </Link>
    </Notice>
  );
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => closeDialogs, [route.value]);
  if (error) {
    return (
      <Notice icon="alert" title={say('common.failed')} text={say('app.crashed')}>
        <Button look="primary" onClick={() => location.reload()}>
          {say('common.retry')}
        </Button>
      </Notice>
    );
  }
  return (
    <>
      <LobbyConnection />
      <Screen {...route.value} />
      <PlayerPrompts />
      <Overlays />
    </>
  );
}
