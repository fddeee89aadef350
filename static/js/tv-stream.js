// The television's stream. This tells connection.js what becomes of it.

import { admitStreamMessage, noteNewStream, noteStreamLost, noteStreamMessage, watchConnection } from './connection.js';
import { liveElement, roomPath } from './room.js';
import { showPush } from './tv-morph.js';

/** The wait before another try doubles from the first to the longest. */
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;

/** The root's "data-stream" is "opening" or "open". By it, fallback.js knows that this script runs. */
const rootMarks = document.documentElement.dataset;

/** @type {EventSource | undefined} */
let stream;

let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

export function followStream() {
  watchConnection({ reopenStream: openStream, showView: showPush });
  document.addEventListener('visibilitychange', openStream);
  openStream();
}

function closeStream() {
  clearTimeout(retryTimer);
  stream?.close();
  rootMarks.stream = 'opening';
}

function openStream() {
  closeStream();
  // A browser allows a site only six connections, so a hidden page holds none.
  if (document.hidden || !liveElement?.isConnected) {
    return;
  }
  noteNewStream();
  stream = new EventSource(`${roomPath}/events`);
  stream.addEventListener('message', (event) => receive(event.data));
  stream.addEventListener('ping', () => receive(''));
  stream.addEventListener('error', retryLater);
}

/** @param {string} html nothing, for a ping */
function receive(html) {
  const isPush = html !== '';
  if (!admitStreamMessage(isPush)) {
    return;
  }
  if (isPush) {
    showPush(html);
  }
  retryMs = FIRST_RETRY_MS;
  rootMarks.stream = 'open';
  noteStreamMessage(isPush);
}

/** An EventSource would give up for good at an error status, such as a proxy's during a restart. */
function retryLater() {
  closeStream();
  noteStreamLost();
  retryTimer = setTimeout(openStream, retryMs);
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}
