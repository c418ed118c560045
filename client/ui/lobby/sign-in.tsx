import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACCOUNT_LIMITS, type AccountInfo, PICTURES } from '../../../schema/lobby.ts';
import { Button, Link } from '../kit/button.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { TextField } from '../kit/field.tsx';
import { Icon } from '../kit/icon.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { toast } from '../kit/toast.tsx';
import { player } from '../session/player.ts';
import { messageOf, say } from '../session/say.ts';
import { leaveForProvider, logIn, readAccount, signUp } from './account.ts';
import { Picture } from './picture.tsx';

interface CredentialsProps {
  isNew: boolean;
  knownAs?: string | undefined;
  onDone?: (name: string) => void;
}

interface PasswordProps {
  label: string;
  isNew?: boolean;
  autofocus?: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** It can be shown, since no e-mail will mend a password that was mistyped at sign-up. */
export function PasswordField({ isNew, ...field }: PasswordProps): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <div class="password">
      <TextField
        {...field}
        type={isShown ? 'text' : 'password'}
        autocomplete={isNew ? 'new-password' : 'current-password'}
        hint={isNew ? say('lobby.passwordHint', ACCOUNT_LIMITS.shortestPassword) : undefined}
        isVerbatim
        required
      />
      <Button
        look="quiet"
        icon="eye"
        label={say('lobby.showPassword')}
        isPressed={isShown}
        onClick={() => setShown(!isShown)}
      />
    </div>
  );
}

function Credentials({ isNew, knownAs, onDone }: CredentialsProps): JSX.Element {
  const [id, setId] = useState('');
  const [password, setPassword] = useState('');
  // Never the id, which is half of a login and is shown to nobody else.
  const [name, setName] = useState(knownAs ?? '');
  const [state, setState] = useState({ isBusy: false, fault: '' });
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true, fault: '' });
    try {
      await (isNew ? signUp(id, password, name) : logIn(id, password));
      onDone?.(name);
    } catch (error) {
      setState({ isBusy: false, fault: messageOf(error) });
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={say('lobby.id')}
        hint={isNew ? say('lobby.idHint') : undefined}
        autocomplete="username"
        value={id}
        onChange={setId}
        isVerbatim
        required
      />
      <PasswordField label={say('lobby.password')} isNew={isNew} value={password} onChange={setPassword} />
      {isNew && (
        <TextField label={say('common.name')} hint={say('lobby.nameHint')} value={name} onChange={setName} required />
      )}
      {state.fault && (
        <p class="fault" role="alert">
          {state.fault}
        </p>
      )}
      <Button look="primary" type="submit">
        {state.isBusy && <span class="spinner" />}
        {say(isNew ? 'lobby.signUp' : 'lobby.logIn')}
      </Button>
      {!isNew && state.fault && <small>{say('lobby.forgotten')}</small>}
    </form>
  );
}

function ProviderButton({ provider }: Pick<AccountInfo, 'provider'>): JSX.Element | null {
  if (!provider) return null;
  const isKakao = provider.preset === 'kakao';
  return (
    <>
      <p class="either">{say('lobby.or')}</p>
      <Button class={isKakao ? 'kakao' : ''} icon={isKakao ? 'chat' : 'lock'} onClick={leaveForProvider}>
        {isKakao ? say('lobby.withKakao') : say('lobby.withProvider', provider.name)}
      </Button>
    </>
  );
}

/** What a guest sees of the lobby. `fault` is why the last sign-in failed. */
export function SignIn({ info, fault }: { info: AccountInfo; fault: string }): JSX.Element {
  const [isNew, setNew] = useState(false);
  const tabs = [
    { value: false, label: say('lobby.logIn') },
    { value: true, label: say('lobby.signUp') },
  ];
  return (
    <main class="felt centred sign-in">
      <div class="stack greeting">
        <div class="welcomers">
          {PICTURES.map((picture) => (
            <Picture key={picture} picture={picture} />
          ))}
        </div>
        <h1>{say('lobby.lobby')}</h1>
        <p class="pitch">{say('lobby.pitch')}</p>
      </div>
      <div class="stack">
        <div class="panel stack">
          {fault && (
            <p class="fault" role="alert">
              {fault}
            </p>
          )}
          {info.isSignUpOpen ? (
            <Tabs label={say('lobby.account')} tabs={tabs} value={isNew} onChange={setNew}>
              <Credentials key={isNew} isNew={isNew} />
            </Tabs>
          ) : (
            <>
              <Credentials isNew={false} />
              <small>{say('accountRefusal.sign-up-closed')}</small>
            </>
          )}
          <ProviderButton provider={info.provider} />
        </div>
        <Link to="" class="button quiet">
          <Icon name="back" />
          {say('lobby.asGuest')}
        </Link>
      </div>
    </main>
  );
}

/** For a guest on any screen. It resolves once the dialog is open. */
export async function openLogIn(): Promise<void> {
  const { account, provider } = await readAccount();
  if (account) return toast(say('accountRefusal.has-account'));
  void openDialog((close) => (
    <Dialog title={say('lobby.logIn')} onClose={close}>
      <Credentials isNew={false} onDone={close} />
      <ProviderButton provider={provider} />
    </Dialog>
  ));
}

/** For a guest at a table. */
export async function openSignUp(rename: (name: string) => unknown): Promise<void> {
  const { account, isSignUpOpen, provider } = await readAccount();
  if (account || !isSignUpOpen) return toast(say(`accountRefusal.${account ? 'has-account' : 'sign-up-closed'}`));
  await openDialog((close) => (
    <Dialog title={say('lobby.signUp')} onClose={close}>
      <p class="muted">{say('lobby.keepsSeats')}</p>
      <Credentials
        isNew
        knownAs={player.value?.name}
        onDone={(name) => {
          rename(name);
          close();
          toast(say('lobby.signedUp'));
        }}
      />
      <ProviderButton provider={provider} />
    </Dialog>
  ));
}
