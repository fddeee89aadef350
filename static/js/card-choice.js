// Secret Codes: the card that a guesser has chosen and not yet confirmed.

/** @param {HTMLFormElement} form */
function choosesCard(form) {
  return form.elements.namedItem('card') !== null;
}

/** @param {HTMLFormElement} form */
function chosenCardWord(form) {
  return query(`[data-card="${fieldValue(form, 'card')}"]`)?.dataset.word ?? '';
}

/**
 * Lets go of the card that was guessed, unless the player has already chosen the next.
 * @param {HTMLFormElement} form
 * @param {PostedValues} sent
 */
function clearSentCard(form, sent) {
  for (const card of queryFields('[name=card]:checked', form)) {
    if (card.value === sent.get('card')) {
      card.checked = false;
    }
  }
}
