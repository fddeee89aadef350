// Shows each new line or reaction of table talk for a moment: over a phone's bar, or floating across the television.

import { query } from './dom.js';
import { nowAndAfterPush } from './pushes.js';

/** As long as the animation "float-across" lasts. */
const SHOWN_MS = 5000;

/** The television's reactions take turns among this many heights, so that they do not hide each other. */
const LANES = 5;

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
  const copy = /** @type {HTMLElement} */ (line.cloneNode(true));
  copy.style.setProperty('--lane', String(numberOf(line) % LANES));
  query('#talk-news')?.append(copy);
  setTimeout(() => copy.remove(), SHOWN_MS);
}
