import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ACCOUNT_LIMITS } from '../../../schema/lobby.ts';
import { Button, Link } from '../kit/button.tsx';
import { Dialog, FormDialog, openDialog } from '../kit/dialog.tsx';
import { LinkField } from '../kit/link-field.tsx';
import { Notice } from '../kit/notice.tsx';
import { Qr } from '../kit/qr.tsx';
import { navigate, route, urlOf } from '../session/address.ts';
import { chatApp } from '../session/chat-app.ts';
import { player, serverInfo } from '../session/player.ts';
import { isolate, messageOf, reasonOf, say } from '../session/say.ts';
import { isSignedIn } from '../session/sign-in-state.ts';
import { ask, continueAs } from './account.ts';
import { type FormerGuest, formerGuest } from './arrival.ts';
import './devices.css';

const FROM_CHAT_APP = 'from-chat-app';

/** A link that makes another browser this player, and leads to the table that is open here. */
async function makeLink(query = ''): Promise<string> {
  const [{ secret }, { networkUrl }] = await Promise.all([
    ask<{ secret: string }>('POST', 'players/link'),
    serverInfo(),
  ]);
  const [section, code] = route.peek().path.split('/');
  // A fragment reaches no server's log, and no chat app's preview.
  return `${networkUrl ?? urlOf('')}continue${section === 't' ? `/${code}` : ''}${query}#${secret}`;
}

function LinkDialog({ first, onClose }: { first: string; onClose: () => void }): JSX.Element {
  const [url, setUrl] = useState<string | null>(first);
  useEffect(() => {
    const expiry = setTimeout(() => setUrl(null), ACCOUNT_LIMITS.linkSeconds * 1000);
    return () => clearTimeout(expiry);
  }, [url]);
  return (
    <Dialog title={say('devices.otherDevice')} onClose={onClose}>
      {url ? (
        <>
          <div class="device-link">
            <Qr text={url} label={say('devices.qr')} />
            <p>{say('devices.linkText', ACCOUNT_LIMITS.linkSeconds / 60)}</p>
          </div>
          <LinkField url={url} />
        </>
      ) : (
        <Button look="primary" onClick={() => makeLink().then(setUrl)}>
          {say('devices.newLink')}
        </Button>
      )}
      {!isSignedIn.value && <small>{say('devices.guestsFade')}</small>}
    </Dialog>
  );
}

export async function openDeviceLink(): Promise<void> {
  const url = await makeLink();
  void openDialog((close) => <LinkDialog first={url} onClose={close} />);
}

export async function leaveChatApp(): Promise<void> {
  if (chatApp) location.assign(chatApp.outside(await makeLink(`?${FROM_CHAT_APP}`)));
}

/** Where a link from another device lands. It asks first, since the link may be someone else's. */
export function ContinueScreen({ code }: { code: string | undefined }): JSX.Element {
  const [fault, setFault] = useState<{ text: string; isFinal: boolean } | null>(null);
  const onward = code ? `t/${code}` : '';
  const proceed = (): Promise<void> =>
    continueAs(location.hash.slice(1), code, route.peek().query.has(FROM_CHAT_APP)).then(
      () => navigate(onward, { replace: true }),
      (error: unknown) => setFault({ text: messageOf(error), isFinal: reasonOf(error) === 'link-stale' }),
    );
  return (
    <Notice
      icon={fault ? 'alert' : 'person'}
      title={say('devices.continueHere')}
      text={fault?.text ?? say('devices.continueText')}
    >
      {!fault?.isFinal && (
        <Button look="primary" onClick={proceed}>
          {say(fault ? 'common.retry' : 'devices.continue')}
        </Button>
      )}
      <Link to={onward} class={fault?.isFinal ? 'button primary' : 'button'}>
        {say('devices.withoutLink')}
      </Link>
    </Notice>
  );
}

export function BringAlong({ guest }: { guest: FormerGuest }): JSX.Element {
  const bring = async (): Promise<void> => {
    await ask('POST', 'players/merge', { guest: guest.token });
    // Whatever lists the player's tables or templates reads them again.
    location.reload();
  };
  const close = (): void => {
    formerGuest.value = null;
  };
  return (
    <FormDialog
      title={say('devices.bringTitle')}
      action={say('devices.bring')}
      holdsWork
      onSubmit={bring}
      onClose={close}
    >
      <p>{say('devices.bringText', isolate(guest.name), isolate(player.value?.name ?? ''))}</p>
      <ul>
        {guest.tables > 0 && <li>{say('devices.seats', guest.tables)}</li>}
        {guest.templates > 0 && <li>{say('devices.templates', guest.templates)}</li>}
      </ul>
      {guest.tables > 0 && <small>{say('devices.oneSeat')}</small>}
      <small>{say('devices.bringLater')}</small>
    </FormDialog>
  );
}
