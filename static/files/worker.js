// The service worker. It shows notifications and opens their rooms. It answers no request, so it can serve no stale page.

self.addEventListener('install', () => self.skipWaiting());

// An iPhone ends a subscription whose pushes show nothing, so every push shows something.
self.addEventListener('push', (event) => {
  const { title, body, lang, icon, path } = event.data.json();
  // The tag lets a room's later notification replace its earlier one.
  const options = { body, lang, icon, tag: path, renotify: true, data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showRoom(event.notification.data));
});

/** @param {string} path */
async function showRoom(path) {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find((candidate) => new URL(candidate.url).pathname === path);
  return open ? open.focus() : self.clients.openWindow(path);
}
