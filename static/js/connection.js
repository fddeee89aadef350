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

/** @type {HtmxConnection | undefined} */
let streamConnection;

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

export function watchConnection() {
  // Until a stream has opened once, it is an ordinary request to htmx. Posts never get this far.
  document.addEventListener('htmx:before:request', noteNewStream);
  document.addEventListener('htmx:sse:before:connection', (event) => noteConnection(event.detail.connection));
  document.addEventListener('htmx:sse:before:message', admitStreamMessage);
  document.addEventListener('htmx:sse:after:message', noteStreamMessage);
  document.addEventListener('htmx:sse:error', noteStreamLost);
  document.addEventListener('visibilitychange', restartSilenceTimer);
  window.addEventListener('offline', noteStreamLost);
  window.addEventListener('online', reconnectStream);
  setInterval(checkStream, WATCHDOG_INTERVAL_MS);
}

export function isStreamWorking() {
  return streamLostAt === null;
}

/** Ends the stream. htmx opens another, which begins with the whole room. */
function reconnectStream() {
  streamConnection?.reader?.cancel().catch(() => {
    // It had already failed, and htmx is reconnecting.
  });
}

/** @param {HtmxConnection} connection */
function noteConnection(connection) {
  streamConnection = connection;
  // htmx tells of a first stream once it has opened, and of each later one before asking for it.
  if (connection.attempt > 0) {
    noteNewStream();
  }
}

function noteNewStream() {
  isStreamOvertaken = false;
  noteStreamLost();
}

/** Marks the stream as behind a poll. A silent stream is kept for now, since a proxy would hold back the next too. */
export function overtakeStream() {
  if (isStreamWorking()) {
    reconnectStream();
  }
  isStreamOvertaken = true;
  noteStreamLost();
}

/** @param {DocumentEventMap['htmx:sse:before:message']} event */
function admitStreamMessage(event) {
  if (isStreamOvertaken) {
    event.preventDefault();
    reconnectStream();
  } else if (isPush(event)) {
    announceComingPush();
  }
}

/** @param {DocumentEventMap['htmx:sse:after:message']} event */
function noteStreamMessage(event) {
  streamHeardAt = Date.now();
  streamLostAt = null;
  showReachable(true);
  if (isPush(event)) {
    announcePush();
  }
}

/** @param {DocumentEventMap['htmx:sse:after:message']} event a ping has a name, and a push has none */
function isPush(event) {
  return !event.detail.message.event;
}

function noteStreamLost() {
  streamLostAt ??= Date.now();
}

/** htmx closes a hidden page's stream on purpose, so the time spent hidden does not count as silence. */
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
    reconnectStream();
  }
  if (streamLostAt !== null && Date.now() - streamLostAt > POLL_DELAY_MS) {
    pollIfDue();
  }
}
