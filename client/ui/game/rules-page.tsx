import type { JSX } from 'preact';
import type { GameInfo } from '../../../schema/api.ts';
import type { Setup } from '../../../schema/commands.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { language } from '../session/preferences.ts';
import { messageOf, say, sayId, sayOf } from '../session/say.ts';
import './game.css';
import { useAnswer } from '../kit/use-answer.ts';

/** The value of each house rule at a table. Those that differ from the game's usual ones are in bold. */
function InForce({ game, setup }: { game: GameInfo; setup: Setup }): JSX.Element | null {
  const options = Object.entries(game.options);
  if (options.length === 0) return null;
  const [usual] = Object.values(game.presets);
  const shown = (value: unknown): string =>
    typeof value === 'boolean' ? say(value ? 'evening.yes' : 'evening.no') : sayId(game, String(value));
  return (
    <section class="in-force">
      <h3>{say('evening.inForce')}</h3>
      <dl>
        {options.map(([name, schema]) => {
          const value = setup.options?.[name];
          return (
            <div key={name} class={value === (usual?.[name] ?? schema.default) ? '' : 'changed'}>
              <dt>{sayOf(game, schema.title ?? name)}</dt>
              <dd>{shown(value)}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

function RulesDialog({ game, setup, onClose }: { game: GameInfo; setup?: Setup; onClose: () => void }): JSX.Element {
  const written = game.rulesPage[language.value] === undefined && game.rulesPage.en ? 'en' : language.value;
  const text = game.rulesPage[written] ?? `${sayOf(game, game.summary)}\n\n${say('play.noRulesPage')}`;
  const [page] = useAnswer(async () => (await import('./markdown.tsx')).renderMarkdown(text), [text]);
  return (
    <Dialog title={say('game.rulesOf', sayOf(game, game.name))} isWide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus */}
      <article class="rules" lang={written} tabIndex={0} autofocus>
        {setup && <InForce game={game} setup={setup} />}
        {page.state === 'ready' && page.value}
        {page.state === 'failed' && <p role="alert">{messageOf(page.error)}</p>}
      </article>
    </Dialog>
  );
}

export function openRules(game: GameInfo, setup?: Setup): Promise<void> {
  return openDialog((close) => <RulesDialog game={game} setup={setup} onClose={close} />);
}
