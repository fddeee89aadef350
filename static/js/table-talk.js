// Shows each new line or reaction of table talk for a moment: over a phone's bar, or in the television's.

import { query } from './dom.js';
import { nowAndAfterPush } from './pushes.js';

/** As long as the television's animation "cheer" lasts. */
const SHOWN_MS = 5000;

export function showNewTableTalk() {
  // What was said before the page was loaded is no news.
  let seen = Math.max(0, ...latestLines().map(numberOf));
  nowAndAfterPush(() => {
    for (const line of latestLines()) {
      if (numberOf(line) > seen) {
        seen = numberOf(line);
        showBriefly(line);
      }
    }
  });
}

function latestLines() {
  return [...document.querySelectorAll('#talk-latest [data-line]')];
}

/** @param {Element} line */
function numberOf(line) {
  return Number(line.getAttribute('data-line'));
}

/** @param {Element} line */
function showBriefly(line) {
  const copy = /** @type {Element} */ (line.cloneNode(true));
  query('#talk-news')?.append(copy);
  setTimeout(() => copy.remove(), SHOWN_MS);
}
