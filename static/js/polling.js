// Fetches the whole view when the stream does not bring it. Polls go one at a time, so none can overtake another.

import { isStreamWorking, overtakeStream } from './connection.js';
import { showReachable } from './messages.js';
import { pushCount } from './pushes.js';
import { askServer } from './request.js';
import { liveElement, roomPath } from './room.js';

export const POLL_INTERVAL_MS = 1500;
const POLL_TIMEOUT_MS = 6000;

let latestPoll = Promise.resolve(true);

/** When the next routine poll may go, which is never while one is under way. */
let nextPollAt = 0;

/** The server's tag for the view that was polled last. It describes the page until the next push. */
let polledView = { tag: '', pushCount: 0 };

export function pollIfDue() {
  if (Date.now() >= nextPollAt) {
    poll();
  }
}

/** @returns {Promise<boolean>} whether the page has caught up with all that happened before this call */
export function poll() {
  latestPoll = latestPoll.then(fetchView, fetchView);
  return latestPoll;
}

async function fetchView() {
  if (!liveElement?.isConnected) {
    return true;
  }
  const pushCountAtSend = pushCount;
  const shownTag = polledView.pushCount === pushCount ? polledView.tag : '';
  nextPollAt = Number.POSITIVE_INFINITY;
  const unseen = document.hidden ? '&unseen=1' : '';
  const answer = await askServer(`${roomPath}/view?shown=${shownTag}${unseen}`, POLL_TIMEOUT_MS);
  nextPollAt = Date.now() + POLL_INTERVAL_MS;
  // A push has come meanwhile, and may be newer than this answer.
  if (pushCount > pushCountAtSend) {
    return true;
  }
  // A proxy's error page has no tag, and neither has a hotel's login page.
  const tag = answer?.headers.get('Hushword-View');
  showReachable(Boolean(tag) || isStreamWorking());
  if (tag && answer?.text) {
    await overtakeStream(answer.text);
    polledView = { tag, pushCount };
  }
  return Boolean(tag);
}
