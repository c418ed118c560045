import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { canNotify, subscribe, unsubscribe, wantsNotifications } from '../session/notifications.ts';
import { messageOf, say } from '../session/say.ts';
import { Switch } from './field.tsx';
import { toast } from './toast.tsx';

async function choose(isOn: boolean): Promise<void> {
  if (isOn && (await Notification.requestPermission()) !== 'granted') return toast(say('app.notifyBlocked'), 'error');
  await (isOn ? subscribe() : unsubscribe());
  wantsNotifications.value = isOn;
}

/** It stays on only once the browser and the server have both agreed. */
export function NotificationSwitch(): JSX.Element {
  const [pending, setPending] = useState<boolean | null>(null);
  const onChange = (isOn: boolean): void => {
    if (pending !== null) return;
    setPending(isOn);
    choose(isOn)
      .catch((error: unknown) => toast(messageOf(error), 'error'))
      .finally(() => setPending(null));
  };
  return (
    <Switch
      label={say('app.notify')}
      hint={say(canNotify ? 'app.notifyHint' : 'app.notifyImpossible')}
      disabled={!canNotify}
      value={pending ?? wantsNotifications.value}
      onChange={onChange}
    />
  );
}
