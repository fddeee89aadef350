// What a player jots down is saved as it changes: a note on a column, or the clue for their next turn.

function saveNotesOnChange() {
  delegate('change', '[name=meant]', fillInNumber);
  delegate('change', 'form[data-aside]', (/** @type {HTMLFormElement} */ form) => form.requestSubmit());
}

/** @param {HTMLInputElement} box one of the agents that a clue may mean */
function fillInNumber(box) {
  const [number] = queryFields('select', formOf(box));
  number.value = String(queryAll('[name=meant]:checked').length || number.value);
  keepText(number);
}
