// Repeats the chosen card or digits on the button that confirms them.

function echoChoicesOnButtons() {
  nowAndAfterPush(echoChoices);
  document.addEventListener('change', echoChoices);
}

function echoChoices() {
  for (const echo of queryAll('[data-echo]')) {
    const form = formOf(echo);
    const choice = choosesCard(form) ? chosenCardWord(form) : chosenDigitsText(form);
    if (echo.textContent !== choice) {
      echo.textContent = choice;
      // Digits that change must be confirmed afresh, and what was wrong with the last choice is no longer so.
      query('.confirm', form)?.removeAttribute('open');
      clearRefusals(form);
    }
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {string} such as "3·?·4"
 */
function chosenDigitsText(form) {
  return [1, 2, 3].map((place) => fieldValue(form, `digit${place}`) || '?').join('·');
}
