// The service worker, which only shows notifications of a turn. It caches nothing and answers no request.

self.addEventListener('push', (event) => {
  const { title, body, path } = event.data.json();
  const url = new URL(path, self.registration.scope).href;
  const options = { body, icon: 'icon-192.png', tag: path, renotify: true, data: url };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function showTable(url) {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = pages.find((page) => page.url === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});
