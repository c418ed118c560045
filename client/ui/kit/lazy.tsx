import type { ComponentType, JSX } from 'preact';
import { messageOf, say } from '../session/say.ts';
import { Button } from './button.tsx';
import { Loading, Notice } from './notice.tsx';
import { useAnswer } from './use-answer.ts';

/** A screen whose code is fetched when it is first shown. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function LazyScreen(props: Props): JSX.Element {
    const [screen] = useAnswer(load, []);
    if (screen.state === 'waiting') return <Loading />;
    if (screen.state === 'ready') return <screen.value {...props} />;
    // A browser remembers a failed import, and after an upgrade the file is gone: only a reload helps.
    return (
      <Notice icon="alert" title={say('common.failed')} text={messageOf(screen.error)}>
        <Button look="primary" onClick={() => location.reload()}>
          {say('common.retry')}
        </Button>
      </Notice>
    );
  };
}
