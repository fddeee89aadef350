// What the script tells the player: a refusal beside its field, a notice above the page, and the offline banner.
// The words come from the server, in the player's language.

function enableDismissingNotice() {
  delegate('click', 'button[data-dismiss]', clearNotice);
}

/**
 * Shows a refusal beside its field, or as the notice if the form has no place for it or has left the page.
 * @param {HTMLFormElement} form
 * @param {string} fieldName empty if no one field is at fault
 * @param {string} text
 */
function showRefusal(form, fieldName, text) {
  const slot = fieldName && form.isConnected ? query(`[data-slot="${fieldName}"]`, form) : null;
  if (!slot) {
    showNotice(text);
    return;
  }
  slot.replaceChildren(createAlert(text));
  clearChosenFile(form);
  // A group of radio buttons is a list, which has no one element to mark.
  const field = form.elements.namedItem(fieldName);
  if (field instanceof HTMLElement) {
    field.setAttribute('aria-invalid', 'true');
    field.focus();
  }
  slot.scrollIntoView({ block: 'nearest' });
}

/** @param {HTMLElement} root */
function clearRefusals(root) {
  for (const slot of queryAll('[data-slot]', root)) {
    slot.replaceChildren();
  }
  for (const field of queryAll('[aria-invalid]', root)) {
    field.removeAttribute('aria-invalid');
  }
}

/** @param {string} text */
function showNotice(text) {
  mustQuery('#notice [data-slot]').replaceChildren(createAlert(text));
}

function clearNotice() {
  clearRefusals(mustQuery('#notice'));
}

function noAnswerText() {
  return mustQuery('#notice').dataset.failed ?? '';
}

/** @param {string} text */
function createAlert(text) {
  const line = document.createElement('p');
  line.className = 'error';
  line.textContent = text;
  line.setAttribute('role', 'alert');
  return line;
}

function showOfflineBanner() {
  const banner = mustQuery('#offline');
  // A screen reader would read it out each time that it was set.
  if (!banner.textContent) {
    banner.textContent = banner.dataset.text ?? '';
  }
}

function hideOfflineBanner() {
  mustQuery('#offline').textContent = '';
}
