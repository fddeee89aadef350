// The digits that a player picks for an answer. Each pick is posted at once, so that the team sees it.

import { echoChoice, pendingChoices, postChoice } from 'static/js/choices.js';
import { delegate, fieldValue, query, queryFields, queryForm, targetOf } from 'static/js/dom.js';
import { watchOutbox } from 'static/js/outbox.js';

const DIGITS = '[data-draft] input';

export function watchDigits() {
  delegate('change', DIGITS, postChoice);
  watchOutbox(showDigits);
  document.addEventListener('click', markAnswerInUse);
}

function showDigits() {
  const form = queryForm('form.answer');
  if (!form) {
    return;
  }
  queryFields(DIGITS).forEach(showDigit);
  const code = [1, 2, 3].map((place) => fieldValue(form, `digit${place}`) || '?').join('·');
  const hasChanged = echoChoice(form, code);
  if (hasChanged) {
    // Other digits must be confirmed afresh.
    query('.confirm', form)?.removeAttribute('open');
  }
}

/** @param {HTMLInputElement} radio */
function showDigit(radio) {
  // A clue has one digit and a code repeats none, so a pick clears its row and its column.
  const latest = pendingChoices(radio)
    .filter(({ name, value }) => name === radio.name || value === radio.value)
    .pop();
  radio.checked = latest ? latest.name === radio.name && latest.value === radio.value : radio.defaultChecked;
}

/**
 * The veil spares the digits that the player is picking. Safari gives a tapped radio button no focus to tell that by.
 * @param {MouseEvent} event
 */
function markAnswerInUse(event) {
  const answer = query('form.answer');
  answer?.toggleAttribute('data-in-use', answer.contains(targetOf(event)));
}
