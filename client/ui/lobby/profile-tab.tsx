import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo } from '../../../schema/api.ts';
import { type Account, type AccountInfo, PICTURES, type Ranking } from '../../../schema/lobby.ts';
import { Button } from '../kit/button.tsx';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { openRename } from '../kit/preferences-dialog.tsx';
import { toast } from '../kit/toast.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { say } from '../session/say.ts';
import { ask, changeLooks, deleteAccount, logOut } from './account.ts';
import { PastGames } from './history.tsx';
import { tagOf } from './namesakes.tsx';
import { rankText } from './paged.tsx';
import { Picture } from './picture.tsx';
import { PasswordField } from './sign-in.tsx';

interface DialogProps {
  me: Account;
  onClose: () => void;
}

function PictureDialog({ me, onClose }: DialogProps): JSX.Element {
  const [chosen, setChosen] = useState(me.picture);
  const choices = [
    ...PICTURES.map((picture) => ({ picture, label: say(`lobby.${picture}`) })),
    ...(me.portrait === null ? [] : [{ picture: me.portrait, label: say('lobby.ownPicture') }]),
  ];
  const save = (): Promise<void> => changeLooks({ picture: chosen });
  return (
    <FormDialog title={say('lobby.changePicture')} action={say('common.save')} onSubmit={save} onClose={onClose}>
      <fieldset class="picture-choices" aria-label={say('lobby.changePicture')}>
        {choices.map(({ picture, label }) => (
          <label key={picture}>
            <input
              type="radio"
              name="picture"
              checked={picture === chosen}
              autofocus={picture === chosen}
              onChange={() => setChosen(picture)}
            />
            <Picture picture={picture} />
            {label}
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}

function PasswordDialog({ me, onClose }: DialogProps): JSX.Element {
  const [old, setOld] = useState('');
  const [password, setPassword] = useState('');
  const save = async (): Promise<void> => {
    await ask('PUT', 'account/password', { old, password });
    toast(say('lobby.passwordChanged'));
  };
  return (
    <FormDialog title={say('lobby.changePassword')} action={say('common.save')} onSubmit={save} onClose={onClose}>
      {/* It tells a password manager whose password this is. */}
      <input type="text" autocomplete="username" value={me.id ?? ''} hidden />
      <PasswordField label={say('lobby.oldPassword')} value={old} onChange={setOld} autofocus />
      <PasswordField label={say('lobby.newPassword')} value={password} onChange={setPassword} isNew />
    </FormDialog>
  );
}

function DeleteDialog({ me, onClose }: DialogProps): JSX.Element {
  const [password, setPassword] = useState('');
  const title = say('lobby.deleteAccount');
  return (
    <FormDialog title={title} action={title} isDangerous onSubmit={() => deleteAccount(password)} onClose={onClose}>
      <p>{say('lobby.deleteWarning')}</p>
      {me.id !== null && <PasswordField label={say('lobby.password')} value={password} onChange={setPassword} />}
    </FormDialog>
  );
}

/** The player's line of the overall ranking. */
function Tally(): JSX.Element {
  const [answer] = useAnswer(() => ask<Ranking>('GET', 'ranking'), []);
  const mine = answer.state === 'ready' ? answer.value.mine : null;
  const stats = { rank: mine && rankText(mine), wins: mine?.wins, losses: mine?.losses };
  return (
    <dl class="own-record">
      {(['rank', 'wins', 'losses'] as const).map((stat) => (
        <div key={stat}>
          <dt>{say(`lobby.${stat}`)}</dt>
          <dd>{stats[stat] ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ProfileProps extends Pick<AccountInfo, 'provider'> {
  me: Account;
  games: GameInfo[];
}

export function ProfileTab({ me, games, provider }: ProfileProps): JSX.Element {
  const opener = (Chosen: (props: DialogProps) => JSX.Element) => () =>
    void openDialog((close) => <Chosen me={me} onClose={close} />);
  const rename = (): void => void openRename({ name: me.name, rename: (name) => changeLooks({ name }) });
  return (
    <div class="columns aside-first">
      <div class="panel aside profile">
        <div class="felt">
          <Picture picture={me.picture} />
          <div class="who">
            <h2>
              <bdi>{me.name}</bdi>
            </h2>
            <p>
              {me.id === null
                ? say('lobby.signedInWith', provider?.name ?? 'OpenID Connect')
                : say('lobby.idIs', me.id)}
              {` · ${tagOf(me)}`}
            </p>
          </div>
          <Tally />
        </div>
        <div class="profile-actions">
          <Button icon="edit" onClick={rename}>
            {say('lobby.changeName')}
          </Button>
          <Button icon="smile" onClick={opener(PictureDialog)}>
            {say('lobby.changePicture')}
          </Button>
          {me.id !== null && (
            <Button icon="lock" onClick={opener(PasswordDialog)}>
              {say('lobby.changePassword')}
            </Button>
          )}
          <Button icon="exit" onClick={logOut}>
            {say('lobby.logOut')}
          </Button>
        </div>
      </div>
      <section class="panel">
        <h2>{say('lobby.history')}</h2>
        <PastGames games={games} />
      </section>
      <Button look="quiet" class="delete-account" icon="trash" onClick={opener(DeleteDialog)}>
        {say('lobby.deleteAccount')}
      </Button>
    </div>
  );
}
