import { request } from '../../net/http.ts';
import { urlOf } from './address.ts';
import { currentPlayer } from './player.ts';
import { storedSwitch } from './storage.ts';

/** It needs HTTPS, and on an iPhone a page that was added to the home screen. */
export const canNotify = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const wantsNotifications = storedSwitch('notifications', false);

/** Tells the server how to reach this browser, for whoever is at it now and in their language. */
export async function subscribe(): Promise<void> {
  const player = await currentPlayer();
  const { key } = await request<{ key: string }>(player, 'GET', 'push');
  await navigator.serviceWorker.register(urlOf('notifications.js'));
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await request(player, 'PUT', 'push', subscription.toJSON());
}

export async function unsubscribe(): Promise<void> {
  await request(await currentPlayer(), 'DELETE', 'push');
  await (await navigator.serviceWorker.getRegistration(urlOf('')))?.unregister();
}
