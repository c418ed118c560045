import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../../locales/catalogue.ts';
import { serverInfo } from '../session/player.ts';
import { reasonOf, say } from '../session/say.ts';
import { recall, remember } from '../session/storage.ts';
import { FormDialog, openDialog } from './dialog.tsx';
import { TextField } from './field.tsx';

interface PasswordProps {
  purpose: Phrase;
  use: (password: string) => Promise<void>;
  onClose: () => void;
}

function PasswordDialog({ purpose, use, onClose }: PasswordProps): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <FormDialog title={say(purpose)} action={say(purpose)} onSubmit={() => use(typed)} onClose={onClose}>
      <TextField
        label={say('common.serverPassword')}
        hint={say('common.serverPasswordHint')}
        type="password"
        autocomplete="current-password"
        value={typed}
        onChange={setTyped}
        required
        autofocus
      />
    </FormDialog>
  );
}

/** Runs `act` with the server's password, if it has one: the one that last worked here, or else one that it asks for. */
export async function withPassword(
  act: (password?: string) => Promise<void>,
  purpose: Phrase = 'common.openTable',
): Promise<void> {
  const known = recall('password') ?? undefined;
  if (known !== undefined || !(await serverInfo()).needsPassword) {
    try {
      return await act(known);
    } catch (error) {
      if (reasonOf(error) !== 'password') throw error;
    }
  }
  const use = async (password: string): Promise<void> => {
    await act(password);
    remember('password', password);
  };
  await openDialog((close) => <PasswordDialog purpose={purpose} use={use} onClose={close} />);
}
