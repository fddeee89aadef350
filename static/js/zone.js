// The daily board turns at the player's own midnight, so the server needs the browser's time zone.

import { query, queryAll, queryFields } from './dom.js';

const ZONE_COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function tellZone() {
  const drawn = query('[data-today]');
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!drawn || !zone) {
    return;
  }
  const cookie = `hushword_zone=${zone}`;
  const isKept = () => document.cookie.split('; ').includes(cookie);
  const wasKept = isKept();
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `${cookie};path=${drawn.dataset.cookiePath};samesite=lax;max-age=${ZONE_COOKIE_SECONDS}`;
  // A first visit, or one after a journey, may have been drawn for another date. Only a new cookie reloads, so it cannot loop.
  if (!wasKept && isKept() && drawn.dataset.today !== localDate()) {
    location.reload();
    return;
  }
  for (const field of queryFields('input[type=hidden][name=zone]')) {
    field.value = zone;
  }
  for (const label of queryAll('[data-zone-name]')) {
    label.textContent = zone;
  }
}

function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}
