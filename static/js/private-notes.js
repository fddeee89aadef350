// What a player jots down is saved as it changes: a note on a column, or the clue for their next turn.

function saveNotesOnChange() {
  delegate('change', '[name=meant]', keepMarks);
  delegate('change', 'form[data-aside]', (/** @type {HTMLFormElement} */ form) => form.requestSubmit());
  nowAndAfterPush(restoreMarks);
  watchGameState(putPencilAway);
}

/** The field for a clue's number, while the page has one. */
function numberField() {
  return queryFields('[name=number]')[0];
}

/** The agents that a clue means fill in its number, and are kept like its text. */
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
  // A marked agent has been found meanwhile.
  if (numberField().value === String(marks.length) && boxes.filter((box) => box.checked).length < marks.length) {
    keepMarks();
  }
}

/**
 * A tap on a card is then meant as a move.
 * @param {GameState} state
 * @param {GameState} previous
 */
function putPencilAway(state, previous) {
  if (state.isMyMove && !previous.isMyMove) {
    query('#pencil')?.removeAttribute('open');
  }
}
