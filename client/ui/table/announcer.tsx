import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { toast } from '../kit/toast.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { isMyTurn } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { useNewLines } from './log.tsx';

const KEPT = 8;

/** Tells a screen reader what happens: each line of the log, the game's banners, and the player's turn. */
export function Announcer({ model }: ModelProps): JSX.Element {
  const { view } = model;
  const [said, setSaid] = useState<{ key: number; text: string }[]>([]);
  const serial = useRef(0);
  const announce = (texts: string[]): void =>
    setSaid((earlier) => [...earlier, ...texts.map((text) => ({ key: ++serial.current, text }))].slice(-KEPT));
  const headlines = view.hud
    .filter(({ seat, style }) => !seat && style !== undefined && style !== 'buzzer')
    .map(({ label, value = '' }) => `${label} ${value}`)
    .join('. ');
  const isMine = isMyTurn(view);

  useNewLines(model, (lines) => announce(lines.map(({ message }) => message)));
  useEffect(() => announce(headlines ? [headlines] : []), [headlines]);
  useEffect(() => announce(isMine ? [say('table.yourTurn')] : []), [isMine]);
  useEffect(
    () =>
      model.table.onSignal((signal) => {
        if (signal.type !== 'emoji') return;
        const text = `${model.nameOf(signal.seat)} ${signal.emoji}`;
        if (model.scene.peek()) announce([text]);
        else toast(text);
      }),
    [model],
  );
  return (
    <div class="unseen" role="log">
      {said.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
