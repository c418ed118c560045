import type { JSX } from 'preact';
import type { GameInfo } from '../../../schema/api.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { language } from '../session/preferences.ts';
import { messageOf, say, sayOf } from '../session/say.ts';
import './game.css';
import { useAnswer } from '../kit/use-answer.ts';

function RulesDialog({ game, onClose }: { game: GameInfo; onClose: () => void }): JSX.Element {
  const written = game.rulesPage[language.value] === undefined && game.rulesPage.en ? 'en' : language.value;
  const text = game.rulesPage[written] ?? `${sayOf(game, game.summary)}\n\n${say('play.noRulesPage')}`;
  const [page] = useAnswer(async () => (await import('./markdown.tsx')).renderMarkdown(text), [text]);
  return (
    <Dialog title={say('game.rulesOf', sayOf(game, game.name))} isWide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus */}
      <article class="rules" lang={written} tabIndex={0} autofocus>
        {page.state === 'ready' && page.value}
        {page.state === 'failed' && <p role="alert">{messageOf(page.error)}</p>}
      </article>
    </Dialog>
  );
}

export function openRules(game: GameInfo): Promise<void> {
  return openDialog((close) => <RulesDialog game={game} onClose={close} />);
}
