// Keeps the room's event stream alive, and says so when it is not.

/** A dead connection looks like a quiet one, so the server pings every 15 seconds. This allows for one lost ping. */
const SILENCE_LIMIT_MS = 35_000;

/** Most losses mend sooner than this, and are not worth a banner. */
const OFFLINE_BANNER_DELAY_MS = 2000;

const WATCHDOG_INTERVAL_MS = 1000;

/** @type {HtmxConnection | undefined} */
let streamConnection;

let streamHeardAt = Date.now();

/** @type {number | null} null while the stream is believed to work */
let streamLostAt = null;

function watchConnection() {
  document.addEventListener('htmx:sse:before:connection', (event) => noteConnecting(event.detail.connection));
  document.addEventListener('htmx:sse:after:message', (event) => noteStreamMessage(event.detail.message.event));
  document.addEventListener('htmx:sse:error', noteStreamLost);
  document.addEventListener('htmx:finally:request', noteFailedFirstConnection);
  // htmx closes a hidden page's stream on purpose, so that time is no silence.
  document.addEventListener('visibilitychange', trustStream);
  window.addEventListener('offline', noteStreamLost);
  window.addEventListener('online', reconnectStream);
  setInterval(checkStream, WATCHDOG_INTERVAL_MS);
}

/** Ends the stream. htmx opens another, which begins with the whole room. */
function reconnectStream() {
  streamConnection?.reader?.cancel().catch(() => {
    // It had already failed, and htmx is reconnecting.
  });
}

/**
 * A stream counts as lost until its first message, since a proxy may accept it and pass nothing on.
 * @param {HtmxConnection} connection
 */
function noteConnecting(connection) {
  streamConnection = connection;
  if (!document.hidden) {
    noteStreamLost();
  }
}

/** @param {string} eventName empty for a push; a ping has a name */
function noteStreamMessage(eventName) {
  trustStream();
  hideOfflineBanner();
  if (!eventName) {
    announcePush();
  }
}

/**
 * Until a stream has opened once, it is an ordinary request to htmx, and fails as one.
 * @param {DocumentEventMap['htmx:finally:request']} event
 */
function noteFailedFirstConnection(event) {
  if (event.target === liveElement && !event.detail.ctx.response?.raw.ok) {
    noteStreamLost();
  }
}

function noteStreamLost() {
  streamLostAt ??= Date.now();
}

function trustStream() {
  streamHeardAt = Date.now();
  streamLostAt = null;
}

function checkStream() {
  if (document.hidden || !liveElement?.isConnected) {
    return;
  }
  if (Date.now() - streamHeardAt > SILENCE_LIMIT_MS) {
    // The next stream gets the full time too.
    streamHeardAt = Date.now();
    noteStreamLost();
    reconnectStream();
  }
  if (streamLostAt !== null && Date.now() - streamLostAt > OFFLINE_BANNER_DELAY_MS) {
    showOfflineBanner();
  }
}
