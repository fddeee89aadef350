// Tells the server that this player is still here. A flat battery closes no socket, so being here takes saying so.

import { query } from './dom.js';
import { nowAndAfterPush } from './pushes.js';
import { askServer } from './request.js';
import { roomPath } from './room.js';

const HEARTBEAT_INTERVAL_MS = 10_000;

/** The rules and the television name their room in "data-beat": whoever reads them has not gone away. */
export function startHeartbeat() {
  setInterval(sendHeartbeat, HEARTBEAT_INTERVAL_MS);
  document.addEventListener('visibilitychange', sendHeartbeat);
  nowAndAfterPush(followCallBack);
  // A room's own page was heard from as it loaded.
  if (query('[data-beat]')) {
    sendHeartbeat();
  }
}

async function sendHeartbeat() {
  // A visitor at the door has no menu, and no seat to keep.
  const path = query('#menu') ? roomPath : query('[data-beat]')?.dataset.beat;
  if (path && !document.hidden) {
    // Another follows if this one is lost.
    const answer = await askServer(`${path}/beat`, HEARTBEAT_INTERVAL_MS, new URLSearchParams());
    // A learner is called back to their own room when its game starts.
    const nextPage = answer?.headers.get('HX-Redirect');
    if (nextPage) {
      location.assign(nextPage);
    }
  }
}

/** A push tells a learner that their friends have begun. The heartbeat's answer then leads back to them. */
function followCallBack() {
  if (query('[data-called-back]')) {
    sendHeartbeat();
  }
}
