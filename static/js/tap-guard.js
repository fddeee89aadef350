// A tap is meant for what the player saw. One that lands where a different button stood a moment ago is ignored,
// and so is the second tap of a double tap.

import { formOf, queryAll, queryFields, targetOf } from './dom.js';
import { beforePush } from './pushes.js';

const GUARDED_BUTTONS = '[data-action] button, [data-action] summary.btn';

/** About how long it takes to notice a change and stop a finger. */
export const REACTION_MS = 500;

/**
 * @typedef {object} Spot where a button stood, measured from the page's corner
 * @property {DOMRect} box
 * @property {string} meaning
 */

/** @type {{until: number, spots: Spot[]}[]} */
let recentLayouts = [];

export function guardTaps() {
  beforePush(() => rememberLayout(queryAll(GUARDED_BUTTONS).filter(isOnTop).map(spotOf)));
  window.addEventListener('click', checkTap, { capture: true });
  // A player who types or chooses has seen the page as it is now, so their next tap counts.
  document.addEventListener('input', forgetLayouts);
  document.addEventListener('change', forgetLayouts);
}

/** @param {Spot[]} spots */
function rememberLayout(spots) {
  const now = performance.now();
  recentLayouts = [...recentLayouts.filter(({ until }) => until > now), { until: now + REACTION_MS, spots }];
}

/** Ignores a tap on any button for a moment, after a tap that has brought buttons into view. */
export function ignoreSecondTap() {
  rememberLayout([{ box: new DOMRect(0, 0, innerWidth, scrollY + innerHeight), meaning: '' }]);
}

/** @param {DOMRect} box the place on the screen of a tap that has made the page scroll */
export function ignoreSecondTapIn({ x, y, width, height }) {
  rememberLayout([{ box: new DOMRect(x + scrollX, y + scrollY, width, height), meaning: '' }]);
}

function forgetLayouts() {
  recentLayouts = [];
}

/** @param {HTMLElement} button one that is folded away, or lies under a pinned bar, was not there to be tapped */
function isOnTop(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  const pinned = document.elementFromPoint(x + width / 2, y + height / 2)?.closest('#start, #drawer');
  return !button.closest('details:not([open]) > :not(summary)') && (pinned?.contains(button) ?? true);
}

/**
 * @param {HTMLElement} button
 * @returns {Spot}
 */
function spotOf(button) {
  const box = button.getBoundingClientRect();
  box.x += scrollX;
  box.y += scrollY;
  return { box, meaning: meaningOf(button) };
}

/** @param {HTMLElement} button */
function meaningOf(button) {
  const form = formOf(button);
  const objects = queryFields('[type=hidden]:not([name=step])', form).map((field) => field.value);
  return [form.id, button.tagName, button.getAttribute('value'), ...objects].join();
}

/** @param {MouseEvent} event its detail is 0 for the keyboard */
function checkTap(event) {
  const button = /** @type {HTMLElement | null} */ (targetOf(event).closest(GUARDED_BUTTONS));
  if (!button || event.detail === 0) {
    forgetLayouts();
  } else if (recentLayouts.some(({ until, spots }) => until > event.timeStamp && isMisdirected(event, button, spots))) {
    event.preventDefault();
  } else {
    forgetLayouts();
    // No button has this meaning, so a second tap here is ignored whatever it meets.
    rememberLayout([{ ...spotOf(button), meaning: '' }]);
  }
}

/**
 * @param {MouseEvent} tap
 * @param {HTMLElement} button
 * @param {Spot[]} spots
 */
function isMisdirected({ pageX, pageY }, button, spots) {
  const hit = spots.filter(
    ({ box }) => box.left <= pageX && pageX <= box.right && box.top <= pageY && pageY <= box.bottom,
  );
  return hit.length > 0 && hit.every(({ meaning }) => meaning !== meaningOf(button));
}
