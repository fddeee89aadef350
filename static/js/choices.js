// Controls whose value the server holds, such as the lobby's options. Each applies as it is chosen. It shows the
// server's value, unless this phone has chosen another that the page does not show yet.
//
// A push changes only the attributes "selected" and "checked", which a control ignores once the player has touched it.

import { delegate, fieldValue, formOf, query, queryFields } from './dom.js';
import { clearRefusals } from './messages.js';
import { addToOutbox, outbox, watchOutbox } from './outbox.js';

const OPTIONS = '.options select';

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} value
 */

export function applyOptionsOnChange() {
  delegate('change', OPTIONS, postChoice);
  watchOutbox(() => queryFields(OPTIONS).forEach(showOption));
}

/**
 * Only the one value is sent, so that it cannot undo what somebody else has chosen meanwhile.
 * @param {HTMLInputElement} control
 */
export function postChoice(control) {
  const form = formOf(control);
  const { name, value } = control;
  const url = query('[data-url]', form)?.dataset.url ?? form.action;
  const body = new URLSearchParams({ match: fieldValue(form, 'match'), step: fieldValue(form, 'step'), [name]: value });
  addToOutbox({ form, url, body, choice: { name, value }, isShown: () => serverHolds(form, { name, value }) });
}

/**
 * Returns the choices in a control's form that the page does not show yet, oldest first.
 * @param {HTMLInputElement} control
 */
export function pendingChoices(control) {
  return outbox.flatMap((post) => (post.form === control.form && post.choice) || []);
}

/** @param {HTMLInputElement} select */
function showOption(select) {
  const latest = pendingChoices(select)
    .filter(({ name }) => name === select.name)
    .pop();
  const { value } = latest ?? queryFields('[selected]', select)[0] ?? select;
  // Setting it would disturb a list that the player has open.
  if (select.value !== value) {
    select.value = value;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Choice} choice
 */
function serverHolds(form, { name, value }) {
  const held = queryFields(`[name="${name}"][checked], [name="${name}"] [selected]`, form);
  return held.some((control) => control.value === value);
}

/**
 * Repeats a choice on the button that confirms it, in the element marked "data-echo".
 * @param {HTMLFormElement} form
 * @param {string} choice
 * @returns {boolean} whether the button said something else before
 */
export function echoChoice(form, choice) {
  const echo = query('[data-echo]', form);
  if (!echo || echo.textContent === choice) {
    return false;
  }
  echo.textContent = choice;
  // A refusal was of the previous choice.
  clearRefusals(form);
  return true;
}
