// Marks a form whose post is on its way. The stylesheet draws a spinner on its button.

import { delegate, queryAll } from './dom.js';

/** Covers the forms that load a new page. outbox.js marks the others. */
export function markPlainFormsBusy() {
  delegate('submit', 'form:not([hx-post])', markBusy);
  // The back button may restore the page as it was left, spinner and all.
  window.addEventListener('pageshow', () => busyForms().forEach(clearBusy));
}

export function busyForms() {
  return /** @type {HTMLFormElement[]} */ (queryAll('[data-busy]'));
}

/** @param {HTMLFormElement} form */
export function markBusy(form) {
  form.setAttribute('data-busy', '');
}

/** @param {HTMLFormElement} form */
export function clearBusy(form) {
  form.removeAttribute('data-busy');
}
