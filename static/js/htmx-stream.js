// A phone's stream, which htmx opens and swaps into the page. This tells connection.js what becomes of it.

import { admitStreamMessage, noteNewStream, noteStreamLost, noteStreamMessage, watchConnection } from './connection.js';
import { liveElement } from './room.js';

/** @type {HtmxConnection | undefined} */
let streamConnection;

export function watchHtmxStream() {
  // Until a stream has opened once, it is an ordinary request to htmx. Posts never get this far.
  document.addEventListener('htmx:before:request', noteNewStream);
  document.addEventListener('htmx:sse:before:connection', (event) => noteConnection(event.detail.connection));
  document.addEventListener('htmx:sse:before:message', (event) => {
    if (!admitStreamMessage(isPush(event))) {
      event.preventDefault();
    }
  });
  document.addEventListener('htmx:sse:after:message', (event) => noteStreamMessage(isPush(event)));
  document.addEventListener('htmx:sse:error', noteStreamLost);
  watchConnection({ reopenStream, showView });
}

/** Ends the stream. htmx opens another. */
function reopenStream() {
  streamConnection?.reader?.cancel().catch(() => {
    // It had already failed, and htmx is reconnecting.
  });
}

/** @param {string} text */
function showView(text) {
  return htmx.swap({ text, swap: 'innerMorph', target: liveElement, sourceElement: liveElement });
}

/** @param {HtmxConnection} connection */
function noteConnection(connection) {
  streamConnection = connection;
  // htmx tells of a first stream once it has opened, and of each later one before asking for it.
  if (connection.attempt > 0) {
    noteNewStream();
  }
}

/** @param {DocumentEventMap['htmx:sse:after:message']} event a ping has a name, and a push has none */
function isPush(event) {
  return !event.detail.message.event;
}
