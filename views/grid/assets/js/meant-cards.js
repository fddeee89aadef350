// The cards that a giver marks as meant by a clue. They fill in its number, and are kept like its text.

import { queryFields, targetOf } from 'static/js/dom.js';
import { keepText, keptText, restoredFields } from 'static/js/kept-text.js';
import { nowAndAfterPush } from 'static/js/pushes.js';

export function keepMeantCards() {
  // Capturing fills in the number before a form that saves itself on a change is sent.
  document.addEventListener('change', (event) => targetOf(event).matches('[name=meant]') && keepMarks(), true);
  nowAndAfterPush(restoreMarks);
}

/** The field for a clue's number, while the page has one. */
function numberField() {
  return queryFields('[name=number]')[0];
}

function keepMarks() {
  const number = numberField();
  const marked = queryFields('[name=meant]:checked').map((box) => box.value);
  number.value = String(marked.length || number.value);
  keptText[`${number.id}-marks`] = marked.join();
  keepText(number);
}

function restoreMarks() {
  const marks = keptText[`${numberField()?.id}-marks`]?.split(',');
  if (!marks) {
    return;
  }
  const boxes = queryFields('[name=meant]');
  for (const box of boxes.filter((shown) => !restoredFields.has(shown))) {
    box.checked = marks.includes(box.value);
    restoredFields.add(box);
  }
  // A marked card has been found meanwhile.
  if (numberField().value === String(marks.length) && boxes.filter((box) => box.checked).length < marks.length) {
    keepMarks();
  }
}
