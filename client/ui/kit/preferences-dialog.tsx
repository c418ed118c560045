import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../schema/limits.ts';
import { LANGUAGES, type Language } from '../../../schema/text.ts';
import * as preferences from '../session/preferences.ts';
import { say } from '../session/say.ts';
import { APP } from '../session/words.ts';
import { Dialog, FormDialog, openDialog } from './dialog.tsx';
import { Segments, Switch, TextField } from './field.tsx';
import { COMMON } from './words.ts';

const OWN_NAMES: Record<Language, string> = { en: 'English', ko: '한국어', ja: '日本語' };

/** The `value` and `onChange` of a control that edits a signal. */
export function bind<T>(signal: Signal<T>): { value: T; onChange: (value: T) => void } {
  return {
    value: signal.value,
    onChange(value) {
      signal.value = value;
    },
  };
}

function PreferencesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={say(APP.preferences)} onClose={onClose}>
      <Segments
        label={say(APP.language)}
        choices={LANGUAGES.map((value) => ({ value, label: OWN_NAMES[value] }))}
        {...bind(preferences.language)}
      />
      <Segments
        label={say(APP.theme)}
        choices={preferences.THEMES.map((value) => ({ value, label: say(APP[value]) }))}
        {...bind(preferences.theme)}
      />
      <div>
        <Switch label={say(APP.sound)} {...bind(preferences.hasSound)} />
        {'vibrate' in navigator && <Switch label={say(APP.vibration)} {...bind(preferences.hasVibration)} />}
        <Switch label={say(APP.fourColours)} hint={say(APP.fourColoursHint)} {...bind(preferences.hasFourColours)} />
        <Switch label={say(APP.reducedMotion)} {...bind(preferences.reducesMotion)} />
        <Switch
          label={say(APP.simpleTable)}
          hint={say(APP.simpleTableHint)}
          {...bind(preferences.prefersSimpleTable)}
        />
        <Switch label={say(APP.letterKeys)} {...bind(preferences.hasLetterKeys)} />
      </div>
    </Dialog>
  );
}

export function openPreferences(): Promise<void> {
  return openDialog((close) => <PreferencesDialog onClose={close} />);
}

interface RenameProps {
  name: string;
  rename: (name: string) => Promise<unknown>;
}

function RenameDialog({ name, rename, onClose }: RenameProps & { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState(name);
  return (
    <FormDialog title={say(APP.rename)} action={say(COMMON.save)} onSubmit={() => rename(typed)} onClose={onClose}>
      <TextField
        label={say(COMMON.name)}
        value={typed}
        onChange={setTyped}
        maxLength={LIMITS.nameLength * 2}
        autocomplete="nickname"
        required
        autofocus
      />
    </FormDialog>
  );
}

export function openRename(props: RenameProps): Promise<void> {
  return openDialog((close) => <RenameDialog {...props} onClose={close} />);
}
