// Marks a form whose post is on its way. The stylesheet draws a spinner on its button.

/** Covers the forms that load a new page. outbox.js marks the others. */
function markPlainFormsBusy() {
  delegate('submit', 'form:not([hx-post])', markBusy);
  // The back button may restore the page as it was left, spinner and all.
  window.addEventListener('pageshow', () => busyForms().forEach(clearBusy));
}

function busyForms() {
  return /** @type {HTMLFormElement[]} */ (queryAll('[data-busy]'));
}

/** @param {HTMLFormElement} form */
function markBusy(form) {
  form.setAttribute('data-busy', '');
}

/** @param {HTMLFormElement} form */
function clearBusy(form) {
  form.removeAttribute('data-busy');
}
