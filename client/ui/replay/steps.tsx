import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../kit/button.tsx';
import { say } from '../session/say.ts';
import './steps.css';

interface StepsProps {
  step: number;
  last: number;
  onGo(step: number): unknown;
  children?: ComponentChildren;
}

/** Moves back and forward through a game. */
export function Steps({ step, last, onGo, children }: StepsProps): JSX.Element {
  return (
    <div class="steps">
      {children}
      <Button icon="back" label={say('replay.back')} disabled={step === 0} onClick={() => onGo(step - 1)} />
      <Button icon="forward" label={say('replay.forward')} disabled={step === last} onClick={() => onGo(step + 1)} />
      <input
        type="range"
        aria-label={say('replay.step')}
        min={0}
        max={last}
        value={step}
        onInput={(event) => onGo(event.currentTarget.valueAsNumber)}
      />
      <span>
        {step}/{last}
      </span>
    </div>
  );
}
