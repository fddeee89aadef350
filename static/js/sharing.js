// The buttons that copy and share a link. Plain HTTP has neither a clipboard nor a share sheet.

import { delegate, mustQuery } from './dom.js';

export function enableSharing() {
  // The stylesheet hides the share button without this class.
  document.documentElement.classList.toggle('can-share', Boolean(navigator.share));
  delegate('click', 'button[data-copy]', copyLink);
  delegate('click', 'button[data-share]', shareLink);
}

/**
 * @param {HTMLElement} button
 * @param {string} selector
 */
function besideButton(button, selector) {
  return mustQuery(selector, /** @type {HTMLElement} */ (button.parentElement));
}

/** @param {HTMLElement} button */
async function copyLink(button) {
  const link = besideButton(button, '[data-link]');
  const status = besideButton(button, '[role=status]');
  const { done = '', manual = '', veiled = '' } = button.dataset;
  if (await copyText(link.textContent, button)) {
    status.textContent = done;
  } else if (getComputedStyle(link).visibility === 'hidden') {
    status.textContent = veiled;
  } else {
    status.textContent = manual;
    getSelection()?.selectAllChildren(link);
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 * @returns {Promise<boolean>} whether it was copied
 */
async function copyText(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyThroughField(text, button);
  }
}

/**
 * The old way needs no secure connection, and copies the selection. A link under the veil cannot be selected,
 * so the text goes into a field of its own.
 * @param {string} text
 * @param {HTMLElement} button
 */
function copyThroughField(text, button) {
  // Being read-only keeps a phone's keyboard away.
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'sr' });
  button.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  button.focus({ preventScroll: true });
  return isCopied;
}

/** @param {HTMLElement} button its attribute says if the link is part of a text */
function shareLink(button) {
  navigator.share({ [button.dataset.share || 'url']: besideButton(button, '[data-link]').textContent }).catch(() => {
    // The player closed the sheet.
  });
}
