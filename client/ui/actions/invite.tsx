import type { JSX } from 'preact';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { Switch } from '../kit/field.tsx';
import { LinkField } from '../kit/link-field.tsx';
import { bind } from '../kit/preferences-dialog.tsx';
import { Qr } from '../kit/qr.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { urlOf } from '../session/address.ts';
import { say } from '../session/say.ts';

const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** A code in groups, to be read aloud. */
function Code({ code }: { code: string }): JSX.Element {
  const groups = code
    .toUpperCase()
    .match(code.length % 4 === 0 ? /.{4}/g : code.length % 5 === 0 ? /.{5}/g : /.{1,3}/g);
  return <strong class="code">{groups?.join(' ')}</strong>;
}

interface InviteProps {
  code: string;
  query?: string;
  autofocus?: boolean;
}

export function InviteCard({ code, query = '', autofocus }: InviteProps): JSX.Element {
  const url = urlOf(`t/${code}${query}`);
  return (
    <div class="invite stack">
      <div class="invite-top">
        <Qr text={url} label={say('table.qr')} />
        <p>
          <small>{say(query ? 'table.scan' : 'table.scanOrType')}</small>
          {!query && <Code code={code} />}
        </p>
      </div>
      <LinkField url={url} autofocus={autofocus} />
      {IS_LOOPBACK && <small>{say('table.localhost')}</small>}
    </div>
  );
}

export function openInvite(code: string): Promise<void> {
  return openDialog((close) => (
    <Dialog title={say('table.inviteFriends')} onClose={close}>
      <InviteCard code={code} autofocus />
    </Dialog>
  ));
}

function SharedScreenDialog({ model, onClose }: ModelProps & { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={say('table.sharedScreen')} onClose={onClose}>
      <p>{say('table.sharedScreenText')}</p>
      <InviteCard code={model.view.code} query="?screen" />
      {model.view.me !== null && <Switch label={say('table.handOnly')} {...bind(model.isHandOnly)} />}
    </Dialog>
  );
}

export function openSharedScreen(model: TableModel): Promise<void> {
  return openDialog((close) => <SharedScreenDialog model={model} onClose={close} />);
}

/** On a shared screen: how to sit down from a phone. */
export function JoinCorner({ code }: { code: string }): JSX.Element {
  return (
    <div class="join-corner">
      <Qr text={urlOf(`t/${code}`)} label={say('table.qr')} />
      <Code code={code} />
    </div>
  );
}
