// The server keeps the time. This only counts down from what it last said, so the phone's own clock may be wrong.

import { query } from './dom.js';
import { isOffline, noticeTexts } from './messages.js';
import { nowAndAfterPush } from './pushes.js';

/** Under a second, so that no second is skipped. */
const CLOCK_TICK_MS = 500;

/** What the server last said. A push that repeats it must not restart the countdown. */
let clockReading = '';

/** When the time runs out, by this phone's clock. */
let clockEndsAt = 0;

export function runClock() {
  nowAndAfterPush(drawClock);
  setInterval(drawClock, CLOCK_TICK_MS);
}

function drawClock() {
  const timer = query('#clock [role=timer]');
  if (!timer) {
    return;
  }
  synchroniseClock(timer);
  if (isOffline()) {
    // The clock stands while the server is down, and runs on if only this phone is cut off. Either may be the case.
    timer.dataset.unknown = noticeTexts().clockUnknown;
    timer.textContent = '?:??';
    return;
  }
  delete timer.dataset.unknown;
  const secondsLeft = Math.max(0, Math.ceil((clockEndsAt - Date.now()) / 1000));
  timer.textContent = formatMinutes(Number(timer.dataset.paused ?? secondsLeft));
}

/** @param {HTMLElement} timer */
function synchroniseClock(timer) {
  const { deadline, left } = timer.dataset;
  const reading = `${deadline} ${left}`;
  if (reading !== clockReading) {
    clockReading = reading;
    clockEndsAt = Date.now() + Number(left) * 1000;
  }
}

/**
 * @param {number} seconds
 * @returns {string} such as "1:05"
 */
function formatMinutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
