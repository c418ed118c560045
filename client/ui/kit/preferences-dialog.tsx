import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES, type Language } from '../../../locales/index.ts';
import { LIMITS } from '../../../schema/limits.ts';
import * as preferences from '../session/preferences.ts';
import { say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { Dialog, FormDialog, openDialog } from './dialog.tsx';
import { Segments, Switch, TextField } from './field.tsx';
import { NotificationSwitch } from './notification-switch.tsx';
import { toast } from './toast.tsx';

function ownName(language: Language): string {
  return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
}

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
    <Dialog title={say('app.preferences')} onClose={onClose}>
      <Segments
        label={say('app.language')}
        choices={LANGUAGES.map((value) => ({ value, label: ownName(value) }))}
        value={preferences.language.value}
        onChange={(chosen) => preferences.speak(chosen).catch(() => toast(say('common.failed'), 'error'))}
      />
      <Segments
        label={say('app.theme')}
        choices={preferences.THEMES.map((value) => ({ value, label: say(`app.${value}`) }))}
        {...bind(preferences.theme)}
      />
      <div>
        <Switch label={say('app.sound')} {...bind(preferences.hasSound)} />
        <NotificationSwitch />
        {'vibrate' in navigator && <Switch label={say('app.vibration')} {...bind(preferences.hasVibration)} />}
        <Switch
          label={say('app.fourColours')}
          hint={say('app.fourColoursHint')}
          {...bind(preferences.hasFourColours)}
        />
        <Switch
          label={say('evening.forced')}
          hint={say('evening.forcedHint')}
          {...bind(preferences.playsForcedMoves)}
        />
        <Switch label={say('app.reducedMotion')} {...bind(preferences.reducesMotion)} />
        <Switch
          label={say('app.simpleTable')}
          hint={say('app.simpleTableHint')}
          {...bind(preferences.prefersSimpleTable)}
        />
        <Switch label={say('app.letterKeys')} {...bind(preferences.hasLetterKeys)} />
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
    <FormDialog title={say('app.rename')} action={say('common.save')} onSubmit={() => rename(typed)} onClose={onClose}>
      <TextField
        label={say('common.name')}
        hint={isSignedIn.value ? say('devices.renamesAccount') : undefined}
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
