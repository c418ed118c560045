import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { say } from '../session/say.ts';
import { Button } from './button.tsx';
import { toast } from './toast.tsx';

interface Labelled {
  label: string;
  hint?: string;
}

interface Control<T> extends Labelled {
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

/** Whether a key belongs to an input method. Safari sends the Enter that ends a word after `compositionend`, as 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Keeps the Enter that ends a word in an input method from submitting the form. */
export function guardComposition(event: KeyboardEvent): void {
  if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
}

/** A label above any one control. */
export function Field({ label, hint, children }: Labelled & { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface TextFieldProps extends Control<string> {
  type?: 'text' | 'password';
  autocomplete?: string;
  maxLength?: number;
  required?: boolean;
  autofocus?: boolean;
  /** An id or a code, which a phone's keyboard should neither capitalise nor correct. */
  isVerbatim?: boolean;
}

const VERBATIM = { autocapitalize: 'none', autocorrect: 'off', spellcheck: false } as const;

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, hint, type, onChange, autocomplete = 'off', isVerbatim, ...rest } = props;
  const input = { ...rest, ...(isVerbatim && VERBATIM), autocomplete, onKeyDown: guardComposition };
  return (
    <Field label={label} hint={hint}>
      {type === 'password' ? (
        <input {...input} type="password" onInput={(event) => onChange(event.currentTarget.value)} />
      ) : (
        <input {...input} type="text" dir="auto" onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </Field>
  );
}

function Row({ id, label, hint, children }: Labelled & { id: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="setting">
      <label for={id}>
        {label}
        {hint && <small>{hint}</small>}
      </label>
      {children}
    </div>
  );
}

export function Switch({ value, onChange, disabled, ...labelled }: Control<boolean>): JSX.Element {
  const id = useId();
  return (
    <Row id={id} {...labelled}>
      <input
        id={id}
        class="switch"
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Row>
  );
}

interface StepperProps extends Control<number> {
  min: number;
  max: number;
  allowsFractions?: boolean;
}

/** A number, typed or stepped. */
export function Stepper(props: StepperProps): JSX.Element {
  const { value, onChange, min, max, allowsFractions, disabled, ...labelled } = props;
  const id = useId();
  const set = (next: number): void => onChange(Math.min(max, Math.max(min, next)));
  const correct = (input: HTMLInputElement): void => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : input.valueAsNumber;
    const nearest = Math.min(max, Math.max(min, allowsFractions ? typed : Math.round(typed)));
    input.valueAsNumber = nearest;
    toast(say('evening.range', labelled.label, min, max, nearest));
    onChange(nearest);
  };
  return (
    <Row id={id} {...labelled}>
      <div class="stepper">
        <Button
          icon="minus"
          label={say('common.less', labelled.label)}
          disabled={disabled || value <= min}
          onClick={() => set(value - 1)}
        />
        <input
          id={id}
          type="number"
          style={{ '--digits': String(value).length }}
          required
          step={allowsFractions ? 'any' : 1}
          {...{ value, min, max, disabled }}
          onFocus={(event) => event.currentTarget.select()}
          onInput={({ currentTarget: input }) => {
            if (input.validity.valid) set(input.valueAsNumber);
            // A number that is too small may only be unfinished.
            else if (input.validity.rangeOverflow) correct(input);
          }}
          onBlur={({ currentTarget: input }) => input.validity.valid || correct(input)}
        />
        <Button
          icon="add"
          label={say('common.more', labelled.label)}
          disabled={disabled || value >= max}
          onClick={() => set(value + 1)}
        />
      </div>
    </Row>
  );
}

export interface Choice<T> {
  value: T;
  label: string;
}

interface ChoiceProps<T> extends Control<T> {
  choices: readonly Choice<T>[];
}

/** One of many choices, in a drop-down list. */
export function Select<T>({ value, onChange, choices, disabled, ...labelled }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  const choose = (index: number): void => {
    const choice = choices[index];
    if (choice) onChange(choice.value);
  };
  return (
    <Row id={id} {...labelled}>
      <select id={id} disabled={disabled} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map((choice, index) => (
          <option key={index} selected={choice.value === value}>
            {choice.label}
          </option>
        ))}
      </select>
    </Row>
  );
}

/** One of a few choices, all in sight. */
export function Segments<T>({ label, value, onChange, choices, disabled }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class="field-label">{label}</legend>
      <div class="segments">
        {choices.map((choice, index) => (
          <label key={index}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
