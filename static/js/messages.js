// What the script tells the player. A refusal stands beside its field, and anything else is the notice.
// The words come from the server, in the player's language.

import { delegate, fieldValue, formOf, mustQuery, query, queryAll } from './dom.js';
import { nowAndAfterPush } from './pushes.js';
import { readGameState } from './room.js';

/** @import { Refusal } from './refusals.js' */

/** Long enough to read twice. */
const NOTICE_MS = 12_000;

/** Says whether the notice no longer applies. It is asked whenever the server is heard from. */
let isNoticeOver = () => false;

let noticeTimeout = 0;

export function watchMessages() {
  isNoticeOver = untilGameMovesOn();
  nowAndAfterPush(clearNoticeIfOver);
  nowAndAfterPush(placeNotices);
  document.addEventListener('scroll', placeNotices);
  delegate('click', 'button[data-dismiss]', clearNotice);
  delegate('change', 'select[aria-invalid]', clearRefusalOf);
  delegate('input', '[data-was-empty]', clearRefusalOf);
}

/** A page that answers a refused post opens at its field, which may leave the reason just out of view. */
export function revealRefusalOnLoad() {
  window.addEventListener('load', () => query('[data-slot] [data-field]')?.scrollIntoView({ block: 'nearest' }));
}

/**
 * Shows a refusal beside its field, or as the notice if the form has no place for it or has left the page.
 * @param {HTMLFormElement} form
 * @param {Refusal} refusal
 */
export function showRefusal(form, { field: name, text }) {
  const slot = name && form.isConnected ? query(`[data-slot="${name}"]`, form) : null;
  if (!slot) {
    showNotice(text, untilGameMovesOn());
    noticeTimeout = setTimeout(clearNotice, NOTICE_MS);
    return;
  }
  showAlert(slot, text);
  // A group of radio buttons is a list, which has no one element to mark.
  const field = form.elements.namedItem(name);
  if (field instanceof HTMLElement) {
    field.setAttribute('aria-invalid', 'true');
    // "Type a name" is met by the first letter. Any other reason is still needed while the text is being mended.
    field.toggleAttribute('data-was-empty', !fieldValue(form, name).trim());
    field.focus();
  }
  slot.scrollIntoView({ block: 'nearest' });
}

/** @param {HTMLElement} field */
function clearRefusalOf(field) {
  clearRefusals(formOf(field));
}

/** @param {HTMLElement} root */
export function clearRefusals(root) {
  for (const slot of queryAll('[data-slot]', root)) {
    slot.replaceChildren();
  }
  for (const field of queryAll('[aria-invalid]', root)) {
    field.removeAttribute('aria-invalid');
    field.removeAttribute('data-was-empty');
  }
}

/**
 * @param {HTMLElement} slot
 * @param {string} text
 */
export function showAlert(slot, text = '') {
  const line = document.createElement('p');
  line.className = 'error';
  line.textContent = text;
  line.setAttribute('role', 'alert');
  slot.replaceChildren(line);
}

function noticeSlot() {
  return mustQuery('#notice [data-slot]');
}

/** Returns the sentences that the script may show, which the server has put on the notice's element. */
export function noticeTexts() {
  return mustQuery('#notice').dataset;
}

/**
 * @param {string | undefined} text
 * @param {() => boolean} isOver
 */
export function showNotice(text, isOver) {
  clearTimeout(noticeTimeout);
  isNoticeOver = isOver;
  showAlert(noticeSlot(), text);
}

export function clearNotice() {
  noticeSlot().textContent = '';
}

function clearNoticeIfOver() {
  if (isNoticeOver()) {
    clearNotice();
  }
}

export function untilGameMovesOn() {
  const readState = () => JSON.stringify({ ...mustQuery('#state').dataset });
  const stateThen = readState();
  return () => readState() !== stateThen;
}

export function untilPhaseEnds() {
  const { phase } = readGameState();
  return () => readGameState().phase !== phase;
}

export function showStillTrying() {
  // A screen reader would read it out at each try, and it must not replace the news of a post that has failed.
  if (!noticeSlot().textContent) {
    showNotice(noticeTexts().trying, () => false);
  }
}

export function clearStillTrying() {
  if (noticeSlot().textContent === noticeTexts().trying) {
    clearNotice();
  }
}

/** @param {boolean} isReachable */
export function showReachable(isReachable) {
  const banner = mustQuery('#offline');
  if (isReachable) {
    banner.textContent = '';
    clearNoticeIfOver();
  } else if (!banner.textContent) {
    banner.textContent = banner.dataset.text ?? '';
  }
}

export function isOffline() {
  return mustQuery('#offline').textContent !== '';
}

/** Notices lie over the bar and stay in view. While the prompt scrolls past their place, they stand below it. */
function placeNotices() {
  const promptBottom = scrollY > 0 ? (query('#top')?.getBoundingClientRect().bottom ?? 0) : 0;
  mustQuery('.toasts').style.top = promptBottom > 0 ? `${promptBottom}px` : '';
}
