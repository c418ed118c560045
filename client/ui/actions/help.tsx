import type { JSX } from 'preact';
import type { Phrase } from '../../../locales/catalogue.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { say } from '../session/say.ts';
import { type ActionLabel, titleOf } from './action.ts';
import { LABELS } from './labels.ts';

const GESTURES: Phrase[] = [
  'help.drag',
  'help.hold',
  'help.doubleTap',
  'help.dragPile',
  'help.dragRow',
  'help.dragChips',
  'help.zoom',
];

type Line = [key: string, meaning: string];

const MOVEMENT: [string, Phrase][] = [
  ['Tab', 'help.nextArea'],
  ['← →', 'help.nextCard'],
  ['Enter', 'help.act'],
  ['Shift ← →', 'help.nudge'],
  ['1–9', 'help.buttons'],
  ['Esc', 'help.escape'],
];

function linesOf(...names: (keyof typeof LABELS)[]): Line[] {
  return names
    .map((name): ActionLabel => LABELS[name])
    .map((actionLabel) => [actionLabel.key?.toUpperCase() ?? '', titleOf(actionLabel)]);
}

function Keys({ title, lines }: { title: Phrase; lines: Line[] }): JSX.Element {
  return (
    <section>
      <h3>{say(title)}</h3>
      <dl>
        {lines.map(([key, meaning]) => (
          <div key={meaning}>
            <dt>{meaning}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Help(): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
    <article class="help" tabIndex={0} autofocus>
      <section>
        <h3>{say('help.gestures')}</h3>
        {GESTURES.map((gesture) => (
          <p key={gesture}>{say(gesture)}</p>
        ))}
      </section>
      <Keys title="help.getting" lines={MOVEMENT.map(([key, phrase]) => [key, say(phrase)])} />
      <Keys
        title="help.table"
        lines={linesOf(
          'moves',
          'menu',
          'chat',
          'invite',
          'undo',
          'hint',
          'hand',
          'tableTools',
          'emoji',
          'zoomIn',
          'zoomOut',
          'fit',
        )}
      />
      <Keys
        title="help.card"
        lines={linesOf(
          'playUp',
          'playDown',
          'toMat',
          'intoRow',
          'open',
          'otherFace',
          'toHand',
          'move',
          'give',
          'peek',
          'show',
          'rotateBack',
          'rotate',
          'mark',
          'attach',
          'enlarge',
          'select',
        )}
      />
      <Keys
        title="help.pile"
        lines={linesOf('draw', 'drawSeveral', 'deal', 'shuffle', 'turnUp', 'reverse', 'moveTop')}
      />
      <Keys
        title="help.thing"
        lines={linesOf('roll', 'increase', 'decrease', 'bet', 'takePot', 'takeChips', 'passOn', 'edit')}
      />
    </article>
  );
}

export function openHelp(): Promise<void> {
  return openDialog((close) => (
    <Dialog title={titleOf(LABELS.shortcuts)} isWide onClose={close}>
      <Help />
    </Dialog>
  ));
}
