// The server writes times in UTC, since it does not know the viewer's zone. This rewrites them in that zone.

import { queryAll } from './dom.js';

/** @type {Intl.DateTimeFormatOptions} */
const TIME_FORMAT = { year: 'numeric', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' };
/** @type {Intl.DateTimeFormatOptions} */
const DAY_FORMAT = { weekday: 'short', year: 'numeric', month: 'short', day: 'numeric' };

export function showLocalTimes() {
  const { lang } = document.documentElement;
  // The browser may know the reader's own variety of the page's language, such as British English with its 24 hours.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
  for (const time of /** @type {HTMLTimeElement[]} */ (queryAll('time[datetime]'))) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale, 'day' in time.dataset ? DAY_FORMAT : TIME_FORMAT);
  }
}
