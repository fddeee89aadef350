// Remembers how far the game had come when this page was last in view, so that the server can say what was missed.
// A cookie goes with the next request, and outlasts a closed tab. handlers/absence.go reads it.

import { query } from './dom.js';
import { nowAndAfterPush } from './pushes.js';
import { roomPath } from './room.js';

const SEEN_COOKIE_SECONDS = 30 * 24 * 60 * 60;

export function rememberWhatWasSeen() {
  nowAndAfterPush(() => {
    const seen = query('#status')?.dataset.seen;
    // After a poll, the server has written the same with the time, by which it knows that the page is still open.
    if (seen && !document.hidden && !document.cookie.includes(`hushword_seen=${seen}~`)) {
      saveSeenCookie(seen);
    }
  });
  document.addEventListener('visibilitychange', () => {
    const position = query('#status')?.dataset.seen?.split('~')[1];
    // Leaving ends the summary of an earlier absence.
    if (position && document.hidden) {
      saveSeenCookie(`${position}~${position}`);
    }
  });
}

/** @param {string} seen the position at which the player had left, a tilde, and the position that the page shows */
function saveSeenCookie(seen) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `hushword_seen=${seen};path=${roomPath};samesite=lax;max-age=${SEEN_COOKIE_SECONDS}`;
}
