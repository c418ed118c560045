import type { JSX } from 'preact';
import type { Phrase } from '../../../schema/text.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { say } from '../session/say.ts';
import { type ActionLabel, titleOf } from './action.ts';
import { LABELS } from './labels.ts';

const HELP = {
  gestures: ['Gestures', '제스처', 'ジェスチャー'],
  getting: ['Getting around', '이동', '移動'],
  table: ['Anywhere', '어디서나', 'どこでも'],
  card: ['On a card', '카드에서', 'カードで'],
  pile: ['On a pile', '더미에서', '山札で'],
  thing: ['On a die, a counter or chips', '주사위 · 카운터 · 칩에서', 'ダイス・カウンター・チップで'],
} as const satisfies Record<string, Phrase>;

const GESTURES: Phrase[] = [
  [
    'Drag a card, or tap it and then tap where it goes.',
    '카드를 끌거나, 카드를 누른 뒤 놓을 곳을 누르세요.',
    'カードをドラッグするか、タップしてから置き場所をタップします。',
  ],
  [
    'Hold or right-click anything for its menu.',
    '길게 누르거나 오른쪽 클릭하면 메뉴가 열립니다.',
    '長押しか右クリックでメニューが開きます。',
  ],
  [
    'Double-tap a card to turn it over, or a pile to draw.',
    '카드를 두 번 누르면 뒤집고, 더미를 두 번 누르면 뽑습니다.',
    'カードをダブルタップで裏返し、山札をダブルタップで1枚引きます。',
  ],
  [
    'Drag a pile by its number to move it whole.',
    '더미의 숫자를 끌면 통째로 옮깁니다.',
    '山札の数字をドラッグすると丸ごと動かせます。',
  ],
  ['Pinch or scroll to zoom.', '두 손가락이나 휠로 확대합니다.', 'ピンチかスクロールでズームします。'],
];

type Line = [key: string, meaning: string];

const MOVEMENT: [string, Phrase][] = [
  ['Tab', ['Next area or button', '다음 영역이나 버튼', '次のエリアやボタン']],
  ['← →', ['Next card in the area', '영역 안의 다음 카드', 'エリア内の次のカード']],
  ['Enter', ['Play it, or open its menu', '내기 또는 메뉴 열기', '出す／メニューを開く']],
  ['Shift ← →', ['Move it a little', '조금 옮기기', '少し動かす']],
  ['1–9', ['Press the game’s buttons', '게임 버튼 누르기', 'ゲームのボタンを押す']],
  ['Esc', ['Close, or deselect', '닫기 또는 선택 해제', '閉じる／選択解除']],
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
        <h3>{say(HELP.gestures)}</h3>
        {GESTURES.map((gesture) => (
          <p key={gesture[0]}>{say(gesture)}</p>
        ))}
      </section>
      <Keys title={HELP.getting} lines={MOVEMENT.map(([key, phrase]) => [key, say(phrase)])} />
      <Keys
        title={HELP.table}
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
        title={HELP.card}
        lines={linesOf(
          'playUp',
          'playDown',
          'open',
          'toHand',
          'move',
          'give',
          'peek',
          'show',
          'rotate',
          'enlarge',
          'select',
        )}
      />
      <Keys
        title={HELP.pile}
        lines={linesOf('draw', 'drawSeveral', 'deal', 'shuffle', 'turnUp', 'reverse', 'moveTop')}
      />
      <Keys title={HELP.thing} lines={linesOf('roll', 'increase', 'decrease', 'takeChips', 'edit')} />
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
