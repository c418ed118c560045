import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Phrase } from '../../../locales/catalogue.ts';
import type { Tip } from '../../table/scene-api.ts';
import { Button } from '../kit/button.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { matches } from '../session/preferences.ts';
import { say } from '../session/say.ts';
import { recall, remember } from '../session/storage.ts';

const TIME_SHOWN = 20_000;
const learned = signal(recall('learned')?.split(' ') ?? []);
const hasMouse = matches('(pointer: fine)');

export function learn(...tips: Tip[]): void {
  learned.value = [...new Set([...learned.peek(), ...tips])];
  remember('learned', learned.peek().join(' '));
}

/** Teaches one gesture at a time, until the player has used it or put the tips away. */
export function Tips({ model }: ModelProps): JSX.Element | null {
  const { me, offers, areas } = model.view;
  const knows = (gesture: Tip): boolean => learned.value.includes(gesture);
  const isByHand = me !== null && areas.some(({ free }) => free === true);
  const canPlay = offers.some(({ gesture }) => gesture === 'drag');
  const tips: (Phrase | false)[] = [
    isByHand && !knows('hold') && (hasMouse.value ? 'table.tipRightClick' : 'table.tipHold'),
    isByHand && !knows('double-tap') && (hasMouse.value ? 'table.tipDoubleClick' : 'table.tipDoubleTap'),
    canPlay && !knows('drag') && !knows('tap-target') && 'table.tipPlay',
  ];
  const [passed, setPassed] = useState<Phrase[]>([]);
  const tip = tips.find((each) => each !== false && !passed.includes(each));
  useEffect(() => {
    // A tip gives way to the next after a while, until the next visit.
    const passing = tip && setTimeout(() => setPassed([...passed, tip]), TIME_SHOWN);
    return () => clearTimeout(passing || undefined);
  }, [tip]);
  if (!tip || !model.scene.value) return null;
  return (
    <div key={tip} class="tip-bubble">
      <p>{say(tip)}</p>
      <Button
        look="quiet"
        icon="close"
        label={say('table.noTips')}
        onClick={() => learn('hold', 'double-tap', 'drag')}
      />
    </div>
  );
}
