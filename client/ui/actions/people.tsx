import type { ComponentChildren, JSX } from 'preact';
import type { Phrase } from '../../../locales/catalogue.ts';
import type { Settings } from '../../../schema/commands.ts';
import type { SeatView, TableView } from '../../../schema/view.ts';
import { Button } from '../kit/button.tsx';
import { confirmFirst, Dialog, openDialog } from '../kit/dialog.tsx';
import { Select, Switch } from '../kit/field.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { hasMats, pointOf } from '../model/places.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { isolate, say } from '../session/say.ts';
import { type Action, runMenu } from './action.ts';
import { FeltPicture } from './felt-picture.tsx';
import { seatActions, spectatorActions } from './seat-actions.ts';

export function tagsOf(seat: SeatView, { me, host }: TableView): string[] {
  const tags: (Phrase | false)[] = [
    seat.id === me && 'table.you',
    seat.id === host && 'table.host',
    seat.isBot && 'table.bot',
    !seat.isBot && !seat.isConnected && 'table.away',
    seat.isOut && 'table.out',
  ];
  return tags.flatMap((tag) => (tag ? [say(tag)] : []));
}

interface PersonProps {
  name: string;
  icon?: IconName;
  tags: string[];
  actions: Action[];
  children?: ComponentChildren;
}

export function Person(props: PersonProps): JSX.Element {
  const { name, icon = 'person', tags, actions } = props;
  return (
    <li>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <span class="person grow">
        <bdi class="clip">{name}</bdi>
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </span>
      {props.children}
      {actions.length > 0 && (
        <Button
          look="quiet"
          icon="more"
          label={say('table.actionsFor', isolate(name))}
          onClick={(event) => void runMenu({ title: name, actions }, pointOf(event.currentTarget))}
        />
      )}
    </li>
  );
}

/** Everyone at the table. `children` take the place of the seats' rows. */
export function People({ model, children }: ModelProps & { children?: ComponentChildren }): JSX.Element {
  const { view } = model;
  const screen = say('table.sharedScreen');
  return (
    <ul class="list">
      {children ??
        view.seats.map((seat) => (
          <Person
            key={seat.id}
            name={seat.name}
            icon={seat.isBot ? 'bot' : 'person'}
            tags={[...tagsOf(seat, view), ...(seat.wins ? [say('evening.wins', seat.wins)] : [])]}
            actions={seatActions(model, seat)}
          />
        ))}
      {view.spectators.map(({ id, name }) => (
        <Person key={id} name={name} tags={[say('table.watching')]} actions={spectatorActions(model, id, name)} />
      ))}
      {view.screens.map(({ id }) => (
        <Person key={id} name={screen} icon="screen" tags={[]} actions={spectatorActions(model, id, screen)} />
      ))}
    </ul>
  );
}

export function openPeople(model: TableModel): Promise<void> {
  return openDialog((close) => (
    <Dialog title={say('table.players')} onClose={close}>
      <People model={model} />
    </Dialog>
  ));
}

const TURN_SECONDS = [0, 10, 15, 30, 60, 120, 300];
const CHIPS_EACH = [0, 20, 50, 100, 200, 500, 1000, 5000];

function HostSettings({ model }: ModelProps): JSX.Element {
  const { settings } = model.view;
  const isRefereed = !model.game?.isDropIn;
  const control = <Key extends keyof Settings>(
    key: Key,
  ): { value: Settings[Key]; onChange: (value: Settings[Key]) => void } => ({
    value: settings[key],
    onChange: (value) => void model.send({ type: 'configure', [key]: value }),
  });
  const timers = [...new Set([...TURN_SECONDS, settings.turnSeconds])].map((value) => ({
    value,
    label: value === 0 ? say('table.noLimit') : say('table.seconds', value),
  }));
  const stacks = [...new Set([...CHIPS_EACH, settings.chipsEach ?? 0])].map((value) => ({
    value,
    label: value === 0 ? say('table.noLimit') : String(value),
  }));
  const remove = (): Promise<void> =>
    confirmFirst(say('table.deleteTable'), say('table.deleteWarning'), () => model.submit({ type: 'deleteTable' }));
  return (
    <>
      <Switch label={say('table.lock')} hint={say('table.lockHint')} {...control('isLocked')} />
      <Switch label={say('table.allowSpectators')} {...control('allowsSpectators')} />
      <Switch
        label={say('table.showHands')}
        hint={say('table.showHandsHint')}
        {...control('showsHands')}
        value={settings.showsHands ?? false}
      />
      <Switch label={say('table.remote')} hint={say('table.remoteHint')} {...control('allowsRemotePictures')} />
      {isRefereed && <Switch label={say('table.allowHints')} {...control('allowsHints')} />}
      {isRefereed && (
        <Select
          label={say('table.turnTimer')}
          hint={say('table.turnHint')}
          choices={timers}
          {...control('turnSeconds')}
        />
      )}
      {hasMats(model.view) && (
        <Select
          label={say('table.chipsEach')}
          hint={say('table.chipsEachHint')}
          choices={stacks}
          {...control('chipsEach')}
          value={settings.chipsEach ?? 0}
        />
      )}
      {hasMats(model.view) && <FeltPicture model={model} />}
      <Button look="danger" icon="trash" onClick={() => void remove()}>
        {say('table.deleteTable')}
      </Button>
    </>
  );
}

export function openHostSettings(model: TableModel): Promise<void> {
  return openDialog((close) => (
    <Dialog title={say('table.hostSettings')} onClose={close}>
      <HostSettings model={model} />
    </Dialog>
  ));
}
