// Keeps the room's event stream alive, and has the page poll while it is not.

import { showReachable } from './messages.js';
import { pollIfDue } from './polling.js';
import { announceComingPush, announcePush } from './pushes.js';
import { liveElement } from './room.js';

/** A dead connection looks like a quiet one, so the server pings every 15 seconds. After this, a ping is overdue. */
const PING_OVERDUE_MS = 20_000;

/** After this, two pings are overdue, and the stream is given up. */
const SILENCE_LIMIT_MS = 35_000;

/** A lost stream usually reconnects within this time, so polling waits that long. */
const POLL_DELAY_MS = 1000;

const WATCHDOG_INTERVAL_MS = 500;

/**
 * @typedef {object} Transport what reads the stream and changes the page: htmx on a phone, and less on a television
 * @property {() => void} reopenStream ends the stream and opens another, which begins with the whole room
 * @property {(html: string) => void | Promise<void>} showView puts a whole view on the page
 */

/** @type {Transport} */
let transport;

let streamHeardAt = Date.now();

/**
 * A stream counts as lost until its first message, since a proxy may accept it and pass nothing on.
 * @type {number | null} null while the stream is believed to work
 */
let streamLostAt = Date.now();

/**
 * Whether a poll has changed the page since this stream was asked for. What it sends may then be older than the page,
 * or a change to a view that the page no longer shows.
 */
let isStreamOvertaken = false;

/** @param {Transport} used */
export function watchConnection(used) {
  transport = used;
  document.addEventListener('visibilitychange', restartSilenceTimer);
  window.addEventListener('offline', noteStreamLost);
  window.addEventListener('online', transport.reopenStream);
  setInterval(checkStream, WATCHDOG_INTERVAL_MS);
}

export function isStreamWorking() {
  return streamLostAt === null;
}

export function noteNewStream() {
  isStreamOvertaken = false;
  noteStreamLost();
}

/**
 * Shows a polled view, which the stream is then behind. A silent stream is kept for now, since a proxy would hold
 * back the next too.
 * @param {string} html
 */
export async function overtakeStream(html) {
  if (isStreamWorking()) {
    transport.reopenStream();
  }
  isStreamOvertaken = true;
  noteStreamLost();
  announceComingPush();
  await transport.showView(html);
  announcePush();
}

/**
 * @param {boolean} isPush or else it is a ping
 * @returns {boolean} whether the message may reach the page
 */
export function admitStreamMessage(isPush) {
  if (isStreamOvertaken) {
    transport.reopenStream();
    return false;
  }
  if (isPush) {
    announceComingPush();
  }
  return true;
}

/** @param {boolean} isPush */
export function noteStreamMessage(isPush) {
  streamHeardAt = Date.now();
  streamLostAt = null;
  showReachable(true);
  if (isPush) {
    announcePush();
  }
}

export function noteStreamLost() {
  streamLostAt ??= Date.now();
}

/** A hidden page's stream is closed on purpose, so the time spent hidden does not count as silence. */
function restartSilenceTimer() {
  streamHeardAt = Date.now();
  streamLostAt = Date.now();
}

function checkStream() {
  if (document.hidden || !liveElement?.isConnected) {
    return;
  }
  const silence = Date.now() - streamHeardAt;
  if (silence > PING_OVERDUE_MS) {
    noteStreamLost();
  }
  if (silence > SILENCE_LIMIT_MS) {
    // The next stream gets the full time too.
    streamHeardAt = Date.now();
    transport.reopenStream();
  }
  if (streamLostAt !== null && Date.now() - streamLostAt > POLL_DELAY_MS) {
    pollIfDue();
  }
}
