import { expect, test } from 'vitest';
import { choose, PLAIN, press, useSite, viewOf } from '../support/browser.ts';
import { seatAll } from '../support/players.ts';

// Nothing is sent here, since nobody's turn comes.
const STAND_IN = 'https://push.test';
const site = useSite({ push: { standIn: STAND_IN } });

const endpoints = () => site.server.services.db.selectFrom('push_subscriptions').select('endpoint').execute();

test('a player asks to be notified, is shown a pushed message, and stops', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  const page = await site.visit(`t/${ann.code}`, { ...PLAIN, permissions: ['notifications'] });
  await viewOf(page);
  // The browser's own would ask its maker's push service.
  await page.evaluate((endpoint) => {
    const keys = { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) };
    PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) });
  }, `${STAND_IN}/bob`);
  const session = await page.context().newCDPSession(page);
  let registrationId;
  session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId;
  });
  await session.send('ServiceWorker.enable');

  await press(page, 'Menu');
  await choose(page, /Preferences/);
  const toggle = page.getByLabel('Notify me of my turn');
  await toggle.click();
  await expect.poll(() => page.evaluate(() => localStorage.getItem('baize.notifications'))).toBe('true');
  expect(await endpoints()).toEqual([{ endpoint: `${STAND_IN}/bob` }]);

  const data = JSON.stringify({ title: 'Your turn', body: 'Hearts', path: `t/${ann.code}` });
  const shown = async () => {
    await session.send('ServiceWorker.deliverPushMessage', { origin: site.server.url, registrationId, data });
    return page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, body, data }) => [title, body, data]);
    });
  };
  await expect.poll(shown, { interval: 500 }).toEqual([['Your turn', 'Hearts', page.url()]]);

  await toggle.click();
  await expect.poll(endpoints).toEqual([]);
});
