// Secret Codes: the card that a guesser has chosen and not yet confirmed.

function watchCardChoice() {
  nowAndAfterPush(() => letGoOfCards('[name=card]:disabled'));
  delegate('click', '[data-card]', explainClosedCard);
}

/** @param {HTMLFormElement} form */
function choosesCard(form) {
  return form.elements.namedItem('card') !== null;
}

/** @param {HTMLFormElement} form */
function chosenCardWord(form) {
  return query(`[data-card="${fieldValue(form, 'card')}"]`)?.dataset.word ?? '';
}

/** @param {string} number */
function isCardGuessed(number) {
  return query(`#c${number}[data-found], #c${number}.fatal, #c${number} .mark`) !== null;
}

/** @param {string} selector */
function letGoOfCards(selector) {
  for (const radio of queryFields(selector)) {
    radio.checked = false;
  }
}

/**
 * The player has turned from the card that was chosen before, so Guess must not send that one.
 * @param {HTMLElement} card
 */
function explainClosedCard(card) {
  const { card: number, word = '', found } = card.dataset;
  const radio = query(`#card${number}:disabled`);
  if (!radio) {
    return;
  }
  letGoOfCards('[name=card]');
  echoChoices();
  const { whyFound, whyRuledOut } = mustQuery('.grid').dataset;
  const reason = (found === undefined ? whyRuledOut : whyFound) ?? '';
  showRefusal(formOf(radio), { field: 'card', text: reason.replace('%s', () => word) });
}
