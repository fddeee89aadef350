// The slips that a player places for an answer. Each pick is posted at once, so that the team sees it.
// Where a slip lies follows from its radio buttons alone: see placing.css.

import { echoChoice, pendingChoices, postChoice } from 'static/js/choices.js';
import { delegate, fieldValue, query, queryAll, queryFields, queryForm, targetOf } from 'static/js/dom.js';
import { watchOutbox } from 'static/js/outbox.js';

const DIGITS = '[data-draft] input';
const SLIPS = ['digit1', 'digit2', 'digit3'];

/** The slip that the player has picked up. The server still holds its last column, so a push must not put it back. */
let lifted = { formId: '', name: '' };

export function watchDigits() {
  delegate('change', DIGITS, moveSlip);
  delegate('click', '.clue-sheet .columns ul', placeInColumn);
  watchOutbox(showDigits);
  document.addEventListener('click', markAnswerInUse);
}

/** @param {HTMLInputElement} radio has no value if it picks the slip up */
function moveSlip(radio) {
  lifted = { formId: radio.form?.id ?? '', name: radio.value ? '' : radio.name };
  if (radio.value) {
    postChoice(radio);
  } else {
    showDigits();
  }
}

/**
 * A column's earlier clues take the slip in hand, as its foot does.
 * @param {HTMLElement} list
 */
function placeInColumn(list) {
  const form = queryForm('form.answer');
  const sheet = form?.closest('.clue-sheet');
  if (!form || !sheet?.contains(list)) {
    return;
  }
  const digit = queryAll('.columns ul', sheet).indexOf(list) + 1;
  const name = queryFields('.lift:checked', form)[0]?.name ?? SLIPS.find((slip) => !fieldValue(form, slip));
  query(`[name="${name}"][value="${digit}"]`, form)?.click();
}

function showDigits() {
  const form = queryForm('form.answer');
  if (!form) {
    return;
  }
  queryFields(DIGITS).forEach(showDigit);
  const digits = SLIPS.map((slip) => fieldValue(form, slip));
  // A dash stands for a slip that is not placed.
  const hasChanged = echoChoice(form, digits.map((digit) => digit || '–').join('·'));
  if (hasChanged) {
    // Other digits must be confirmed afresh.
    query('.confirm', form)?.removeAttribute('open');
  }
}

/** @param {HTMLInputElement} radio */
function showDigit(radio) {
  if (radio.name === lifted.name && radio.form?.id === lifted.formId) {
    radio.checked = !radio.value;
    return;
  }
  // A clue has one digit and a code repeats none, so a pick clears its row and its column.
  const latest = pendingChoices(radio)
    .filter(({ name, value }) => name === radio.name || value === radio.value)
    .pop();
  radio.checked = latest ? latest.name === radio.name && latest.value === radio.value : radio.defaultChecked;
}

/**
 * The veil spares the slips that the player is placing. Safari gives a tapped radio button no focus to tell that by.
 * @param {MouseEvent} event
 */
function markAnswerInUse(event) {
  query('form.answer')?.toggleAttribute('data-in-use', targetOf(event).closest('.answer, .columns ul') !== null);
}
