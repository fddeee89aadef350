// The slips that a player places for an answer. Each pick is posted at once, so that the team sees it.
// Where a slip lies follows from its radio buttons alone: see placing.css.

import { echoChoice, pendingChoices, postChoice } from 'static/js/choices.js';
import { delegate, fieldValue, query, queryAll, queryFields, queryForm, targetOf } from 'static/js/dom.js';
import { watchOutbox } from 'static/js/outbox.js';
import { REACTION_MS } from 'static/js/tap-guard.js';

const DIGITS = '[data-draft] input';
const SLIPS = ['digit1', 'digit2', 'digit3'];

/** The slip that the player has picked up. The server still holds its last column, so a push must not put it back. */
let lifted = { formId: '', name: '' };

/** The slip that the player placed last. */
let placed = { name: '', value: '', at: 0 };

export function watchDigits() {
  delegate('click', '.digits .slip', keepSlipPlaced);
  delegate('change', DIGITS, moveSlip);
  delegate('click', '.clue-sheet .columns ul', placeInColumn);
  watchOutbox(showDigits);
  document.addEventListener('click', markAnswerInUse);
}

/** @param {HTMLInputElement} radio has no value if it picks the slip up */
function moveSlip(radio) {
  lifted = { formId: radio.form?.id ?? '', name: radio.value ? '' : radio.name };
  if (radio.value) {
    placed = { name: radio.name, value: radio.value, at: performance.now() };
    postChoice(radio);
  } else {
    showDigits();
  }
}

/** @param {Event} tap */
function followsPlacingAtOnce(tap) {
  return tap.timeStamp < placed.at + REACTION_MS;
}

/**
 * A slip lands under the finger that placed it, where the second tap of a double tap would pick it up.
 * @param {HTMLElement} slip
 * @param {Event} tap
 */
function keepSlipPlaced(slip, tap) {
  if (followsPlacingAtOnce(tap) && slip.matches(`[name="${placed.name}"] ~ *`)) {
    tap.preventDefault();
  }
}

/**
 * A column's earlier clues take the slip in hand, as its foot does.
 * @param {HTMLElement} list
 * @param {Event} tap is ignored as the second of a double tap, which would put the next slip in place of the first
 */
function placeInColumn(list, tap) {
  const form = queryForm('form.answer');
  const sheet = form?.closest('.clue-sheet');
  if (!form || !sheet?.contains(list)) {
    return;
  }
  const digit = queryAll('.columns ul', sheet).indexOf(list) + 1;
  if (followsPlacingAtOnce(tap) && placed.value === String(digit)) {
    return;
  }
  const name = queryFields('.lift:checked', form)[0]?.name ?? SLIPS.find((slip) => !fieldValue(form, slip));
  query(`[name="${name}"][value="${digit}"]`, form)?.click();
}

function showDigits() {
  const form = queryForm('form.answer');
  if (!form) {
    return;
  }
  queryFields(DIGITS).forEach(showDigit);
  markLiftedVote(form);
  const digits = SLIPS.map((slip) => fieldValue(form, slip));
  // A dash stands for a slip that is not placed.
  const hasChanged = echoChoice(form, digits.map((digit) => digit || '–').join('·'));
  if (hasChanged) {
    // Other digits must be confirmed afresh.
    query('.confirm', form)?.removeAttribute('open');
  }
}

/**
 * Marks the pick that the server still holds for the slip that is picked up.
 * @param {HTMLFormElement} form
 */
function markLiftedVote(form) {
  const slip = query('.lift:checked', form)?.closest('div');
  const column = slip && queryFields('[checked]', slip)[0]?.value;
  const letter = slip && query('.letter', slip)?.textContent;
  queryAll('.votes > div', form).forEach((votes, i) => {
    for (const vote of queryAll('.vote', votes)) {
      vote.toggleAttribute('data-lifted', column === String(i + 1) && query('b', vote)?.textContent === letter);
    }
  });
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
